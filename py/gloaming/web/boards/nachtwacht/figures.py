"""The pieces and the signs as figures on the cube or the net. It knows no browser."""

from collections.abc import Iterable

from gloaming.web.boards.nachtwacht.animation import Piece
from gloaming.web.boards.nachtwacht.geometry import View, emblem_spots, half_side, middle
from gloaming.web.boards.nachtwacht.marks import Marks
from gloaming.web.canvas.figure import Figure

# A sign's width as a share of a square, and at least and at most in pixels.
_SIGN_WIDTHS = {
    "pin": (0.3, 13, 26),
    "step": (0.36, 13, 26),
    "tick": (0.42, 18, 30),
    "prize": (0.5, 22, 52),
}
_JUMP_DOTS = 11
_MOVING, _SIGNS = 10_000, 10_001  # Depths.


def cell_of(view: View) -> float:
    """The side of a square when the cube is not tipping."""
    return 2 * half_side(view.box) / view.size if view.solid else view.cell


class Figures:
    """For one pose of one view."""

    def __init__(self, view: View, marks: Marks, down: str) -> None:
        self._view, self._marks, self._sleeping = view, marks, (down, marks.drowsy)
        self._cell = cell = cell_of(view)
        self._width = min(1.16 * cell, min(0.76, 0.17 * view.size) * cell + 10) * view.cell / cell

    def still(self, standing: Iterable[Piece]) -> list[Figure]:
        """Those out of sight are there too, unseen, so that turning the cube makes no element."""
        view, marks, figures = self._view, self._marks, []
        pieces = [*standing, *([marks.ghost] if marks.ghost else [])]
        # A depth that changes is dear, so it is a rank on one face, and the top face comes first.
        depths = {face: 200 * (pane.stance[1] > -0.25) for face, pane in view.panes.items()}
        for piece in sorted(pieces, key=self._height):
            face = piece.square[0]
            depths[face] += 1
            if view.shows(face):
                figure = self._piece(piece, depths[face])
            else:
                figure = Figure((piece.art, piece.score), 0, 0, self._width, 0)
            if piece.square in marks.starred:
                figures.append(Figure(("star", ""), *figure[1:3], 1.5 * self._width, figure.alpha))
            figures.append(figure)
        for face in filter(None, self._sleeping):
            alpha = _clamped(4 * view.panes[face].facing)
            width = 0.34 * view.size * self._cell
            figures.append(Figure("asleep", *view.centre(face), width, alpha, 0, _SIGNS))
        if not view.solid:
            spots, width = emblem_spots(view)
            figures += [Figure(f"place-{face}", *spot, width) for face, spot in spots.items()]
        return figures + self._jumps() + self._signs()

    def _height(self, piece: Piece) -> float:
        pane = self._view.panes[piece.square[0]]
        return pane.at(*middle(piece.square))[1] if pane.facing > 0 else 0

    def moving(self, pieces: Iterable[Piece]) -> list[Figure]:
        return [self._piece(piece, _MOVING) for piece in pieces]

    def _piece(self, piece: Piece, depth: int) -> Figure:
        view, face = self._view, piece.square[0]
        x, y, facing = view.stand(piece.square, piece.toward, piece.progress)
        alpha = piece.alpha * _clamped(7 * facing) * (0.55 if face in self._sleeping else 1)
        if piece.is_flat:
            slant = "matrix({:.3f},{:.3f},{:.3f},{:.3f},0,0) ".format(
                *[length / view.cell for length in view.panes[face].matrix[:4]]
            )
            width = view.cell * piece.scale
            return Figure(piece.art, *view.centre(piece.square), width, alpha, 0, 0, slant)
        art = (piece.art, piece.score) if piece.art else ("prize", f"+{piece.score}")
        width = self._width * piece.scale
        return Figure(art, x, y - piece.rise * view.cell, width, alpha, piece.angle, depth)

    def _jumps(self) -> list[Figure]:
        """A dotted arc from portal to portal. One that is out of sight is seen through the cube."""
        view, dots = self._view, []
        for entered, left in self._marks.jumps:
            (x, y), (to_x, to_y) = view.centre(entered), view.centre(left)
            for t in (dot / (_JUMP_DOTS + 1) for dot in range(1, _JUMP_DOTS + 1)):
                at = x + (to_x - x) * t, y + (to_y - y) * t - 4 * t * (1 - t) * view.cell
                dots.append(Figure(("dot", ""), *at, 9))
        return dots

    def _signs(self) -> list[Figure]:
        view, figures = self._view, []
        for kind, square, text, offset in self._marks.signs:
            share, least, most = _SIGN_WIDTHS[kind]
            x, y = view.centre(square)
            if offset:
                x, y, _facing = view.stand(square)
                x, y = x + offset[0] * self._width, y + offset[1] * self._width
            width, alpha = min(most, max(least, share * self._cell)), view.panes[square[0]].facing
            figures.append(Figure((kind, text), x, y, width, int(alpha > 0.15), 0, _SIGNS))
        return figures


def _clamped(alpha: float) -> float:
    return 1 if alpha > 1 else alpha if alpha > 0.1 else 0
