"""What is painted once for each size: pieces, signs, the table."""

from functools import lru_cache
from math import cos, pi, sin, tau

import js

from gloaming.web.boards.nachtwacht.geometry import TABLE_RADIUS
from gloaming.web.boards.nachtwacht.marks import rounded
from gloaming.web.browser.dom import Element
from gloaming.web.canvas.palette import CREAM, INK, LANTERN, MINT, PINK
from gloaming.web.canvas.sprites import draw_art

_FONT = "900 {}px Text, system-ui, sans-serif"


@lru_cache(maxsize=128)
def shape(svg_path: str) -> Element:
    return js.Path2D.new(svg_path)


def paint(pen: Element, svg_path: str, fill: str = "", stroke: str = "", width: float = 0) -> None:
    path = shape(svg_path)
    if fill:
        pen.fillStyle = fill
        pen.fill(path)
    if stroke:
        pen.strokeStyle, pen.lineWidth = stroke, width
        pen.stroke(path)


def write(pen: Element, text: str, x: float, y: float, height: float, colour: str) -> None:
    """Centred on its digits, which browsers agree on better than on a middle baseline."""
    pen.font, pen.fillStyle, pen.textAlign = _FONT.format(height), colour, "center"
    pen.fillText(text, x, y + 0.36 * height)


def _coin(pen: Element, x: float, y: float, radius: float, colour: str) -> None:
    pen.beginPath()
    pen.arc(x, y, radius, 0, tau)
    pen.fillStyle, pen.strokeStyle, pen.lineWidth = colour, INK, radius / 5
    pen.fill()
    pen.stroke()


def figure(pen: Element, art: str | tuple[str, int | str], width: float) -> None:
    match art:
        case (name, int(score)):
            _piece(pen, name, score, width)
        case (kind, str(text)):
            _sign(pen, kind, text)
        case _:
            draw_art(pen, str(art), 0, 0, 100, 100)


def _piece(pen: Element, art: str, score: int, width: float) -> None:
    draw_art(pen, art, 0, 0, 100, 100)
    if not score:
        return
    radius = min(27, max(18, 850 / width))  # A small piece needs a large share for its number.
    at = 100 - 1.1 * radius
    _coin(pen, at, at, radius, CREAM)
    write(pen, str(score), at, at, radius * (1.55 if score < 10 else 1.15), INK)


def _sign(pen: Element, kind: str, text: str) -> None:
    match kind:
        case "step":
            _coin(pen, 50, 50, 44, "#fff")
            write(pen, text, 50, 50, 62, INK)
        case "prize":
            paint(pen, _star(12, 47, 38), PINK if text == "!" else LANTERN, INK, 5)
            write(pen, text, 50, 50, {1: 60, 2: 46}.get(len(text), 34), INK)
        case "star":
            glow = pen.createRadialGradient(50, 50, 10, 50, 50, 50)
            glow.addColorStop(0, "#fff")
            glow.addColorStop(1, LANTERN)
            paint(pen, _star(10, 48, 33), glow, INK, 2)
        case "pin":
            draw_art(pen, "pin", 0, 0, 100, 100)
        case "dot":
            _coin(pen, 50, 50, 42, "#e3d1ff")
        case "tick":
            _coin(pen, 50, 50, 44, MINT)
            paint(pen, "M28 51l15 15 29-31", stroke=INK, width=12)


def _star(points: int, outer: float, inner: float) -> str:
    corners = [(inner if i % 2 else outer, pi * i / points) for i in range(2 * points)]
    return "M" + " ".join(f"{50 + r * sin(a):.1f} {50 - r * cos(a):.1f}" for r, a in corners) + "z"


def table(pen: Element) -> None:
    """Round and wooden, with the cube's shadow on it."""
    pen.scale(0.5, 0.5)
    wood = pen.createRadialGradient(100, 100, 55, 100, 100, 100)
    wood.addColorStop(0, "#8a5a48")
    wood.addColorStop(1, "#5d3c48")
    top = "M1 100a99 99 0 0 1 198 0a99 99 0 0 1-198 0z"
    paint(pen, top, wood)
    pen.globalCompositeOperation = "source-atop"
    paint(pen, "".join(f"M0 {y}h200" for y in range(10, 200, 15)), stroke="#1b123040", width=0.6)
    half = 100 / TABLE_RADIUS
    for spread in range(1, 17):  # A soft shadow without a filter, which Safari lacks.
        shadow = rounded(100 - half - spread, 100 - half - spread, 2 * (half + spread), spread)
        paint(pen, shadow, "#120b2414")
    paint(pen, top, stroke="#d9a06b80", width=2.5)
