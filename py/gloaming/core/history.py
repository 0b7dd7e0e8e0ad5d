"""The steps of a match: each action, and the state that it led to."""

from collections.abc import Sequence
from typing import NamedTuple, overload

from gloaming.core.chance import Chance
from gloaming.core.game import State

_KEEP_EVERY = 32


class Step(NamedTuple):
    """An action and the state that it led to, which is never changed."""

    action: str
    state: State
    draws: int


class History(Sequence[Step]):
    """Step 0 is the start. Most steps are never looked at, so play changes one working state and
    notes only the action. Such a step is worked out when first asked for, from one kept nearby.
    """

    def __init__(self, seed: int, actions: list[str], steps: list[Step | None]) -> None:
        self._seed = seed
        self.actions = actions
        self._steps = steps
        self._resume()

    def _resume(self) -> None:
        last = self[-1]
        self.working = last.state.copy()
        self._chance = Chance(self._seed, last.draws)

    def add(self, action: str) -> None:
        """Plays a legal action, and any dice and shuffles after it."""
        self.actions.append(action)
        if len(self._steps) % _KEEP_EVERY:
            self.working.apply(action)
            self.working.settle(self._chance)
            self._steps.append(None)
        else:
            self._steps.append(self._step_from(self.working, self._chance.draws, action))
            self._resume()

    def _step_from(self, state: State, draws: int, action: str) -> Step:
        state, chance = state.copy(), Chance(self._seed, draws)
        state.apply(action)
        state.settle(chance)
        return Step(action, state, chance.draws)

    def pop(self) -> None:
        self.actions.pop()
        self._steps.pop()
        self._resume()

    def until(self, step: int) -> "History":
        self._step(step)  # Worked out once, for this history and all its copies.
        return History(self._seed, self.actions[:step], self._steps[: step + 1])

    def copy(self) -> "History":
        return self.until(len(self) - 1)

    def _step(self, index: int) -> Step:
        step = self._steps[index]
        if step is None:
            index %= len(self)
            _action, state, draws = self._step(index - 1)
            step = self._steps[index] = self._step_from(state, draws, self.actions[index - 1])
        return step

    def __len__(self) -> int:
        return len(self._steps)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        if isinstance(index, slice):
            return [self._step(step) for step in range(len(self))[index]]
        return self._step(index)
