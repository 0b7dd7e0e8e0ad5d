"""How a link spells each action. Frozen: old links depend on every list and its order."""

from functools import cache

from gloaming.core.digits import Reader, Writer, nonsense
from gloaming.house.rules import PLAN_NUMBERS, PLANS, TILE_CARDS, House
from gloaming.house.tiles import BESIDE, GRID, GROUND, SIDES, floor_plan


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


_BY_CARD = {"haunting-house": _by_card(GROUND), "second-story": _by_card(GRID)}
_DISKS = ("disk cancel", "disk hold", "disk switch", *(f"disk trade {seat}" for seat in range(6)))


def write_action(state: House, action: str, digits: Writer) -> None:
    if state.moment:
        digits.number(action != "pass", 2)
        if action.startswith("disk switch"):
            digits.choice("disk switch", _DISKS)
            for place in action.split()[2:]:
                digits.choice(place, GRID)
        elif action != "pass":
            digits.choice(action, _DISKS)
    elif state.phase == "plan":
        digits.number(PLAN_NUMBERS[action], len(PLANS))
    elif actions := _BY_CARD[state.name].get(state.slot[state.actor]):
        digits.choice(action, actions)
    else:
        digits.choice(action, _steps(state.exit, state.stairs, state.pawns[state.actor]))


def read_action(state: House, digits: Reader) -> str:
    """Lists the legal actions only where the numbering alone cannot vouch for an action."""
    if state.moment:
        if not digits.choice((False, True)):
            return "pass"
        action = digits.choice(_DISKS)
        if action == "disk switch":
            action = f"{action} {digits.choice(GRID)} {digits.choice(GRID)}"
        legal = state.legal_actions()
    elif state.slot:
        card = state.slot[state.actor]
        action = digits.choice(
            _BY_CARD[state.name].get(card)
            or _steps(state.exit, state.stairs, state.pawns[state.actor])
        )
        if card in TILE_CARDS and action != "pass" and state.spares_pawns(action):
            return action
        legal = state.card_actions(card)
    elif state.phase == "plan":
        return digits.choice(PLANS)
    else:
        raise nonsense()
    if action not in legal:
        raise nonsense()
    return action


@cache
def _steps(exit_corner: str, stairs: int, place: str) -> tuple[str, ...]:
    """Pass, then a step to each side; "" where nothing lies on that side."""
    around = floor_plan(exit_corner, stairs)[place]
    return "pass", *(f"step {around[side]}" if side in around else "" for side in SIDES)
