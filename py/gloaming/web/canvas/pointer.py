"""Every tap on the page goes through the gate, and the canvas has gestures."""

from collections.abc import Callable
from math import dist
from typing import Any

import js

from gloaming.web.browser import dom
from gloaming.web.canvas.gate import gate
from gloaming.web.canvas.stage import Point, stage

_DRAG_PIXELS = 8
_WHEEL_NOTCH = 1.2
_CONTROLS = "button, label, a, summary, input, select, textarea, canvas, dialog"
# These stay on the screen while what they mean changes.
_OF_THE_CHOICE = "#canvas, #now, #controls, #curtain, #note"


def _target(event: Any) -> object:
    control = event.target.closest(_CONTROLS) or event.target
    return control, gate.offer if control.closest(_OF_THE_CHOICE) else None


class Pointer:
    def __init__(self, canvas: dom.Element) -> None:
        # True if it took the tap, as it does while the board is acting something out.
        self.hurry: Callable[[], bool] = lambda: False
        self._fingers: dict[int, Point] = {}
        self._start = (0.0, 0.0)
        self._is_tap = self._awaits_click = False
        # These come first, before any handler of the page.
        dom.listen(js.window, "pointerdown", self._press, capture=True)
        dom.listen(js.window, "pointerup", self._lift, capture=True)
        dom.listen(js.window, "click", self._check_click, capture=True)
        dom.listen(js.window, "keydown", self._check_key, capture=True)
        dom.listen(canvas, "pointerdown", self._on_down)
        dom.listen(canvas, "pointermove", self._on_move)
        dom.listen(canvas, "pointerup", self._on_up)
        dom.listen(canvas, "pointercancel", self._on_cancel)
        dom.listen(canvas, "pointerleave", self._on_leave)
        dom.listen(canvas, "wheel", self._on_wheel)
        # The browser must make no gestures of these touches. A tap's click would land on whatever
        # that tap has put under the finger, and a flick would swallow the next tap on a button.
        for kind in ("touchstart", "touchend"):
            dom.listen(canvas, kind, lambda event: event.cancelable and event.preventDefault())

    # The gate

    def _press(self, event: Any) -> None:
        gate.press(event.timeStamp / 1000, (event.clientX, event.clientY), _target(event))

    def _lift(self, event: Any) -> None:
        gate.lift(event.timeStamp / 1000)
        self._awaits_click = True

    def _check_click(self, event: Any) -> None:
        """A click by a key, a script or a label has no tap of its own."""
        is_tap, self._awaits_click = self._awaits_click and event.detail, False
        if is_tap and not gate.admits(_target(event)):
            event.preventDefault()
            event.stopImmediatePropagation()

    def _check_key(self, event: Any) -> None:
        """A key that is held down would press whatever its last press brought up."""
        if getattr(event, "repeat", False) and event.key == "Enter":
            event.preventDefault()

    # The canvas

    def _on_down(self, event: Any) -> None:
        if event.button:
            return
        if event.isPrimary:
            self._fingers.clear()
        self._fingers[event.pointerId] = self._start = (event.offsetX, event.offsetY)
        self._is_tap = len(self._fingers) == 1
        if event.isTrusted:
            stage.canvas.setPointerCapture(event.pointerId)

    def _on_move(self, event: Any) -> None:
        now, finger = (event.offsetX, event.offsetY), event.pointerId
        if not stage.painter:
            return
        if finger not in self._fingers:
            stage.painter.hover(now)
            return
        self._is_tap &= dist(now, self._start) <= _DRAG_PIXELS
        if self._is_tap:
            return
        was, self._fingers[finger], count = self._fingers[finger], now, len(self._fingers)
        stage.painter.drag(self._start, (now[0] - was[0]) / count, (now[1] - was[1]) / count)
        if count == 2:
            [other] = [point for each, point in self._fingers.items() if each != finger]
            centre = (now[0] + other[0]) / 2, (now[1] + other[1]) / 2
            stage.painter.pinch(centre, (dist(now, other) + 1) / (dist(was, other) + 1))

    def _on_up(self, event: Any) -> None:
        if not self._is_tap or event.pointerId not in self._fingers:
            self._on_cancel(event)
            return
        self._fingers.clear()
        if not self.hurry() and stage.painter and gate.admits(_target(event)):
            stage.painter.tap(*self._start, event.pointerType != "mouse")

    def _on_cancel(self, event: Any) -> None:
        if self._fingers.pop(event.pointerId, None) and not self._fingers and stage.painter:
            stage.painter.release()

    def _on_leave(self, event: Any) -> None:
        if event.pointerType == "mouse" and stage.painter:
            stage.painter.hover(None)

    def _on_wheel(self, event: Any) -> None:
        event.preventDefault()
        notches = max(-1, min(1, -event.deltaY / 100))
        if stage.painter:
            stage.painter.pinch((event.offsetX, event.offsetY), _WHEEL_NOTCH**notches)
            stage.painter.release()


pointer = Pointer(stage.canvas)
