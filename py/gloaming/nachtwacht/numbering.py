"""How a link spells each action. Frozen: old links depend on every list and its order."""

from gloaming.core.digits import Reader, Writer
from gloaming.nachtwacht.cube import FACES
from gloaming.nachtwacht.rules import Nachtwacht


def _form(state: Nachtwacht) -> tuple[str, list[tuple[str, ...]]]:
    """The decision's verb, and the values that each of its words can take. "" stands for pass."""
    squares = state.cube.squares
    match state.phase, state.dice[2]:
        case (("start" | "home") as verb, _):
            return verb, [tuple(state.edition.starts)]
        case ("place", _):
            return "place", [tuple(map(str, state.unplaced)), tuple(state.edition.lairs)]
        case ("hero", _):
            return "hero", [("", *squares)]
        case ("monster", _):
            return "monster", [("", *sorted(state.monsters)), squares]
        case ("cube", "tilt"):
            return "tilt", [tuple(FACES)]
        case ("cube", "portal"):
            return "portal", [("", *sorted(state.portals)), squares]
    return "pass", []


def write_action(state: Nachtwacht, action: str, digits: Writer) -> None:
    for word, values in zip(action.split()[1:] or [""], _form(state)[1], strict=False):
        digits.choice(word, values)


def read_action(state: Nachtwacht, digits: Reader) -> str:
    action, form = _form(state)
    for values in form:
        if not (word := digits.choice(values)):
            return "pass"
        action += " " + word
    return action
