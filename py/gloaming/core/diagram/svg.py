"""A diagram as a picture that needs no other file, font or script."""

from collections.abc import Sequence

from gloaming.core.diagram import Cell, Diagram
from gloaming.core.diagram.text import caption

_INK, _CREAM, _HALLWAY = "#1b1230", "#f7eedd", "#b9a68a"
_LINE = 18  # The height of a line of the caption.
_LETTER = 7.9  # The width of one of its characters.
# `html.escape` would add the table of all entities to what the page downloads.
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_TOWARDS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


class Picture(str):
    """Text that a notebook shows as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)


def draw(diagram: Diagram, names: Sequence[str], status: str, colours: Sequence[str]) -> Picture:
    size = 48 if any(cell.doors is not None for cell in diagram.cells) else 24
    lines = caption(diagram, names, status)
    top = size * (max(cell.row for cell in diagram.cells) + 1) + _LINE
    board_width = size * (max(cell.column for cell in diagram.cells) + 1) + 12
    width = max(board_width, round(24 + _LETTER * max(map(len, lines))))
    height = top + _LINE * len(lines)
    parts = [shape for cell in diagram.cells for shape in _cell(cell, size, colours)]
    for index, line in enumerate(lines):
        colour = colours[index] if index < len(names) else _CREAM
        parts.append(_text(12, top + _LINE * index, line, colour, anchor="start"))
    return Picture(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
        f' height="{height}" role="img" font-family="monospace" font-size="13">'
        f"<title>{lines[-1].translate(_ESCAPES)}</title>"
        f'<rect width="100%" height="100%" fill="{_INK}"/>'
        f"{''.join(parts)}</svg>"
    )


def _cell(cell: Cell, size: int, colours: Sequence[str]) -> list[str]:
    half = size // 2
    x, y = cell.column * size + half, cell.row * size + half
    shapes = []
    if cell.ground:
        place = f'x="{x - half + 1}" y="{y - half + 1}" width="{size - 2}" height="{size - 2}"'
        shapes.append(f'<rect {place} rx="3" fill="{cell.ground}"/>')
    if cell.doors is not None:
        reach = half - 8
        ways = [f"M{x} {y}l{_TOWARDS[d][0] * reach} {_TOWARDS[d][1] * reach}" for d in cell.doors]
        stroke = f'stroke="{_HALLWAY}" stroke-width="16" stroke-linecap="square"'
        shapes.append(f'<path d="M{x} {y}h0{"".join(ways)}" {stroke}/>')
    for sign, (right, down) in zip(cell.corners, ((-1, -1), (1, -1), (1, 1)), strict=True):
        if sign != " ":
            shapes.append(_text(x + right * (half - 8), y + down * (half - 9), sign, _CREAM))
    for index, seat in enumerate(cell.seats):
        shift = round((index - (len(cell.seats) - 1) / 2) * min(18, 36 / len(cell.seats)))
        shapes += _token(x + shift, y, f"@{seat}", colours[seat])
    if cell.token and not cell.seats:
        shapes += _token(x, y, cell.text, cell.token)
    elif cell.text and not cell.seats:
        shapes.append(_text(x, y, cell.text, _CREAM if cell.doors is None else _INK))
    return shapes


def _token(x: int, y: int, text: str, colour: str) -> list[str]:
    circle = f'<circle cx="{x}" cy="{y}" r="11" fill="{colour}" stroke="{_INK}"/>'
    return [circle, _text(x, y, text, _INK)]


def _text(x: int, y: int, text: str, colour: str, anchor: str = "middle") -> str:
    place = f'x="{x}" y="{y + 4}" text-anchor="{anchor}"'
    return f'<text {place} fill="{colour}">{text.translate(_ESCAPES)}</text>'
