"""Paints the cube or the net, from what the animation and the marks say."""

from math import cos, sin

from gloaming.web.boards.nachtwacht.animation import Animation, Figure
from gloaming.web.boards.nachtwacht.camera import Camera
from gloaming.web.boards.nachtwacht.geometry import Pane, View, emblem_spots, half_side, table_pane
from gloaming.web.boards.nachtwacht.marks import Marks, disc
from gloaming.web.boards.nachtwacht.paint import pictures
from gloaming.web.boards.nachtwacht.paint.faces import Faces
from gloaming.web.boards.nachtwacht.paint.layers import Layers
from gloaming.web.boards.nachtwacht.paint.pictures import shape
from gloaming.web.browser.dom import Element
from gloaming.web.canvas.palette import INK
from gloaming.web.canvas.sprites import SpriteCache
from gloaming.web.canvas.stage import stage

# A sign's width as a share of a square, and at least and at most in pixels.
_SIGN_WIDTHS = {"step": (0.36, 13, 26), "tick": (0.42, 18, 30), "prize": (0.56, 22, 56)}


def cell_of(view: View) -> float:
    return 2 * half_side(view.box) / view.size if view.solid else view.cell


class Brush:
    """For one view at one size: make another after a resize."""

    def __init__(self, view: View, faces: Faces, camera: Camera, animation: Animation) -> None:
        self._camera, self._animation = camera, animation
        self._pen = stage.context
        self.sprites = SpriteCache()
        self._cell, self._faces = cell_of(view), faces
        self._layers = Layers(view, faces.pictures, self.sprites) if view.solid else None
        self._piece_width = min(1.16 * self._cell, min(0.76, 0.17 * view.size) * self._cell + 10)

    def paint(self, view: View, marks: Marks) -> None:
        pen, box = self._pen, view.box
        pen.save()
        self._upright()
        pen.clearRect(*box)
        pen.clip(shape("M{} {}h{}v{}H{}z".format(*box, box.left)))
        pen.lineJoin = pen.lineCap = "round"
        for face in filter(view.shows, view.panes):
            self._faces.update(face, self._animation, marks, self._camera.down)
        if self._layers:
            self._layers.lay(view, table_pane(box, self._camera), self._camera.down)
        else:
            self._net(view)
        self._jumps(view, marks)
        self._figures(view, marks)
        self._signs(view, marks)
        pen.restore()

    def prepare(self, marks: Marks) -> bool:
        """Paints a face that has not been seen yet, so that turning to it does not stutter."""
        waiting = self._faces.unpainted()
        if waiting:
            self._faces.update(waiting[0], self._animation, marks, self._camera.down)
        return bool(waiting)

    def _upright(self) -> None:
        self._pen.setTransform(stage.ratio, 0, 0, stage.ratio, 0, 0)

    def _onto(self, pane: Pane) -> None:
        a, b, c, d, e, f = pane.matrix
        r = stage.ratio
        self._pen.setTransform(a * r, b * r, c * r, d * r, e * r, f * r)

    def _stamp(self, picture: Element, x: float, y: float, width: float) -> None:
        self._pen.drawImage(picture, x - width / 2, y - width / 2, width, width)

    def _net(self, view: View) -> None:
        pen, size = self._pen, view.size
        pen.strokeStyle, pen.lineWidth = "#0f0a1f", 4 / view.cell
        for face, pane in view.panes.items():
            self._onto(pane)
            pen.strokeRect(0, 0, size, size)
            pen.drawImage(self._faces.pictures[face], 0, 0, size, size)
        self._upright()
        spots, width = emblem_spots(view)
        for face, (x, y) in spots.items():
            self._stamp(self.sprites.art(f"place-{face}", width), x, y, width)

    def _jumps(self, view: View, marks: Marks) -> None:
        """A dotted arc from portal to portal. One that is out of sight is seen through the cube."""
        for entered, left in marks.jumps:
            (x, y), (to_x, to_y) = view.centre(entered), view.centre(left)
            dots = max(4, round((abs(to_x - x) + abs(to_y - y)) / 14))
            arc = ""
            for t in (dot / dots for dot in range(1, dots)):
                bow = 4 * t * (1 - t) * view.cell
                arc += disc((x + (to_x - x) * t, round(y + (to_y - y) * t - bow, 1)), 3.5)
            pictures.paint(self._pen, arc, "#e3d1ff", INK, 1.5)

    def _figures(self, view: View, marks: Marks) -> None:
        animation, sleeping = self._animation, (self._camera.down, marks.drowsy)
        still = [*animation.standing.values(), *([marks.ghost] if marks.ghost else [])]
        placed = [(view.stand(f.square), f) for f in still if view.shows(f.square[0])]
        placed.sort(key=lambda pair: pair[0][1])
        placed += [(view.stand(f.square, f.toward, f.progress), f) for f in animation.moving]
        for (x, y, facing), figure in placed:
            alpha = (
                figure.alpha * min(1, 7 * facing) * (0.55 if figure.square[0] in sleeping else 1)
            )
            if alpha > 0 and figure.scale:
                self._pen.globalAlpha = alpha
                if figure.square in marks.starred:
                    width = 1.45 * self._piece_width
                    self._stamp(self.sprites.get(width, pictures.sign, "star", ""), x, y, width)
                self._figure(figure, x, y - figure.rise * view.cell, view.cell / self._cell)
        for face in sleeping:
            if face and view.shows(face):
                width = 0.34 * view.size * self._cell
                self._pen.globalAlpha = min(1, 4 * view.panes[face].facing)
                self._stamp(self.sprites.art("asleep", width), *view.centre(face), width)
        self._pen.globalAlpha = 1

    def _figure(self, figure: Figure, x: float, y: float, zoom: float) -> None:
        full = self._piece_width
        if figure.art:
            picture = self.sprites.get(full, pictures.piece, figure.art, figure.score, full)
        else:
            picture = self.sprites.get(1.5 * full, pictures.sign, "prize", f"+{figure.score}")
        width = full * figure.scale * zoom
        if figure.angle:
            across, up = cos(figure.angle), sin(figure.angle)
            self._onto(Pane((across, up, -up, across, x, y)))
            self._stamp(picture, 0, 0, width)
            self._upright()
        else:
            self._stamp(picture, x, y, width)

    def _signs(self, view: View, marks: Marks) -> None:
        for kind, square, text, offset in marks.signs:
            if view.panes[square[0]].facing > 0.15:
                share, least, most = _SIGN_WIDTHS[kind]
                width = min(most, max(least, share * self._cell))
                x, y = view.centre(square)
                if offset:
                    x, y, _facing = view.stand(square)
                    x, y = x + offset[0] * self._piece_width, y + offset[1] * self._piece_width
                self._stamp(self.sprites.get(width, pictures.sign, kind, text), x, y, width)
