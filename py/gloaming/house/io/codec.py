"""How a link spells each action. Frozen: old links depend on every list, its order and its odds.

So no list here is taken from the rules of the cards, which a later release may have to correct.
"""

from itertools import combinations, permutations

from gloaming.core.link.coder import Decoder, Encoder, Weights, not_a_game
from gloaming.house.rules.geometry import BESIDE, ENTRANCE, EXIT, GRID, GROUND, STAIRS
from gloaming.house.rules.state import TILE_CARDS, House


def _by_card(grid: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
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


_BY_CARD = {"haunting-house": _by_card(GROUND), "second-story": _by_card(GRID)}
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
    elif actions := _BY_CARD[state.name].get(state.slot[state.actor]):
        coder.choice(action, actions)
    else:
        coder.choice(action.removeprefix("step "), _ways(state))


def read_action(state: House, coder: Decoder) -> str:
    """Lists the legal actions only where the numbering alone cannot vouch for an action."""
    if state.moment:
        if not coder.likely(_SPEAKS):
            return "pass"
        action = coder.choice(_DISKS)
        if action == "disk switch":
            action = f"{action} {coder.choice(GRID)} {coder.choice(GRID)}"
        legal = state.legal_actions()
    elif state.slot:
        card = state.slot[state.actor]
        if not (actions := _BY_CARD[state.name].get(card)):
            way = coder.choice(_ways(state))
            return way if way == "pass" else "step " + way
        action = coder.choice(actions)
        if card in TILE_CARDS and action != "pass" and state.spares_pawns(action):
            return action
        legal = state.card_actions(card)
    elif state.phase == "plan":
        return coder.likely(_PLANS)
    else:
        raise not_a_game()
    if action not in legal:
        raise not_a_game()
    return action


def _ways(state: House) -> list[str]:
    """Where the walls let a step go, north first, then clockwise; `pass` if nowhere."""
    place = state.pawns[state.actor]
    ways = state.joined(place)
    if state.slot[state.actor] == "passage":
        ways = [other for other in BESIDE.get(place, {}).values() if other not in ways]
    elif state.behind in ways:
        ways.remove(state.behind)
    return ways or ["pass"]


def every_action(state: House) -> set[str]:
    """All that could be legal at some time in this game."""
    actions = {*_PLANS.spans, *(f"step {place}" for place in (*state.grid, ENTRANCE, STAIRS, EXIT))}
    if state.stairs:
        actions |= {*_DISKS, *(f"disk switch {a} {b}" for a, b in combinations(GRID, 2))}
    return actions.union(*_BY_CARD[state.name].values()) - {"disk switch"}
