"""Each face as one picture, with all that lies flat on it. It is kept until that changes."""

from collections.abc import Iterable
from math import ceil

from gloaming.nachtwacht import NACHTWACHT
from gloaming.nachtwacht.rules.edition import Edition
from gloaming.nachtwacht.rules.geometry import FACES, locate
from gloaming.nachtwacht.text.narration import place_name
from gloaming.web.boards.nachtwacht.animation import Animation
from gloaming.web.boards.nachtwacht.geometry import middle
from gloaming.web.boards.nachtwacht.marks import Marks, disc
from gloaming.web.boards.nachtwacht.paint.pictures import paint, write
from gloaming.web.browser.dom import Element
from gloaming.web.canvas.palette import INK, LANTERN
from gloaming.web.canvas.sprites import Picture, SpriteCache, draw_art
from gloaming.web.canvas.stage import stage

# Fill, stroke and the stroke's width in squares, in the order of painting.
_STYLES = (
    ("past", "", "#ffa3e6", 0.07),
    ("lit", "", "#ffdf8099", 0.025),
    ("bright", "", "#1b1230b3", 0.11),
    ("bright", "#ffd7664d", "#ffdf80", 0.055),
    ("prize", "#ffc857e6", "#fff", 0.07),
    ("risk-dial", "#1b123080", "", 0),
    ("risk", "#ff4d67", "", 0),
    ("chance-dial", INK, "#f7eedd99", 0.025),
    ("chance", "#6df5b4", "", 0),
    ("frame", "", LANTERN, 0.08),
    ("dot", "#ffe9a8", "#1b123099", 0.025),
    ("ring", "", "#fff", 0.07),
    ("trail", "", INK, 0.2),
    ("trail", "", "#fff", 0.11),
)
_NIGHT, _LETTERING = "#141038", "#f7eeddcc"
HERO_COLOURS = NACHTWACHT.looks.avatars


class Faces:
    def __init__(self, edition: Edition, cell: float) -> None:
        self.sprites = SpriteCache()
        self._size, self._cell, self._generation = edition.size, cell, stage.generation
        self._width = ceil(cell * edition.size)
        self._spots = [(square, "start") for square in edition.starts]
        self._spots += [(square, "lair") for square in edition.lairs]
        pixels = self._width * stage.ratio
        self.pictures = {face: Picture(pixels, pixels) for face in FACES}
        self._painted: dict[str, object] = {}
        self._shown: object = None
        self._checked: set[str] = set()  # The faces that are known to agree with `_shown`.

    def serves(self, cell: float) -> bool:
        return self._generation == stage.generation and 0.85 < cell / self._cell < 1.1

    @property
    def is_whole(self) -> bool:
        return len(self._painted) == len(FACES)

    def update(
        self, faces: Iterable[str], animation: Animation, marks: Marks, down: str, most: int
    ) -> bool:
        """Paints those that are out of date, but no more than `most`. True if any."""
        shown = (marks, {**animation.standing}, animation.portals, down)
        if shown != self._shown:
            self._shown, self._checked = shown, set()
        painted = 0
        for face in faces:
            if face in self._checked or painted == most:
                continue
            self._checked.add(face)
            content = (
                sorted(square for square in animation.portals if square[0] == face),
                {at: piece.art for at, piece in animation.standing.items() if at[0] == face},
                0.74 if face == down else 0.6 if face == marks.drowsy else 0,
                marks.shapes.get(face, {}),
            )
            if self._painted.get(face) != content:
                self._painted[face] = content
                with self.pictures[face].painting(self._size) as pen:
                    self._paint(pen, face, *content)
                painted += 1
        return bool(painted)

    def release(self) -> None:
        self.sprites.release()
        for picture in self.pictures.values():
            picture.release()

    def _paint(
        self,
        pen: Element,
        face: str,
        portals: list[str],
        pieces: dict[str, str],
        darkness: float,
        shapes: dict[str, str],
    ) -> None:
        size = self._size
        pen.drawImage(self.sprites.get(self._width, self._paint_ground, face), 0, 0, size, size)
        if "last" in shapes:
            paint(pen, shapes["last"], "#ff6fd880")
        if "lit" in shapes:  # Light is added, as a lantern's is: paint would only muddy the art.
            pen.globalCompositeOperation = "lighter"
            paint(pen, shapes["lit"], "#3d3009")
            pen.globalCompositeOperation = "source-over"
        if "halo" in shapes:
            paint(pen, shapes["halo"], "#ffd36bd9", "#fff6d9", 0.06)
        for square in portals:
            (x, y), portal = middle(square), self.sprites.art("portal", self._cell)
            pen.drawImage(portal, x - 0.5, y - 0.5, 1, 1)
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

    def _paint_ground(self, pen: Element, face: str) -> None:
        """The scenery, the grid, and the names by which sentences speak of its squares."""
        side = 100 * self._size
        pen.scale(1 / self._size, 1 / self._size)
        rim = f"M0 0H{side}V{side}H0z"
        paint(pen, rim, "#3a3160")
        draw_art(pen, f"face-{face}", 0, 0, side, side)
        lines = range(0, side, 100)
        odd = "".join(f"M{x} {y}h100v100h-100z" for x in lines for y in lines if (x + y) % 200)
        paint(pen, odd, "#ffffff1a")
        grid = "".join(f"M{at} 0V{side}M0 {at}H{side}" for at in lines[1:])
        paint(pen, grid, stroke="#1b123080", width=3.5)
        for square, art in self._spots:
            its_face, column, row = locate(square)
            if its_face == face:
                pen.globalAlpha = 0.65 if art == "lair" else 1  # Lairs matter only in the set-up.
                picture = self.sprites.art(art, self._cell)
                pen.drawImage(picture, 100 * column + 15, 100 * row + 15, 70, 70)
        pen.globalAlpha, height = 1, min(max(1150 / self._cell, 16), 34)
        for index, at in enumerate(lines):
            write(pen, str(index + 1), 8 + height / 3, at + 50, height, _LETTERING)
            write(pen, "abcdefghi"[index], at + 50, side - 8 - height / 2, height, _LETTERING)
        write(pen, place_name(face), side / 2, 6 + height / 2, height, _LETTERING)
        paint(pen, rim, stroke="#1b1230b3", width=12)
        paint(pen, rim, stroke="#e8c48f", width=7)
