"""Bitmaps that are painted once and drawn on every frame: faces, pieces, signs and the table."""

from functools import lru_cache
from math import ceil, cos, pi, sin, tau

import js

from gloaming.nachtwacht.cube import locate
from gloaming.web.boards.nachtwacht.geometry import TABLE_RADIUS
from gloaming.web.boards.nachtwacht.marks import rounded
from gloaming.web.dom import Element
from gloaming.web.sprites import blank_canvas, sprite
from gloaming.web.stage import stage

INK = "#1b1230"
CREAM = "#f7eedd"
LANTERN = "#ffc857"
PINK = "#ff8fa3"

_FONT = "900 {}px Text, system-ui, sans-serif"


@lru_cache(maxsize=128)
def shape(svg_path: str) -> Element:
    return js.Path2D.new(svg_path)


def _sheet(width: float, units: float) -> tuple[Element, Element]:
    """A square canvas of `width` CSS pixels, and its context, on which a side is `units` long."""
    pixels = ceil(width * stage.ratio)
    canvas = blank_canvas(pixels, pixels)
    pen = canvas.getContext("2d")
    pen.scale(pixels / units, pixels / units)
    pen.lineJoin = pen.lineCap = "round"
    pen.textAlign = "center"
    return canvas, pen


def _paint(pen: Element, svg_path: str, fill: str = "", stroke: str = "", width: float = 0) -> None:
    path = js.Path2D.new(svg_path)
    if fill:
        pen.fillStyle = fill
        pen.fill(path)
    if stroke:
        pen.strokeStyle, pen.lineWidth = stroke, width
        pen.stroke(path)


def _write(pen: Element, text: str, x: float, y: float, height: float, colour: str) -> None:
    """Centred on its digits, which browsers agree on better than on a middle baseline."""
    pen.font, pen.fillStyle = _FONT.format(height), colour
    pen.fillText(text, x, y + 0.36 * height)


def _coin(pen: Element, x: float, y: float, radius: float, colour: str) -> None:
    pen.beginPath()
    pen.arc(x, y, radius, 0, tau)
    pen.fillStyle, pen.strokeStyle, pen.lineWidth = colour, INK, radius / 5
    pen.fill()
    pen.stroke()


def face(name: str, size: int, width: float, spots: tuple[tuple[str, str], ...]) -> Element:
    """`spots` pairs squares with the art that is printed on them."""
    width = 32 * ceil(width / 32)  # So that resizing a window does not paint every size.
    arts = [sprite(f"face-{name}", width), *[sprite(art, width / size) for _square, art in spots]]
    return _face(name, size, width, spots, tuple(art.width for art in arts))


@lru_cache(maxsize=12)
def _face(
    name: str, size: int, width: int, spots: tuple[tuple[str, str], ...], _arrived: object
) -> Element:
    side = 100 * size
    canvas, pen = _sheet(width, side)
    _paint(pen, f"M0 0H{side}V{side}H0z", "#3a3160")
    pen.drawImage(sprite(f"face-{name}", width), 0, 0, side, side)
    lines = range(0, side, 100)
    odd = "".join(f"M{x} {y}h100v100h-100z" for x in lines for y in lines if (x + y) % 200)
    _paint(pen, odd, "#ffffff1a")
    grid = "".join(f"M{at} 0V{side}M0 {at}H{side}" for at in lines[1:])
    _paint(pen, grid, stroke="#1b123080", width=3.5)
    for square, art in spots:
        _name, column, row = locate(square)
        pen.globalAlpha = 0.85
        pen.drawImage(sprite(art, width / size), 100 * column + 14, 100 * row + 14, 72, 72)
    pen.globalAlpha = 1
    if width / size >= 60:
        for index, at in enumerate(lines):
            _write(pen, str(index + 1), 16, at + 50, 15, "#f7eedd80")
            _write(pen, "abcdefghi"[index], at + 50, side - 17, 15, "#f7eedd80")
    rim = f"M0 0H{side}V{side}H0z"
    _paint(pen, rim, stroke="#1b1230b3", width=12)
    _paint(pen, rim, stroke="#e8c48f", width=7)
    return canvas


