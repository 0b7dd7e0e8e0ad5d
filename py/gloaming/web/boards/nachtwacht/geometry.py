"""Where things are on the stage. The cube and the net are both six flat panes."""

from collections.abc import Collection
from functools import cache
from math import dist
from typing import NamedTuple

from gloaming.nachtwacht.rules.geometry import AXES, locate, square_at
from gloaming.web.boards import FINGER
from gloaming.web.boards.nachtwacht.camera import Camera

Point = tuple[float, float]

TABLE_RADIUS = 1.54  # In half sides of the cube.

_LIGHT = (-0.45, -0.7, 0.55)
_NET_GAP = 0.14  # In squares.
# Column and row on the net. Lying down, the net has U beside E, and so upside down.
_STANDING_NET = {"N": (1, 0), "W": (0, 1), "T": (1, 1), "E": (2, 1), "S": (1, 2), "U": (1, 3)}
_LYING_NET = _STANDING_NET | {"U": (3, 1)}


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.left <= self.width and 0 <= point[1] - self.top <= self.height


class Pane(NamedTuple):
    """A face on the stage. Its own coordinates count squares from the corner of a1."""

    matrix: tuple[float, float, float, float, float, float]  # As a canvas takes it.
    facing: float = 1  # 1 when it looks straight at the viewer, below 0 when it looks away.
    stance: Point = (0, -0.06)  # From a square's centre to that of a piece on it, in squares.
    shade: float = 0

    def at(self, across: float, down: float) -> Point:
        a, b, c, d, e, f = self.matrix
        return a * across + c * down + e, b * across + d * down + f

    def under(self, point: Point) -> Point:
        a, b, c, d, e, f = self.matrix
        x, y, area = point[0] - e, point[1] - f, a * d - b * c
        return (d * x - c * y) / area, (a * y - b * x) / area


class View(NamedTuple):
    """The cube or the net."""

    box: Box
    size: int  # Squares along a side.
    cell: float  # The side of a square that is seen head-on, in pixels.
    panes: dict[str, Pane]
    solid: bool

    @property
    def is_fiddly(self) -> bool:
        """Whether a square is smaller than a finger; on the cube it is seen at a slant."""
        return self.cell * (0.6 if self.solid else 1) < FINGER

    def shows(self, face: str) -> bool:
        return self.panes[face].facing > 0.02

    def centre(self, key: str) -> Point:
        """Of a square, or of a whole face."""
        return self.panes[key[0]].at(*(middle(key) if key[1:] else (self.size / 2, self.size / 2)))

    def stand(self, square: str, toward: str = "", progress: float = 0) -> tuple[float, ...]:
        """The x, y and facing of a piece on a square, or on its way to a neighbour."""
        if not toward:
            pane = self.panes[square[0]]
            x, y = pane.at(*middle(square))
            return x + self.cell * pane.stance[0], y + self.cell * pane.stance[1], pane.facing
        here, other = (square, toward) if progress < 0.5 else (toward, square)
        share = min(progress, 1 - progress)
        (u, v), (du, dv) = middle(here), heading(here, other)
        pane, next_pane = self.panes[here[0]], self.panes[other[0]]
        x, y = pane.at(u + du * share, v + dv * share)
        x += self.cell * (pane.stance[0] + (next_pane.stance[0] - pane.stance[0]) * share)
        y += self.cell * (pane.stance[1] + (next_pane.stance[1] - pane.stance[1]) * share)
        return x, y, pane.facing + (next_pane.facing - pane.facing) * share

    def square_under(self, point: Point) -> str | None:
        for face, pane in self.panes.items():
            if self.shows(face):
                across, down = pane.under(point)
                if 0 <= across < self.size and 0 <= down < self.size:
                    return square_at(face, int(across), int(down))
        return None

    def hit(self, point: Point, wanted: Collection[str], pieces: Collection[str]) -> str | None:
        """The square that a tap means: what it touches, or a wanted one that it nearly does."""
        ground = self.square_under(point)
        touched = {ground: dist(point, self.centre(ground))} if ground else {}
        for square in pieces:
            if self.shows(square[0]):
                distance = dist(point, self.stand(square)[:2])
                if distance < min(0.4 * self.cell, touched.get(square, self.cell)):
                    touched[square] = distance
        nearest_first = sorted(touched, key=touched.__getitem__)
        for square in nearest_first:
            if square in wanted:
                return square
        # The middle of a square always means that square, so that it can say why it is not legal.
        reach = 2 * min(touched.values()) if touched else max(self.cell, FINGER / 2)
        near = [(dist(point, self.centre(s)), s) for s in wanted if self.shows(s[0])]
        if near and min(near)[0] < reach:
            return min(near)[1]
        return nearest_first[0] if touched else None


