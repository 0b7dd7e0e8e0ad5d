"""The SVG art as bitmaps of just the size needed: sharp, and quick to draw."""

from functools import lru_cache
from math import ceil

from gloaming.web.browser import dom
from gloaming.web.canvas.stage import stage

_images: dict[str, dom.Element] = {}
_loaded: set[str] = set()


def preload(*names: str) -> None:
    """Fetches art in the background; the stage starts afresh as it arrives."""
    for name in names:
        if name not in _images:
            _images[name] = dom.art(name)
            dom.listen(_images[name], "load", lambda _event, name=name: _arrived(name))  # type: ignore[misc]


def _arrived(name: str) -> None:
    _loaded.add(name)
    stage.redraw(afresh=True)


def arrivals() -> int:
    """A picture that was painted at a lower count may lack some art."""
    return len(_loaded)


def sprite(name: str, size: float) -> dom.Element:
    """A square canvas for drawing at `size` CSS pixels; blank until the art has arrived."""
    if name not in _loaded:
        preload(name)
        return _BLANK
    return _bitmap(name, max(1, ceil(size * stage.ratio)))


def blank_canvas(width: float, height: float) -> dom.Element:
    """In device pixels."""
    return dom.h("canvas", width=max(1, ceil(width)), height=max(1, ceil(height)))


@lru_cache(maxsize=128)
def _bitmap(name: str, pixels: int) -> dom.Element:
    canvas = blank_canvas(pixels, pixels)
    canvas.getContext("2d").drawImage(_images[name], 0, 0, pixels, pixels)
    return canvas


_BLANK = blank_canvas(1, 1)
