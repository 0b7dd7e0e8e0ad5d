"""What stands or moves on a board, and its keyframes. It knows no browser."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

_SAMPLES = 24  # In a second. The browser draws straight lines between them.


class Figure(NamedTuple):
    """A square picture. Those with a greater `depth` lie on top."""

    art: Hashable
    x: float  # The centre, in pixels.
    y: float
    size: float
    alpha: float = 1
    angle: float = 0
    depth: int = 0
    slant: str = ""  # A CSS matrix, for one that lies flat on a tilted face.

    def transform(self, width: float) -> str:
        """In CSS, for an element of that width whose centre is the origin."""
        return (
            f"translate({self.x:.1f}px,{self.y:.1f}px) {self.slant}"
            f"rotate({self.angle:.3f}rad) scale({self.size / width:.3f})"
        )


# From a move's progress, 0 to 1, to its figures: the same pictures each time, in the same order.
Clip = Callable[[float], Sequence[Figure]]


def tracks_of(clip: Clip, seconds: float) -> list[tuple[Figure, ...]]:
    """For each figure, where it is at evenly spaced moments from the first to the last."""
    steps = max(6, round(seconds * _SAMPLES))
    return list(zip(*[clip(step / steps) for step in range(steps + 1)], strict=True))
