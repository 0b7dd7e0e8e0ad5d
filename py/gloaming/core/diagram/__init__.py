"""A view as cells on a grid. Each game lays it out once; `text` and `svg` draw it."""

from collections.abc import Sequence
from typing import NamedTuple


class Cell(NamedTuple):
    column: int
    row: int
    ground: str | None = None  # Its colour. A cell without one is a label.
    text: str = ""  # At most three characters.
    token: str | None = None  # The colour of a piece that bears the text.
    seats: Sequence[int] = ()  # Whose pieces stand here. They hide the text.
    doors: str | None = None  # The open sides of a tile, from NESW.
    corners: str = "   "  # A tile's signs: at the top left, the top right and the bottom right.


class Diagram(NamedTuple):
    cells: Sequence[Cell]
    key: str  # Explains the signs.
    seats: Sequence[str]  # What there is to say about each seat, after its name.
    notes: Sequence[str] = ()
