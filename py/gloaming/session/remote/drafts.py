"""Everyone plans at once, though the rules ask in turn: a plan waits here until it is due."""

from collections.abc import Iterable, Iterator

from gloaming.core.match import Match
from gloaming.session.session import NextStep, Session

Dated = tuple[int, int, str]  # The ply at which a plan is due, its seat, and the plan.


class Drafts:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.plans: dict[int, str] = {}  # By seat.

    def to_come(self) -> Iterator[Match]:
        """The match at each plan still to come. Any plan will do for those before: it is hidden."""
        ahead = self._session.match
        while self._session.policy.is_secret(ahead.state) and (plans := ahead.legal_actions()):
            yield ahead
            ahead = ahead.copy()
            ahead.play(plans[0])

    def unplanned(self) -> Match | None:
        """At the next plan that someone here has yet to make."""
        seats = set(self._session.local) - self.plans.keys()
        return next((ahead for ahead in self.to_come() if ahead.to_move in seats), None)

    def next_step(self) -> NextStep | None:
        seat = self._session.match.state.to_move
        if seat in self.plans:
            return NextStep("now", seat, (self.plans[seat],))
        if ahead := self.unplanned():
            return NextStep("choose", ahead.state.to_move, tuple(ahead.legal_actions()))
        return None

    def lay(self, action: str) -> bool:
        """False if nobody here is planning."""
        if ahead := self.unplanned():
            self.plans[ahead.state.to_move] = ahead.listed(action)
        return ahead is not None

    def dated(self) -> tuple[Dated, ...]:
        """So that one that is kept is never played in another round."""
        due = {ahead.state.to_move: len(ahead.history) for ahead in self.to_come()}
        return tuple((due[seat], seat, plan) for seat, plan in self.plans.items() if seat in due)

    def restore(self, dated: Iterable[Dated]) -> None:
        due = {(len(a.history), a.state.to_move): a.legal_actions() for a in self.to_come()}
        own = ((ply, seat, plan) for ply, seat, plan in dated if seat in self._session.local)
        self.plans = {seat: plan for ply, seat, plan in own if plan in due.get((ply, seat), ())}
