"""One device's part in a live game: its seats, and how its copy follows the others'.

No device is the host. Each says its whole status whenever that changes, and once a second, and all
prefer the same copy. So a message may be lost, late or repeated.
"""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, Protocol

from gloaming.core.link.delivery import Delivery
from gloaming.core.match import Match
from gloaming.session.live.peers import Peer, Peers
from gloaming.session.live.session import LiveSession
from gloaming.session.live.status import Status, Version
from gloaming.session.live.ticket import Ticket
from gloaming.session.saving.merge import compare, same_table
from gloaming.session.session import Session

HEARTBEAT_SECONDS = 1
PATIENCE_SECONDS = 12

Presence = Literal["here", "there", "stand-in", "gone", "free"]


class Transport(Protocol):
    """Its other half calls `Room.hear` with what arrives, and `Room.part` when a peer leaves."""

    def broadcast(self, text: str) -> None: ...


class News(NamedTuple):
    """Something that the people at this device should be told."""

    kind: Literal["seat-lost", "undone", "undo-refused", "vetoed", "replaced", "stood-in"]
    replaced: Match | None = None  # The copy whose moves were dropped without an undo.


class Room:
    def __init__(
        self, session: LiveSession, ticket: Ticket, transport: Transport, clock: Callable[[], float]
    ) -> None:
        self.session = session
        self.device, self.version = ticket.device, ticket.version
        self.peers = Peers(self.device)
        self.news: list[News] = []
        self._claims = {seat: at for seat, at in ticket.claims.items() if seat in session.people}
        self._transport, self._clock = transport, clock
        sender = session.match.delivery.sender
        self._taken = set() if sender is None else set(Session(session.match, sender).local)
        self._taken |= set(ticket.taken).intersection(session.people)
        self._undo = self._undo_ply = self._serial = 0
        self._answers: dict[str, int] = {}
        self._said: Status | None = None
        self._said_at = 0.0
        self._patient_until = clock() + PATIENCE_SECONDS
        self.has_met = False  # Any other device, since this page joined.
        self._settle_seats()
        session.restore_drafts(ticket.drafts if ticket.match == self.ticket.match else ())

    @property
    def ticket(self) -> Ticket:
        match, now = self.session.match.record.identity(), int(self._clock())
        taken, drafts = sorted(self._taken), self.session.dated_drafts()
        return Ticket(self.device, self._claims, self.version, match, now, taken, drafts)

    # Messages

    def hear(self, address: str, text: object) -> None:
        now = self._clock()
        self.peers.forget_the_silent(now)
        if self.peers.hear(address, text, now, self.session.match, self._link()):
            self.has_met = True
            self.settle()

    def part(self, address: str) -> None:
        self.peers.forget(address)
        self.settle()

    def settle(self) -> None:
        """Draws the conclusions from all that is known. Call it at least once a second."""
        self.peers.forget_the_silent(self._clock())
        self._settle_seats()
        for peer in sorted(self.peers.present, key=self._rank_of, reverse=True):
            if self._rank_of(peer) > (self.version, self.session.count, self._link()):
                self._consider(peer)
        self._settle_undo()
        self.publish()

    def publish(self, again: bool = False) -> None:
        """Call it after a move at this device; `again` when a device has just connected."""
        now, session = self._clock(), self.session
        hears = sorted({peer.status.device for peer in self.peers.present})
        status = Status(
            device=self.device,
            serial=0,
            version=self.version,
            link=self._link(),
            claims=dict(self._claims),
            taken=sorted(self._taken),
            stand_ins=sorted(session.stand_ins),
            ready=sorted(session.drafts),
            looking=[] if session.speaker is None else [session.speaker],
            hears=hears,
            undo=self._undo,
            answers={device: said for device, said in self._answers.items() if device in hears},
        )
        if self.is_whole:
            session.sent, self._patient_until = session.count, 0
        if again or status != self._said or abs(now - self._said_at) >= HEARTBEAT_SECONDS:
            self._said, self._said_at = status, now
            self._transport.broadcast(status._replace(serial=self._next_serial()).text())

    def _next_serial(self) -> int:
        """From the clock, so that it still rises after the page has left the room and come back."""
        self._serial = max(self._serial + 1, int(self._clock() * 1000))
        return self._serial

    def _link(self) -> str:
        """Without a sender or orders, so that equal copies have equal links."""
        return self.session.match.link(Delivery(room=self.session.delivery.room))

    # Seats

    def presence(self, seat: int) -> Presence:
        if seat in self._claims:
            return "here"
        if self.peers.holders(seat):
            return "there"
        if seat in self.session.stand_ins:
            return "stand-in"
        return "gone" if seat in self._taken else "free"

    def seats(self, *presences: Presence) -> list[int]:
        return [seat for seat in self.session.people if self.presence(seat) in presences]

    @property
    def is_whole(self) -> bool:
        return not self.seats("gone", "free")

    @property
    def state(self) -> Literal["connecting", "connected", "lost"]:
        if self.is_whole:
            return "connected"
        is_filling = self.peers.present and not self.seats("gone")
        return "connecting" if is_filling or self._clock() < self._patient_until else "lost"

    def thinking(self) -> list[int]:
        session = self.session
        if planners := [ahead.state.to_move for ahead in session.planning()]:
            ready = {seat for peer in self.peers.present for seat in peer.status.ready}
            ready.update(session.drafts)
            for peer in self.peers.present:  # A plan that this device has yet to take in.
                made = peer.match.history[session.count : -1]
                ready.update(ply.state.to_move for ply in made[: len(planners)])
            return [seat for seat in planners if seat not in ready]
        state = session.match.state
        if session.policy.question(state) and not session.policy.is_tense(state):
            return [seat for peer in self.peers.present for seat in peer.status.looking]
        return [] if session.match.result else [state.to_move]

    def take(self, seat: int) -> None:
        if seat in self.session.people and self.presence(seat) not in ("here", "there"):
            self._claims[seat] = int(self._clock() * 1000)
            self.settle()

    def give_up(self, seat: int) -> None:
        self._claims.pop(seat, None)
        self.settle()

    def stand_in(self, seat: int) -> None:
        self.session.stand_ins.add(seat)
        self.settle()

    def _settle_seats(self) -> None:
        """Of two who claim a seat, the earlier keeps it. A person always ousts a stand-in."""
        session, statuses = self.session, [peer.status for peer in self.peers.present]
        for seat, since in list(self._claims.items()):
            rivals = [(s.claims[seat], s.device) for s in statuses if seat in s.claims]
            if rivals and min(rivals) < (since, self.device):
                del self._claims[seat]
                self.news.append(News("seat-lost"))
        session.hold(sorted(self._claims))
        held = set(self._claims).union(*(status.claims for status in statuses))
        self._taken = self._taken.union(held, *(status.taken for status in statuses))
        session.stand_ins = session.stand_ins.union(*(s.stand_ins for s in statuses)) - held
        session.runs_bots = all(self.device < s.device for s in statuses if s.claims)

    # Copies

    def _rank_of(self, peer: Peer) -> tuple[Version, int, str]:
        return peer.status.version, len(peer.match.history) - 1, peer.status.link

    def _consider(self, peer: Peer) -> None:
        session, theirs, version = self.session, peer.match, peer.status.version
        if not same_table(session.match, theirs):
            if version.game:
                self._begin(theirs.copy(), version)
            return
        relation, shared = compare(session.match, theirs), _shared(session.match, theirs)
        if relation == "longer" and session.is_planning and _adds_only_plans(session, theirs):
            return  # They can wait, and would disturb the cards that someone here is laying.
        choices, on_trust = list(_choices(theirs, shared)), peer.is_catching_up()
        chose_for_us = any(seat in self._claims for _ply, seat in choices)
        if chose_for_us and not on_trust:
            self._veto(version, shared)
        elif on_trust or all(self._is_vouched_for(theirs, ply, seat) for ply, seat in choices):
            self._go_back(shared, is_agreed=self._answers.get(peer.status.device, 0) > 0)
            for action in theirs.actions[shared:]:
                session.play(action)
            self._move_to(version)
            self.news += [News("stood-in")] * chose_for_us

    def _is_vouched_for(self, copy: Match, ply: int, seat: int) -> bool:
        """A choice for a seat counts once the device that holds it has it too, if that is here."""
        holders = self.peers.holders(seat)
        return not holders or any(_shared(peer.match, copy) > ply for peer in holders)

    def _veto(self, version: Version, shared: int) -> None:
        """Someone chose for a seat that is held here. A new revision overrules that everywhere."""
        if version > self.version:  # Or two devices could veto each other for ever.
            self._go_back(shared, is_agreed=False)
        self._move_to(version._replace(revision=version.revision + 1))
        self.news.append(News("vetoed"))

    def _go_back(self, ply: int, is_agreed: bool) -> None:
        old = self.session.match
        if ply == self.session.count:
            return
        self.session.go_back(ply)
        if is_agreed:
            self.news.append(News("undone"))
        elif self._claims and any(_choices(old, ply)):
            self.news.append(News("replaced", old))

    def _move_to(self, version: Version) -> None:
        if version != self.version:
            self.version, self._undo, self._answers = version, 0, {}

    def rematch(self, match: Match) -> None:
        self._begin(match, Version(self.version.game + 1))
        self.publish()

    def _begin(self, match: Match, version: Version) -> None:
        old, self.session = self.session, LiveSession(match)
        self.session.stand_ins = old.stand_ins
        match.delivery = old.delivery._replace(sender=None)
        self._move_to(version)
        self._settle_seats()

    # Undo

    def ask_to_undo(self) -> bool:
        """False if someone who would have to agree is not there."""
        ply = self.session.undo_point()
        if ply is None or not self.is_whole:
            return False
        self._undo, self._undo_ply = self._next_serial(), ply
        self.settle()
        return True

    def undo_asker(self) -> Status | None:
        """A device whose question has no answer from here yet."""
        for status in (peer.status for peer in self.peers.present if self._claims):
            is_new = status.undo not in (0, abs(self._answers.get(status.device, 0)))
            if is_new and status.claims and status.version == self.version:
                return status
        return None

    def answer(self, agrees: bool) -> None:
        if asker := self.undo_asker():
            self._answers[asker.device] = asker.undo if agrees else -asker.undo
            self.publish()

    def move_on(self) -> None:
        """Whoever plays on no longer asks for an undo, and says no to one."""
        self._undo = 0
        self.answer(agrees=False)

    @property
    def is_asking(self) -> bool:
        return bool(self._undo)

    def _settle_undo(self) -> None:
        if not self._undo:
            return
        seated = [peer.status for peer in self.peers.present if peer.status.claims]
        answers = {status.answers.get(self.device) for status in seated}
        if -self._undo in answers or not self.is_whole:
            self._undo = 0
            self.news.append(News("undo-refused"))
        elif answers <= {self._undo}:
            self._go_back(min(self._undo_ply, self.session.count), is_agreed=True)
            self._move_to(self.version._replace(revision=self.version.revision + 1))


def _shared(one: Match, other: Match) -> int:
    """How many actions the two begin with alike."""
    mine, theirs = one.history.actions, other.history.actions
    pairs = enumerate(zip(mine, theirs, strict=False))
    return next((ply for ply, (a, b) in pairs if a != b), min(len(mine), len(theirs)))


def _choices(match: Match, first: int) -> Iterator[tuple[int, int]]:
    """The ply and the seat of each action from `first` on that was not the only one."""
    for ply in range(first, len(match.history) - 1):
        state = match.history[ply].state
        if len(state.legal_actions()) > 1:
            yield ply, state.to_move


def _adds_only_plans(session: LiveSession, longer: Match) -> bool:
    """Whether all that the longer copy adds are plans of seats elsewhere."""
    states = (ply.state for ply in longer.history[session.count : -1])
    return all(session.policy.is_secret(s) and s.to_move not in session.local for s in states)
