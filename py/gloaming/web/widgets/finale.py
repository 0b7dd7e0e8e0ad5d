"""Paints a game's `Finale`: in motion on the end screen, and at rest as a picture to share."""

import asyncio
from collections.abc import Sequence
from itertools import pairwise
from math import dist, pi, sin
from time import monotonic
from typing import Any

import js
from pyodide.ffi import create_once_callable

from gloaming.core.finale import HEIGHT, WIDTH, Figure, Finale, Point
from gloaming.web.browser import dom

_SCALE = 5  # Pixels to a unit.
_SECONDS, _POP = 2.4, 0.08  # The whole of it, and the share that a figure takes to pop up.
_NIGHT, _DUSK, _LANTERN, _CREAM = "#191430", "#3d3170", "#ffc857", "#f7eedd"
_PIECE = 14


class Painting:
    def __init__(self, finale: Finale, pieces: Sequence[tuple[str, str]]) -> None:
        """`pieces` are each seat's picture and colour."""
        self._finale, self._pieces = finale, pieces
        pictures = {figure.picture for figure in finale.figures} | {art for art, _ink in pieces}
        self._images = {picture: dom.art(picture) for picture in pictures}
        self.canvas, self._context = _sheet(HEIGHT)

    async def play(self, is_still: bool) -> None:
        await js.Promise.allSettled(js.Array.of(*[one.decode() for one in self._images.values()]))
        backdrop, begun = self._backdrop(), monotonic()
        while self.canvas.isConnected:
            time = 1 if is_still else min((monotonic() - begun) / _SECONDS, 1)
            self._context.drawImage(backdrop, 0, 0, WIDTH, HEIGHT)
            self._paint(self._context, time)
            if time == 1:
                break
            await _call_back(js.requestAnimationFrame)
        backdrop.width = 0  # Some iPads count its memory until then.

    async def as_picture(self, title: str, moment: str, credit: str) -> Any:
        canvas, context = _sheet(HEIGHT + 50)
        context.fillStyle = _NIGHT
        context.fillRect(0, 0, WIDTH, HEIGHT + 50)
        _write(context, title, (WIDTH / 2, 14), "14px Title", _LANTERN)
        _write(context, moment, (WIDTH / 2, HEIGHT + 34), "700 6px Text", _CREAM)
        _write(context, credit, (WIDTH / 2, HEIGHT + 43), "6px Title", _LANTERN)
        context.translate(0, 26)
        context.drawImage(self._backdrop(), 0, 0, WIDTH, HEIGHT)
        self._paint(context, 1)
        return await _call_back(canvas.toBlob)

    def _backdrop(self) -> dom.Element:
        canvas, context = _sheet(HEIGHT)
        sky = context.fillStyle = context.createLinearGradient(0, 0, 0, HEIGHT)
        sky.addColorStop(0, _NIGHT)
        sky.addColorStop(1, _DUSK)
        context.fillRect(0, 0, WIDTH, HEIGHT)
        context.fillStyle = _CREAM + "88"
        for star in range(30):
            context.fillRect(star * 67 % WIDTH, star**2 * 13 % 70, 0.7, 0.7)
        for context.fillStyle, path in self._finale.shapes:
            context.fill(js.Path2D.new(path))
        for figure in self._finale.figures:
            self._draw(context, figure, 0 if figure.due else 1)
        return canvas

    def _paint(self, context: Any, time: float) -> None:
        for figure in self._finale.figures:
            grown = min(max((time - figure.due) / _POP, 0), 1) if time < 1 else 1
            self._draw(context, figure, grown + 0.4 * sin(pi * grown) if figure.due else 0)
        for centre, gains in self._finale.tallies:
            total = sum(gain for due, gain in gains if due <= time)
            _write(context, str(total), centre, "17px Title", _CREAM)
        walked = [
            (self._pieces[seat], _part_of(points, time)) for seat, points in self._finale.ways
        ]
        for (_picture, colour), points in walked:
            line = js.Path2D.new("M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points))
            for context.strokeStyle, context.lineWidth in ((_NIGHT, 2.6), (colour, 1.5)):
                context.stroke(line)
        for (picture, _colour), (*_before, (x, y)) in walked:
            self._draw(context, Figure(picture, (x, y - 3), _PIECE), 1)

    def _draw(self, context: Any, figure: Figure, scale: float) -> None:
        (x, y), side, image = figure.centre, figure.width * scale, self._images[figure.picture]
        if side and image.naturalWidth:
            context.drawImage(image, x - side / 2, y - side / 2, side, side)


def _sheet(height: int) -> tuple[dom.Element, Any]:
    canvas = dom.h("canvas", width=WIDTH * _SCALE, height=height * _SCALE, aria_hidden="true")
    context = canvas.getContext("2d")
    context.scale(_SCALE, _SCALE)
    context.lineJoin = context.lineCap = "round"
    context.textAlign, context.textBaseline = "center", "middle"
    return canvas, context


def _write(context: Any, text: str, centre: Point, font: str, colour: str) -> None:
    context.font, context.fillStyle = font, colour
    context.fillText(text, *centre, WIDTH - 10)


def _part_of(points: Sequence[Point], share: float) -> list[Point]:
    """The start of a line, up to that share of its length."""
    left, part = share * sum(dist(*leg) for leg in pairwise(points)), [points[0]]
    for (x, y), end in pairwise(points):
        length = dist((x, y), end)
        if left < length:
            return [*part, (x + (end[0] - x) * left / length, y + (end[1] - y) * left / length)]
        left -= length
        part.append(end)
    return part


async def _call_back(function: Any) -> Any:
    answer = asyncio.get_event_loop().create_future()
    function(create_once_callable(answer.set_result))
    return await answer
