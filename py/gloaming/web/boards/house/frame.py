"""All that stands or moves in the house at one instant, as figures."""

from functools import lru_cache
from math import pi
from typing import NamedTuple

from gloaming.house.rules.geometry import ENTRANCE, EXIT, STAIRS
from gloaming.house.rules.state import House
from gloaming.web.boards.house.layout import PORCH, Layout, Point
from gloaming.web.boards.house.spots import pawn_spots, spot_of
from gloaming.web.canvas.figure import Figure

DISK = 0.5  # In tiles.
LANTERN_LIGHT = 3  # In pawns.


class Pawn(NamedTuple):
    seat: int
    x: float  # Of its feet, on the floor.
    y: float
    size: float
    hop: float = 0
    alpha: float = 1
    angle: float = 0


@lru_cache(maxsize=16)
def _figures_of(pawn: Pawn) -> tuple[Figure, Figure]:
    """Its base, with the light of its lantern, and itself."""
    seat, x, y, size, hop, alpha, angle = pawn
    return (
        Figure(("base", seat), x, y, size * LANTERN_LIGHT, alpha),
        Figure(f"pawn-{seat}", x, y - size * 0.44 - hop, size, alpha, angle, max(round(y), 1)),
    )


class Frame:
    """At rest, it is just a position."""

    def __init__(self, layout: Layout, house: House) -> None:
        self.layout, self._berth = layout, spot_of(house, EXIT)
        self.exit = layout.centres[self._berth]
        self.porch = 1.0  # How much is seen of the way to the Exit.
        self.stairs = layout.centres[spot_of(house, STAIRS)] if house.stairs else None
        stances = layout.stances(pawn_spots(house))
        self.pawns = [Pawn(seat, *stance) for seat, stance in enumerate(stances)]
        self.under: list[Figure] = []  # On the floor, below the pawns.
        self.over: list[Figure] = []

    def copy(self) -> "Frame":
        twin = object.__new__(Frame)
        twin.__dict__.update(self.__dict__, pawns=self.pawns.copy(), under=[], over=[])
        return twin

    def on_the_floor(self) -> list[Figure]:
        """What lies below the marks of a choice, the lowest first."""
        doors = _doors(self.layout, self._berth, self.exit, self.porch, self.stairs)
        return [
            *doors,
            *[Figure(*f[:6], f.depth or depth) for depth, f in enumerate(self.under, 6)],
        ]

    def upright(self) -> list[Figure]:
        figures = [figure for pawn in self.pawns for figure in _figures_of(pawn)]
        return figures + [Figure(*f[:6], 10_000 + depth) for depth, f in enumerate(self.over)]


@lru_cache(maxsize=1)
def _doors(
    layout: Layout, berth: str, exit_at: Point, porch: float, stairs_at: Point | None
) -> list[Figure]:
    tile, side = layout.tile, "E" if berth[-2] == "a" else "W"
    width = tile * (PORCH + 0.03)
    if stairs_at:
        way_in = [stairs(layout, stairs_at)]
    else:
        at = layout.centres[ENTRANCE]
        way_in = [Figure(("porch", "E"), *at, width), Figure(ENTRANCE, *at, tile * 0.8, depth=1)]
    return [
        *way_in,
        Figure("glow", *exit_at, tile * 2.3, 0.9, depth=2),
        Figure(("porch", side), *layout.centres[berth], width, porch, depth=3),
        Figure(EXIT, *exit_at, tile * 0.9, depth=4),
        Figure("exit-sign", *exit_at, tile * 0.9, depth=5),
    ]


def stairs(layout: Layout, centre: Point, alpha: float = 1) -> Figure:
    return Figure(STAIRS, *centre, layout.tile * PORCH * 1.04, alpha, layout.quarters * pi / 2)


def disk_art(disk: str | None) -> str:
    return "disk-back" if disk in (None, "hidden") else f"disk-{disk}"


def inside(layout: Layout, x: float, y: float, size: float) -> Point:
    (left, top, width, height), half = layout.house, size / 2
    return min(max(x, left + half), left + width - half), min(
        max(y, top + half), top + height - half
    )
