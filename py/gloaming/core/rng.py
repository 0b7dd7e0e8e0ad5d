"""The generator behind every die and shuffle. Links depend on it, so it can never change."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**64 - 1


class Rng:
    """SplitMix64 (Steele, Lea and Flood, 2014): each draw depends on the seed and a count alone."""

    __slots__ = ("draws", "seed")

    def __init__(self, seed: int, draws: int = 0) -> None:
        self.seed = seed
        self.draws = draws

    def below(self, bound: int) -> int:
        self.draws += 1
        bits = (self.seed + self.draws * 0x9E3779B97F4A7C15) & MAX_SEED
        bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & MAX_SEED
        bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & MAX_SEED
        return (bits ^ bits >> 31) * bound >> 64

    def pick(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def take(self, things: list[T]) -> T:
        """Removes one of `things` at random."""
        return things.pop(self.below(len(things)))

    def next_seed(self) -> int:
        return self.below(MAX_SEED + 1)
