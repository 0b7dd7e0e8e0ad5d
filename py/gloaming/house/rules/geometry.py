"""Tiles, and the grids that they lie on. A place is floor, column and row: Ga1."""

from functools import cache
from typing import NamedTuple

SIDES = "NESW"
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}
OFFSETS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
QUARTERS = {"right": 1, "half": 2, "left": 3}  # Clockwise.

ENTRANCE, STAIRS, EXIT = "entrance", "stairs", "exit"


class Tile(NamedTuple):
    doors: str
    trapdoor: bool = False
    mark: str | None = None
    disk: str | None = None
    disk_known: bool = False  # Everyone has seen that the disk is a Ghost.

    @cache  # noqa: B019 (there are only so many tiles)
    def turned(self, quarters: int) -> "Tile":
        return Tile(turn_doors(self.doors, quarters), *self[1:])


OPEN = Tile(SIDES)  # Stands in for a place outside the grids, which has a door wherever it counts.


@cache
def turn_doors(doors: str, quarters: int) -> str:
    return "".join(side for i, side in enumerate(SIDES) if SIDES[(i - quarters) % 4] in doors)


def place_at(floor: str, column: int, row: int) -> str:
    return f"{floor}{chr(ord('a') + column)}{row + 1}"


def locate(place: str) -> tuple[str, int, int]:
    """Floor, column and row of a grid place, counted from 0."""
    return place[0], ord(place[1]) - ord("a"), int(place[2]) - 1


def _floor(letter: str, size: int) -> tuple[str, ...]:
    return tuple(place_at(letter, column, row) for column in range(size) for row in range(size))


GROUND, UPPER = _floor("G", 6), _floor("U", 5)
GRID = GROUND + UPPER


def _beside(place: str) -> dict[str, str]:
    floor, column, row = locate(place)
    around = {side: place_at(floor, column + x, row + y) for side, (x, y) in OFFSETS.items()}
    return {side: other for side, other in around.items() if other in GRID}


# For each grid place, the grid place on each of its sides.
BESIDE = {place: _beside(place) for place in GRID}


def doorways(exit_corner: str, stairs: int) -> list[tuple[str, str, str]]:
    """Each grid place with something outside the grid beside it: place, side, that thing."""
    to_exit = exit_corner, "W" if exit_corner[1] == "a" else "E", EXIT
    if not stairs:
        return [("Ga1", "W", ENTRANCE), to_exit]
    return [(f"Ue{stairs}", "E", STAIRS), (f"Ga{stairs}", "W", STAIRS), to_exit]


@cache
def floor_plan(exit_corner: str, stairs: int) -> dict[str, dict[str, str]]:
    """`BESIDE`, with the places outside the grids: north first, then clockwise."""
    plan = {**BESIDE, ENTRANCE: {}, STAIRS: {}, EXIT: {}}
    for inner, side, outer in doorways(exit_corner, stairs):
        plan[inner] = plan[inner] | {side: outer}
        plan[outer][OPPOSITE[side]] = inner
    return {place: {s: near[s] for s in SIDES if s in near} for place, near in plan.items()}


@cache
def by_distance(floor: str, column: int, row: int) -> list[tuple[int, str]]:
    """A floor's places, nearest first, each with its distance in rows plus columns."""
    places = {place: locate(place) for place in GRID if place[0] == floor}
    return sorted((abs(x - column) + abs(y - row), place) for place, (_f, x, y) in places.items())
