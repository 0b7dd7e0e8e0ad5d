"""The page's rooms, over one connection to each relay. With no room open, it asks nothing."""

from collections.abc import Callable
from math import inf
from typing import Literal

from gloaming.session.mailbox.network import Network, Timer
from gloaming.session.mailbox.relay import Relay
from gloaming.session.mailbox.room import Kind, Room
from gloaming.session.mailbox.trouble import SENTENCES, Trouble

Delivery = Literal["sending", "delivered", "failed"]

_PREPARE_AGAIN_SECONDS = 10
_DIRECT_SECONDS = 2  # For a receipt, when no relay can help.


class Mailbox:
    """A screen's hold on a room. It ends with `close`, or when another screen opens the room."""

    def __init__(self, office: "Office", room: Room, changed: Callable[[], None]) -> None:
        self._office, self.room, self._changed = office, room, changed
        self._told: object = None
        self.is_open = True
        self.has_looked = False  # A relay has told all that it keeps.

    def post(self, text: str, kind: Kind) -> None:
        """Each text replaces the last, so it must hold all that this device has to say.

        Others have to act on a "hand-over". A "move" may wait while the table is writing much. An
        "aside" rides along with the next move, unless the table is writing little. An "echo" holds
        only what others have said, so no relay is written to for it.
        """
        if self.is_open:
            self.room.post(text, kind)
            self._office.settle_soon()

    def attend(self, attends: bool) -> None:
        """While the game is on the screen, the others know it, and connect directly."""
        if self.is_open:
            self.room.calls.attend(attends)
            self._office.settle_soon()

    def close(self) -> None:
        """What has been posted is still delivered."""
        if self.is_open:
            self.is_open, self.room.hear = False, None
            self._office.settle_soon()

    @property
    def present(self) -> set[str]:
        """Without a relay, only those with a direct connection can be reached."""
        calls = self.room.calls
        return calls.connected if self.trouble else calls.present - calls.arriving

    @property
    def trouble(self) -> Trouble | None:
        return self._office.trouble

    @property
    def delivery(self) -> Delivery:
        if self.room.is_delivered:
            return "delivered"
        is_hopeful = self._office.network.now() < self.hope_ends_at
        return "failed" if self.trouble and not is_hopeful else "sending"

    @property
    def hope_ends_at(self) -> float:
        return self.room.news_at + _DIRECT_SECONDS if self.room.calls.connected else -inf

    def tell(self) -> None:
        standing = self.delivery, self.trouble, self.present, self.has_looked
        if self.is_open and standing != self._told:
            self._told = standing
            self._changed()


class Office:
    def __init__(self, network: Network) -> None:
        self.network = network
        self._relays = [
            Relay(url, network, self._on_event, self.settle_soon) for url in network.relays
        ]
        self.watcher: Callable[[], None] = lambda: None  # Told that a game may have changed.
        self._boxes: dict[str, Mailbox] = {}
        self._left: list[Mailbox] = []
        self._timer: Timer | None = None
        self._is_prepared = self._is_missing_library = False
        self._prepare_at = -inf

    def open(
        self, secret: str, name: str, hear: Callable[[str, str], None], changed: Callable[[], None]
    ) -> Mailbox:
        """`hear` gets each device's name and latest text, which may be old or repeated."""
        room = None
        if old := self._boxes.get(secret):
            old.close()
            if old.room.name == name:
                room = old.room
            else:
                self._discard(secret)
        room = room or Room(secret, name, self.network, self._relays, self.settle_soon)
        box = self._boxes[secret] = Mailbox(self, room, changed)
        self.settle_soon()

        def begin() -> None:
            if box.is_open:
                room.hear = hear
            for sender in list(room.latest):
                if box.is_open:
                    hear(sender, room.latest[sender])

        self.network.later(0, begin)
        return box

    @property
    def trouble(self) -> Trouble | None:
        """None while any relay works, or may yet."""
        troubles = {relay.trouble for relay in self._relays}
        if self._is_missing_library:
            return "offline"
        if None in troubles:
            return None
        first = next(trouble for trouble in SENTENCES if trouble in troubles)
        return first if self.network.is_online else "offline"

    def wake(self) -> None:
        """The page is shown again, or the network has changed. Sockets may have died unnoticed."""
        while self._left:
            self._left.pop().attend(True)
        if self._boxes:
            self._prepare_at = -inf
            for relay in self._relays:
                relay.wake()
            self.settle_soon()

    def hurry(self) -> None:
        """The page is hidden, and may never run again. Only a direct connection would show that."""
        self._leave(lambda room: room.calls.is_by_relay_alone and room.can_spare_a_letter)

    def leave(self) -> None:
        """The page closes."""
        self._leave(lambda _room: True)

    def _leave(self, says_goodbye: Callable[[Room], bool]) -> None:
        """It comes back with `wake`."""
        for box in self._boxes.values():
            if box.room.calls.attends and says_goodbye(box.room):
                self._left.append(box)
                box.attend(False)
            box.room.hurry()
            if self._is_prepared:
                box.room.say_last_words()
        self._settle()

    def settle_soon(self) -> None:
        self._settle_in(0)

    def _settle_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None if seconds == inf else self.network.later(seconds, self._settle)

    def _settle(self) -> None:
        for box in self._boxes.values():
            if not box.is_open:
                box.room.calls.attend(False)
                box.room.hurry()
        due = self._prepare()
        if self._is_prepared:
            due = min(due, self._carry())
        self._settle_in(max(due - self.network.now(), 0) if self._boxes else inf)
        for box in list(self._boxes.values()):
            box.tell()
        self.watcher()

    def _prepare(self) -> float:
        if self._boxes and self.network.now() >= self._prepare_at:
            self._prepare_at = inf
            self.network.prepare(self._on_prepared)
        return self._prepare_at

    def _on_prepared(self, has_library: bool) -> None:
        self._is_prepared |= has_library
        self._is_missing_library = not self._is_prepared
        if not self._is_prepared:
            self._prepare_at = self.network.now() + _PREPARE_AGAIN_SECONDS
        self.settle_soon()

    def _carry(self) -> float:
        now, times = self.network.now(), [inf]
        for secret, box in list(self._boxes.items()):
            author = box.room.keys.author
            if not box.has_looked and any(author in relay.followed for relay in self._relays):
                box.has_looked = True
                times.append(now)  # Whoever waited for that to take a seat needs only one letter.
                continue
            times.append(box.room.settle())
            times += [box.hope_ends_at] * (box.hope_ends_at > now)
            is_writing = any(relay.is_busy_with(author) for relay in self._relays)
            if box.room.is_kept and not (box.is_open or is_writing):
                self._discard(secret)
        authors = frozenset(box.room.keys.author for box in self._boxes.values())
        for relay in self._relays:
            relay.settle(authors)
        return min(*times, *(relay.due for relay in self._relays))

    def _discard(self, secret: str) -> None:
        room = self._boxes.pop(secret).room
        room.calls.attend(False)
        for relay in self._relays if self._is_prepared else ():
            relay.forget(room.keys.author)

    def _on_event(self, relay: Relay, author: str, contents: str) -> None:
        self.settle_soon()
        for box in list(self._boxes.values()):
            if box.room.keys.author == author:
                box.room.receive(relay, contents)
