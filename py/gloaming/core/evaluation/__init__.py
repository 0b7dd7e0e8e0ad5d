"""What the bots and the games' evaluators share.

A seeded bot must repeat on every Python. So evaluation keeps to + − × ÷, `sqrt` and `fsum`, which
round alike everywhere; `exp`, `**` and `sum` of floats do not.
"""

from collections.abc import Callable, Generator, Sequence
from math import fsum
from typing import Any, NamedTuple, Protocol, TypeVar

from gloaming.core.rng import Rng
from gloaming.core.state import State

T = TypeVar("T")
S_contra = TypeVar("S_contra", bound=State, contravariant=True)

# A computation that yields after each millisecond or so of work, and can be dropped at any yield.
SlicedTask = Generator[None, None, T]

# What a ranking is for, which sets how many actions an evaluator looks at.
PLAYOUT, QUICK, SEARCH = range(3)


class Effort(NamedTuple):
    """What a decision deserves from a search."""

    actions: int  # How many of the ranked actions are played out.
    playouts: int = 0  # In all. 0 where nothing is secret: one for each action tells all.
    outcomes: Sequence[int] = ()  # Those to try at the chance node that it ends on; else all.
    reply: int = PLAYOUT  # The purpose by which the turn after each of those is played.
    worth: Callable[[Any, int], float] | None = None  # Of those lines, if not the evaluator's own.


class BlunderRate(NamedTuple):
    """How an easy bot goes wrong at a decision."""

    percent: int
    blind: bool = False  # It then takes any legal action, not just any plausible one.


class Progress(NamedTuple):
    """A game is stalled when its `mark` has stayed the same for `patience` actions."""

    mark: object
    patience: int


class Evaluator(Protocol[S_contra]):
    """What a search asks of a game. It is handed samples, never the real state."""

    def ranked(self, state: S_contra, purpose: int, rng: Rng) -> SlicedTask[list[str]]:
        """The actions worth a look, at least one, the best at a glance first."""

    def win_chances(self, state: S_contra) -> list[float]:
        """For each seat, from what everyone can see."""

    def worth(self, state: S_contra, seat: int) -> float:
        """The seat's chance to win, plus a trifle that keeps it going when that is settled."""

    def imagine(self, state: S_contra, seat: int, rng: Rng, obvious: bool) -> SlicedTask[None]:
        """Makes the rivals' secret choices in a sample the obvious ones, or else plausible ones."""

    def stage(self, state: S_contra) -> object:
        """A playout stops when this changes."""

    def effort(self, state: S_contra) -> Effort: ...

    def progress(self, state: S_contra) -> Progress:
        """From what everyone can see."""

    def blunder_rate(self, state: S_contra) -> BlunderRate: ...


def run_to_end(task: Generator[Any, None, T]) -> T:
    """Thinks to the end without a pause."""
    try:
        while True:
            next(task)
    except StopIteration as end:
        result: T = end.value
        return result


def best_first(values: dict[str, float]) -> list[str]:
    """Equal values keep their order."""
    return sorted(values, key=values.__getitem__, reverse=True)


def shares(strengths: Sequence[float]) -> list[float]:
    """A softmax, with the start of the exponential's series in place of `exp`."""
    top = max(strengths)
    gaps = [top - strength for strength in strengths]
    weights = [1 / (1 + x * (1 + x * (1 / 2 + x * (1 / 6 + x / 24)))) for x in gaps]
    total = fsum(weights)
    return [weight / total for weight in weights]


def final_shares(winners: Sequence[int], players: int) -> list[float]:
    return [(seat in winners) / len(winners) for seat in range(players)]
