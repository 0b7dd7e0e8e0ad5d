"""The other devices in a room: what each said last, and whether it is still there."""

from gloaming.core.errors import GloamingError
from gloaming.core.match import Match
from gloaming.session.live.status import MAX_PEERS, Status, read_copy, read_status

GONE_AFTER_SECONDS = 6
MESSAGES_A_SECOND = 30
_BURST = 3 * MESSAGES_A_SECOND
_CATCHING_UP_SECONDS = 3


class Peer:
    def __init__(self, status: Status, match: Match, now: float) -> None:
        self.status, self.match = status, match
        self.heard_at = self._apart_at = now

    def update(self, status: Status, match: Match, now: float, hears_us: bool) -> None:
        self.status, self.match, self.heard_at = status, match, now
        if not hears_us:
            self._apart_at = now

    def is_catching_up(self) -> bool:
        """We were out of touch just now, so anything may have happened at its end."""
        return self.heard_at - self._apart_at < _CATCHING_UP_SECONDS


class Peers:
    def __init__(self, device: str) -> None:
        self._device = device
        self._by_address: dict[str, Peer] = {}
        self._credit: dict[str, tuple[float, float]] = {}  # Messages left, and when that was.

    @property
    def present(self) -> list[Peer]:
        return list(self._by_address.values())

    def holders(self, seat: int) -> list[Peer]:
        return [peer for peer in self.present if seat in peer.status.claims]

    def hear(self, address: str, text: object, now: float, mine: Match, my_link: str) -> bool:
        """False if the message is refused. It then leaves no trace."""
        if not self._may_speak(address, now):
            return False
        peer = self._by_address.get(address)
        try:
            status = read_status(text, mine.record.players)
            if status.device == self._device or (peer and status.serial <= peer.status.serial):
                return False
            # Most messages repeat a copy that has been played through already.
            known = {other.status.link: other.match for other in self.present}
            match = known.get(status.link) or (
                mine.copy() if status.link == my_link else read_copy(status.link, mine)
            )
        except GloamingError:
            return False
        if peer:
            peer.update(status, match, now, self._device in status.hears)
        else:
            self._by_address[address] = Peer(status, match, now)
        return True

    def _may_speak(self, address: str, now: float) -> bool:
        if address not in self._credit and len(self._credit) >= MAX_PEERS:
            return False
        credit, then = self._credit.get(address, (_BURST, now))
        credit = min(_BURST, credit + max(now - then, 0) * MESSAGES_A_SECOND)
        self._credit[address] = credit - (credit >= 1), now
        return credit >= 1

    def forget(self, address: str) -> None:
        self._by_address.pop(address, None)

    def forget_the_silent(self, now: float) -> None:
        since = now - GONE_AFTER_SECONDS
        self._by_address = {a: p for a, p in self._by_address.items() if p.heard_at > since}
        self._credit = {a: credit for a, credit in self._credit.items() if credit[1] > since}
