"""A hand that points at what to tap next, once nothing has been tapped for a while."""

import asyncio
from collections.abc import Callable, Iterable

import js

from gloaming.web.browser import dom
from gloaming.web.canvas.stage import stage

_IDLE_SECONDS = 4


class PointingHand:
    def __init__(self) -> None:
        self._element = dom.art("pointing-hand")
        self._element.id, self._element.hidden = "pointing-hand", True
        self._selectors: Callable[[], Iterable[str]] | None = None
        self._timer: asyncio.TimerHandle | None = None
        dom.by_id("game").append(self._element)
        for kind in ("pointerdown", "pointerup", "keydown", "resize"):
            dom.listen(js.window, kind, lambda _event: self.wait())

    def follow(self, selectors: Callable[[], Iterable[str]] | None) -> None:
        """It will point at the first of those that can be seen. None puts it away."""
        self._selectors = selectors
        self.wait()

    def wait(self) -> None:
        self._element.hidden = True
        if self._timer:
            self._timer.cancel()
        if self._selectors:
            seconds = _IDLE_SECONDS / stage.timeline.speed
            self._timer = asyncio.get_event_loop().call_later(seconds, dom.guarded(self._point))

    def _point(self) -> None:
        found = map(dom.document.querySelector, self._selectors() if self._selectors else ())
        control = next((control for control in found if control and _is_seen(control)), None)
        if control is None:  # The cube may still be turning.
            self.wait()
            return
        box = control.getBoundingClientRect()
        x, y = box.x + box.width / 2, box.y + box.height / 2
        self._element.style.cssText = f"left:{x}px;top:{y}px"
        self._element.classList.toggle("from-above", y > js.innerHeight - 70)
        self._element.hidden = False


def _is_seen(control: dom.Element) -> bool:
    """The style sheet hides the pulse of a target on a face that is turned away."""
    if control.closest("#targets"):
        return bool(js.getComputedStyle(control, "::after").display != "none")
    return bool(control.getClientRects().length)


hand = PointingHand()
