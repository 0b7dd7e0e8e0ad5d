"""The fixed baseline: the shortest way to the Exit, opening its walls. It minds no rival, and
keeps its disks."""

from itertools import pairwise

from gloaming.core.rng import Rng
from gloaming.house.bot.routes import WALL_STEPS, way_out
from gloaming.house.rules.geometry import BESIDE
from gloaming.house.rules.state import CHOOSABLE, SLOTS, House


def choose(state: House, rng: Rng) -> str:
    if state.phase == "plan":
        return _plan(state)
    actions = list(state.legal_actions())
    if "pass" in actions:
        return "pass"
    if actions[0].startswith(("turn", "tiles")):
        walls = {place for wall in _walls(state)[:2] for place in wall}
        on_the_way = [action for action in actions if not walls.isdisjoint(action.split())]
        actions = [*on_the_way, rng.pick(actions), rng.pick(actions)]
    costs = [_cost_after(state, action) for action in actions]
    return rng.pick([a for a, cost in zip(actions, costs, strict=True) if cost == min(costs)])


def _walls(state: House) -> list[tuple[str, str]]:
    steps = pairwise(way_out(state, state.actor).places)
    return [
        (place, onward)
        for place, onward in steps
        if onward not in state.walkable(place, state.actor)
    ]


def _cost_after(state: House, action: str) -> int:
    after = state.copy()
    if action.startswith("step"):  # Whatever lies on that tile.
        after.pawns[state.actor] = action.split()[1]
    else:
        after.apply(action)
    route = way_out(after, state.actor)
    return route.steps + WALL_STEPS * route.walls


def _plan(state: House) -> str:
    """Follows the way card by card: doors by Move Two and Move One, walls by passage or turning."""
    steps = list(pairwise(way_out(state, state.actor).places))
    doors = [onward in state.walkable(place, state.actor) for place, onward in steps]
    cards: list[str] = []
    while len(cards) < SLOTS:
        if doors[:2] == [True, True] and "move2" not in cards:
            card, taken = "move2", 2
        elif doors[:1] == [True] and "move1" not in cards:
            card, taken = "move1", 1
        elif doors[:1] == [False] and set(steps[0]) <= BESIDE.keys() and "passage" not in cards:
            card, taken = "passage", 1
        elif False in doors[:2] and "turn90" not in cards:
            card, taken = "turn90", 0
            doors[doors.index(False)] = True
        else:
            spare = ("move2",) * (doors[:1] == [True]) + ("turn90", "tiles", "turn180", *CHOOSABLE)
            card = next(card for card in spare if card not in cards)
            taken = 2 * (card == "move2")
        cards.append(card)
        del doors[:taken], steps[:taken]
    return "plan " + " ".join(cards)
