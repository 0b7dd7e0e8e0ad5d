"""Where everything lies in the picture of the house, in pixels.

On a tall stage the whole plan lies a quarter turn round: one floor so that the race runs upwards,
and two so that upstairs is above. Turning keeps left and right, and every join, as the rules have
them.

A *spot* is a grid place, the Entrance, or a berth of the Exit or the Stairs: `exit Gf1`,
`stairs 2`.
"""

from collections.abc import Iterable, Sequence
from math import floor
from typing import NamedTuple

from gloaming.house.rules.geometry import ENTRANCE, GRID, GROUND, locate, turn_doors

Point = tuple[float, float]
Box = tuple[float, float, float, float]

PORCH = 0.9  # In tiles: the depth of the Entrance, the Stairs and the Exit.
ROOF = 1.3  # Above the walls. It is cut off where the stage has no room for it.
_MARGIN = 0.4  # For shadows, and for what sits on the roof.
_LARGEST = 128
_WORTH_TURNING = 1.3  # So that the house does not swing round when the controls grow a little.

# Where one to six pawns stand on one place, back row first, and how big they are.
_CROWDS: Sequence[tuple[float, Sequence[Point]]] = (
    (0.86, [(0, 0)]),
    (0.72, [(-0.2, 0), (0.2, 0.04)]),
    (0.66, [(0, -0.2), (-0.25, 0.14), (0.25, 0.14)]),
    (0.6, [(-0.24, -0.2), (0.18, -0.2), (-0.18, 0.2), (0.24, 0.2)]),
    (0.56, [(-0.17, -0.2), (0.17, -0.2), (-0.32, 0.2), (0, 0.2), (0.32, 0.2)]),
    (0.54, [(-0.33, -0.2), (-0.03, -0.2), (0.27, -0.2), (-0.27, 0.2), (0.03, 0.2), (0.33, 0.2)]),
)


class Stance(NamedTuple):
    """Where a pawn's feet are."""

    x: float
    y: float
    size: float


def _bounds(two_floors: bool) -> Box:
    """In tiles from the ground floor's north-west corner, with room for the walls."""
    west = -(PORCH + 5.3 if two_floors else PORCH + 0.06)
    return west, -0.16, 6 + PORCH - west, 6.32


def fit(
    width: float, height: float, two_floors: bool, was_turned: bool | None = None
) -> tuple[float, bool]:
    """How wide a tile can be on such a stage, and whether the plan is turned for that."""
    _west, _north, long, short = _bounds(two_floors)
    flat, upright = min(width / long, height / short), min(height / long, width / short)
    bias = 1 if was_turned is None else _WORTH_TURNING ** (1 if was_turned else -1)
    turned = upright * bias > flat
    return min(upright if turned else flat, _LARGEST), turned


class Layout:
    def __init__(self, tile: float, turned: bool, two_floors: bool, ratio: float = 1) -> None:
        self.ratio, self.two_floors = ratio, two_floors
        self.quarters = (1 if two_floors else 3) if turned else 0  # Clockwise.
        self.tile = tile = max(self._snap(tile), 1)
        self._origin = (0.0, 0.0)
        left, top, width, height = self.box(*_bounds(two_floors))
        self._origin = (
            self._snap(_MARGIN * tile - left),
            self._snap((ROOF + _MARGIN) * tile - top),
        )
        self.house = self.box(*_bounds(two_floors))  # What must be in sight.
        self.width, self.height = width + 2 * _MARGIN * tile, height + (ROOF + 2 * _MARGIN) * tile
        self.centres = {spot: self._centre(spot) for spot in self._spots()}

    def _snap(self, length: float) -> float:
        """To whole device pixels, so that tiles meet without a seam."""
        return floor(length * self.ratio + 1e-6) / self.ratio

    def _turn(self, x: float, y: float) -> Point:
        return {0: (x, y), 1: (-y, x), 3: (y, -x)}[self.quarters]

    def point(self, x: float, y: float) -> Point:
        """From tiles east and south of the ground floor's north-west corner."""
        x, y = self._turn(x, y)
        return self._origin[0] + x * self.tile, self._origin[1] + y * self.tile

    def box(self, x: float, y: float, east: float, south: float) -> Box:
        """A rectangle of the plan as left, top, width and height."""
        (x0, y0), (x1, y1) = self.point(x, y), self.point(x + east, y + south)
        return min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0)

    def sides(self, sides: str) -> str:
        """Compass sides as they lie in the picture, where N is up."""
        return turn_doors(sides, self.quarters)

    def _spots(self) -> list[str]:
        exits = ["exit Gf1", "exit Gf6"]
        if self.two_floors:
            return [*GRID, *exits, *[f"stairs {row}" for row in range(1, 6)]]
        return [*GROUND, *exits, "exit Ga6", ENTRANCE]

    def _centre(self, spot: str) -> Point:
        kind, _space, where = spot.partition(" ")
        if kind == "exit":
            return self.point(-PORCH / 2 if where[1] == "a" else 6 + PORCH / 2, int(where[2]) - 0.5)
        if kind in ("stairs", ENTRANCE):
            return self.point(-PORCH / 2, int(where or 1) - 0.5)
        storey, column, row = locate(spot)
        x, y = self.point(column + 0.5 - (5 + PORCH) * (storey == "U"), row + 0.5)
        half = self.tile / 2
        return self._snap(x - half + 1e-3) + half, self._snap(y - half + 1e-3) + half

    def spot_at(self, x: float, y: float, wanted: Iterable[str] = ()) -> str | None:
        """The spot under a point. A `wanted` spot also takes a near miss on no spot at all."""

        def away(spot: str) -> float:
            return max(abs(self.centres[spot][0] - x), abs(self.centres[spot][1] - y))

        nearest = min(self.centres, key=away)
        if away(nearest) <= self.tile / 2:
            return nearest
        return min((spot for spot in wanted if away(spot) <= self.tile), key=away, default=None)

    def stances(self, spots: Sequence[str]) -> list[Stance]:
        """For each seat, given the spot that it stands on."""
        stances = []
        for seat, spot in enumerate(spots):
            size, offsets = _CROWDS[spots.count(spot) - 1]
            (x, y), (dx, dy) = self.centres[spot], offsets[spots[:seat].count(spot)]
            tile = self.tile
            stances.append(Stance(x + dx * tile, y + (dy + 0.24) * tile, size * tile))
        return stances
