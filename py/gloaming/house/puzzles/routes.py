"""Which tiles can matter to a hand of cards. It spares the solver most ways to turn or switch one.

Walls are left out here, and a step may always come to nothing, as at a wall or a Ghost. So every
way that the rules allow is among these, however the tiles are turned.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from gloaming.core.goal import SOLVER
from gloaming.house.rules.geometry import EXIT, floor_plan
from gloaming.house.rules.state import STEPS, House

TILE_CARDS = ("turn90", "turn180", "tiles")


class _Spot(NamedTuple):
    pawn: str
    rival: str
    exit: str
    stairs: int


class Routes:
    """For one house, whose trapdoors stay where they are until the pawn has fallen."""

    def __init__(self, house: House, targets: frozenset[str]) -> None:
        self._house, self._targets = house.copy(), targets
        self._house.actor = self._house.first = SOLVER
        self._known: dict[tuple[_Spot, tuple[str, ...]], frozenset[str]] = {}
        self._leads_to = cache(lambda spot, card: list(self._moves(spot, card)))

    def places(self, state: House, cards: Sequence[str]) -> frozenset[str]:
        """Those whose doors count on some way to a target. None do if it is out of reach."""
        moves = [
            card for card in cards if card not in TILE_CARDS for _ in range(STEPS.get(card, 1))
        ]
        spot = _Spot(state.pawns[SOLVER], state.pawns[1 - SOLVER], state.exit, state.stairs)
        return self._from(spot, tuple(moves[state.steps :]))

    def _from(self, spot: _Spot, moves: tuple[str, ...]) -> frozenset[str]:
        if spot.pawn in self._targets:
            return frozenset([spot.pawn])
        if not moves or spot.pawn == EXIT:
            return frozenset()
        if (spot, moves) not in self._known:
            places: set[str] = set()
            for ahead in self._leads_to(spot, moves[0]):
                if onward := self._from(ahead, moves[1:]):
                    places |= {spot.pawn, *onward}
                    if ahead == spot and moves[0] in STEPS:  # Whatever is round it kept it there.
                        places.update(floor_plan(spot.exit, spot.stairs)[spot.pawn].values())
            self._known[spot, moves] = frozenset(places)
        return self._known[spot, moves]

    def _moves(self, spot: _Spot, card: str) -> Iterator[_Spot]:
        if card in STEPS:
            yield spot
            for place in floor_plan(spot.exit, spot.stairs)[spot.pawn].values():
                yield _Spot(place, *spot[1:])
            return
        state = self._house.copy()
        state.pawns, state.exit, state.stairs = [spot.pawn, spot.rival], spot.exit, spot.stairs
        state.slot = (card, card)
        for action in state.card_actions():
            ahead = state.copy()
            ahead.apply(action)
            yield _Spot(ahead.pawns[0], ahead.pawns[1], ahead.exit, ahead.stairs)
