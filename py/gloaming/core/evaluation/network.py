"""A small fitted network, which tells from a few signs how the race between two seats stands.

`tests/benchmarks/fit.py` makes the weights. Like all evaluation, this rounds alike on every Python.
"""

import json
from collections.abc import Callable
from functools import cache
from math import fsum
from operator import mul
from pathlib import Path
from typing import NamedTuple

from gloaming.core.state import S


class Duel(NamedTuple):
    """Two seats, as if no other played. The first is the one whose turn comes sooner."""

    network: str  # The name of the one that reads these signs.
    signs: list[float]
    prior: float = 0.5  # The first seat's chance to win, before the signs are read.


class Networks:
    """Each has rows of weights: one for each hidden unit (a ReLU), and last that of the output."""

    def __init__(self, file: Path) -> None:
        self.file = file

    def chance(self, duel: Duel) -> float:
        """That the first seat wins."""
        *hidden, output = _read(self.file)[duel.network]
        inputs = [1.0, *duel.signs]
        inputs += [max(0.0, fsum(map(mul, row, inputs))) for row in hidden]
        factor = 1 + max(-20.0, min(fsum(map(mul, output, inputs)), 20.0)) / 256
        for _squaring in range(8):  # In place of `exp`.
            factor *= factor
        return duel.prior * factor / (duel.prior * factor + (1 - duel.prior))

    def win_chance(
        self, duel: Callable[[S, int, int], Duel], state: S, seat: int, next_up: int
    ) -> float:
        """Against all rivals, whose odds against the seat add up (Bradley and Terry, 1952)."""
        order = [(next_up + later) % state.players for later in range(state.players)]
        place = order.index(seat)
        chances = [1 - self.chance(duel(state, rival, seat)) for rival in order[:place]]
        chances += [self.chance(duel(state, seat, rival)) for rival in order[place + 1 :]]
        return 1 / (1 + fsum([1 / chance - 1 for chance in chances])) if all(chances) else 0.0


@cache
def _read(file: Path) -> dict[str, list[list[float]]]:
    networks: dict[str, list[list[float]]] = json.loads(file.read_bytes())
    return networks
