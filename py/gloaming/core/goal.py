"""What a game's puzzles are made of: a goal, set in a position that hides nothing."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple

from gloaming.core.rng import Rng
from gloaming.core.state import S

SOLVER = 0  # The seat that solves. No other seat has a choice before the goal is met or missed.

Line = tuple[str, ...]  # Every action from a puzzle's start on.


class Refutation(NamedTuple, Generic[S]):
    """Why a try has failed."""

    sentence: str
    picture: str
    # Where the reason lies ahead: a state with the dice that show it, and the action to act out.
    sequel: tuple[S, str] | None = None


class Goal(ABC, Generic[S]):
    picture = ""
    most_solutions = 3

    def __init__(self, start: S) -> None:
        self.start = start

    # For the solver

    @abstractmethod
    def outcome(self, state: S) -> bool | None:
        """Whether the goal is met; None while the try goes on. Never depends on chance."""

    def choices(self, state: S) -> list[list[str]]:
        """The legal actions, in groups that do the same for the goal. Hopeless ones may go."""
        return [[action] for action in sorted(state.legal_actions())]

    @abstractmethod
    def is_obvious(self, action: str) -> bool:
        """Whether someone who does not look ahead might begin with it."""

    @abstractmethod
    def is_worthy(self, solution: Line) -> bool:
        """Whether it uses what this kind of puzzle is about."""

    # For people

    @abstractmethod
    def sentence(self, names: Sequence[str]) -> str: ...

    @abstractmethod
    def hint(self, solution: Line) -> str:
        """A nudge that leaves something to find."""

    @abstractmethod
    def refute(self, state: S, names: Sequence[str]) -> Refutation[S]:
        """For a state in which the goal is missed."""


# From a level, the day's number and chance to endless drafts, of which few make a good puzzle.
# A None is a pause. Released puzzles depend on every draft and on their order.
Setter = Callable[[int, int, Rng], Iterator[Goal[S] | None]]
