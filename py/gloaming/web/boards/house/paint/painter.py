"""Paints a frame: the scenery, then everything that moves."""

from math import pi

from gloaming.house import HAUNTING_HOUSE
from gloaming.house.rules.geometry import ENTRANCE, QUARTERS
from gloaming.web.boards.house.layout import PORCH, Box, Layout, Point
from gloaming.web.boards.house.motion import (
    ANGLES,
    EXIT_LIGHT,
    LANTERN_LIGHT,
    Figure,
    Frame,
    Lifted,
    Pawn,
)
from gloaming.web.boards.house.paint import brush
from gloaming.web.boards.house.paint.brush import Context
from gloaming.web.boards.house.paint.pictures import Pictures
from gloaming.web.boards.house.paint.scenery import Scenery
from gloaming.web.boards.house.spots import (
    spot_of,
)
from gloaming.web.boards.house.viewport import Viewport
from gloaming.web.canvas.stage import stage

SEAT_COLOURS = tuple(HAUNTING_HOUSE.looks.avatars.values())


class HousePainter:
    def __init__(self, context: Context, layout: Layout, viewport: Viewport) -> None:
        self.context, self.layout, self._viewport = context, layout, viewport
        self._seen: object = None  # The viewport, as it was for the last frame.
        self.sprites = Pictures(layout)
        self.scenery = Scenery(self.sprites)
        self._clip: Box | None = None
        self._moving: Frame | None = None  # On the canvas now, with nothing drawn over it.

    def forget_canvas(self) -> None:
        """It has been wiped, so the next frame must be whole."""
        self._moving = None

    def animate(self, frame: Frame, foremost: int) -> None:
        """Paints only the part of the canvas that differs from the frame before."""
        context, layout, viewport = self.context, self.layout, self._viewport
        if self._seen != (viewport.zoom, viewport.left, viewport.top):
            self._seen, self._moving = (viewport.zoom, viewport.left, viewport.top), None
        box = (
            frame.difference(self._moving) if self._moving else (0, 0, layout.width, layout.height)
        )
        if box:
            edges = (*viewport.to_stage(box[:2]), *viewport.to_stage(box[2:]))
            left, top, right, bottom = (round(edge * stage.ratio) for edge in edges)
            context.save()
            context.setTransform(1, 0, 0, 1, 0, 0)
            context.beginPath()
            context.rect(left - 1, top - 1, right - left + 2, bottom - top + 2)
            context.clip()
            self._clip = box
            self.ground(frame)
            self.figures(frame, foremost)
            self._clip = None
            context.restore()
        self._moving = frame

    def _clipped(self, x: float, y: float, size: float) -> bool:
        """A call to the canvas costs more than this check."""
        if not self._clip:
            return False
        (left, top, right, bottom), half = self._clip, size / 2 + 2
        return not (left - half < x < right + half and top - half < y < bottom + half)

    def ground(self, frame: Frame) -> None:
        """All that lies below the pawns."""
        context, ratio, viewport, scenery = self.context, stage.ratio, self._viewport, self.scenery
        self._moving = None
        scenery.show(frame.house, frame.holes)
        left, top = round(viewport.left * ratio), round(viewport.top * ratio)
        scale = ratio * viewport.scale
        context.setTransform(1, 0, 0, 1, 0, 0)
        context.clearRect(0, 0, stage.width * ratio + 1, stage.height * ratio + 1)
        context.setTransform(
            scale / self.layout.ratio, 0, 0, scale / self.layout.ratio, -left, -top
        )
        context.drawImage(scenery.canvas, 0, 0)
        context.setTransform(scale, 0, 0, scale, -left, -top)
        context.lineJoin = context.lineCap = "round"
        self._doors(frame)
        for lifted in frame.lifted:
            self._lifted(lifted)
        self._lanterns(frame)
        for figure in frame.under:
            self.figure(figure)

    def figures(self, frame: Frame, foremost: int) -> None:
        for pawn in sorted(frame.pawns, key=lambda pawn: (pawn.y, pawn.seat == foremost)):
            self.pawn(pawn)
        for figure in frame.over:
            self.figure(figure)

    def _doors(self, frame: Frame) -> None:
        layout, tile = self.layout, self.layout.tile
        if frame.stairs:
            self.stairs(frame.stairs)
        else:
            self._door(ENTRANCE, *layout.centres[ENTRANCE], "E", 0.8)
        self.figure(Figure("glow", *frame.exit, tile * EXIT_LIGHT, 0.7))
        at_rest = frame.exit == layout.centres[spot_of(frame.house, "exit")]
        side = "E" if frame.house.exit[1] == "a" else "W"
        self._door("exit", *frame.exit, side if at_rest else None, 0.9)

    def stairs(self, centre: Point, alpha: float = 1) -> None:
        size, angle = self.layout.tile * PORCH * 1.04, -pi / 2 * self.layout.turned
        self.figure(Figure("stairs", *centre, size, alpha, angle))

    def _door(self, art: str, x: float, y: float, side: str | None, size: float) -> None:
        tile = self.layout.tile
        if side:
            brush.stamp(self.context, self.sprites.porch(side), x, y, tile * (PORCH + 0.03))
        self.figure(Figure(art, x, y, tile * size))

    def _lanterns(self, frame: Frame) -> None:
        context, glow = self.context, self.sprites.art("glow")
        context.globalCompositeOperation = "lighter"
        for pawn in frame.pawns:
            x, y, size = pawn.x, pawn.y - pawn.size / 4, self.layout.tile * LANTERN_LIGHT
            if not self._clipped(x, y, size):
                context.globalAlpha = 0.22 * (pawn.size / self.layout.tile) ** 2
                brush.stamp(context, glow, x, y, size)
        context.globalAlpha, context.globalCompositeOperation = 1, "source-over"

    def _lifted(self, lifted: Lifted) -> None:
        context, (tile, floor, x, y, height, way, turned) = self.context, lifted
        size, rise = self.layout.tile * (1 + 0.16 * height), self.layout.tile * 0.08 * height
        angle = ANGLES[way] if way else 0
        context.save()
        context.translate(x, y)
        context.rotate(angle * turned)
        brush.square(context, 0, 0, size + 2 * rise)
        brush.fill(context, f"rgba(8,4,20,{0.55 * height:.2f})")
        brush.stamp(context, self.sprites.hallways(tile, floor), 0, 0, size)
        brush.square(context, 0, 0, size)
        brush.stroke(context, f"rgba(255,200,87,{height:.2f})", 2.5)
        if way:  # Its light and shadows change over as it turns.
            context.rotate(-angle)
            context.globalAlpha = turned
            brush.stamp(
                context, self.sprites.hallways(tile.turned(QUARTERS[way]), floor), 0, 0, size
            )
        context.restore()
        self.sprites.furnish(context, tile, x, y, size)

    def pawn(self, pawn: Pawn) -> None:
        seat, x, y, size, hop, alpha, angle = pawn
        if self._clipped(x, y, 3 * self.layout.tile):
            return
        self.context.globalAlpha = alpha
        brush.stamp(self.context, self.sprites.base(SEAT_COLOURS[seat]), x, y - size * 0.02, size)
        self.context.globalAlpha = 1
        self.figure(Figure(f"pawn-{seat}", x, y - size * 0.44 - hop, size, alpha, angle))

    def figure(self, figure: Figure) -> None:
        context, (art, x, y, size, alpha, angle) = self.context, figure
        if self._clipped(x, y, size * 1.42):
            return
        image = self.sprites.art(art, size)
        context.globalAlpha = max(alpha, 0)
        if angle:
            context.save()
            context.translate(x, y)
            context.rotate(angle)
            brush.stamp(context, image, 0, 0, size)
            context.restore()
        else:
            brush.stamp(context, image, x, y, size)
        context.globalAlpha = 1
