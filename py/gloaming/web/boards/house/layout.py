"""Where everything lies on the canvas, in CSS pixels.

On a tall canvas the whole plan lies a quarter turn to the left: the race runs upwards, and the
numbers from left to right. Turning keeps left and right, and every join, as the rules have them.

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


class Layout:
    def __init__(
        self,
        width: float,
        height: float,
        two_floors: bool,
        ratio: float = 1,
        was_turned: bool | None = None,
    ) -> None:
        self.width, self.height, self.ratio, self.two_floors = width, height, ratio, two_floors
        # In tiles from the ground floor's north-west corner, with room for the walls.
        west, east = -(PORCH + 5.16 if two_floors else PORCH + 0.06), 6 + PORCH
        north, south = -0.16, 6.16
        flat = min(width / (east - west), height / (south - north))
        upright = min(height / (east - west), width / (south - north))
        bias = 1 if was_turned is None else _WORTH_TURNING ** (1 if was_turned else -1)
        self.turned = upright * bias > flat
        self.tile = max(self._snap(min(upright if self.turned else flat, _LARGEST)), 1)
        x, y = self._turn((west + east) / 2, (north + south) / 2)
        self._origin = (width / 2 - x * self.tile, height / 2 - y * self.tile)
        # A roof goes on where there is room for one.
        spare = height - self.tile * (east - west if self.turned else south - north)
        self.roof = 0 if self.turned or spare < 0.6 * self.tile else min(spare, 1.3 * self.tile)
        self._origin = (self._origin[0], self._origin[1] + self.roof / 2)
        self.centres = {spot: self._centre(spot) for spot in self._spots()}

    def _snap(self, length: float) -> float:
        """To whole device pixels, so that tiles meet without a seam."""
        return floor(length * self.ratio) / self.ratio

    def _turn(self, x: float, y: float) -> Point:
        return (y, -x) if self.turned else (x, y)

    def point(self, x: float, y: float) -> Point:
        """From tiles east and south of the ground floor's north-west corner."""
        x, y = self._turn(x, y)
        return self._origin[0] + x * self.tile, self._origin[1] + y * self.tile

    def box(self, x: float, y: float, east: float, south: float) -> Box:
        """A rectangle of the plan as left, top, width and height."""
        (x0, y0), (x1, y1) = self.point(x, y), self.point(x + east, y + south)
        return min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0)

    def sides(self, sides: str) -> str:
        """Compass sides as they lie on the canvas, where N is up."""
        return turn_doors(sides, 3 * self.turned)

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
