"""Animations, one after another. Knows no browser: whoever draws tells it the time."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple


class _Move(NamedTuple):
    seconds: float
    update: Callable[[float], object]


class Timeline:
    def __init__(self) -> None:
        self.speed = 1.0
        self.still = False  # Reduced motion: every move is over at once.
        self.hurrying = False  # True while `finish` runs, so that cues can keep quiet.
        self._moves: deque[_Move] = deque()
        self._began: float | None = None
        self._elapsed = 0.0

    def add(self, seconds: float, update: Callable[[float], object]) -> None:
        """`update` gets the progress, from 0 to 1. It always gets the 1, however it ends."""
        self._moves.append(_Move(0 if self.still else seconds / self.speed, update))

    def then(self, act: Callable[[], object]) -> None:
        self.add(0, lambda _progress: act())

    def advance(self, now: float) -> bool:
        """Brings the moves up to `now`, in seconds; True while any is left."""
        while self._moves:
            began = self._began = now if self._began is None else self._began
            move, self._elapsed = self._moves[0], now - began
            if self._elapsed < move.seconds:
                move.update(self._elapsed / move.seconds)
                return True
            self._moves.popleft()
            self._began = began + move.seconds
            move.update(1.0)
        self._began, self._elapsed = None, 0.0
        return False

    def finish(self) -> None:
        self.hurrying = True
        while self._moves:
            self._moves.popleft().update(1.0)
        self.hurrying, self._began, self._elapsed = False, None, 0.0

    def remaining(self) -> float:
        return sum(move.seconds for move in self._moves) - self._elapsed


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)
