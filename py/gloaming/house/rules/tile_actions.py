"""What Rotate 90, Rotate 180 and Switch Two Tiles can do: long lists, so each is spelled once."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations

from gloaming.house.rules.geometry import BESIDE, GRID, GROUND


def switches(grid: tuple[str, ...], any_two: bool) -> list[str]:
    """Of two neighbouring tiles or, by the house rule, of any two on one floor."""
    if any_two:
        return [f"tiles {a} {b}" for a, b in combinations(grid, 2) if a[0] == b[0]]
    return [f"tiles {a} {b}" for a in grid for b in BESIDE[a].values() if a < b]


@cache
def _in_an_empty_house(
    two_floors: bool, card: str, any_two: bool
) -> tuple[list[str], dict[str, set[int]]]:
    """All that a card can do, and by place, which of it is done there.

    The indexes count from the end, so that deleting one action does not shift those after it.
    """
    grid = GRID if two_floors else GROUND
    if card == "tiles":
        actions = switches(grid, any_two)
    else:
        ways = ("left", "right") if card == "turn90" else ("half",)
        actions = [f"turn {place} {way}" for place in grid for way in ways]
    done_at: dict[str, set[int]] = defaultdict(set)
    for index, action in enumerate(actions, -len(actions)):
        for word in action.split():
            done_at[word].add(index)
    return actions, done_at


@lru_cache(maxsize=64)  # Pawns often stand still from one such card to the next.
def tile_actions(two_floors: bool, card: str, any_two: bool, *fixed: str) -> Sequence[str]:
    """Those that leave the `fixed` places alone."""
    everything, done_at = _in_an_empty_house(two_floors, card, any_two)
    actions = everything.copy()
    barred: set[int] = set()
    for place in fixed:
        barred |= done_at[place]
    for index in sorted(barred):
        del actions[index]
    return actions
