"""Ready-made parts of a `GameSpec`, which do for a game that needs nothing better."""

from collections.abc import Callable, Sequence
from typing import Generic

from gloaming.core.evaluation import (
    BlunderRate,
    Effort,
    Progress,
    SlicedTask,
    best_first,
    final_shares,
    shares,
)
from gloaming.core.link.coder import Decoder, Encoder
from gloaming.core.options import Option
from gloaming.core.rng import Rng
from gloaming.core.state import Event, Json, S, State


class IndexCodec:
    """Spells an action as its place among the legal ones. Their order is then frozen."""

    def __init__(self, every_action: Sequence[str]) -> None:
        self._every_action = every_action

    def write_action(self, state: State, action: str, coder: Encoder) -> None:
        coder.choice(action, state.legal_actions())

    def read_action(self, state: State, coder: Decoder, legal: Sequence[str] = ()) -> str:
        return coder.choice(legal or state.legal_actions())

    def every_action(self, state: State) -> set[str]:
        return set(self._every_action)


class PlainPolicy:
    """For a game without secrets, set-up, interruptions or standing orders."""

    def reveals(self, event: Event) -> bool:
        return False

    def question(self, state: State) -> str | None:
        return None

    def is_tense(self, state: State) -> bool:
        return False

    def is_fleeting(self, state: State) -> bool:
        return False

    def coming(self, state: State, seat: int) -> list[State]:
        return []

    def is_secret(self, state: State) -> bool:
        return False

    def is_setting_up(self, state: State) -> bool:
        return False

    def is_decided(self, state: State) -> bool:
        return False

    def possible_orders(self, state: State) -> Sequence[Option]:
        return ()

    def is_delegated(self, state: State, orders: Json) -> bool:
        return False

    def ordered_action(self, state: State, orders: Json) -> str | None:
        return None


class PlainEvaluator(Generic[S]):
    """Makes every level from one function: how strong each seat is. A lead of 1 wins 73%."""

    def __init__(self, strengths: Callable[[S], Sequence[float]]) -> None:
        self._strengths = strengths

    def ranked(self, state: S, purpose: int, rng: Rng) -> SlicedTask[list[str]]:
        values = {}
        for action in state.legal_actions():
            yield
            after = state.copy()
            after.apply(action)
            values[action] = self.worth(after, state.to_move)
        return best_first(values)

    def win_chances(self, state: S) -> list[float]:
        if state.winners:
            return final_shares(state.winners, state.players)
        return shares(self._strengths(state))

    def worth(self, state: S, seat: int) -> float:
        return self.win_chances(state)[seat]

    def imagine(self, state: S, seat: int, rng: Rng, obvious: bool) -> SlicedTask[None]:
        """Any secret is as likely as any other."""
        yield from ()

    def stage(self, state: S) -> object:
        return state.to_move, state.chances()

    def effort(self, state: S) -> Effort:
        return Effort(actions=8)

    def progress(self, state: S) -> Progress:
        return Progress(None, patience=5000)

    def blunder_rate(self, state: S) -> BlunderRate:
        return BlunderRate(50, blind=True)
