"""Whose go it is at one device of a live game, where people act at the same time."""

from collections.abc import Iterable, Iterator

from gloaming.core.errors import IllegalAction
from gloaming.core.i18n import _
from gloaming.core.match import Match
from gloaming.core.record import BOT_LEVELS
from gloaming.core.state import ONLOOKER, State
from gloaming.session.session import NextStep, Session


class LiveSession(Session):
    """`send` here means: wait for another device."""

    winds_back = False

    def __init__(self, match: Match) -> None:
        super().__init__(match, ONLOOKER)
        self.floor = self.end_of_set_up()
        self._held: list[int] = []
        self.stand_ins: set[int] = set()
        self.runs_bots = False
        self.drafts: dict[int, str] = {}  # Plans that wait for their seat's turn.

    @property
    def local(self) -> list[int]:
        return self._held

    def hold(self, seats: list[int]) -> None:
        if seats != self._held:
            self._held, self.me = seats, seats[0] if seats else ONLOOKER
            self.drafts = {seat: plan for seat, plan in self.drafts.items() if seat in seats}
            self.reset()

    @property
    def people(self) -> list[int]:
        return [seat for seat, kind in enumerate(self.match.seats) if kind not in BOT_LEVELS]

    def is_computer(self, seat: int) -> bool:
        return seat in self.stand_ins or seat not in self.people

    def next_step(self) -> NextStep:
        seat = self.match.to_move
        if seat is None or not self.local or self.speaker is not None:
            return super().next_step()
        if seat in self.drafts:
            return NextStep("now", seat, (self.drafts[seat],))
        if ahead := self._own_planning():
            plans = tuple(ahead.legal_actions())
            return self._in_private(NextStep("choose", ahead.state.to_move, plans))
        return super().next_step()

    def _step_of_absent(self, seat: int, legal: tuple[str, ...]) -> NextStep:
        if self.runs_bots and self.is_computer(seat):
            return NextStep("now", seat, legal) if len(legal) == 1 else NextStep("think", seat)
        return NextStep("send", seat)

    def _needs_link(self, state: State) -> bool:
        return False

    def mark_sent(self) -> None:
        """Undo stays possible, since it asks the others."""
        self.sent = self.count

    # Everyone plans at once

    def planning(self) -> Iterator[Match]:
        """The match at each plan still to come. Any plan will do for those before: it is hidden."""
        ahead = self.match
        while self.policy.is_secret(ahead.state):
            yield ahead
            ahead = ahead.copy()
            ahead.play(ahead.state.legal_actions()[0])

    def _own_planning(self) -> Match | None:
        waiting = set(self.local) - self.drafts.keys()
        return next((ahead for ahead in self.planning() if ahead.to_move in waiting), None)

    @property
    def is_planning(self) -> bool:
        return self._own_planning() is not None

    def shown(self) -> Match:
        return self._own_planning() or super().shown()

    def decision(self) -> Match:
        return self._own_planning() or super().decision()

    def choose(self, action: str) -> None:
        ahead, next_step = self._own_planning(), self.next_step()
        if not next_step.actions and self.match.to_move not in (None, *self.local):
            name = self.match.names[self.match.state.to_move]
            raise IllegalAction("not-your-seat", _("It is the turn of {name}.", name=name))
        if ahead and next_step.kind == "choose":
            played = ahead.copy()
            played.play(action)  # Raises, with the reason.
            self.drafts[ahead.state.to_move] = played.history.actions[-1]
            self.reset()
        elif action in next_step.actions or self.match.to_move in (None, *self.local):
            super().choose(action)
        else:
            self.decision().copy().play(action)  # Raises, with the reason.

    def play(self, action: str) -> None:
        seat = self.match.state.to_move
        super().play(action)
        self.drafts.pop(seat, None)

    def dated_drafts(self) -> list[tuple[int, int, str]]:
        """Each with the ply at which it is due, so that it is never played in another round."""
        due = {ahead.state.to_move: len(ahead.history) for ahead in self.planning()}
        return [(due[seat], seat, plan) for seat, plan in self.drafts.items() if seat in due]

    def restore_drafts(self, dated: Iterable[tuple[int, int, str]]) -> None:
        due = {(len(a.history), a.state.to_move): a.state.legal_actions() for a in self.planning()}
        self.drafts = {seat: plan for ply, seat, plan in dated if plan in due.get((ply, seat), ())}

    def go_back(self, ply: int) -> None:
        drafts, self.match = self.dated_drafts(), self.match.until(ply)
        self.floor = min(self.floor, ply)
        self.restore_drafts(drafts)
        self.reset()
