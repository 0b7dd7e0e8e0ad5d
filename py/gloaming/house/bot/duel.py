"""The signs that the fitted networks read in the house, between two phases."""

from functools import lru_cache
from itertools import permutations
from math import fsum, sqrt
from pathlib import Path

from gloaming.core.evaluation.network import Duel, Networks
from gloaming.house.bot.bitboards import BITS, UPSTAIRS, Maze, maze_of, spread
from gloaming.house.bot.evaluation import CARRIERS, MOVERS, carry, cost_after, squares_apart
from gloaming.house.rules.edition import DISKS
from gloaming.house.rules.options import ANY_TWO_TILES, RANDOM_PHASE
from gloaming.house.rules.state import House

NETWORKS = Networks(Path(__file__).with_name("weights.json"))

_WALKS = list(permutations(MOVERS))
_WALKS_AFTER_A_TURN = [("turn90", *walk) for walk in _WALKS]


def _length(cost: float) -> float:
    """A step counts for more near the Exit than far from it."""
    return sqrt(max(cost, 0)) / 3


def _nearness(cost: float) -> list[float]:
    return [_length(cost), 4 / (4 + max(cost, 0))]


@lru_cache(maxsize=512)
def _before_planning(maze: Maze, place: int) -> list[float]:
    """How far the cards can take a pawn, with and without a wall opened first."""
    signs: list[float] = []
    for plans in (_WALKS, _WALKS_AFTER_A_TURN):
        costs = [cost_after(maze, place, plan) for plan in plans]
        least, escapes = min(costs), len([cost for cost in costs if cost < 0])
        usual = fsum([cost for cost in costs if cost > 0]) / len(costs)
        signs += [*_nearness(least), min(least, 0) / 8, _length(usual)]
        signs += [escapes > 0, escapes / len(costs)]
    return signs


def _before_dealing(maze: Maze, place: int, elsewhere: list[Maze]) -> list[float]:
    """What each card that moves the pawn would gain, and where a fall leaves it."""
    now, ends = _length(maze.cost(place)), [carry(maze, place, c, maze.joins) for c in CARRIERS]
    fallen = ends[CARRIERS.index("trapdoor")]
    gains = [now - _length(maze.cost(end)) for end in ends]
    return gains + [_length(moved.cost(fallen)) for moved in elsewhere]


def _pawn(state: House, seat: int, maze: Maze, elsewhere: list[Maze]) -> list[float]:
    maze, elsewhere = maze.of(seat), [moved.of(seat) for moved in elsewhere]
    place = maze.bit(state.pawns[seat])
    cost, apart = maze.cost(place), squares_apart(maze, place, state.exit)
    signs = [cost / 20, *_nearness(cost), spread(place, maze.joins).bit_count() / 2]
    signs += [bool(place & UPSTAIRS), apart / 5, apart == 0]
    for moved in elsewhere:
        signs += _nearness(moved.cost(place))
    if state.phase == "plan":
        signs += _before_planning(maze, place)
    else:
        signs += _before_dealing(maze, place, elsewhere)
    signs.append(seat in state.ruleset.helped)
    if state.stairs:
        signs += [state.hands[seat].count(disk) for disk in DISKS[1:]]
    return signs


def _house(state: House, maze: Maze) -> list[float]:
    """How hard the Exit is to shut, and what kind of box and game this is."""
    east, south = maze.joins
    return [
        bool(spread(maze.exit, maze.joins)),
        len(state.tiles[state.exit].doors) / 2,
        spread(BITS[state.exit], maze.joins).bit_count() / 2,
        _length(maze.cost(maze.halls ^ maze.exit)),
        (east.bit_count() + south.bit_count()) / len(state.tiles),
        maze.trapdoors.bit_count() / 5,
        not RANDOM_PHASE.holds(state.ruleset),
        ANY_TWO_TILES.holds(state.ruleset),
        1 - 2 / state.players,
    ]


def duel(state: House, first: int, second: int) -> Duel:
    maze = maze_of(state)
    one, other = (maze.bit(state.pawns[seat]) for seat in (first, second))
    elsewhere = [maze.with_exit(corner) for corner in state.corners if corner != state.exit]
    elsewhere.sort(key=lambda moved: moved.cost(one) - moved.cost(other))
    beside = maze.beside(one)
    signs = [
        *_pawn(state, first, maze, elsewhere),
        *_pawn(state, second, maze, elsewhere),
        one == other,
        bool(beside & other),
        bool(maze.beside(beside) & other),
        *_house(state, maze),
        first != state.first,
    ]
    return Duel(f"{state.name} {state.phase}", signs)
