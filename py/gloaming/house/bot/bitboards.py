"""The house as bitboards, for the evaluator. A set of places is the bits of an integer, so that one
shift moves them all a step: 1 bit is a column and `ROW` bits are a row.

The upper floor lies in columns 0 to 4 and the ground floor in 6 to 11. The halls (Stairs, Entrance
and Exit) lie in columns 5 and 12, and column 13 keeps the rows apart.
"""

from bisect import bisect_left
from functools import cache, lru_cache
from typing import NamedTuple

from gloaming.house.rules.geometry import (
    ENTRANCE,
    EXIT,
    GRID,
    GROUND,
    SIDES,
    UPPER,
    Tile,
    doorways,
    locate,
)
from gloaming.house.rules.state import House

# The places that are joined to their neighbour to the east, and those joined to the south.
Joins = tuple[int, int]

ROW = 14
BOARD = 7 * ROW
WHOLE = (1 << BOARD) - 1
# The cost of a step through a door, a wall, and a wall that no Secret Passage leads through.
STEP, WALL, HALL_WALL = 2, 3, 5


def _bit(place: str) -> int:
    floor, column, row = locate(place)
    return 1 << row * ROW + column + (6 if floor == "G" else 0)


BITS = {place: _bit(place) for place in GRID}
DOWNSTAIRS, UPSTAIRS = (sum(BITS[place] for place in floor) for floor in (GROUND, UPPER))


def around(places: int) -> int:
    return places << 1 | places >> 1 | places << ROW | places >> ROW


def spread(places: int, joins: Joins) -> int:
    """One step on from `places`."""
    east, south = joins
    return (
        (places & east) << 1 | places >> 1 & east | (places & south) << ROW | places >> ROW & south
    )


class Setting(NamedTuple):
    """All of a maze but its tiles."""

    grid: int
    outside: tuple[tuple[str, str, str], ...]
    helped: frozenset[int]


