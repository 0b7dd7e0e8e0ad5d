"""A few strokes that the house's painters share."""

from math import tau

from pyodide.ffi import to_js

from gloaming.web.boards.house.layout import Point
from gloaming.web.browser import dom
from gloaming.web.canvas.palette import INK

Context = dom.Element


def font(size: float) -> str:
    return f"800 {size:.1f}px Text, system-ui, sans-serif"


def write(context: Context, text: str, x: float, y: float, size: float, colour: str) -> None:
    context.font, context.fillStyle = font(size), colour
    context.textAlign, context.textBaseline = "center", "middle"
    context.fillText(text, x, y + size * 0.05)


def fill(context: Context, style: object) -> None:
    context.fillStyle = style
    context.fill()


def stroke(context: Context, style: object, width: float) -> None:
    context.strokeStyle, context.lineWidth = style, width
    context.stroke()


def outline(context: Context, colour: str, width: float) -> None:
    """A line with a dark edge, which shows on floor and wall alike."""
    stroke(context, INK, width + 2.5)
    stroke(context, colour, width)


def circle(context: Context, x: float, y: float, radius: float) -> None:
    context.beginPath()
    context.arc(x, y, radius, 0, tau)


def rounded(context: Context, x: float, y: float, w: float, h: float, radius: float) -> None:
    context.beginPath()
    context.roundRect(x, y, w, h, radius)


def square(context: Context, x: float, y: float, size: float) -> None:
    rounded(context, x - size / 2, y - size / 2, size, size, size * 0.14)


def line(context: Context, *points: Point) -> None:
    context.beginPath()
    for point in points:
        context.lineTo(*point)


def stamp(context: Context, image: dom.Element, x: float, y: float, size: float) -> None:
    context.drawImage(image, x - size / 2, y - size / 2, size, size)


def badge(context: Context, text: str, x: float, y: float, radius: float, colour: str) -> None:
    circle(context, x, y, radius)
    fill(context, colour)
    stroke(context, INK, 1.5)
    write(context, text, x, y, radius * 1.3, INK)


def glow(context: Context, x: float, y: float, radius: float, rgb: str, alpha: float) -> object:
    gradient = context.createRadialGradient(x, y, 0, x, y, radius)
    for stop, share in ((0, 1), (0.35, 0.55), (0.7, 0.14), (1, 0)):
        gradient.addColorStop(stop, f"rgba({rgb},{alpha * share})")
    return gradient


def dash(context: Context, *pattern: float) -> None:
    context.setLineDash(to_js(list(pattern)))
