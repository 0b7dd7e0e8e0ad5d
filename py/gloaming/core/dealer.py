"""Where a match gets its chance: the rules stop at each roll or shuffle, and a dealer answers."""

from typing import NamedTuple, Protocol

from gloaming.core.rng import Rng
from gloaming.core.state import State


class Dealer(Protocol):
    def settle(self, state: State, draws: int) -> int:
        """Deals until a seat has to decide. `draws` counts those made so far, as the result does.

        The same state and count always get the same outcomes, so that undo cannot roll again.
        """


class SeededDealer(NamedTuple):
    """Whoever has the seed knows every draw, so it suits a game at one device."""

    seed: int

    def settle(self, state: State, draws: int) -> int:
        rng = Rng(self.seed, draws)
        state.settle(rng)
        return rng.draws


class ListedDealer(NamedTuple):
    """Deals what a sealed game has drawn. Whoever plays on from there gets the seed's draws."""

    outcomes: list[int]
    seed: int

    def settle(self, state: State, draws: int) -> int:
        while draws < len(self.outcomes) and (chances := state.chances()):
            state.resolve(self.outcomes[draws] % chances)
            draws += 1
        return SeededDealer(self.seed).settle(state, draws)
