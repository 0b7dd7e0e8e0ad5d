"""What to tap next: an arrow on a control, or a hand once nothing has been tapped for a while."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial

import js

from gloaming.presenters.table import Pointing
from gloaming.web.browser import dom
from gloaming.web.canvas.stage import stage

_IDLE_SECONDS = 4
_game = dom.by_id("game")


def show(
    now: Pointing | None, before: Pointing | None, controls: Callable[[str | None], Iterable[str]]
) -> None:
    """`controls` gives the selectors of what leads to an action, the best first."""
    for control in dom.document.querySelectorAll(".pointed"):
        control.classList.remove("pointed")
    if now and now.by == "arrow":
        found = filter(None, map(dom.document.querySelector, controls(now.action)))
        if (control := next(found, None)) and control.closest("#controls, #choices"):
            control.classList.add("pointed")
    if now != before:
        is_by_hand = now is not None and now.by == "hand"
        _game.toggleAttribute("data-young", is_by_hand)  # For the style sheets.
        _hand.follow(partial(controls, now.action) if now and is_by_hand else None)


class _Hand:
    def __init__(self) -> None:
        self._element = dom.h("img", id="pointing-hand", alt="", hidden=True)
        self._selectors: Callable[[], Iterable[str]] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._is_there = False

    def follow(self, selectors: Callable[[], Iterable[str]] | None) -> None:
        """It will point at the first of those that can be seen. None puts it away."""
        if selectors and not self._is_there:  # Most games never need it.
            self._is_there, self._element.src = True, "static/art/pointing-hand.svg"
            _game.append(self._element)
            for kind in ("pointerdown", "pointerup", "keydown", "resize"):
                dom.listen(js.window, kind, lambda _event: self._wait())
        self._selectors = selectors
        self._wait()

    def _wait(self) -> None:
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
            self._wait()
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


_hand = _Hand()