class Maze:
    """`boards` holds five, one above the other: the doors to N, E, S and W, and the trapdoors."""

    def __init__(self, boards: int, setting: Setting, ghostly: bool = False) -> None:
        self.boards, self.setting, self.ghostly = boards, setting, ghostly
        self.grid, outside, self._helped = setting
        self._hall_bits = {
            hall: BITS[inner] << 1 if side == "E" else BITS[inner] >> 1
            for inner, side, hall in outside
        }
        self.exit, self.halls = self._hall_bits[EXIT], sum(self._hall_bits.values())
        *self.sides, self.trapdoors = [boards >> i * BOARD & WHOLE for i in range(5)]
        north, east, south, west = self.sides
        self.joins = (east | self.halls) & (west | self.halls) >> 1, south & north >> ROW
        # The places whose way out costs at most so much, from a cost of 1 − HALL_WALL on.
        self._within = [0] * (HALL_WALL - 1) + [self.exit]

    def bit(self, place: str) -> int:
        return BITS.get(place) or self._hall_bits[place]

    def with_tiles(self, tiles: dict[str, Tile]) -> "Maze":
        boards = self.boards
        for place, tile in tiles.items():
            boards &= ~_tile_bits(place, SIDES, True)
            boards |= _tile_bits(place, tile.doors, tile.trapdoor)
        return _maze(boards, self.setting)

    def with_exit(self, corner: str) -> "Maze":
        others = [doorway for doorway in self.setting.outside if doorway[2] != EXIT]
        outside = (*others, doorways(corner, 0)[-1])
        return _maze(self.boards, self.setting._replace(outside=outside))

    def of(self, seat: int) -> "Maze":
        """As that seat walks it. With a helping hand, only the Stairs and the Exit need a door."""
        if seat not in self._helped:
            return self
        doors = sum([self.grid << side * BOARD for side in range(len(SIDES))])
        for inner, side, hall in self.setting.outside:
            if hall != ENTRANCE:
                doors &= ~_tile_bits(inner, side, False)
        return _maze(self.boards | doors, self.setting, True)

    def beside(self, places: int) -> int:
        """Walls or not."""
        across = (places << 1 | places >> 1) & (self.grid | self.halls)
        return across | around(places & self.grid) & self.grid

    def through_walls(self, places: int) -> int:
        """Where Secret Passage leads: for a helped pawn, wherever a step does."""
        if self.ghostly:
            return spread(places, self.joins)
        east, south = self.joins
        return spread(places & self.grid, (~east, ~south)) & self.grid

    def nearest_trapdoors(self, place: int) -> int:
        floor = UPSTAIRS if place & UPSTAIRS else DOWNSTAIRS
        holes, near = self.trapdoors & floor & ~place, place
        while holes and not near & holes:
            near |= around(near) & floor
        return near & holes

    def eased(self, card: str, fixed: int) -> Joins:
        """With every wall that this card might open, if it leaves the `fixed` tiles alone."""
        north, east, south, west = self.sides
        if card == "turn90":
            new = [east | west, north | south] * 2
        elif card == "turn180":
            new = [south, west, north, east]
        else:
            new = [around(side & ~fixed) & self.grid for side in self.sides]
        new_north, new_east, new_south, new_west = [side & ~fixed for side in new]
        east, west = east | self.halls, west | self.halls
        return (
            self.joins[0] | new_east & west >> 1 | east & new_west >> 1,
            self.joins[1] | new_south & north >> ROW | south & new_north >> ROW,
        )

    def cost(self, places: int) -> int:
        """Of the cheapest way out from any of `places`."""
        within = self._within
        if within[-1] & places:
            return bisect_left(within, 1, key=places.__and__) - (HALL_WALL - 1)
        (east, south), grid, halls, reached = self.joins, self.grid, self.halls, within[-1]
        while not reached & places:
            near, tiles, far = within[-STEP], within[-WALL] & grid, within[-HALL_WALL]
            reached |= (
                (near & east) << 1
                | near >> 1 & east
                | (near & south) << ROW
                | near >> ROW & south
                | (tiles << 1 | tiles >> 1 | tiles << ROW | tiles >> ROW) & grid
                | (far << 1 | far >> 1) & (grid | halls)
            )
            within.append(reached)
        return len(within) - HALL_WALL

    def best(self, places: int) -> int:
        """One of `places` with the cheapest way out."""
        cheapest = places & self._within[self.cost(places) + HALL_WALL - 1]
        return cheapest & -cheapest

    def way(self, place: int, steps: int) -> int:
        """The first places on a cheap way out."""
        passed = 0
        for _step in range(steps):
            if place == self.exit:
                break
            doors = spread(place, self.joins)
            by_door = doors and self.cost(doors) + STEP == self.cost(place)
            place = self.best(doors if by_door else self.beside(place))
            passed |= place
        return passed


_maze = lru_cache(maxsize=256)(Maze)


@cache
def _tile_bits(place: str, doors: str, trapdoor: bool) -> int:
    boards = [SIDES.index(side) for side in doors] + [4] * trapdoor
    return sum(BITS[place] << board * BOARD for board in boards)


@cache
def _setting(corner: str, stairs: int, helped: frozenset[int]) -> Setting:
    grid = DOWNSTAIRS | UPSTAIRS if stairs else DOWNSTAIRS
    return Setting(grid, tuple(doorways(corner, stairs)), helped)


_latest: tuple[dict[str, Tile], int] = {}, 0  # Most actions leave the very same tiles.


def maze_of(state: House) -> Maze:
    global _latest
    tiles, boards = _latest
    if tiles is not state.tiles:
        laid = state.tiles.items()
        boards = sum([_tile_bits(place, tile.doors, tile.trapdoor) for place, tile in laid])
        _latest = state.tiles, boards
    return _maze(boards, _setting(state.exit, state.stairs, state.ruleset.helped))
