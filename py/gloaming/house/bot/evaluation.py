"""How far each pawn will be from the Exit once its cards are played, and its chance to win."""

from functools import lru_cache
from itertools import permutations
from math import fsum, sqrt
from typing import NamedTuple

from gloaming.core.evaluation import final_shares, shares
from gloaming.core.state import ONLOOKER
from gloaming.house.bot.bitboards import BITS, DOWNSTAIRS, ROW, Joins, Maze, maze_of, spread
from gloaming.house.rules.options import RANDOM_PHASE
from gloaming.house.rules.second_story import SecondStory
from gloaming.house.rules.state import CARDS, SLOTS, House

Cards = tuple[str, ...]

MOVERS = ("move2", "move1", "passage")
BUILDERS = ("turn90", "tiles", "turn180")
CARRIERS = (*MOVERS, "trapdoor")  # The cards that move a pawn, wherever the others are.

# All in the unit of `Maze.cost`: half a step.
ESCAPE = -8.0  # In place of the cost, for a pawn that gets out with the cards that it has.
HOPE = 0.7  # Added where a way counts on a wall that is still to be opened.
DISK = 1.5  # In the hand.
USUAL_PLAN = 9
PER_SQUARE = 2.4  # Walls included.


class Prospect(NamedTuple):
    """What is coming to one pawn."""

    orders: tuple[Cards, ...]  # Its cards; several equally likely orders if they are secret.
    dealt: tuple[float, ...]  # After those, the chance to be dealt each of `CARRIERS`.
    barred: int = 0  # Where its next step may not go.


def prospect_of(state: House, seat: int, maze: Maze, knower: int, acting: bool = True) -> Prospect:
    """As `knower` sees it. Without `acting`, the card that is acting counts as done."""
    waiting = (seat - state.first) % state.players - (state.actor - state.first) % state.players
    face_up: Cards = ()
    barred = 0
    if state.slot and (waiting > 0 or (waiting == 0 and acting)):
        face_up = (state.slot[seat],)
        if waiting == 0 and state.steps:
            face_up = ("move1",) if face_up == ("move2",) and state.steps == 1 else ()
            barred = maze.bit(str(state.behind)) if face_up else 0
    left, shown = len(state.cards[seat]), state.shown[seat]
    if state.phase == "random":
        share = left / (len(CARDS) - len(shown))
        return Prospect((face_up,), tuple([share * (c not in shown) for c in CARRIERS]), barred)
    dealt = (SLOTS / len(CARDS) * RANDOM_PHASE.holds(state.ruleset),) * len(CARRIERS)
    if state.phase != "chosen":
        return Prospect(((),), dealt)
    if seat == knower:
        return Prospect((face_up + state.cards[seat],), dealt, barred)
    movers = tuple([card for card in MOVERS if card not in shown][:left])
    orders = (movers, movers[::-1]) if len(movers) > 1 else (movers,)
    return Prospect(tuple([face_up + order for order in orders]), dealt, barred)


def carry(maze: Maze, places: int, card: str, joins: Joins, barred: int = 0) -> int:
    """Where a card can take a pawn from any of `places`."""
    if card == "passage":
        return maze.through_walls(places) or places
    if card == "trapdoor":
        return maze.nearest_trapdoors(places & -places) or places
    first = spread(places, joins) & ~barred or places
    if card == "move1" or first & maze.exit:
        return first
    return spread(first, joins) & ~places or first


@lru_cache(maxsize=1024)
def play_through(maze: Maze, place: int, cards: Cards, barred: int = 0) -> tuple[float, int]:
    """The best place that the cards lead to if nobody interferes, and what to add to its cost."""
    sure, hoped, joins = place, 0, maze.joins
    eased: Joins | None = None
    for turn, card in enumerate(cards):
        if card in BUILDERS:
            east, south = maze.eased(card, maze.best(sure))
            eased = (east | eased[0], south | eased[1]) if eased else (east, south)
        elif card in CARRIERS:
            hoped = hoped & maze.exit or (hoped and carry(maze, hoped, card, joins))
            if eased and card == "move1":
                hoped |= spread(sure, eased)
            elif eased and card == "move2":
                by_door, by_wall = spread(sure, joins), spread(sure, eased)
                hoped |= by_wall & maze.exit
                hoped |= (spread(by_door, eased) | spread(by_wall, joins)) & ~sure
            sure = carry(maze, sure, card, joins, barred)
            barred = 0
            if sure & maze.exit:
                return ESCAPE + turn, maze.exit
    if hoped & maze.exit:
        return ESCAPE + len(cards) + HOPE, maze.exit
    if hoped and maze.cost(hoped) + HOPE < maze.cost(sure):
        return HOPE, maze.best(hoped)
    return 0.0, maze.best(sure)


