"""One try at a puzzle, or its solution playing by itself."""

from gloaming.core.errors import IllegalAction
from gloaming.core.goal import SOLVER
from gloaming.core.i18n import _
from gloaming.core.state import PASS
from gloaming.puzzles import Puzzle
from gloaming.session import computer
from gloaming.session.acts import Act
from gloaming.session.session import NextStep, Session

_AFTERWARDS = ("roll", "planning")  # The kinds of event that begin what follows a puzzle.


class Attempt(Session):
    def __init__(self, puzzle: Puzzle, is_demonstration: bool = False) -> None:
        match = puzzle.match
        names = computer.duel_names(match.record.game.name)
        super().__init__(match.relabelled(names=names, seats=["here", "easy"]))
        self.puzzle, self.is_demonstration = puzzle, is_demonstration

    @property
    def outcome(self) -> bool | None:
        return self.puzzle.outcome(self.match)

    def next_step(self) -> NextStep:
        seat, legal = self.match.state.to_move, tuple(self.match.legal_actions())
        if self.outcome is not None:
            return NextStep("over", seat)
        if seat != SOLVER:
            return NextStep("now", seat, legal)
        if self.is_demonstration:
            return NextStep("forced", seat, (self.puzzle.solution[self.count],))
        # Even the only possible step is the solver's to take.
        return NextStep("forced" if legal == PASS else "choose", seat, legal)

    def play(self, action: str) -> None:
        if self.outcome is not None:
            raise IllegalAction("game-over", _("The game is over."))
        super().play(action)

    def next_good_action(self) -> str | None:
        """None if this try can no longer succeed."""
        played = tuple(self.match.actions)
        ahead = (
            line[len(played) :] for line in self.puzzle.solutions if line[: len(played)] == played
        )
        return next((rest[0] for rest in ahead if rest), None)

    def undo_point(self) -> int | None:
        return None if self.is_demonstration else super().undo_point()

    def undo_would_unsee(self) -> None:
        """A puzzle has no secrets."""


def belongs_to_puzzle(act: Act) -> bool:
    """The rival's idle turns do not, nor does the start of the next turn."""
    event = act.transition.event
    return event.kind not in _AFTERWARDS and (event.seat == SOLVER or event.kind != "pass")
