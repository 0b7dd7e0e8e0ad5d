"""The still house on a layer of its own. Only the tiles that have changed are painted again."""

from collections.abc import Collection
from math import pi

from gloaming.core.i18n import _
from gloaming.house.rules.geometry import Tile, locate
from gloaming.house.rules.state import House
from gloaming.web.boards.house.layout import PORCH, ROOF
from gloaming.web.boards.house.paint import brush
from gloaming.web.boards.house.paint.pictures import PIT, Pictures
from gloaming.web.boards.house.rooms import furniture_of, room_of
from gloaming.web.boards.house.spots import blind_doors
from gloaming.web.canvas.palette import CREAM, INK, LANTERN

_RIM = 0.13  # The outer wall, in tiles.
_LETTERING = "#cfc3ee"

_Look = tuple[Tile, str, bool]  # A tile, its blind doors, and whether it is dim.


class Scenery:
    def __init__(self, sprites: Pictures) -> None:
        self._sprites = sprites
        self._layout = layout = sprites.layout
        size = round(layout.width * layout.ratio), round(layout.height * layout.ratio)
        self.canvas = sprites.blank(*size)
        self.canvas.style.cssText = (
            f"position:absolute;z-index:-2;width:{size[0] / layout.ratio}px;will-change:transform"
        )
        self._context = self.canvas.getContext("2d")
        self._context.scale(layout.ratio, layout.ratio)
        self._context.lineJoin = "round"
        self._painted: dict[str, _Look] = {}
        self._last: House | None = None
        self._lit: Collection[str] | None = None
        self._paint_shell()

    def light_only(self, places: Collection[str] | None) -> None:
        """Dims all other tiles; None lights the whole house."""
        if places != self._lit:
            self._lit, self._last = places, None

    def show(self, house: House) -> None:
        last, self._last, tiles = self._last, house, house.tiles
        places: Collection[str] = tiles
        if last and (last.exit, last.stairs) == (house.exit, house.stairs):
            if last.tiles == tiles:
                return
            changed = [place for place, tile in tiles.items() if tile != last.tiles[place]]
            near = [other for place in changed for other in house.neighbours(place).values()]
            places = tiles.keys() & {*changed, *near}
        for place in places:
            dim = self._lit is not None and place not in self._lit
            look = tiles[place], blind_doors(house, place), dim
            if look != self._painted.get(place):
                self._painted[place] = look
                self._paint_tile(place, *look)

    def _paint_tile(self, place: str, tile: Tile, blind: str, dim: bool) -> None:
        context, size, (x, y) = self._context, self._layout.tile, self._layout.centres[place]
        sprites, is_marked = self._sprites, bool(tile.mark)
        sprites.lay_tile(context, tile.doors, room_of(place), is_marked, (x, y), size)
        for thing, across, down in furniture_of(place, self._layout.sides(tile.doors), is_marked):
            at = x + (across - 50) * size / 100, y + (down - 50) * size / 100
            sprites.hang(context, thing, *at, 0.27 * size)
        if blind:
            brush.stamp(context, self._sprites.blind(blind), x, y, size)
        self._sprites.furnish(context, tile, x, y, size)
        if dim:
            context.fillStyle = "rgba(18,12,36,.36)"
            context.fillRect(x - size / 2, y - size / 2, size, size)
        self._paint_lettering(place)

    def _paint_shell(self) -> None:
        layout, context = self._layout, self._context
        floors = [(0.0, 6)]
        if layout.two_floors:
            floors.append((-5 - PORCH, 5))
            brush.rounded(context, *layout.box(-PORCH, -0.04, PORCH, 5.08), 0)
            brush.fill(context, "rgba(11,7,24,.6)")
        for west, size in floors:
            if not layout.quarters or (west, size) == floors[-1]:
                self._paint_roof(west, size)
            self._paint_walls(west, size)
            if west:
                self._paint_floor_name(west, size)
        for x, row in [(6.5, 1), (6.5, 6)] + [(-0.54, 6)] * (not layout.two_floors):
            self._paint_bricked_up_door(*layout.point(x, row - 0.5))

    def _paint_walls(self, west: float, size: int) -> None:
        layout, context = self._layout, self._context
        box = layout.box(west - _RIM, -_RIM, size + 2 * _RIM, size + 2 * _RIM)
        brush.rounded(context, *box, layout.tile * 0.16)
        context.save()
        context.shadowColor = "rgba(5,2,16,.75)"
        context.shadowBlur = layout.tile * 0.3 * layout.ratio
        context.shadowOffsetY = layout.tile * 0.08 * layout.ratio
        stone = context.createLinearGradient(box[0], box[1], box[0] + box[2], box[1] + box[3])
        stone.addColorStop(0, "#8a78c4")
        stone.addColorStop(1, "#54448c")
        brush.fill(context, stone)
        context.restore()
        brush.stroke(context, INK, 1.5)
        brush.rounded(context, *layout.box(west - 0.03, -0.03, size + 0.06, size + 0.06), 2)
        brush.fill(context, PIT)

    def _paint_lettering(self, place: str) -> None:
        """In the corners of the tiles along a floor's left side and its foot."""
        layout, (floor, column, row) = self._layout, locate(place)
        (x, y), height = layout.centres[place], min(max(layout.tile * 0.25, 10), 16)
        inset, last = layout.tile / 2 - height * 0.55, 5 if floor == "G" else 4
        number, letter = place[2], place[1].upper()
        left, foot = {
            0: (number * (column == 0), letter * (row == last)),
            1: (letter * (row == last), number * (column == last)),
            3: (letter * (row == 0), number * (column == 0)),
        }[layout.quarters]
        for text, way in ((left, -1), (foot, 1)):
            if text:
                brush.write(self._context, text, x + way * inset, y + way * inset, height, CREAM)

    def _paint_floor_name(self, west: float, size: int) -> None:
        layout, context = self._layout, self._context
        height = min(max(layout.tile * 0.22, 9), 15)
        context.save()
        context.translate(*layout.point(west + size / 2, size + 0.55))
        context.rotate(-pi / 2 * bool(layout.quarters))
        brush.write(context, _("Upstairs"), 0, 0, height * 1.3, _LETTERING)
        context.restore()

    def _paint_roof(self, west: float, size: int) -> None:
        layout, context, tile = self._layout, self._context, self._layout.tile
        left, top, width, _height = layout.box(west, 0, size, size)
        # Upright, one floor has the Exit's berths at its top, and the roof stands between them.
        overhang = tile * (-0.9 if layout.quarters == 3 else 0.3)
        left, right, eaves = left - overhang, left + width + overhang, top - 0.1 * tile
        ridge, middle = eaves - ROOF * tile, (left + right) / 2
        brush.rounded(context, right - 1.7 * tile, ridge - 0.2 * tile, 0.42 * tile, tile * 0.6, 2)
        brush.fill(context, "#6b3f4e")
        brush.stroke(context, INK, 2)
        brush.line(
            context,
            (left, eaves),
            (left + 0.8 * tile, ridge),
            (right - 0.8 * tile, ridge),
            (right, eaves),
        )
        context.closePath()
        slate = context.createLinearGradient(0, ridge, 0, eaves)
        slate.addColorStop(0, "#4b3a80")
        slate.addColorStop(1, "#251b47")
        brush.fill(context, slate)
        brush.stroke(context, INK, 2)
        context.save()
        context.clip()
        context.beginPath()
        shingle = tile * 0.2
        for row in range(int((eaves - ridge - 0.35 * tile) / shingle)):
            for column in range(int((right - left) / shingle / 2) + 1):
                x, y = left + (2 * column + row % 2) * shingle, ridge + row * shingle
                context.moveTo(x + shingle, y)
                context.arc(x, y, shingle, 0, pi)
        brush.stroke(context, "rgba(27,18,48,.4)", 1.2)
        context.restore()
        self._paint_attic_window(middle, (ridge + eaves) / 2 - 0.15 * tile, 0.3 * tile)
        for x in (middle - 1.05 * tile, middle + 1.05 * tile):
            self._sprites.hang(context, "window", x, eaves - 0.45 * tile, 0.52 * tile)
        self._sprites.hang(context, "cat", left + 1.25 * tile, ridge - 0.17 * tile, 0.4 * tile)
        self._sprites.hang(context, "ghost", right - 1.05 * tile, ridge - 0.2 * tile, 0.4 * tile)

    def _paint_attic_window(self, x: float, y: float, radius: float) -> None:
        context = self._context
        brush.circle(context, x, y, radius * 2.5)
        brush.fill(context, brush.glow(context, x, y, radius * 2.5, "255,196,96", 0.9))
        brush.circle(context, x, y, radius)
        brush.fill(context, LANTERN)
        for dx, dy in ((radius, 0), (0, radius)):
            context.moveTo(x - dx, y - dy)
            context.lineTo(x + dx, y + dy)
        brush.stroke(context, INK, 2.5)

    def _paint_bricked_up_door(self, x: float, y: float) -> None:
        context, half = self._context, self._layout.tile * 0.16
        context.beginPath()
        context.arc(x, y - half * 0.3, half, pi, 0)
        context.lineTo(x + half, y + half * 1.3)
        context.lineTo(x - half, y + half * 1.3)
        context.closePath()
        brush.fill(context, "rgba(11,7,24,.45)")
        brush.stroke(context, "rgba(207,195,238,.45)", 1.5)
