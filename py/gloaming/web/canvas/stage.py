"""The one canvas: its size, its frames and its pointer. It knows no game."""

from math import hypot
from typing import Any

import js
from pyodide.ffi import create_proxy

from gloaming.web.browser import dom
from gloaming.web.canvas.timeline import Timeline

_DRAG_PIXELS = 8


class Painter:
    """What stands on the stage. All coordinates are CSS pixels from the canvas's top left."""

    def resize(self) -> None:
        """The stage has a new size, or art has arrived: lay out again and drop what is cached."""

    def draw(self, now: float) -> bool:
        """Paints a frame; True asks for another. A frame is never drawn unless asked for."""
        return False

    def tap(self, x: float, y: float, by_touch: bool) -> None: ...

    def hover(self, point: tuple[float, float] | None) -> None: ...

    def drag(self, start: tuple[float, float], dx: float, dy: float) -> None: ...

    def release(self) -> None:
        """A drag has ended."""


class Stage:
    def __init__(self, canvas: dom.Element) -> None:
        self.canvas = canvas
        self.context = canvas.getContext("2d")
        # For pictures that lie behind the canvas. Closed, so that the page has one canvas to find.
        self.backdrop = dom.by_id("backdrop").attachShadow(dom.options(mode="closed"))
        self.width = self.height = 0.0
        self.ratio = 1.0  # Device pixels to a CSS pixel.
        self.timeline = Timeline()
        self._painter = Painter()
        self._frame_asked = self._stale = self._settling = False
        self._frame = create_proxy(dom.guarded(self._draw))
        self._pointers: set[int] = set()
        self._start = self._last = (0.0, 0.0)
        self._gesture = "tap"
        js.ResizeObserver.new(create_proxy(dom.guarded(self._resized))).observe(canvas)
        dom.listen(js.window, "resize", self._resized)  # Zooming may change only the ratio.
        for kind in ("down", "move", "up", "cancel", "leave"):
            dom.listen(canvas, f"pointer{kind}", getattr(self, f"_on_{kind}"))
        # The browser must make no gestures of these touches. A tap's click would land on whatever
        # that tap has put under the finger, and a flick would swallow the next tap on a button.
        for kind in ("touchstart", "touchend"):
            dom.listen(canvas, kind, lambda event: event.cancelable and event.preventDefault())

    def attach(self, painter: Painter) -> None:
        self.timeline.finish()
        self._painter = painter
        self.backdrop.replaceChildren()
        self._measure()
        painter.resize()
        self.redraw()
        self._settling = True  # The frame round the canvas is still being filled.

    def redraw(self, afresh: bool = False) -> None:
        self._stale |= afresh
        if not self._frame_asked:
            self._frame_asked = True
            js.requestAnimationFrame(self._frame)

    def _measure(self) -> bool:
        size = (self.canvas.clientWidth, self.canvas.clientHeight, js.devicePixelRatio)
        if size == (self.width, self.height, self.ratio) or not size[0] or not size[1]:
            return False
        self.width, self.height, self.ratio = size
        self.canvas.width = round(self.width * self.ratio)
        self.canvas.height = round(self.height * self.ratio)
        return True

    def _resized(self, *_event: object) -> None:
        if self._measure():  # That has wiped the canvas: paint before the browser shows it.
            self._painter.resize()
            self._painter.draw(js.performance.now() / 1000)

    def _draw(self, milliseconds: float) -> None:
        self._frame_asked = False
        if self._settling:
            self._settling = False
            self._stale |= self._measure()
        if self._stale:
            self._stale = False
            self._painter.resize()
        moving = self.timeline.advance(milliseconds / 1000)
        if self._painter.draw(milliseconds / 1000) or moving:
            self.redraw()

    def _on_down(self, event: Any) -> None:
        if event.button:
            return
        if event.isPrimary:
            self._pointers.clear()
        self._pointers.add(event.pointerId)
        self._gesture = "tap" if len(self._pointers) == 1 else "pinch"
        self._start = self._last = (event.offsetX, event.offsetY)
        if event.isTrusted:
            self.canvas.setPointerCapture(event.pointerId)

    def _on_move(self, event: Any) -> None:
        x, y = event.offsetX, event.offsetY
        if not self._pointers:
            self._painter.hover((x, y))
            return
        if self._gesture == "tap" and hypot(x - self._start[0], y - self._start[1]) > _DRAG_PIXELS:
            self._gesture = "drag"
        if self._gesture == "drag":
            self._painter.drag(self._start, x - self._last[0], y - self._last[1])
            self._last = (x, y)

    def _on_up(self, event: Any) -> None:
        if event.pointerId in self._pointers and self._gesture == "tap":
            self._pointers.clear()
            self._painter.tap(*self._start, event.pointerType != "mouse")
        else:
            self._on_cancel(event)

    def _on_cancel(self, event: Any) -> None:
        if event.pointerId in self._pointers:
            self._pointers.discard(event.pointerId)
            self._painter.release()

    def _on_leave(self, event: Any) -> None:
        if event.pointerType == "mouse":
            self._painter.hover(None)


stage = Stage(dom.by_id("canvas"))
