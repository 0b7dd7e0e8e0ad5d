"""Distances in steps of a usual die, so that they mean the same in any box. None is above FAR."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from math import ceil
from typing import Generic, TypeVar

from gloaming.nachtwacht.bot.attacks import distances
from gloaming.nachtwacht.rules.edition import Edition
from gloaming.nachtwacht.rules.geometry import TOWN, locate

K = TypeVar("K")
V = TypeVar("V")

FAR = 12
USUAL_ROLL = 3.5


class _Asked(dict[K, V], Generic[K, V]):
    """Works out each value when it is first asked for."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        self[key] = value = self._work_out(key)
        return value


class Chart:
    def __init__(self, edition: Edition) -> None:
        self._cube, self._die = edition.cube, edition.light_blue
        self.steps = _Asked(self._steps_from)  # By one square, and then by the other.
        self.to_nearest = lru_cache(maxsize=256)(self._to_nearest)
        self.to_town = self.to_nearest(self._cube.faces[TOWN])
        # Round a corner there are three squares, so near one both odd and even rolls arrive.
        self.to_corner = _Asked(self._to_corner)

    def _steps_from(self, square: str) -> dict[str, int]:
        rolled, sides = sum(self._die), len(self._die)
        return {
            other: min(ceil(steps * USUAL_ROLL * sides / rolled), FAR)
            for other, steps in distances(self._cube, square).items()
        }

    def _to_nearest(self, squares: frozenset[str]) -> dict[str, int]:
        return _Asked(partial(_least, [self.steps[square] for square in squares]))

    def _to_corner(self, square: str) -> int:
        (_face, column, row), last = locate(square), self._cube.size - 1
        return min(min(column, last - column) + min(row, last - row), 4)


def _least(maps: Iterable[dict[str, int]], square: str) -> int:
    return min([steps[square] for steps in maps], default=FAR)


chart_of = lru_cache(maxsize=4)(Chart)