def piece(art: str, score: int, width: float) -> Element:
    if not art:
        return sign("prize", f"+{score}", width * 1.5)
    picture = sprite(art, ceil(width))
    return _scored(art, score, ceil(width), picture.width) if score else picture


@lru_cache(maxsize=32)
def _scored(art: str, score: int, width: int, _arrived: object) -> Element:
    canvas, pen = _sheet(width, 100)
    pen.drawImage(sprite(art, width), 0, 0, 100, 100)
    radius = min(27, max(18, 850 / width))  # A small piece needs a large share for its number.
    at = 100 - 1.1 * radius
    _coin(pen, at, at, radius, CREAM)
    _write(pen, str(score), at, at, radius * (1.55 if score < 10 else 1.15), INK)
    return canvas


def sign(kind: str, text: str, width: float) -> Element:
    return _sign(kind, text, ceil(width), stage.ratio)


@lru_cache(maxsize=160)
def _sign(kind: str, text: str, width: int, _ratio: float) -> Element:
    canvas, pen = _sheet(width, 100)
    match kind:
        case "step":
            _coin(pen, 50, 50, 44, "#fff")
            _write(pen, text, 50, 50, 62, INK)
        case "prize":
            _paint(pen, _star(12, 47, 38), PINK if text == "!" else LANTERN, INK, 5)
            _write(pen, text, 50, 50, {1: 60, 2: 46}.get(len(text), 34), INK)
        case "star":
            glow = pen.createRadialGradient(50, 50, 10, 50, 50, 50)
            glow.addColorStop(0, "#fff")
            glow.addColorStop(1, LANTERN)
            _paint(pen, _star(10, 48, 33), glow, INK, 2)
        case "tick":
            pin = (
                "M50 97L27 73a38 38 0 1 1 46 0z"
                if text == "above"
                else "M50 3L73 27a38 38 0 1 1-46 0z"
            )
            _paint(pen, pin, "#7fe0b0", INK, 5)
            _paint(pen, f"M32 {44 if text == 'above' else 58}l13 13 23-26", stroke=INK, width=10)
        case "odds":
            capture, home = text.split()
            _paint(pen, rounded(3, 3, 94, 20), INK, CREAM, 3)
            _paint(pen, "M3 50V23a20 20 0 0 1 20-20h54a20 20 0 0 1 20 20v27z", LANTERN)
            _write(pen, capture, 50, 27, 44, INK)
            _write(pen, home, 50, 73, 44, CREAM if home == "0" else PINK)
    return canvas


def _star(points: int, outer: float, inner: float) -> str:
    corners = [(inner if i % 2 else outer, pi * i / points) for i in range(2 * points)]
    return "M" + " ".join(f"{50 + r * sin(a):.1f} {50 - r * cos(a):.1f}" for r, a in corners) + "z"


@lru_cache(maxsize=1)
def table(width: int, _ratio: float) -> Element:
    """Round and wooden, with the cube's shadow on it."""
    canvas, pen = _sheet(width, 200)
    wood = pen.createRadialGradient(100, 100, 55, 100, 100, 100)
    wood.addColorStop(0, "#8a5a48")
    wood.addColorStop(1, "#5d3c48")
    top = "M1 100a99 99 0 0 1 198 0a99 99 0 0 1-198 0z"
    _paint(pen, top, wood)
    pen.globalCompositeOperation = "source-atop"
    _paint(pen, "".join(f"M0 {y}h200" for y in range(10, 200, 15)), stroke="#1b123040", width=0.6)
    half = 100 / TABLE_RADIUS
    for spread in range(1, 17):  # A soft shadow without a filter, which Safari lacks.
        shadow = rounded(100 - half - spread, 100 - half - spread, 2 * (half + spread), spread)
        _paint(pen, shadow, "#120b2414")
    _paint(pen, top, stroke="#d9a06b80", width=2.5)
    return canvas
