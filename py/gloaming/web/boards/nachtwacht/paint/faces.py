"""Each face as one picture, with all that lies flat on it. It is kept until that changes."""

from functools import lru_cache
from math import ceil

from gloaming.nachtwacht import NACHTWACHT
from gloaming.nachtwacht.rules.edition import Edition
from gloaming.nachtwacht.rules.geometry import FACES, locate
from gloaming.web.boards.nachtwacht.animation import Animation
from gloaming.web.boards.nachtwacht.geometry import middle
from gloaming.web.boards.nachtwacht.marks import Marks, disc
from gloaming.web.boards.nachtwacht.paint.sprite_cache import paint, sheet, write
from gloaming.web.browser.dom import Element
from gloaming.web.canvas.palette import INK, LANTERN
from gloaming.web.canvas.sprites import sprite

# Fill, stroke and the stroke's width in squares, in the order of painting.
_STYLES = (
    ("lit", "", "#ffdf80", 0.04),
    ("prize", "#ffc857d9", "#fff", 0.07),
    ("frame", "", LANTERN, 0.08),
    ("dot", "#fff6d9", "#1b123099", 0.025),
    ("ring", "", "#fff", 0.07),
    ("trail", "", INK, 0.2),
    ("trail", "", "#fff", 0.11),
)
_NIGHT = "#141038"
HERO_COLOURS = NACHTWACHT.looks.avatars


class Faces:
    def __init__(self, edition: Edition, cell: float) -> None:
        self._size = edition.size
        self._width = 16 * ceil(cell * edition.size / 16)  # Resizing need not paint every size.
        self._spots = [(square, "start") for square in edition.starts]
        self._spots += [(square, "lair") for square in edition.lairs]
        self._sheets = {face: sheet(self._width, self._size) for face in FACES}
        self.pictures = {face: canvas for face, (canvas, _pen) in self._sheets.items()}
        self._painted: dict[str, object] = {}

    def update(self, face: str, animation: Animation, marks: Marks, down: str) -> None:
        content = (
            {square: width for square, width in animation.portals.items() if square[0] == face},
            {
                square: piece.art
                for square, piece in animation.standing.items()
                if square[0] == face
            },
            0.74 if face == down else 0.6 if face == marks.drowsy else 0,
            marks.shapes.get(face, {}),
        )
        if self._painted.get(face) != content:
            self._painted[face] = content
            self._paint(face, *content)

    def unpainted(self) -> list[str]:
        return [face for face in FACES if face not in self._painted]

    def _paint(
        self,
        face: str,
        portals: dict[str, float],
        pieces: dict[str, str],
        darkness: float,
        shapes: dict[str, str],
    ) -> None:
        pen, size, cell = self._sheets[face][1], self._size, self._width / self._size
        spots = tuple(spot for spot in self._spots if spot[0][0] == face)
        arts = [sprite(f"face-{face}", self._width), *[sprite(art, cell) for _at, art in spots]]
        arrived = tuple(art.width for art in arts)
        pen.drawImage(_ground(face, size, self._width, spots, arrived), 0, 0, size, size)
        if "lit" in shapes:  # Light is added, as a lantern's is: paint would only muddy the art.
            pen.globalCompositeOperation = "lighter"
            paint(pen, shapes["lit"], "#5e480a")
            pen.globalCompositeOperation = "source-over"
        if "halo" in shapes:
            paint(pen, shapes["halo"], "#ffd36bd9", "#fff6d9", 0.06)
        for square, width in portals.items():
            x, y = middle(square)
            pen.drawImage(sprite("portal", cell), x - width / 2, y - width / 2, width, width)
        for square, art in pieces.items():
            if art in HERO_COLOURS:
                paint(pen, disc(middle(square), 0.37), HERO_COLOURS[art], INK, 0.05)
            else:
                paint(pen, disc(middle(square), 0.33), "#120b2466")
        if darkness:
            paint(pen, f"M0 0H{size}V{size}H0z", f"{_NIGHT}{round(255 * darkness):02x}")
        for style, fill, stroke, line in _STYLES:
            if style in shapes:
                paint(pen, shapes[style], fill, stroke, line)


@lru_cache(maxsize=12)
def _ground(
    face: str, size: int, width: int, spots: tuple[tuple[str, str], ...], _arrived: object
) -> Element:
    """The scenery and the grid. `spots` pairs squares with the art that is printed on them."""
    side = 100 * size
    canvas, pen = sheet(width, side)
    rim = f"M0 0H{side}V{side}H0z"
    paint(pen, rim, "#3a3160")
    pen.drawImage(sprite(f"face-{face}", width), 0, 0, side, side)
    lines = range(0, side, 100)
    odd = "".join(f"M{x} {y}h100v100h-100z" for x in lines for y in lines if (x + y) % 200)
    paint(pen, odd, "#ffffff1a")
    grid = "".join(f"M{at} 0V{side}M0 {at}H{side}" for at in lines[1:])
    paint(pen, grid, stroke="#1b123080", width=3.5)
    for square, art in spots:
        _face, column, row = locate(square)
        pen.globalAlpha = 0.65 if art == "lair" else 1  # After the set-up, lairs mean nothing.
        pen.drawImage(sprite(art, width / size), 100 * column + 15, 100 * row + 15, 70, 70)
    pen.globalAlpha = 1
    if width / size >= 60:
        for index, at in enumerate(lines):
            write(pen, str(index + 1), 17, at + 50, 15, "#f7eedd99")
            write(pen, "abcdefghi"[index], at + 50, side - 18, 15, "#f7eedd99")
    paint(pen, rim, stroke="#1b1230b3", width=12)
    paint(pen, rim, stroke="#e8c48f", width=7)
    return canvas
