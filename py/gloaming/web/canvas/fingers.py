"""Taps, drags and pinches, as small children make them. It knows no browser.

Each finger is judged by itself. It may wobble, stay down for long, or come with another, and the
rest of the hand may lie on the screen meanwhile.
"""

from math import dist

Point = tuple[float, float]

WOBBLE, MOUSE_WOBBLE = 24, 10  # Pixels that a tap may slide.
_PALM = 110  # Pixels. No fingertip is this wide.
_TOGETHER_SECONDS, _TOGETHER_PIXELS = 0.2, 90


class Finger:
    def __init__(self, spot: Point, now: float, met: object, is_mouse: bool) -> None:
        self.start = self.spot = self.anchor = spot
        self.since, self.met, self.is_mouse = now, met, is_mouse
        self.may_tap, self.drags = True, False


class Fingers:
    def __init__(self) -> None:
        self.down: dict[int, Finger] = {}

    def press(self, number: int, finger: Finger, width: float = 0) -> None:
        if width >= _PALM:
            return
        for (
            other
        ) in self.down.values():  # What has slid so far is no part of a pinch with this one.
            other.anchor, other.drags = other.spot, False
        self.down[number] = finger

    def move(self, number: int, spot: Point) -> Point | None:
        """Where the finger was, if it is dragging. Then none that is down is a tap any more."""
        finger = self.down[number]
        was, finger.spot = finger.spot, spot
        if finger.drags:
            return was
        if dist(spot, finger.anchor) <= (MOUSE_WOBBLE if finger.is_mouse else WOBBLE):
            return None
        for each in self.down.values():
            each.may_tap, each.drags = False, True
        return was

    def lift(self, number: int) -> list[Finger]:
        """If it has tapped: the finger, and those that came down with it and may be the one meant.

        A finger that is lying still while another taps is resting, and taps nothing when it leaves.
        """
        finger = self.down.pop(number, None)
        if not (finger and finger.may_tap):
            return []
        tap = [finger]
        for other in self.down.values():
            together = abs(other.since - finger.since) < _TOGETHER_SECONDS
            if other.since > finger.since and not together:
                return []  # This is the one that was resting.
            if together and other.may_tap and dist(other.start, finger.start) < _TOGETHER_PIXELS:
                tap.append(other)
        for other in self.down.values():
            other.may_tap = False
        return tap
