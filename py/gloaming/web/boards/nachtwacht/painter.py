"""Paints the cube or the net, from what the puppets and the marks say."""

from math import ceil, cos, sin

from gloaming.nachtwacht.edition import Edition
from gloaming.web.boards.nachtwacht import stickers
from gloaming.web.boards.nachtwacht.camera import Camera
from gloaming.web.boards.nachtwacht.geometry import (
    TABLE_RADIUS,
    Pane,
    View,
    emblem_spots,
    half_side,
    middle,
    table_pane,
)
from gloaming.web.boards.nachtwacht.marks import TICK_WIDTH, Marks, disc, tick_spot
from gloaming.web.boards.nachtwacht.puppets import Figure, Puppets
from gloaming.web.boards.nachtwacht.stickers import INK, LANTERN, shape
from gloaming.web.dom import Element
from gloaming.web.sprites import sprite
from gloaming.web.stage import stage

# Fill, stroke and the stroke's width in squares, in the order of painting.
_STYLES = (
    ("lit", "", "#ffd36bd9", 0.03),
    ("prize", "#ffc857d9", "#fff", 0.07),
    ("frame", "", LANTERN, 0.08),
    ("dot", "#ffe28f", "#1b123099", 0.025),
    ("ring", "", "#fff", 0.07),
    ("trail", "", INK, 0.2),
    ("trail", "", "#fff", 0.11),
)
_BASES = {"hero-keelin": "#7fe0b0", "hero-vladimir": "#b58cff", "hero-wilko": "#f2803a"}
_NIGHT = "#141038"
# A sign's width as a share of a square, and at least and at most in pixels.
_SIGN_WIDTHS = {"step": (0.36, 13, 26), "odds": (0.5, 22, 38), "prize": (0.56, 22, 56)}


