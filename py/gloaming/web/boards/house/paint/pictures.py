"""Small pictures that are painted once for each tile size: tiles, lights and shadows.

Each is painted in a square of 100 units.
"""

from collections.abc import Callable, Hashable
from math import pi, tau

from gloaming.core.i18n import _
from gloaming.house import HAUNTING_HOUSE
from gloaming.house.rules.geometry import SIDES, Tile
from gloaming.web.boards.house.frame import DISK, LANTERN_LIGHT, disk_art
from gloaming.web.boards.house.layout import Layout, Point
from gloaming.web.boards.house.paint import brush
from gloaming.web.boards.house.paint.brush import Context
from gloaming.web.boards.house.rooms import FURNITURE
from gloaming.web.browser import dom
from gloaming.web.canvas.palette import CREAM, INK, LANTERN
from gloaming.web.canvas.sprites import SpriteCache, draw_art

HALF = 23  # Of a hallway's width.
SEAT_COLOURS = tuple(HAUNTING_HOUSE.looks.avatars.values())
PIT = "#120c24"
_MARKED = "#1d7c86"
_WALL_FACE = 8  # How much is seen of the wall behind a hallway.


class Pictures(SpriteCache):
    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.layout = layout

    def _get(self, paint: Callable[..., None], *details: Hashable) -> dom.Element:
        return self.get(self.layout.tile, paint, *details)

    def art(self, name: str, width: float = 0) -> dom.Element:
        return super().art(name, width or self.layout.tile)

    def paint(self, context: Context, art: Hashable, _width: float) -> None:
        """A figure."""
        match art:
            case ("hallways", str(doors), str(room), bool(marked)):
                self.lay_tile(context, doors, room, marked, (50, 50), 100)
            case "exit-sign":
                _paint_sign(context, _("Exit"))
            case ("fittings", Tile() as tile):
                self.furnish(context, tile, 50, 50, 100)
            case ("base", int(seat)):
                _paint_base(context, SEAT_COLOURS[seat])
            case ("porch", str(side)):
                self._paint_porch(context, self.layout.sides(side))
            case "glow":
                context.fillStyle = brush.glow(context, 50, 50, 50, "255,196,96", 0.9)
                context.fillRect(0, 0, 100, 100)
            case "hole":
                brush.square(context, 50, 50, 90)
                brush.fill(context, "#0b0718")
                brush.stroke(context, "#a8693a", 8)
            case "pit":
                context.fillStyle = PIT
                context.fillRect(0, 0, 100, 100)
            case "lifted":  # The shadow and the lit rim of a tile in the air.
                brush.square(context, 50, 50, 97)
                brush.fill(context, "rgba(8,4,20,.55)")
                brush.square(context, 50, 50, 88)
                brush.fill(context, LANTERN)
            case _:
                draw_art(context, str(art), 0, 0, 100, 100)

    def lay_tile(
        self, context: Context, doors: str, room: str, marked: bool, at: Point, size: float
    ) -> None:
        brush.stamp(context, self.art(f"floor-{room}"), *at, size)
        walls = self._get(self._paint_walls, self.layout.sides(doors), marked)
        brush.stamp(context, walls, *at, size)

    def hang(self, context: Context, thing: str, x: float, y: float, size: float) -> None:
        sheet = self.art("furniture", 1.6 * self.layout.tile)
        (row, column), cell = divmod(FURNITURE.index(thing), 4), sheet.width / 4
        source = column * cell, row * cell, cell, cell
        context.drawImage(sheet, *source, x - size / 2, y - size / 2, size, size)

    def blind(self, doors: str) -> dom.Element:
        return self._get(self._paint_blind, self.layout.sides(doors))

    def furnish(self, context: Context, tile: Tile, x: float, y: float, size: float) -> None:
        """What stays upright however the tile lies."""
        if tile.trapdoor:
            brush.stamp(context, self.art("trapdoor"), x, y - size * 0.04, size * 0.52)
        if tile.disk:
            brush.stamp(context, self.art(disk_art(tile.disk)), x, y, size * DISK)
        if tile.mark:
            brush.stamp(context, self._get(self._paint_mark, tile.mark), x, y, size)

    def _paint_walls(self, context: Context, doors: str, marked: bool) -> None:
        """The floor shows through the hallways."""
        context.fillStyle = PIT
        context.fillRect(0, 0, 100, 100)
        brush.rounded(context, 0.8, 0.8, 98.4, 98.4, 6)
        context.save()
        context.clip()
        context.drawImage(self.art("wall"), 0, 0, 100, 100)
        context.globalAlpha = 0.6 if marked else 0.3
        brush.fill(context, _MARKED if marked else "#5d4aa0")
        context.globalAlpha = 1
        brush.stroke(context, "rgba(200,180,255,.16)", 3)
        _trace_hallways(context, doors)
        brush.stroke(context, "rgba(205,185,255,.5)", 10)
        brush.stroke(context, INK, 5)
        context.restore()

        context.clip()
        brush.fill(context, "#68405e")
        _trace_hallways(context, doors, _WALL_FACE)
        brush.stroke(context, "rgba(27,18,48,.55)", 3)
        context.save()
        context.clip()
        context.clearRect(0, 0, 100, 100)
        for width in (4, 10, 18):
            brush.stroke(context, "rgba(60,22,60,.13)", width)
        context.restore()
        context.strokeStyle, context.lineWidth = "rgba(27,18,48,.3)", 1.6
        context.strokeRect(0, 0, 100, 100)  # The seam, so that tiles can be counted.
        if "N" not in doors:
            _paint_candle(context, 50, 50 - HALF + 5)

    def _paint_blind(self, context: Context, doors: str) -> None:
        """A hallway that leads into a wall ends in the dark."""
        context.translate(50, 50)
        dark = context.createLinearGradient(0, -50, 0, -30)
        for stop, alpha in ((0, 1), (0.16, 0.96), (0.2, 0.5), (1, 0)):
            dark.addColorStop(stop, f"rgba(27,18,48,{alpha})")
        context.fillStyle = dark
        for side in SIDES:
            if side in doors:
                context.fillRect(-HALF - 1, -50, 2 * HALF + 2, 25)
            context.rotate(pi / 2)

    def _paint_mark(self, context: Context, mark: str) -> None:
        brush.circle(context, 83, 17, 16)
        brush.fill(context, INK)
        brush.stroke(context, "#5fc3c9", 2)
        brush.stamp(context, self.art(f"mark-{mark}"), 83, 17, 28)

    def _paint_porch(self, context: Context, side: str) -> None:
        """A lit way through the outer wall."""
        context.translate(50, 50)
        context.rotate(SIDES.index(side) * pi / 2)
        brush.rounded(context, -HALF, -56, 2 * HALF, 80, 10)
        brush.stroke(context, INK, 6)
        context.clip()
        context.rotate(-SIDES.index(side) * pi / 2)
        context.drawImage(self.art("floor-ground"), -50, -50, 100, 100)


