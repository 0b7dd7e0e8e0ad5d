"""A small fitted network, which tells from a few signs how the race between two seats stands.

`tests/benchmarks/fit.py` makes the weights. Like all evaluation, this rounds alike on every Python.
"""

import json
from collections.abc import Callable, Sequence
from functools import cache
from itertools import compress, repeat
from math import fsum
from operator import mul
from pathlib import Path
from struct import Struct
from typing import NamedTuple

from gloaming.core.state import S

ONE = 1000  # Weights are written in thousandths.
GRAIN = 4096  # A sign is read to one part in this many, which lets a unit reach 500.
# A network's outputs: between equals and, if it has more than one, where a seat plays better.
EQUALS, FIRST_IS_BETTER, SECOND_IS_BETTER = range(3)


class Duel(NamedTuple):
    """Two seats, as if no other played. The first is the one whose turn comes sooner."""

    network: str  # The name of the one that reads these signs.
    signs: list[float]
    prior: float = 0.5  # The first seat's chance to win, before the signs are read.


class _Network:
    """A row of weights for each hidden unit (a ReLU), then for each output, which reads those too.

    A sign's weights in all rows are packed in one long number, so one product serves them all.
    """

    def __init__(self, rows: list[list[int]]) -> None:
        self._lanes = Struct(f"<{len(rows)}i")
        self._sign_bits = self._packed([-(2**31)] * len(rows))
        columns = [self._packed(column) for column in zip(*rows, strict=False)]
        bias, *self._columns = [(c ^ self._sign_bits) - self._sign_bits for c in columns]
        self._start = bias * GRAIN + self._sign_bits  # So that no lane borrows from the next.
        self._outputs = [row[len(columns) :] for row in rows if row[len(columns) :]]

    def _packed(self, weights: Sequence[int]) -> int:
        return int.from_bytes(self._lanes.pack(*weights), "little")

    def log_odds(self, signs: list[float], output: int) -> float:
        counts = map(int, map(mul, filter(None, signs), repeat(GRAIN)))
        sums = sum(map(mul, compress(self._columns, signs), counts), self._start) ^ self._sign_bits
        lanes = self._lanes.unpack(sums.to_bytes(self._lanes.size, "little"))
        weights = self._outputs[output]
        hidden = sum([w * unit for w, unit in zip(weights, lanes, strict=False) if unit > 0])
        return float(lanes[len(weights) + output] + hidden / ONE) / (ONE * GRAIN)


class Networks:
    def __init__(self, file: Path) -> None:
        self.file = file

    def chance(self, duel: Duel, output: int = EQUALS) -> float:
        """That the first seat wins."""
        log_odds = _read(self.file, duel.network).log_odds(duel.signs, output)
        factor = 1 + max(-20.0, min(log_odds, 20.0)) / 256
        for _squaring in range(8):  # In place of `exp`.
            factor *= factor
        return duel.prior * factor / (duel.prior * factor + (1 - duel.prior))

    def win_chance(
        self,
        duel: Callable[[S, int, int], Duel],
        state: S,
        seat: int,
        next_up: int,
        is_better: bool = False,
    ) -> float:
        """Against all rivals, whose odds against the seat add up (Bradley and Terry, 1952)."""
        order = [(next_up + later) % state.players for later in range(state.players)]
        place = order.index(seat)
        sooner, later = (FIRST_IS_BETTER, SECOND_IS_BETTER) if is_better else (EQUALS, EQUALS)
        chances = [1 - self.chance(duel(state, rival, seat), later) for rival in order[:place]]
        chances += [self.chance(duel(state, seat, rival), sooner) for rival in order[place + 1 :]]
        return 1 / (1 + fsum([1 / chance - 1 for chance in chances])) if all(chances) else 0.0


@cache
def _read(file: Path, name: str) -> _Network:
    return _Network(json.loads(file.read_bytes())[name])