class Brush:
    """For one view at one size: make another after a resize."""

    def __init__(self, view: View, edition: Edition, camera: Camera, puppets: Puppets) -> None:
        self._camera, self._puppets = camera, puppets
        self._pen = stage.context
        self._cell = 2 * half_side(view.box) / view.size if view.solid else view.cell
        self._spots = [(at, "start") for at in edition.starts]
        self._spots += [(at, "lair") for at in edition.lairs]
        self._faces: dict[str, Element] = {}
        self._pieces: dict[tuple[str, int], Element] = {}
        self._piece_width = min(1.16 * self._cell, 0.76 * self._cell + 10)

    def paint(self, view: View, marks: Marks) -> None:
        pen, box = self._pen, view.box
        pen.save()
        self._upright()
        pen.clearRect(*box)
        pen.clip(shape("M{} {}h{}v{}H{}z".format(*box, box.left)))
        pen.lineJoin = pen.lineCap = "round"
        faces = [face for face in view.panes if view.shows(face)]
        if view.solid:
            self._table(view)
        self._outline(view, faces)
        for face in faces:
            self._face(view, face, marks)
        self._upright()
        if not view.solid:
            spots, width = emblem_spots(view)
            for face, (x, y) in spots.items():
                self._stamp(sprite(f"place-{face}", ceil(width)), x, y, width)
        self._jumps(view, marks)
        self._figures(view, marks)
        self._signs(view, marks)
        pen.restore()

    def _upright(self) -> None:
        self._pen.setTransform(stage.ratio, 0, 0, stage.ratio, 0, 0)

    def _onto(self, pane: Pane, lower: float = 0) -> None:
        a, b, c, d, e, f = pane.matrix
        r = stage.ratio
        self._pen.setTransform(a * r, b * r, c * r, d * r, e * r, (f + lower) * r)

    def _stamp(self, picture: Element, x: float, y: float, width: float) -> None:
        self._pen.drawImage(picture, x - width / 2, y - width / 2, width, width)

    def _table(self, view: View) -> None:
        """It fades as the eye sinks to its level, so that one can look under the cube."""
        pen, pane, half = self._pen, table_pane(view.box, self._camera), half_side(view.box)
        if pane.facing <= 0.02:
            return
        pen.globalAlpha = min(1, 5 * pane.facing)
        self._onto(pane, lower=0.07 * half)
        pen.fillStyle = "#33203a"
        pen.fill(shape(disc((0, 0), 0.99 * TABLE_RADIUS)))
        self._onto(pane)
        self._stamp(stickers.table(32 * ceil(half / 12), stage.ratio), 0, 0, 2 * TABLE_RADIUS)
        pen.globalAlpha = 1

    def _outline(self, view: View, faces: list[str]) -> None:
        pen, size = self._pen, view.size
        self._upright()
        pen.beginPath()
        for face in faces:
            for corner in ((0, 0), (size, 0), (size, size), (0, size)):
                (pen.lineTo if any(corner) else pen.moveTo)(*view.panes[face].at(*corner))
            pen.closePath()
        pen.strokeStyle, pen.lineWidth = "#0f0a1f", 6 if view.solid else 4
        pen.stroke()

    def _face(self, view: View, face: str, marks: Marks) -> None:
        pen, pane, size = self._pen, view.panes[face], view.size
        if face not in self._faces:
            spots = tuple(spot for spot in self._spots if spot[0][0] == face)
            self._faces[face] = stickers.face(face, size, size * self._cell, spots)
        self._onto(pane)
        pen.drawImage(self._faces[face], 0, 0, size, size)
        for square, opening in self._puppets.portals.items():
            if square[0] == face and opening:
                self._stamp(sprite("portal", ceil(self._cell)), *middle(square), opening)
        darkness = (
            0.74 if face == self._camera.down else 0.6 if face == marks.drowsy else pane.shade
        )
        if darkness:
            pen.fillStyle, pen.globalAlpha = _NIGHT, darkness
            pen.fillRect(0, 0, size, size)
            pen.globalAlpha = 1
        self._bases(face)
        shapes = marks.shapes.get(face, {})
        if "lit" in shapes:  # Light is added, as a lantern's is: paint would only muddy the art.
            pen.globalCompositeOperation = "lighter"
            self._draw(shapes["lit"], "#54400a", "", 0)
            pen.globalCompositeOperation = "source-over"
        for style, fill, stroke, width in _STYLES:
            if style in shapes:
                self._draw(shapes[style], fill, stroke, width)

    def _bases(self, face: str) -> None:
        """A shadow under each monster, and under each hero a disc of its colour."""
        shadows = ""
        for square, figure in self._puppets.standing.items():
            if square[0] != face or face == self._camera.down:
                continue
            if figure.score:
                shadows += disc(middle(square), 0.36)
            else:
                self._draw(disc(middle(square), 0.37), _BASES[figure.art], INK, 0.05)
        if shadows:
            self._draw(shadows, "#120b2466", "", 0)

    def _draw(self, svg_path: str, fill: str, stroke: str, width: float) -> None:
        pen, path = self._pen, shape(svg_path)
        if fill:
            pen.fillStyle = fill
            pen.fill(path)
        if stroke:
            pen.strokeStyle, pen.lineWidth = stroke, width
            pen.stroke(path)

    def _jumps(self, view: View, marks: Marks) -> None:
        """A dotted arc from portal to portal. One that is out of sight is seen through the cube."""
        for entered, left in marks.jumps:
            (x, y), (to_x, to_y) = view.centre(entered), view.centre(left)
            dots = max(4, round((abs(to_x - x) + abs(to_y - y)) / 14))
            arc = ""
            for t in (dot / dots for dot in range(1, dots)):
                bow = 4 * t * (1 - t) * view.cell
                arc += disc((x + (to_x - x) * t, round(y + (to_y - y) * t - bow, 1)), 3.5)
            self._draw(arc, "#e3d1ff", INK, 1.5)

    def _figures(self, view: View, marks: Marks) -> None:
        puppets, sleeping = self._puppets, (self._camera.down, marks.drowsy)
        still = [*puppets.standing.values(), *([marks.ghost] if marks.ghost else [])]
        placed = [(view.stand(f.square), f) for f in still if view.shows(f.square[0])]
        placed.sort(key=lambda pair: pair[0][1])
        placed += [(view.stand(f.square, f.toward, f.progress), f) for f in puppets.moving]
        for (x, y, facing), figure in placed:
            alpha = (
                figure.alpha * min(1, 7 * facing) * (0.55 if figure.square[0] in sleeping else 1)
            )
            if alpha > 0 and figure.scale:
                self._pen.globalAlpha = alpha
                if figure.square in marks.starred:
                    width = 1.45 * self._piece_width
                    self._stamp(stickers.sign("star", "", width), x, y, width)
                self._figure(figure, x, y - figure.rise * view.cell, view.cell / self._cell)
        for face in sleeping:
            if face and view.shows(face):
                width = 0.34 * view.size * self._cell
                self._pen.globalAlpha = min(1, 4 * view.panes[face].facing)
                self._stamp(sprite("asleep", ceil(width)), *view.centre(face), width)
        self._pen.globalAlpha = 1

    def _figure(self, figure: Figure, x: float, y: float, zoom: float) -> None:
        key = (figure.art, figure.score)
        if key not in self._pieces:
            self._pieces[key] = stickers.piece(*key, self._piece_width)
        width = self._piece_width * figure.scale * zoom
        if figure.angle:
            across, up = cos(figure.angle), sin(figure.angle)
            self._onto(Pane((across, up, -up, across, x, y)))
            self._stamp(self._pieces[key], 0, 0, width)
            self._upright()
        else:
            self._stamp(self._pieces[key], x, y, width)

    def _signs(self, view: View, marks: Marks) -> None:
        for kind, square, text, offset in marks.signs:
            if view.panes[square[0]].facing > 0.15:
                share, least, most = _SIGN_WIDTHS[kind]
                width = min(most, max(least, share * self._cell))
                x, y = view.centre(square)
                if offset:
                    x, y, _facing = view.stand(square)
                    x, y = x + offset[0] * self._piece_width, y + offset[1] * self._piece_width
                self._stamp(stickers.sign(kind, text, width), x, y, width)
        if marks.tick and view.shows(marks.tick[0]):
            x, y = tick_spot(view, marks.tick)
            side = "above" if y < view.centre(marks.tick)[1] else "below"
            self._stamp(stickers.sign("tick", side, TICK_WIDTH), x, y, TICK_WIDTH)
