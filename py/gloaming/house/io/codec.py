"""How a link spells each action. Frozen: old links depend on every list, its order and its weights.

An action is its place among the legal ones, under the rules that the link names. Only the first
rules count some cards' actions in fixed tables instead, as their links always have.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations

from gloaming.core.link.coder import Decoder, Encoder, Weights
from gloaming.core.state import FIRST_RULES
from gloaming.house.rules.geometry import BESIDE, ENTRANCE, EXIT, GRID, STAIRS
from gloaming.house.rules.options import ANY_TWO_TILES
from gloaming.house.rules.state import STEPS, House
from gloaming.house.rules.tile_actions import switches


@cache
def _tables(kind: type[House]) -> dict[str, tuple[str, ...]]:
    grid = kind.grid
    pairs = [(a, b) for a in grid for b in BESIDE[a].values() if a < b]
    actions = {
        "places": [f"swap {seat}" for seat in range(6)],
        "trapdoor": [f"fall {place}" for place in grid],
        "mirrors": [],
        "turn90": [f"turn {place} {way}" for place in grid for way in ("left", "right")],
        "turn180": [f"turn {place} half" for place in grid],
        "tiles": [f"tiles {a} {b}" for a, b in pairs],
        "exit": ["exit Ga6", "exit Gf1", "exit Gf6", *(f"stairs {row}" for row in range(1, 6))],
    }
    return {card: ("pass", *others) for card, others in actions.items()}


def _plan_tickets(plan: tuple[str, ...]) -> int:
    if "move1" in plan and "move2" in plan and "passage" in plan:
        return 128 if "turn90" in plan else 16
    return 1


_PLANNED = ("move1", "move2", "passage", "places", "turn90", "turn180", "tiles")
_PLANS = Weights(
    {"plan " + " ".join(plan): _plan_tickets(plan) for plan in permutations(_PLANNED, 4)}
)
_SPEAKS = Weights({False: 63, True: 1})
_DISKS = ("disk cancel", "disk hold", "disk switch", *(f"disk trade {seat}" for seat in range(6)))


def write_action(state: House, action: str, coder: Encoder) -> None:
    if state.moment:
        coder.likely(action != "pass", _SPEAKS)
        if action.startswith("disk switch"):
            coder.choice("disk switch", _DISKS)
            for place in action.split()[2:]:
                coder.choice(place, GRID)
        elif action != "pass":
            coder.choice(action, _DISKS)
    elif state.phase == "plan":
        coder.likely(action, _PLANS)
    else:
        coder.choice(action, _card_actions(state))


def read_action(state: House, coder: Decoder, legal: Sequence[str] = ()) -> str:
    if not state.moment:
        return coder.choice(_card_actions(state, legal)) if state.slot else coder.likely(_PLANS)
    if not coder.likely(_SPEAKS):
        return "pass"
    action = coder.choice(_DISKS)
    if action == "disk switch":
        return f"{action} {coder.choice(GRID)} {coder.choice(GRID)}"
    return action


def _card_actions(state: House, legal: Sequence[str] = ()) -> Sequence[str]:
    card = state.slot[state.actor]
    if card not in STEPS and state.ruleset == FIRST_RULES:
        return _tables(type(state))[card]
    return legal or state.card_actions()


def respell(action: str) -> str:
    """Two places are accepted in either order."""
    words = action.split(" ")
    if words[:-2] in (["tiles"], ["disk", "switch"]):
        words[-2:] = sorted(words[-2:])
    return " ".join(words)


def every_action(state: House) -> set[str]:
    actions = {*_PLANS.spans, *(f"step {place}" for place in (*state.grid, ENTRANCE, STAIRS, EXIT))}
    if state.stairs:
        actions |= {*_DISKS, *(f"disk switch {a} {b}" for a, b in combinations(GRID, 2))}
    actions.update(switches(state.grid, ANY_TWO_TILES.holds(state.ruleset)))
    return actions.union(*_tables(type(state)).values()) - {"disk switch"}
