"""Every tap on the page goes through the gate, and the canvas has gestures."""

from collections.abc import Callable
from math import dist
from typing import Any

import js

from gloaming.web.browser import dom
from gloaming.web.canvas.fingers import Finger, Fingers, Point
from gloaming.web.canvas.gate import gate
from gloaming.web.canvas.stage import stage

_WHEEL_NOTCH = 1.2
_TIDY_SECONDS, _TIDY_PIXELS = 0.3, 8  # Of such a touch, alone, every browser makes a click.
_CONTROLS = "button, label, a, summary, input, select, textarea, canvas, dialog"
# These stay on the screen while what they mean changes.
_OF_THE_CHOICE = "#canvas, #now, #controls, #curtain, #note"


def _target(event: Any) -> tuple[dom.Element, int | None]:
    control = event.target.closest(_CONTROLS) or event.target
    return control, gate.offer if control.closest(_OF_THE_CHOICE) else None


class Pointer:
    def __init__(self, canvas: dom.Element) -> None:
        # True if it took the tap, as it does while the board is acting something out.
        self.hurry: Callable[[], bool] = lambda: False
        self._on_board, self._on_page = Fingers(), Fingers()
        self._touches: set[int] = set()
        self._is_crowded = False  # More than one touch has been down, since there was none.
        self._origin = (0.0, 0.0)  # Of the canvas.
        self._awaits_click = self._has_clicked = False
        # These come first, before any handler of the page.
        dom.listen(js.window, "pointerdown", self._press, capture=True)
        dom.listen(js.window, "pointerup", self._lift, capture=True)
        dom.listen(js.window, "pointercancel", self._lift, capture=True)
        dom.listen(js.window, "click", self._check_click, capture=True)
        dom.listen(js.window, "keydown", self._check_key, capture=True)
        dom.listen(canvas, "pointermove", self._on_move)
        dom.listen(canvas, "pointerup", self._on_up)
        dom.listen(canvas, "pointercancel", self._on_up)
        dom.listen(canvas, "pointerleave", self._on_leave)
        dom.listen(canvas, "wheel", self._on_wheel)
        # The browser must make no gestures of these touches. A tap's click would land on whatever
        # that tap has put under the finger, and a flick would swallow the next tap on a button.
        for kind in ("touchstart", "touchend"):
            dom.listen(canvas, kind, lambda event: event.cancelable and event.preventDefault())

    # The whole page

    def _press(self, event: Any) -> None:
        (x, y), now, number = (
            (event.clientX, event.clientY),
            event.timeStamp / 1000,
            event.pointerId,
        )
        target, is_mouse = _target(event), event.pointerType == "mouse"
        met, self._has_clicked = gate.press(now, (x, y), target), False
        if event.isPrimary:  # The browser may have kept the end of an earlier touch to itself.
            for known in (self._on_board.down, self._on_page.down, self._touches):
                known.clear()
        self._is_crowded = bool(self._touches)
        self._touches.add(number)
        if event.button:
            return
        if target[0] == stage.canvas:
            self._origin = x - event.offsetX, y - event.offsetY
            self._on_board.press(number, Finger(self._spot(event), now, met, is_mouse), event.width)
            if event.isTrusted:
                stage.canvas.setPointerCapture(number)
        elif not is_mouse and target[0].tagName == "BUTTON":
            self._on_page.press(number, Finger((x, y), now, met, is_mouse), event.width)

    def _lift(self, event: Any) -> None:
        now, number = event.timeStamp / 1000, event.pointerId
        gate.lift(now)
        self._touches.discard(number)
        self._awaits_click = True
        if event.type == "pointercancel":
            self._on_page.down.pop(number, None)
        elif number in self._on_page.down:
            self._on_page.move(number, (event.clientX, event.clientY))
            if tap := self._on_page.lift(number):
                self._click_if_untidy(tap[0], now, _target(event))

    def _click_if_untidy(self, finger: Finger, now: float, target: tuple[Any, object]) -> None:
        """Browsers make no click of a long press, a wobble, or a touch beside another."""
        is_tidy = now - finger.since < _TIDY_SECONDS and not self._is_crowded
        if not (is_tidy and dist(finger.start, finger.spot) < _TIDY_PIXELS):
            self._awaits_click = False
            if target == finger.met:
                target[0].click()
            self._has_clicked = True

    def _check_click(self, event: Any) -> None:
        """A click by a key, a script or a label has no tap of its own."""
        is_tap, self._awaits_click = self._awaits_click and event.detail, False
        if (self._has_clicked and event.detail) or (is_tap and not gate.admits(_target(event))):
            self._has_clicked = False
            event.preventDefault()
            event.stopImmediatePropagation()

    def _check_key(self, event: Any) -> None:
        """A key that is held down would press whatever its last press brought up."""
        if getattr(event, "repeat", False) and event.key == "Enter":
            event.preventDefault()

    # The canvas

    def _spot(self, event: Any) -> Point:
        """Asking for an event's offset would have the browser lay out the page."""
        return event.clientX - self._origin[0], event.clientY - self._origin[1]

    def _on_move(self, event: Any) -> None:
        fingers, number, painter = self._on_board.down, event.pointerId, stage.painter
        if not painter:
            return
        if number not in fingers:
            if event.pointerType != "touch":
                painter.hover((event.offsetX, event.offsetY))
        elif was := self._on_board.move(number, now := self._spot(event)):
            count = len(fingers)
            painter.drag(
                fingers[number].start, (now[0] - was[0]) / count, (now[1] - was[1]) / count
            )
            if count == 2:
                [other] = [finger.spot for each, finger in fingers.items() if each != number]
                centre = (now[0] + other[0]) / 2, (now[1] + other[1]) / 2
                painter.pinch(centre, (dist(now, other) + 1) / (dist(was, other) + 1))

    def _on_up(self, event: Any) -> None:
        finger, painter = self._on_board.down.get(event.pointerId), stage.painter
        if finger and event.type == "pointercancel":
            finger.may_tap = False
        tap = self._on_board.lift(event.pointerId)
        if not (finger and painter):
            return
        if not tap:
            painter.release()
        elif not self.hurry() and finger.met == _target(event):
            meant = next((f for f in tap if len(tap) > 1 and painter.offers(f.start)), finger)
            painter.tap(*meant.start, not finger.is_mouse)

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