def cost_after(maze: Maze, place: int, cards: Cards) -> float:
    """Below 0 where the cards take the pawn out, and the lower the sooner."""
    extra, end = play_through(maze, place, cards)
    return extra + maze.cost(end)


def _drift(maze: Maze, place: int, dealt: tuple[float, ...]) -> float:
    """The cost to expect after random cards, each taken as if it were the only one."""
    cost = maze.cost(place)
    expected = float(cost)
    for card, likelihood in zip(CARRIERS, dealt, strict=True):
        if likelihood:
            after = maze.cost(carry(maze, place, card, maze.joins)) or ESCAPE / 2
            expected += likelihood * (after - cost)
    return expected


@lru_cache(maxsize=1024)
def expected_cost(maze: Maze, place: int, prospect: Prospect) -> float:
    if place == maze.exit:
        return 2 * ESCAPE
    total = 0.0
    for cards in prospect.orders:
        extra, end = play_through(maze, place, cards, prospect.barred)
        total += extra if end == maze.exit else extra + _drift(maze, end, prospect.dealt)
    return total / len(prospect.orders)


def squares_apart(maze: Maze, place: int, corner: str) -> int:
    """Rows plus columns on the ground floor: for a pawn that is not on it yet, from the way in."""
    if not place & DOWNSTAIRS:
        place = maze.halls ^ maze.exit
    row, column = divmod(place.bit_length() - 1, ROW)
    to_row, to_column = divmod(BITS[corner].bit_length() - 1, ROW)
    return abs(row - to_row) + abs(column - to_column)


def _cost_before_planning(maze: Maze, place: int) -> float:
    """Halfway between what the best plan would leave, and what a usual one does."""
    planned = min(cost_after(maze, place, ("turn90", *order)) for order in permutations(MOVERS))
    return (planned + maze.cost(place) - USUAL_PLAN) / 2


def win_chances(state: House) -> list[float]:
    """The race to the Exit where it is, mixed with the races to where each seat would move it."""
    if state.winners:
        return final_shares(state.winners, state.players)
    maze, seats = maze_of(state), range(state.players)
    places = [maze.bit(place) for place in state.pawns]
    if state.phase == "plan":
        costs = [_cost_before_planning(maze.of(s), places[s]) for s in seats]
    else:
        costs = [
            expected_cost(maze.of(s), places[s], prospect_of(state, s, maze, ONLOOKER))
            for s in seats
        ]
    if isinstance(state, SecondStory):
        costs = [cost - DISK * len(hand) for cost, hand in zip(costs, state.hands, strict=True)]
    races = {state.exit: _race(costs)}
    for corner in state.corners:
        if corner != state.exit:
            detours = [
                squares_apart(maze, at, corner) - squares_apart(maze, at, state.exit)
                for at in places
            ]
            races[corner] = _race([costs[s] + PER_SQUARE * detours[s] for s in seats])
    here = races[state.exit]
    if not isinstance(state, SecondStory):  # There, the Stairs can be moved in its place.
        del races[state.exit]
    moved = [max(races.values(), key=lambda race: race[seat]) for seat in seats]
    stays = _exit_stays(state, min(costs))
    return [
        stays * here[seat] + (1 - stays) * fsum([race[seat] for race in moved]) / len(moved)
        for seat in seats
    ]


def _race(costs: list[float]) -> list[float]:
    """The longer the race, the less a lead counts."""
    luck = sqrt(10 + 1.2 * max(min(costs), 0))
    return shares([-cost / luck for cost in costs])


def _exit_stays(state: House, cost: float) -> float:
    """The chance that the Exit is where it is now when the leader gets there."""
    if not RANDOM_PHASE.holds(state.ruleset):  # Move Exit cannot be planned.
        return 1.0
    if state.phase in ("plan", "chosen"):
        return 0.4 + 0.6 / (1 + max(cost + 2, 0) / 2)
    return 0.4