@cache
def middle(square: str) -> Point:
    _face, column, row = locate(square)
    return column + 0.5, row + 0.5


def heading(square: str, neighbour: str) -> Point:
    """The step from a square to its neighbour, in the coordinates of the square's own face."""
    if square[0] == neighbour[0]:
        return ord(neighbour[1]) - ord(square[1]), ord(neighbour[2]) - ord(square[2])
    return edge_towards(square[0], neighbour[0])


def edge_towards(face: str, other: str) -> Point:
    out = AXES[other][0]
    across, down = (sum(a * b for a, b in zip(way, out, strict=True)) for way in AXES[face][1:])
    return across, down


def split(width: float, height: float) -> tuple[Box, Box] | None:
    """Room for the cube and for the net, if the stage has enough for both."""
    if width < 840 or width < 1.05 * height:
        return None
    cube = round(min(0.57 * width, 1.15 * height))
    net = round(min(width - cube, 1.3 * height))
    left = (width - cube - net) // 2
    return Box(left, 0, cube, height), Box(left + cube, 0, net, height)


def half_side(box: Box) -> float:
    """On a phone the table may run off the sides, so that the squares are as big as can be."""
    return min(box.width / (2.9 if box.width < 430 else 3.1), box.height / 3.62)


def _placing(box: Box, camera: Camera) -> tuple[float, float, float]:
    """The cube's centre and half side. It backs away as it tips, to stay on the stage."""
    x, y = box.centre
    half = half_side(box) * (1 - 0.3 * camera.lift)
    return x, y - half * (0.06 + 0.3 * camera.lift), half


def cube_view(box: Box, size: int, camera: Camera) -> View:
    x, y, half = _placing(box, camera)
    cell, panes = 2 * half / size, {}
    for face, frame in camera.on_table().items():
        out, right, below = map(camera.on_screen, frame)
        left = x + half * (out[0] - right[0] - below[0])
        top = y + half * (out[1] - right[1] - below[1])
        matrix = (cell * right[0], cell * right[1], cell * below[0], cell * below[1], left, top)
        lit = out[0] * _LIGHT[0] + out[1] * _LIGHT[1] + out[2] * _LIGHT[2]
        # A piece stands on the top face, and clings to the others.
        stance = (0.1 * out[0], 0.1 * out[1] - 0.1 - 0.14 * max(0, frame[0][2]))
        panes[face] = Pane(matrix, out[2], stance, max(0, 0.21 * (0.8 - lit)))
    return View(box, size, cell, panes, solid=True)


def table_pane(box: Box, camera: Camera) -> Pane:
    """The table top, in half sides from the point under the cube's centre."""
    x, y, half = _placing(box, camera)
    right, near, up = map(camera.on_screen, ((1, 0, 0), (0, 1, 0), (0, 0, 1)))
    y -= half * up[1] * (1 + camera.lift)
    return Pane((half * right[0], half * right[1], half * near[0], half * near[1], x, y), up[2])


def net_view(box: Box, size: int) -> View:
    pitch, margin = size + _NET_GAP, 6

    def fit(columns: int, rows: int) -> float:
        return min((box.width - 2 * margin) / columns, (box.height - 2 * margin) / rows) / pitch

    lying = fit(4, 3) > fit(3, 4)
    columns, rows = (4, 3) if lying else (3, 4)
    cell, (x, y), panes = max(1, fit(columns, rows)), box.centre, {}
    for face, (column, row) in (_LYING_NET if lying else _STANDING_NET).items():
        step = -cell if lying and face == "U" else cell
        left = x + (column + 0.5 - columns / 2) * pitch * cell - step * size / 2
        top = y + (row + 0.5 - rows / 2) * pitch * cell - step * size / 2
        panes[face] = Pane((step, 0, 0, step, left, top))
    return View(box, size, cell, panes, solid=False)


def emblem_spots(net: View) -> tuple[dict[str, Point], float]:
    """Where each face's emblem goes, just outside it, and how wide the emblems are."""
    side = net.size * net.cell
    width = 0.3 * side
    beside = side / 2 + 0.62 * width
    lying = net.panes["U"].matrix[0] < 0
    offsets = {
        "N": (-beside, -0.3 * side),
        "W": (-0.2 * side, -beside),
        "T": (beside + 0.03 * side, -beside - 0.03 * side),
        "E": (0.2 * side, beside),
        "S": (-beside, 0.2 * side),
        "U": (0, beside) if lying else (-beside, 0),
    }
    centres = {face: net.centre(face) for face in offsets}
    return {f: (centres[f][0] + x, centres[f][1] + y) for f, (x, y) in offsets.items()}, width
