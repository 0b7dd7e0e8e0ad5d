"""What the adapters for OpenSpiel and PettingZoo share: numbers for actions, views and results."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gloaming.core.errors import BadOptions, IllegalAction
from gloaming.core.spec import GameSpec
from gloaming.core.state import Ruleset, State
from gloaming.core.validation import Field
from gloaming.games import GAMES

MAX_ACTIONS = 3000  # Players who choose badly can go on for ever.


@cache
def _standard_actions(name: str) -> list[str]:
    game = GAMES[name]
    return sorted(game.codec.every_action(game.set_up(2, {}, Ruleset(game.rules_version))))


class Encoding:
    """For all matches with the options of `start`, which is a state before the set-up."""

    def __init__(self, game: GameSpec[Any], start: State) -> None:
        self._tensor = game.tensor()
        # What options add comes last, so that an action's number is the same in every match.
        standard = _standard_actions(game.name)
        self.actions = standard + sorted(game.codec.every_action(start).difference(standard))
        self.numbers = {action: number for number, action in enumerate(self.actions)}
        blocks = self._tensor(start.view(0), 0)
        self.shapes = {name: (len(rows), len(rows[0])) for name, rows in blocks.items()}
        self.size = sum(rows * columns for rows, columns in self.shapes.values())

    def action(self, number: object) -> str:
        return self.actions[Field(number, IllegalAction, "action").number(0, len(self.actions) - 1)]

    def legal(self, state: State) -> list[int]:
        return sorted(map(self.numbers.__getitem__, state.legal_actions()))

    def observe(self, state: State, seat: int) -> NDArray[np.float32]:
        """The game's encoder is handed the seat's view, so it cannot give away a secret."""
        blocks = self._tensor(state.view(seat), seat).values()
        return np.array([x for rows in blocks for row in rows for x in row], np.float32)

    def blocks(self, observation: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """The parts of an observation by name. They share its memory."""
        is_whole = isinstance(observation, np.ndarray) and observation.shape == (self.size,)
        Field(observation, BadOptions, "observation").expect(is_whole, f"an array of {self.size}")
        ends = np.cumsum([rows * columns for rows, columns in self.shapes.values()])
        parts = zip(self.shapes.items(), np.split(observation, ends[:-1]), strict=True)
        return {name: part.reshape(shape) for (name, shape), part in parts}


def returns(state: State) -> list[float]:
    """A sole winner gets 1, and the returns add up to 0."""
    players, winners = state.players, state.winners
    if not winners:
        return [0.0] * players
    shares = [(seat in winners) / len(winners) for seat in range(players)]
    return [(players * share - 1) / (players - 1) for share in shares]
