"""The one canvas: its size and its frames. It knows no game."""

from typing import Protocol

import js
from pyodide.ffi import create_proxy

from gloaming.web.browser import dom
from gloaming.web.canvas.timeline import Timeline

Point = tuple[float, float]


class Painter(Protocol):
    """What stands on the stage. All coordinates are CSS pixels from the canvas's top left."""

    def resize(self) -> None:
        """The stage has a new size or a new `generation`: lay out again."""

    def draw(self, now: float) -> bool:
        """Paints a frame; True asks for another. A frame is never drawn unless asked for."""

    def tap(self, x: float, y: float, by_touch: bool) -> None: ...

    def offers(self, point: Point) -> bool:
        """Whether a tap there would pick something."""

    def hover(self, point: Point | None) -> None: ...

    def drag(self, start: Point, dx: float, dy: float) -> None: ...

    def pinch(self, centre: Point, factor: float) -> None: ...

    def release(self) -> None:
        """A drag or a pinch has ended."""


class Stage:
    def __init__(self, canvas: dom.Element) -> None:
        self.canvas = canvas
        self._context, self._is_blank = canvas.getContext("2d"), True
        # For elements behind the canvas and before it. Closed, so the page has one canvas to find.
        canvas.after(dom.h("div", id="foreground", aria_hidden="true"))
        self.backdrop, self.foreground = (
            dom.by_id(name).attachShadow(dom.options(mode="closed"))
            for name in ("backdrop", "foreground")
        )
        self.width = self.height = 0.0
        self.ratio = 1.0  # Device pixels to a CSS pixel.
        self.generation = 0  # A picture that was painted in an earlier one is out of date.
        self.timeline = Timeline()
        self.painter: Painter | None = None
        self._frame_asked = self._stale = self._settling = False
        self._frame = create_proxy(dom.guarded(self._draw))
        self._repaint = create_proxy(dom.guarded(self.repaint))
        js.ResizeObserver.new(create_proxy(dom.guarded(self._resized))).observe(canvas)
        self.watch(canvas)
        self._watch_ratio()
        # A tab in the background may lose its pictures, and not every browser says so.
        dom.listen(dom.document, "visibilitychange", self.repaint)

    def watch(self, canvas: dom.Element) -> None:
        """The browser may wipe any canvas, when it runs short of memory."""
        canvas.oncontextrestored = self._repaint

    def _watch_ratio(self) -> None:
        self._ratio_query = js.matchMedia(f"(resolution: {js.devicePixelRatio}dppx)")
        self._ratio_query.onchange = self._repaint

    def attach(self, painter: Painter | None) -> None:
        self.timeline.clear()
        self.painter = painter
        self.backdrop.replaceChildren()
        self.foreground.replaceChildren()
        self.wipe()
        self._measure()
        if painter:
            painter.resize()
        self.redraw()
        self._settling = True  # The frame round the canvas is still being filled.

    def repaint(self, *_event: object) -> None:
        """Art has arrived, the language has changed, or pictures are lost."""
        self.generation += 1
        self._settling = True
        self._watch_ratio()
        self.redraw(afresh=True)

    def redraw(self, afresh: bool = False) -> None:
        self._stale |= afresh
        if not self._frame_asked:
            self._frame_asked = True
            js.requestAnimationFrame(self._frame)

    def pen(self, scale: float, left: float, top: float) -> dom.Element:
        """The canvas, blank. On it a unit is `scale` CSS pixels, counted from that point."""
        ratio, self._is_blank = self.ratio, False
        self.canvas.width, self.canvas.height = (
            round(self.width * ratio),
            round(self.height * ratio),
        )
        self._context.setTransform(scale * ratio, 0, 0, scale * ratio, left * ratio, top * ratio)
        self._context.lineJoin = self._context.lineCap = "round"
        return self._context

    def wipe(self) -> None:
        """A blank canvas has one pixel, so that it costs neither memory nor time."""
        if not self._is_blank:
            self.canvas.width = self.canvas.height = 1
            self._is_blank = True

    def _measure(self) -> bool:
        size = (self.canvas.clientWidth, self.canvas.clientHeight, js.devicePixelRatio)
        if size == (self.width, self.height, self.ratio) or not size[0] or not size[1]:
            return False
        self.generation += size[2] != self.ratio
        self.width, self.height, self.ratio = size
        return True

    def _resized(self, *_event: object) -> None:
        if self._measure() and self.painter:  # Paint before the browser shows it stretched.
            self.painter.resize()
            self.painter.draw(js.performance.now() / 1000)
            self.redraw()

    def _draw(self, milliseconds: float) -> None:
        self._frame_asked = False
        moving = self.timeline.advance(milliseconds / 1000)
        if not self.painter:
            return
        if self._settling:
            self._settling = False
            self._stale |= self._measure()
        if self._stale:
            self._stale = False
            self.painter.resize()
        if self.painter.draw(milliseconds / 1000) or moving:
            self.redraw()


stage = Stage(dom.by_id("canvas"))
