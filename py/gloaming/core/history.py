"""The plies of a match: each action, and the state that it led to."""

from collections.abc import Sequence
from typing import NamedTuple, overload

from gloaming.core.dealer import Dealer
from gloaming.core.state import State

_KEEP_EVERY = 64


class Ply(NamedTuple):
    """An action and the state that it led to, which is never changed."""

    action: str
    state: State
    draws: int


class History(Sequence[Ply]):
    """Ply 0 is the start. Most plies are never looked at, so play changes one working state and
    notes only the action, without its events. Such a ply is worked out when first asked for,
    from one kept nearby.
    """

    def __init__(self, dealer: Dealer, actions: list[str], plies: list[Ply | None]) -> None:
        self.dealer = dealer
        self.actions = actions
        self._plies = plies
        self._resume()

    def _resume(self) -> None:
        last = self._ply(-1)
        self.working = last.state.copy()
        self.working.is_watched = False
        self._draws = last.draws

    def add(self, action: str) -> None:
        """Plays a legal action, and any dice and shuffles after it."""
        self.actions.append(action)
        state = self.working
        if len(self._plies) % _KEEP_EVERY:
            state.apply(action)
            if state.chances():
                self._draws = self.dealer.settle(state, self._draws)
            self._plies.append(None)
        else:
            state.is_watched = True
            self._plies.append(self._played(state, self._draws, action))
            self._resume()

    def _played(self, state: State, draws: int, action: str) -> Ply:
        state.apply(action)
        return Ply(action, state, self.dealer.settle(state, draws))

    def pop(self) -> None:
        self.actions.pop()
        self._plies.pop()
        self._resume()

    def until(self, ply: int) -> "History":
        self._ply(ply)  # Worked out once, for this history and all its copies.
        return History(self.dealer, self.actions[:ply], self._plies[: ply + 1])

    def ending_in(self, ply: Ply) -> "History":
        """A copy with that in place of the last ply."""
        return History(self.dealer, self.actions.copy(), [*self._plies[:-1], ply])

    def copy(self) -> "History":
        return self.until(len(self) - 1)

    def _ply(self, index: int) -> Ply:
        ply = self._plies[index]
        if ply is None:
            index %= len(self)
            _action, state, draws = self._ply(index - 1)
            ply = self._plies[index] = self._played(state.copy(), draws, self.actions[index - 1])
        return ply

    def __len__(self) -> int:
        return len(self._plies)

    @overload
    def __getitem__(self, index: int) -> Ply: ...
    @overload
    def __getitem__(self, index: slice) -> list[Ply]: ...
    def __getitem__(self, index: int | slice) -> Ply | list[Ply]:
        if isinstance(index, slice):
            return [self._ply(ply) for ply in range(len(self))[index]]
        return self._ply(index)
