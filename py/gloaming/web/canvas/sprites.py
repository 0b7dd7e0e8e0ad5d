"""Pictures that are painted once and drawn often: the SVG art at just the size needed, and more."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import ceil

import js

from gloaming.web.browser import dom
from gloaming.web.canvas.stage import stage

_images: dict[str, dom.Element] = {}
_awaited: set[str] = set()


def preload(*names: str) -> None:
    """Fetches art in the background. The stage paints afresh when the last of it is there."""
    for name in set(names) - _images.keys():
        image = _images[name] = dom.art(name, alt=name)
        image.onload = image.onerror = _arrived
        _awaited.add(name)


@dom.proxy
def _arrived(event: dom.Element) -> None:
    _awaited.discard(event.target.alt)
    if not _awaited:
        stage.repaint()


def draw_art(context: dom.Element, name: str, *box: float) -> None:
    """Straight from the SVG, which is slow. Nothing is drawn until it has arrived."""
    preload(name)
    if name not in _awaited and _images[name].naturalWidth:
        context.drawImage(_images[name], *box)


class Picture:
    """A canvas in the page, which holds a finished bitmap.

    Without a graphics card, Chromium would copy a canvas that can be drawn on at every frame.
    """

    def __init__(self, width: float, height: float) -> None:
        """In device pixels."""
        self._size = max(1, round(width)), max(1, round(height))
        self.element = dom.h("canvas", width=self._size[0], height=self._size[1])
        self._holder = self.element.getContext("bitmaprenderer")

    @contextmanager
    def painting(self, units: float) -> Iterator[dom.Element]:
        """A blank context, `units` wide. What is painted on it replaces the picture."""
        sheet, scale = js.OffscreenCanvas.new(*self._size), self._size[0] / units
        context = sheet.getContext("2d")
        context.scale(scale, scale)
        context.lineJoin = context.lineCap = "round"
        yield context
        self._holder.transferFromImageBitmap(sheet.transferToImageBitmap())
        sheet.width = sheet.height = 0

    def release(self) -> None:
        self.element.remove()
        self._holder.transferFromImageBitmap(None)
        self.element.width = self.element.height = 0


class SpriteCache:
    """Owns its canvases: some iPads count a discarded one's memory until its width is 0."""

    def __init__(self) -> None:
        self._canvases: list[dom.Element] = []
        self._painted: dict[Hashable, dom.Element] = {}

    def blank(self, width: float, height: float) -> dom.Element:
        """In device pixels."""
        canvas = dom.h("canvas", width=max(1, ceil(width)), height=max(1, ceil(height)))
        stage.watch(canvas)
        self._canvases.append(canvas)
        return canvas

    def get(self, width: float, paint: Callable[..., None], *details: Hashable) -> dom.Element:
        """A square on which `paint(context, *details)` has painted, in 100 units to a side."""
        key = (width, paint.__name__, *details)
        if key not in self._painted:
            pixels = max(1, round(width * stage.ratio))
            canvas = self._painted[key] = self.blank(pixels, pixels)
            context = canvas.getContext("2d")
            context.scale(pixels / 100, pixels / 100)
            context.lineJoin = context.lineCap = "round"
            paint(context, *details)
        return self._painted[key]

    def art(self, name: str, width: float) -> dom.Element:
        return self.get(width, draw_art, name, 0, 0, 100, 100)

    def release(self) -> None:
        for canvas in self._canvases:
            canvas.width = canvas.height = 0
        self._canvases, self._painted = [], {}
