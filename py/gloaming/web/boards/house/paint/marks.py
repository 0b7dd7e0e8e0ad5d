"""What is drawn over the house to help a person choose: lights, previews, routes and hints."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import atan2, dist, hypot, tau

from gloaming.web.boards.house.frame import Pawn
from gloaming.web.boards.house.layout import Layout, Point
from gloaming.web.boards.house.motion import between
from gloaming.web.boards.house.paint import brush
from gloaming.web.boards.house.paint.pictures import SEAT_COLOURS
from gloaming.web.canvas.palette import BLUE, INK, LANTERN, MINT, PINK

_MANY = 12  # Where nearly every tile is a target, thin frames keep the doors readable.
_LAST = "#ff6fd8"


class Marks:
    def __init__(self, context: brush.Context, layout: Layout) -> None:
        self._context, self._centres, self._tile = context, layout.centres, layout.tile
        self._line = max(2, self._tile * 0.05)

    def changed(self, spot: str) -> None:
        """On what has just been turned or moved."""
        brush.square(self._context, *self._centres[spot], self._tile * 0.94)
        brush.dash(self._context, self._tile * 0.12, self._tile * 0.14)
        brush.outline(self._context, _LAST, self._line * 0.9)
        brush.dash(self._context)

    def went(self, origin: str, spot: str, seat: int) -> None:
        """From where a pawn has just been, up to where it went."""
        start, end = self._centres[origin], self._centres[spot]
        tip = between(end, start, 0.45 * self._tile / dist(start, end))
        brush.line(self._context, start, tip)
        brush.outline(self._context, SEAT_COLOURS[seat], self._line * 1.1)
        self._arrowhead(start, tip, self._tile * 0.13, SEAT_COLOURS[seat])
        brush.circle(self._context, *start, self._tile * 0.1)
        brush.stroke(self._context, INK, 3)
        brush.fill(self._context, SEAT_COLOURS[seat])

    def lights(self, spots: Sequence[str]) -> None:
        context, tile = self._context, self._tile
        if len(spots) > _MANY:
            context.beginPath()
            for x, y in (self._centres[spot] for spot in spots):
                context.roundRect(
                    x - 0.45 * tile, y - 0.45 * tile, 0.9 * tile, 0.9 * tile, tile / 8
                )
            brush.fill(context, "rgba(127,224,176,.1)")
            brush.stroke(context, "rgba(127,224,176,.85)", max(1.3, tile * 0.03))
            return
        for spot in spots:
            brush.square(context, *self._centres[spot], tile * 0.9)
            brush.stroke(context, "rgba(127,224,176,.4)", self._line * 3.6)
            brush.outline(context, MINT, self._line)

    def frame(self, spot: str, colour: str = LANTERN) -> None:
        brush.square(self._context, *self._centres[spot], self._tile)
        brush.outline(self._context, colour, self._line * 1.3)

    def chevron(self, origin: str, spot: str, colour: str = MINT) -> None:
        """Which way a step goes."""
        start, end = self._centres[origin], self._centres[spot]
        self._arrowhead(start, end, self._tile * 0.17, colour)

    def _arrowhead(self, start: Point, tip: Point, size: float, colour: str) -> None:
        context = self._context
        context.save()
        context.translate(*tip)
        context.rotate(atan2(tip[1] - start[1], tip[0] - start[0]))
        brush.line(context, (size, 0), (-size * 0.8, size), (-size * 0.35, 0), (-size * 0.8, -size))
        context.closePath()
        brush.stroke(context, INK, 3)
        brush.fill(context, colour)
        context.restore()

    def exchange(self, one: str, other: str, colour: str = LANTERN) -> None:
        """A two-headed arrow."""
        a, b = self._centres[one], self._centres[other]
        inset = self._tile * 0.16 / hypot(a[0] - b[0], a[1] - b[1])
        ends = between(a, b, inset), between(b, a, inset)
        brush.line(self._context, *ends)
        brush.outline(self._context, colour, self._line * 1.4)
        for tail, tip in (ends, ends[::-1]):
            self._arrowhead(tail, tip, self._tile * 0.14, colour)

    def spotlight(self, pawn: Pawn) -> None:
        """Round the feet of the pawn whose turn it is."""
        context, (_seat, x, y, size, *_rest) = self._context, pawn
        context.beginPath()
        context.ellipse(x, y - size * 0.02, size * 0.42, size * 0.21, 0, 0, tau)
        brush.fill(context, "rgba(255,255,255,.45)")
        brush.outline(context, "#fff", self._line * 0.7)

    def hint(self, points: Sequence[Point], size: float) -> None:
        """One thick frame round a spot, or round each of two, with a mark on its corner."""
        context, radius = self._context, max(size * 0.2, 10)
        for point in points:
            brush.square(context, *point, size * 1.04)
            brush.stroke(context, "rgba(143,216,255,.4)", self._line * 5)
            brush.outline(context, BLUE, self._line * 1.6)
        x, y = (max(at - size / 2, radius) for at in min(points))
        brush.badge(context, "!", x, y, radius, BLUE)

    def trail(self, spots: Sequence[str], seat: int) -> None:
        """Where a plan would lead."""
        points = [self._centres[spot] for spot in spots]
        brush.line(self._context, *points)
        brush.outline(self._context, SEAT_COLOURS[seat], self._line * 1.5)
        for start, end in pairwise(points):
            self._arrowhead(start, between(start, end, 0.55), self._tile * 0.14, SEAT_COLOURS[seat])

    def counts(self, steps: Mapping[str, int]) -> None:
        radius = max(self._tile * 0.16, 7)
        for spot, count in steps.items():
            (x, y), off = self._centres[spot], self._tile / 2 - radius - 1
            if count:
                brush.badge(self._context, str(count), x - off, y + off, radius, BLUE)

    def route(self, spots: Sequence[str], walls: Iterable[tuple[str, str]]) -> None:
        """The way out, with a cross at each wall."""
        context, arm = self._context, self._tile * 0.1
        brush.line(context, *[self._centres[spot] for spot in spots])
        brush.dash(context, 0.01, self._tile * 0.2)
        brush.outline(context, BLUE, self._line * 1.5)
        brush.dash(context)
        for one, other in walls:
            x, y = between(self._centres[one], self._centres[other], 0.5)
            brush.line(context, (x - arm, y - arm), (x + arm, y + arm))
            context.moveTo(x - arm, y + arm)
            context.lineTo(x + arm, y - arm)
            brush.outline(context, PINK, self._line * 1.2)
