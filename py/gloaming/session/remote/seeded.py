"""A game by link with a seed, from before games were sealed, whose links travel by themselves."""

from gloaming.core.errors import IllegalAction
from gloaming.core.i18n import _
from gloaming.core.match import Match
from gloaming.core.record import BOT_LEVELS
from gloaming.core.state import State
from gloaming.games import open_link
from gloaming.session.remote.drafts import Drafts
from gloaming.session.saving.merge import from_link, merge, same_table
from gloaming.session.session import NextStep, Session


class SeededSession(Session):
    """It has no keys, so a seat is whoever's says so."""

    winds_back = False
    is_at_a_decision = True
    stand_ins: tuple[int, ...] = ()

    def __init__(self, session: Session) -> None:
        super().__init__(session.match, session.me, session.floor)
        self.sent = session.sent
        self.present: set[int] = set()
        self.taken: set[int] = set()  # By devices elsewhere.
        self.said = 0  # Changes whenever this device has news.
        self.basis: object = self.me
        self.other_way: Session | None = None  # A copy that has gone on differently.
        self.drafts = Drafts(self)
        self._put_off: list[str] = []  # Links that would disturb the cards being laid here.
        self._note_sender(session)

    def _note_sender(self, session: Session) -> None:
        if (sender := session.match.delivery.sender) is not None:
            self.taken.update(Session(session.match, sender).local)

    @property
    def free_seats(self) -> list[int]:
        people = (seat for seat, kind in enumerate(self.match.seats) if kind not in BOT_LEVELS)
        return [seat for seat in people if seat not in (*self.taken, *self.local)]

    def take(self, seat: int) -> None:
        self.me = self.basis = seat
        self.said += 1
        self.reset()

    def mark_posted(self) -> None:
        self.floor = self.count

    def receive(self, text: str) -> None:
        theirs = from_link(open_link(text))
        if not same_table(self.match, theirs.match):
            return
        self._note_sender(theirs)
        relation, merged, _new_orders = merge(self, theirs)
        if relation == "diverged":
            self.other_way = merged
            return
        if (
            relation == "longer"
            and self.drafts.unplanned()
            and self.policy.is_secret(merged.match.state)
        ):
            self._put_off.append(text)
            return
        for action in merged.match.actions[self.count :]:
            super().play(action)
        self.match.delivery, self.floor = merged.match.delivery, merged.floor

    def next_step(self) -> NextStep:
        step = self.drafts.next_step() if self.speaker is None else None
        if step and step.kind == "choose":
            return self._in_private(step)
        return step or super().next_step()

    def _step_of_absent(self, seat: int, legal: tuple[str, ...]) -> NextStep:
        """No standing orders: the seat's own device may be answering just now."""
        is_bot = self.match.seats[seat] in BOT_LEVELS
        return super()._step_of_absent(seat, legal) if is_bot else NextStep("send", seat)

    def _needs_link(self, state: State) -> bool:
        return False

    def shown(self) -> Match:
        return self.drafts.unplanned() or super().shown()

    def decision(self) -> Match:
        return self.drafts.unplanned() or super().decision()

    def choose(self, action: str) -> None:
        if (step := self.next_step()).kind == "send":
            name = self.match.names[step.seat]
            raise IllegalAction("not-your-seat", _("It is the turn of {name}.", name=name))
        if step.kind == "choose" and self.drafts.lay(action):
            self._look_away()
            links, self._put_off = self._put_off, []
            for text in links:
                self.receive(text)
        else:
            super().choose(action)

    def play(self, action: str) -> None:
        self.drafts.plans.pop(self.match.state.to_move, None)
        super().play(action)
        self.said += 1

    def undo_point(self) -> int | None:
        """A move has gone to the others as soon as it is made. A plan that waits has not."""
        return self.count if self.drafts.plans else None

    def undo(self) -> None:
        if self.drafts.plans:
            self.drafts.plans.popitem()
