"""The signs that the fitted networks read in the house, between two phases."""

from functools import lru_cache
from itertools import permutations
from math import fsum, sqrt
from pathlib import Path

from gloaming.core.evaluation.network import Duel, Networks
from gloaming.house.bot.bitboards import UPSTAIRS, Maze, maze_of, spread
from gloaming.house.bot.evaluation import CARRIERS, MOVERS, carry, play_through, squares_apart
from gloaming.house.rules.edition import DISKS
from gloaming.house.rules.options import RANDOM_PHASE
from gloaming.house.rules.state import House

NETWORKS = Networks(Path(__file__).with_name("weights.json"))


def is_fitted_for(state: House) -> bool:
    """The networks know the standard box, with random cards and with walls for everyone."""
    is_usual = RANDOM_PHASE.holds(state.ruleset) and not state.ruleset.helped
    return is_usual and not state.edition.corrections and state.phase in ("deal", "plan")


def _nearness(cost: float) -> list[float]:
    """A step counts for more near the Exit than far from it."""
    return [sqrt(max(cost, 0)) / 3, 4 / (4 + max(cost, 0))]


@lru_cache(maxsize=512)
def _pawn(maze: Maze, place: int, planning: bool) -> list[float]:
    cost, doors = maze.cost(place), spread(place, maze.joins)
    signs = [cost / 20, *_nearness(cost), doors.bit_count() / 2, bool(place & UPSTAIRS)]
    if not planning:
        after = [maze.cost(carry(maze, place, card, maze.joins)) for card in CARRIERS]
        return [*signs, *[_nearness(cost)[0] - _nearness(later)[0] for later in after]]
    plans = [play_through(maze, place, ("turn90", *order)) for order in permutations(MOVERS)]
    costs = [extra + maze.cost(end) for extra, end in plans]
    escapes = len([cost for cost in costs if cost < 0])
    usual = fsum([max(cost, 0) for cost in costs]) / len(costs)
    return [*signs, *_nearness(min(costs)), _nearness(usual)[0], escapes > 0, escapes / len(costs)]


def duel(state: House, first: int, second: int) -> Duel:
    maze, planning = maze_of(state), state.phase == "plan"
    one, other = (maze.bit(state.pawns[seat]) for seat in (first, second))
    signs = [*_pawn(maze, one, planning), *_pawn(maze, other, planning)]
    elsewhere = [maze.with_exit(corner) for corner in state.corners if corner != state.exit]
    for moved in sorted(elsewhere, key=lambda moved: moved.cost(one) - moved.cost(other)):
        signs += [*_nearness(moved.cost(one)), *_nearness(moved.cost(other))]
    for seat, place in ((first, one), (second, other)):
        signs.append(squares_apart(maze, place, state.exit) / 5)
        if state.stairs:
            signs += [state.hands[seat].count(disk) for disk in DISKS[1:]]
    beside = maze.beside(one)
    signs += [one == other, bool(beside & other), bool(maze.beside(beside) & other)]
    signs.append(bool(spread(maze.exit, maze.joins)))
    return Duel(f"{state.name} {state.phase}", signs)
