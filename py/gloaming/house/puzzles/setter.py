"""Drafts in the house. Where a pawn of a real game could walk to the goal, a tile or two on its
way are turned or switched, as by a rival. The hand gets the cards that can mend this."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations

from gloaming.core.goal import SOLVER, Goal, Line
from gloaming.core.rng import Rng
from gloaming.house.puzzles.goals import GoDownstairs, ReachExit
from gloaming.house.puzzles.play import positions, steps_to_exit
from gloaming.house.puzzles.routes import TILE_CARDS, Routes
from gloaming.house.rules.geometry import BESIDE, EXIT, GROUND, QUARTERS, STAIRS, UPPER
from gloaming.house.rules.second_story import SecondStory
from gloaming.house.rules.state import House

Hand = tuple[str, ...]
Mends = dict[str, str]  # By card, the action that undoes a change.

_WALKS = ("move1", "move2")
# The cards that bring a pawn and its goal together, and by how many steps as a rule, at best.
_REACH = {"move1": 1, "move2": 2, "passage": 1, "places": 1, "trapdoor": 3, "exit": 3}
_NEAR = 5  # Steps from the goal. Farther off, hardly any hand gets there.
_HANDS_TRIED = 12  # In one position.
_CHANGES_TRIED = 16  # On one way.


def drafts(kind: type[House], level: int, day: int, rng: Rng) -> Iterator[Goal[House] | None]:
    """Level 1 turns a tile, and walks over unmarked ones. Level 2 may have any card. Level 3
    changes two tiles, or one on a way over a marked tile. Every other day is at the Stairs, if any.
    """
    goal = GoDownstairs if kind is SecondStory and day % 2 else ReachExit
    floor = UPPER if goal is GoDownstairs else GROUND
    needs_mark = level == 3 and kind is SecondStory and goal is ReachExit
    changes = 2 if level == 3 and not needs_mark else 1
    walks = _hands(_WALKS, 1, 2) if level == 1 else _hands((*_REACH,), 2, 4 - changes)
    for state in positions(kind, rng):
        yield None
        steps = _steps_to_go(state, goal.targets) if state and state.pawns[SOLVER] in floor else 0
        if not state or not 0 < steps <= _NEAR or (needs_mark and not _has_mark_by_exit(state)):
            continue
        if state.pawns[1 - SOLVER] in (state.pawns[SOLVER], STAIRS):
            continue  # The rival's pawn would hide what matters.
        fitting = [walk for walk in walks if _reach(walk) >= steps]
        for _hand in range(min(len(fitting), _HANDS_TRIED)):
            yield None
            walk = rng.take(fitting)
            line = _line(_dealt(state, walk), goal.targets, {})
            way = [word for action in line for word in action.split() if word in state.tiles]
            way = list(dict.fromkeys(way))
            is_marked = any(state.tiles[place].mark for place in way)
            if len(way) < changes or (level == 1 if is_marked else needs_mark):
                continue
            for _try in range(_CHANGES_TRIED):
                yield None
                house, mends = _spoiled(state, way, TILE_CARDS[: level + 1], changes, rng)
                start = _dealt(house, _with_cards(walk, mends, rng))
                if line := _line(start, goal.targets, mends):
                    draft = goal(start, Routes(house, goal.targets), needs_mark)
                    # The solver takes far longer to find these faults.
                    if _is_needed(start, goal.targets, mends) and draft.is_worthy(line):
                        yield draft if level == 1 or not draft.is_obvious(line[0]) else None


@cache
def _hands(deck: Hand, fewest: int, most: int) -> list[Hand]:
    sizes = range(fewest, most + 1)
    return [hand for size in sizes for hand in permutations(deck, size) if hand[-1] in _WALKS]


def _steps_to_go(state: House, targets: frozenset[str]) -> int:
    """If there were no walls."""
    steps = steps_to_exit(state.exit, state.stairs)
    return steps[state.pawns[SOLVER]] - (0 if EXIT in targets else steps[STAIRS] - 1)


@cache
def _reach(hand: Hand) -> int:
    return sum(_REACH.get(card, 0) for card in hand)


def _has_mark_by_exit(state: House) -> bool:
    return any(state.tiles[place].mark for place in (state.exit, *BESIDE[state.exit].values()))


def _dealt(state: House, hand: Hand) -> House:
    """The rival is lost among the mirrors, and so has no choice."""
    start = state.copy()
    start.phase, start.first = "random", SOLVER
    start.cards, start.shown, start.face_up = [hand, ("mirrors",) * len(hand)], [(), ()], True
    start.next_slot()
    return start.copy()


def _line(state: House, targets: frozenset[str], mends: Mends) -> Line:
    """One way to a target that takes every card. Empty if there is none."""
    legal = state.legal_actions()
    for action in [mends[state.card]] if state.card in mends else sorted(legal):
        if action not in legal or (action == "pass" and state.actor == SOLVER):
            break
        ahead = state.copy()
        ahead.apply(action)
        if ahead.pawns[SOLVER] in targets:
            return () if state.cards[SOLVER] else (action,)
        reach = _reach(ahead.slot[:1] * (ahead.actor == SOLVER) + ahead.cards[SOLVER]) - ahead.steps
        if _steps_to_go(ahead, targets) <= reach and (rest := _line(ahead, targets, mends)):
            return (action, *rest)
    return ()


def _spoiled(
    state: House, way: list[str], cards: Hand, count: int, rng: Rng
) -> tuple[House, Mends]:
    """With that many places of the way changed, each as another of the cards could."""
    house, places, unused, mends = state.copy(), way.copy(), list(cards), {}
    for _change in range(count):
        tiles, place, card = house.tiles, rng.take(places), rng.take(unused)
        if card == "tiles":
            other = rng.pick(sorted(BESIDE[place].values()))
            house.tiles = tiles | {place: tiles[other], other: tiles[place]}
            mends[card] = f"tiles {min(place, other)} {max(place, other)}"
        else:
            turn = "half" if card == "turn180" else rng.pick(("left", "right"))
            house.tiles = tiles | {place: tiles[place].turned(-QUARTERS[turn] % 4)}
            mends[card] = f"turn {place} {turn}"
    return house, mends


def _with_cards(walk: Hand, mends: Mends, rng: Rng) -> Hand:
    """Anywhere but last. `Routes` does not allow for a trapdoor that moves before the fall."""
    hand = list(walk)
    for card in mends:
        earliest = hand.index("trapdoor") + 1 if card == "tiles" and "trapdoor" in hand else 0
        hand.insert(earliest + rng.below(len(hand) - earliest), card)
    return tuple(hand)


def _is_needed(start: House, targets: frozenset[str], mends: Mends) -> bool:
    """Whether the pawn fails without any one of the cards that change a tile."""
    hand = (start.card, *start.cards[SOLVER])
    lesser = (tuple(card for card in hand if card != spared) for spared in mends)
    return not any(_line(_dealt(start, cards), targets, mends) for cards in lesser)
