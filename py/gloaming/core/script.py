"""A game as everyone sees it when nobody deals: what it needs next, and who has to supply that.

A script runs the rules on a state with a stand-in for each secret, and puts a secret in its place
when it comes to light. This one is for a game whose only secrets are the draws to come.
"""

from collections.abc import Collection, Mapping, Sequence
from copy import copy
from typing import Generic, Literal, NamedTuple, Self

from gloaming.core.rng import Rng
from gloaming.core.state import Json, S

Cards = tuple[str, ...]
ARMED = "armed"  # Among standing orders: the seat has a disk ready, so nobody may pass for it.


class Need(NamedTuple):
    kind: Literal[
        "act",  # The seat picks an action.
        "plan",  # The seat lays so many cards face down.
        "draw",  # One of so many outcomes is drawn, for all to see.
        "open",  # Every seat turns up its next card.
        "over",
    ]
    seat: int
    size: int = 0


class FalseClaim(Exception):
    """What one of these seats has said of a secret cannot be true."""

    def __init__(self, seats: Collection[int]) -> None:
        self.seats = sorted(set(seats))


class Script(Generic[S]):
    cards: Cards = ()  # What a plan is made of.
    usual_orders: Json = {}  # noqa: RUF012 (never changed)
    labels: Mapping[str, str] = {}  # For the standing orders that work otherwise in a sealed game.

    def __init__(self, state: S, seed: int) -> None:
        """From a game that has just been set up. The seed is public."""
        self.state = state
        self.actions: list[str] = []
        self.outcomes: list[int] = []
        self.deck: Cards = ()  # Things that a seat draws for its eyes only, such as disks.
        self.holders: tuple[int, ...] = ()  # Who has drawn each of them, from the top.

    def copy(self) -> Self:
        twin = copy(self)
        twin.state = self.state.copy()
        twin.actions, twin.outcomes = self.actions.copy(), self.outcomes.copy()
        return twin

    # Going on

    def need(self) -> Need:
        state = self.state
        if state.winners:
            return Need("over", state.winners[0])
        outcomes = state.chances()
        return Need("draw" if outcomes else "act", state.to_move, outcomes)

    def possible_actions(self) -> Sequence[str]:
        """All that could be legal, as far as an onlooker can tell."""
        return self.state.legal_actions()

    def act(self, action: str) -> None:
        self.actions.append(action)
        self.state.apply(action)

    def draw(self, outcome: int) -> None:
        self.outcomes.append(outcome)
        self.state.resolve(outcome)

    # Plans, for a game that has them

    def plan(self) -> None:
        raise NotImplementedError

    def cards_of(self, action: str) -> Cards:
        """What that action lays face down, when a plan is needed."""
        raise NotImplementedError

    def unopened(self, seat: int) -> Cards:
        """What the seat's next card could be."""
        raise NotImplementedError

    def open(self, cards: Cards) -> None:
        raise NotImplementedError

    def deal_anew(self, seats: Collection[int]) -> None:
        """These seats' secrets are lost, and with them the order of the deck."""

    # Standing orders

    def lets_pass(self, orders: Json) -> bool:
        """Whether these orders let the question pass that the seat is asked."""
        return False

    def hands_over_plan(self, orders: Json) -> bool:
        return False

    # The game as the plain rules play it

    def filled(
        self, plans: Mapping[int, Cards], drawn: Mapping[int, str], rng: Rng
    ) -> tuple[list[str], list[int]]:
        """Its actions and outcomes, with a guess for all that is not known. Raises `FalseClaim`.

        `plans` has the face-down cards of some seats, and `drawn` some places of the deck.
        """
        return self.actions.copy(), self.outcomes.copy()

    def told(self, actions: list[str], seats: Collection[int]) -> list[str]:
        """Those actions, as far as these seats know them."""
        return actions

    def paused(self, before: S | None, after: S, is_looking: bool, seats: Collection[int]) -> S:
        """The last ply, without the guess at what is still to be drawn, opened or looked at."""
        if self.need().kind != "draw":
            return after
        if before is None:
            return self.state.copy()
        state = before.copy()
        state.apply(self.actions[-1])
        return state
