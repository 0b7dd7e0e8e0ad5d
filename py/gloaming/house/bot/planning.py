"""Choosing four cards, and guessing the ones that a rival chose."""

from functools import lru_cache
from itertools import permutations

from gloaming.core.evaluation import SlicedTask, best_first
from gloaming.core.rng import Rng
from gloaming.house.bot.bitboards import Maze
from gloaming.house.bot.evaluation import BUILDERS, MOVERS, Cards, cost_after, prospect_of
from gloaming.house.rules.state import CHOOSABLE, SLOTS, House

_USUAL_HANDS = [(*MOVERS, spare) for spare in BUILDERS]
_HANDS_WITH_TWO_BUILDERS = [("move2", other, "turn90", "tiles") for other in MOVERS[1:]]
_HANDS_WITH_A_SWAP = [(*MOVERS, "places"), *[("move2", m, "turn90", "places") for m in MOVERS[1:]]]


def promising_plans(state: House, maze: Maze, with_swaps: bool) -> SlicedTask[list[str]]:
    """The cheapest first, with the spare cards in varied slots: ties would crowd each other out."""
    place = maze.bit(state.pawns[state.actor])
    near = maze.beside(maze.beside(place)) | maze.beside(place) | place
    company = sum(bool(maze.bit(pawn) & near) for pawn in state.pawns) > 1
    hands = _USUAL_HANDS + _HANDS_WITH_TWO_BUILDERS + _HANDS_WITH_A_SWAP * (with_swaps and company)
    values = {}
    for rank, hand in enumerate(hands):
        yield
        costs = {cards: cost_after(maze, place, cards) for cards in permutations(hand)}
        taken: list[int] = []
        for cards in sorted(costs, key=costs.__getitem__):
            slot = cards.index(hand[-1])
            repeats = taken.count(slot)
            taken.append(slot)
            bonus = 1.5 * ("places" in hand) + 0.3 * (hand[:3] == MOVERS)
            values["plan " + " ".join(cards)] = bonus - costs[cards] - 0.6 * repeats - 0.05 * rank
    return best_first(values)


def obvious_cards(state: House, maze: Maze, seat: int) -> SlicedTask[Cards]:
    """What `seat` has face down if it planned the shortest way; none if its cards belie that."""
    place, count = maze.bit(state.pawns[seat]), len(state.cards[seat])
    if state.phase == "plan":
        planner = state.copy()
        planner.actor = seat
        return tuple((yield from promising_plans(planner, maze, False))[0].split()[1:])
    face_up = prospect_of(state, seat, maze, seat).orders[0][:-count]
    costs: dict[Cards, float] = {}
    for rank, hand in enumerate(_USUAL_HANDS + _HANDS_WITH_TWO_BUILDERS + _HANDS_WITH_A_SWAP[:1]):
        left = [card for card in hand if card not in state.shown[seat]]
        if len(left) == count:
            yield
            rarity = rank / 2 + 2 * (hand in _HANDS_WITH_TWO_BUILDERS)
            for cards in permutations(left):
                costs.setdefault(cards, cost_after(maze, place, face_up + cards) + rarity)
    return min(costs, key=costs.__getitem__, default=())


@lru_cache(maxsize=256)
def _good_orders(maze: Maze, place: int, hand: Cards) -> list[Cards]:
    costs = {cards: cost_after(maze, place, cards) for cards in permutations(hand)}
    least = min(costs.values())
    return [cards for cards, cost in costs.items() if cost <= least + 1]


def likely_cards(state: House, maze: Maze, seat: int, rng: Rng) -> Cards:
    """What `seat` may still have face down: mostly cards that move it, in a sensible order."""
    count = SLOTS if state.phase == "plan" else len(state.cards[seat])
    unseen = [card for card in CHOOSABLE if card not in state.shown[seat]]
    liking = {
        card: rng.below(100) + 75 * (card in MOVERS) - 30 * (card == "places") for card in unseen
    }
    hand = sorted(sorted(unseen, key=liking.__getitem__, reverse=True)[:count])
    return rng.pick(_good_orders(maze, maze.bit(state.pawns[seat]), tuple(hand)))
