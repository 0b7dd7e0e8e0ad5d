"""The faces of the cube or the net, and the table, as pictures that the browser lays and tilts.

Slanting such large pictures is most of a frame's work, and this way it is off the main thread.
"""

from gloaming.nachtwacht.rules.geometry import FACES
from gloaming.web.boards.nachtwacht.figures import cell_of
from gloaming.web.boards.nachtwacht.geometry import TABLE_RADIUS, Pane, View, half_side
from gloaming.web.boards.nachtwacht.paint import pictures
from gloaming.web.boards.nachtwacht.paint.faces import Faces
from gloaming.web.browser import dom
from gloaming.web.canvas.sprites import Picture
from gloaming.web.canvas.stage import stage

_MATRIX = "matrix(%.4f,%.4f,%.4f,%.4f,%.2f,%.2f)"
_LOOSE = "position:absolute;visibility:hidden;transform-origin:0 0;will-change:transform,opacity"
_OUTLINE = 3.5  # Pixels.
_TABLE_THICKNESS = 0.07  # In half sides of the cube.


def _patch(colour: str, rounding: str = "0") -> dom.Element:
    element = dom.h("div")
    element.style.cssText = f"background:{colour};border-radius:{rounding}"
    return element


class _Sheet:
    """A square element, `width` pixels wide, that lies on a pane from `start` to `end`."""

    def __init__(self, element: dom.Element, width: float, start: float, end: float) -> None:
        self._style, self._start, self._scale = element.style, start, (end - start) / width
        self._style.cssText += f"{_LOOSE};width:{width}px;height:{width}px"
        self.element, self._opacity = element, 0.0
        stage.backdrop.append(element)

    def lay(self, pane: Pane, opacity: float) -> None:
        if opacity:
            (a, b, c, d, _e, _f), k = pane.matrix, self._scale
            x, y = pane.at(self._start, self._start)
            self._style.transform = _MATRIX % (k * a, k * b, k * c, k * d, x, y)
        if bool(opacity) != bool(self._opacity):
            self._style.visibility = "" if opacity else "hidden"
        if opacity != self._opacity:
            self._style.opacity = self._opacity = opacity


class Table:
    def __init__(self, view: View) -> None:
        half, rim = half_side(view.box), 0.99 * TABLE_RADIUS
        self._picture = Picture(2 * half, 2 * half)  # It is soft, so few pixels do.
        with self._picture.painting(100) as pen:
            pictures.table(pen)
        width = 2 * TABLE_RADIUS * half
        self._rim = _Sheet(_patch("#33203a", "50%"), width, -rim, rim)
        self._top = _Sheet(self._picture.element, width, -TABLE_RADIUS, TABLE_RADIUS)

    def lay(self, view: View, table: Pane) -> None:
        # The table fades as the eye sinks to its level, so that one can look under the cube.
        opacity = min(1, 5 * table.facing) if table.facing > 0.02 else 0
        (x, y), half = table.at(0, 0), half_side(view.box)
        # The rim is round, so it need not turn with the table, and upright it is cheaper to draw.
        rim = Pane((half, 0, 0, half * table.facing, x, y + _TABLE_THICKNESS * half))
        self._rim.lay(rim, opacity)
        self._top.lay(table, opacity)

    def release(self) -> None:
        self._rim.element.remove()
        self._picture.release()


class Sheets:
    def __init__(self, view: View, faces: Faces) -> None:
        size, cell = view.size, cell_of(view)
        # A dark back shows round each face as its outline, and through it as its shade.
        edge, width = (_OUTLINE if view.solid else 2) / cell, size * cell
        self._backs = {face: _Sheet(_patch("#120d2c"), width, -edge, size + edge) for face in FACES}
        self._faces = {face: _Sheet(faces.pictures[face].element, width, 0, size) for face in FACES}

    def lay(self, view: View, down: str) -> None:
        for face, pane in view.panes.items():
            shown = int(view.shows(face))
            self._backs[face].lay(pane, shown)
            self._faces[face].lay(pane, shown * (1 if face == down else round(1 - pane.shade, 2)))

    def release(self) -> None:
        for sheet in self._backs.values():
            sheet.element.remove()
