"""The one clock: moves, one after another. It knows no browser: whoever draws tells it the time."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

# A frame that comes later than this has been held up, and the show goes on from where it was.
_LONGEST_FRAME = 0.25
_HEAD_START = 1 / 60  # So that the first frame already differs from the one before.


class _Move(NamedTuple):
    seconds: float
    update: Callable[[float], object]


class Timeline:
    def __init__(self) -> None:
        self.speed = 1.0
        self.still = False  # Reduced motion: a move shows its end at once, for as long as it lasts.
        self._moves: deque[_Move] = deque()
        self._now: float | None = None
        self._elapsed = 0.0

    def add(self, seconds: float, update: Callable[[float], object] = float) -> float:
        """`update` gets the progress, from 0 to 1, and may add moves. Gives the real seconds."""
        self._moves.append(_Move(seconds / self.speed, update))
        return seconds / self.speed

    def then(self, act: Callable[[], object]) -> None:
        self.add(0, lambda _progress: act())

    def advance(self, now: float) -> bool:
        """Brings the moves up to `now`, in seconds; True while any is left."""
        self._elapsed += _HEAD_START if self._now is None else min(now - self._now, _LONGEST_FRAME)
        self._now = now
        while self._moves:
            seconds, update = self._moves[0]
            if self._elapsed < seconds:
                update(1.0 if self.still else self._elapsed / seconds)
                return True
            self._moves.popleft()
            self._elapsed -= seconds
            update(1.0)
        self.clear()
        return False

    def clear(self) -> None:
        self._moves.clear()
        self._now, self._elapsed = None, 0.0


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)
