"""How a link spells each action. Frozen: old links depend on every list and its order."""

from gloaming.core.digits import Reader, Writer
from gloaming.house.rules import PLAN_NUMBERS, PLANS, House
from gloaming.house.tiles import BESIDE, GRID, SIDES

_BY_CARD = {
    "places": ("pass", *(f"swap {seat}" for seat in range(6))),
    "trapdoor": ("pass", *(f"fall {place}" for place in GRID)),
    "mirrors": ("pass",),
    "turn90": ("pass", *(f"turn {place} {way}" for place in GRID for way in ("left", "right"))),
    "turn180": ("pass", *(f"turn {place} half" for place in GRID)),
    "tiles": ("pass", *(f"tiles {a} {b}" for a in GRID for b in BESIDE[a].values() if a < b)),
    "exit": ("pass", "exit Ga6", "exit Gf1", "exit Gf6", *(f"stairs {n}" for n in range(1, 6))),
}
_DISKS = ("disk cancel", "disk hold", "disk switch", *(f"disk trade {seat}" for seat in range(6)))
_STEPS = ("pass", *SIDES)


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
    elif actions := _BY_CARD.get(state.slot[state.actor]):
        digits.choice(action, actions)
    else:
        around = state.neighbours(state.pawns[state.actor])
        sides = {f"step {place}": side for side, place in around.items()}
        digits.choice(sides.get(action, "pass"), _STEPS)


def read_action(state: House, digits: Reader) -> str:
    if state.moment:
        action = digits.choice(_DISKS) if digits.choice((False, True)) else "pass"
        if action == "disk switch":
            return f"{action} {digits.choice(GRID)} {digits.choice(GRID)}"
        return action
    if state.phase == "plan":
        return digits.choice(PLANS)
    if actions := _BY_CARD.get(state.slot[state.actor]):
        return digits.choice(actions)
    side = digits.choice(_STEPS)
    place = state.neighbours(state.pawns[state.actor]).get(side)
    return side if place is None else "step " + place