def _paint_sign(context: Context, text: str) -> None:
    brush.rounded(context, 2, 67, 96, 31, 12)
    brush.fill(context, LANTERN)
    brush.stroke(context, INK, 3.5)
    brush.write(context, text, 50, 82.5, min(29, 162 / len(text)), INK)


def _paint_base(context: Context, colour: str) -> None:
    context.fillStyle = brush.glow(context, 50, 42, 42, "255,214,130", 0.24)
    context.fillRect(0, 0, 100, 100)
    context.beginPath()
    context.ellipse(50, 49.3, 30 / LANTERN_LIGHT, 13 / LANTERN_LIGHT, 0, 0, tau)
    brush.fill(context, colour)
    brush.stroke(context, INK, 3.5 / LANTERN_LIGHT)


def _trace_hallways(context: Context, doors: str, down: float = 0) -> None:
    """Clockwise round the floor. A door runs well off the tile, so that no edge crosses it."""
    corners = []
    for quarters, side in enumerate(SIDES):
        arm = [(-HALF, -80), (HALF, -80)] if side in doors else []
        for x, y in ((-HALF, -HALF), *arm):
            for _quarter in range(quarters):
                x, y = -y, x
            corners.append((50 + x, 50 + y + down))
    (x0, y0), (x1, y1) = corners[-1], corners[0]
    context.beginPath()
    context.moveTo((x0 + x1) / 2, (y0 + y1) / 2)
    for corner, following in zip(corners, corners[1:] + corners[:1], strict=True):
        context.arcTo(*corner, *following, 7)
    context.closePath()


def _paint_candle(context: Context, x: float, y: float) -> None:
    context.fillStyle = brush.glow(context, x, y, 34, "255,236,170", 0.7)
    context.fillRect(0, 0, 100, 100)
    brush.rounded(context, x - 2, y - 1, 4, 6, 1)
    brush.fill(context, CREAM)
    context.beginPath()
    context.ellipse(x, y - 3.6, 1.9, 3, 0, 0, tau)
    brush.fill(context, "#ffb02e")
