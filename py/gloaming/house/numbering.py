"""How a link spells each action. Frozen: old links depend on every list and its order."""

from gloaming.core.digits import Reader, Writer
from gloaming.house.rules import PLANS, House
from gloaming.house.second_story import SecondStory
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
    if isinstance(state, SecondStory) and state.moment:
        digits.number(action != "pass", 2)
        if action.startswith("disk switch"):
            digits.choice("disk switch", _DISKS)
            for place in action.split()[2:]:
                digits.choice(place, GRID)
        elif action != "pass":
            digits.choice(action, _DISKS)
    elif state.phase == "plan":
        digits.choice(action, PLANS)
    elif actions := _BY_CARD.get(state.slot[state.actor]):
        digits.choice(action, actions)
    else:
        around = state.neighbours(state.pawns[state.actor])
        sides = {f"step {place}": side for side, place in around.items()}
        digits.choice(sides.get(action, "pass"), _STEPS)


def read_action(state: House, digits: Reader) -> str:
    if state.winners:
        return "pass"
    if isinstance(state, SecondStory) and state.moment:
        action = digits.choice(_DISKS) if digits.number(2) else "pass"
        if action == "disk switch":
            return f"{action} {digits.choice(GRID)} {digits.choice(GRID)}"
        return action
    if state.phase == "plan":
        return digits.choice(PLANS)
    if actions := _BY_CARD.get(state.slot[state.actor]):
        return digits.choice(actions)
    side = digits.choice(_STEPS)
    return (
        side if side == "pass" else f"step {state.neighbours(state.pawns[state.actor]).get(side)}"
    )
