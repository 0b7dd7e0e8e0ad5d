"""How a link spells each action. Frozen: old links depend on every list and its order.

It names squares, whatever the rules allow there, so a corrected rule needs no change here.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product

from gloaming.core.link.coder import Decoder, Encoder
from gloaming.nachtwacht.rules.geometry import FACES, Cube
from gloaming.nachtwacht.rules.state import Nachtwacht


def _form(state: Nachtwacht) -> tuple[str, tuple[Sequence[str], ...]]:
    """The decision's verb, and the values that each of its words can take. "" stands for pass."""
    match verb := state.due:
        case "hero":
            return verb, (_or_pass(state.cube),)
        case "monster":
            return verb, (["", *sorted(state.monsters)], state.cube.squares)
        case "tilt":
            return verb, (FACES,)
        case "portal":
            return verb, (["", *sorted(state.portals)], state.cube.squares)
        case "blank":
            return "pass", ()
        case "place":
            return verb, (list(map(str, state.unplaced)), state.edition.lairs)
    return verb, (state.edition.starts,)


@cache
def _or_pass(cube: Cube) -> tuple[str, ...]:
    return "", *cube.squares


def write_action(state: Nachtwacht, action: str, coder: Encoder) -> None:
    for word, values in zip(action.split()[1:] or [""], _form(state)[1], strict=False):
        coder.choice(word, values)


def read_action(state: Nachtwacht, coder: Decoder, legal: Sequence[str] = ()) -> str:
    action, form = _form(state)
    for values in form:
        if not (word := coder.choice(values)):
            return "pass"
        action = f"{action} {word}"
    return action


def every_action(state: Nachtwacht) -> set[str]:
    edition, squares = state.edition, state.cube.squares
    forms: tuple[tuple[Sequence[str], ...], ...] = (
        (["start", "home"], edition.starts),
        (["place"], [str(score) for score in state.unplaced], edition.lairs),
        (["hero"], squares),
        (["monster", "portal"], squares, squares),
        (["tilt"], FACES),
    )
    return {"pass", *(" ".join(words) for form in forms for words in product(*form))}
