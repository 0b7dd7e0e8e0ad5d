"""A diagram in plain text. Only the names can be other than ASCII."""

import unicodedata
from collections.abc import Sequence
from textwrap import wrap

from gloaming.core.diagram import Cell, Diagram

_JOINERS = "\u200c\u200d"  # Formatting characters, but part of many names and emoji.
_UNSAFE = ("Cc", "Cf", "Cs", "Zl", "Zp")


def harmless(text: str) -> str:
    """Without anything that could move the cursor, break the line, reorder it or spoil XML."""
    return "".join(
        "\ufffd"
        if (unicodedata.category(char) in _UNSAFE and char not in _JOINERS)
        or char in "\ufffe\uffff"
        else char
        for char in text
    )


def caption(diagram: Diagram, names: Sequence[str], status: str) -> list[str]:
    """A line for each seat, and then the rest."""
    seats = [f"@{seat} {name}: {diagram.seats[seat]}" for seat, name in enumerate(names)]
    return [harmless(line) for line in (*seats, *diagram.notes, *wrap(diagram.key, 72), status)]


def draw(diagram: Diagram, names: Sequence[str], status: str) -> str:
    has_tiles = any(cell.doors is not None for cell in diagram.cells)
    lines: dict[tuple[int, int], str] = {}
    for cell in sorted(diagram.cells, key=lambda cell: cell.column):
        for index, part in enumerate(_tile(cell) if has_tiles else [f"{_middle(cell):>3}"]):
            at = cell.row, index
            lines[at] = lines.get(at, "").ljust(cell.column * len(part)) + part
    tiled_rows = {cell.row for cell in diagram.cells if cell.doors is not None}
    board = [lines[at].rstrip() for at in sorted(lines) if at[0] in tiled_rows or lines[at].strip()]
    return "\n".join([*board, *caption(diagram, names, status)])


def _middle(cell: Cell) -> str:
    if len(cell.seats) > 2:
        return "@@@"
    return "@" + "".join(map(str, cell.seats)) if cell.seats else cell.text


def _tile(cell: Cell) -> list[str]:
    """A door is a stub of hallway, so two tiles are joined where their stubs meet."""
    north, east, south, west = (
        stub if side in (cell.doors or "") else " "
        for side, stub in zip("NESW", "|-|-", strict=True)
    )
    middle = _middle(cell) or "+"
    pad = 3 - len(middle)
    across = west * (1 + pad // 2) + middle + east * (1 + pad - pad // 2)
    top_left, top_right, bottom_right = tuple(cell.corners)
    return [f" {top_left}{north}{top_right}  ", across + " ", f"  {south}{bottom_right}  "]
