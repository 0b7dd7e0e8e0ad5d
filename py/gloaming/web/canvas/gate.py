"""Which taps count. It knows no browser: `pointer.py` tells it about fingers and mice."""

from math import dist

DOUBLE_TAP_SECONDS = 0.3  # From lifting a finger to putting it down again.
DOUBLE_TAP_PIXELS = 26


class Gate:
    """A tap counts only for what was on offer under the finger when it came down.

    The second half of a double tap counts only for what the first half met, and so on for any
    further taps of the same run. A tap elsewhere, or a little later, is never held up.
    """

    def __init__(self) -> None:
        self.offer = 0  # Counts the choices that have been on the screen.
        self._met: object = None
        self._spot = (0.0, 0.0)
        self._lifted = -DOUBLE_TAP_SECONDS

    def renew(self) -> None:
        """Another choice is on the screen, or none."""
        self.offer += 1

    def press(self, now: float, spot: tuple[float, float], target: object) -> object:
        """Gives what this tap counts for."""
        soon = now - self._lifted < DOUBLE_TAP_SECONDS
        if not (soon and dist(spot, self._spot) < DOUBLE_TAP_PIXELS):
            self._met = target
        self._spot = spot
        return self._met

    def lift(self, now: float) -> None:
        self._lifted = now

    def admits(self, target: object) -> bool:
        return bool(target == self._met)


gate = Gate()
