"""Why an action is not legal, in the game's own terms. The rules alone decide that it is not."""

from gloaming.core.errors import IllegalAction
from gloaming.core.i18n import N_, _, ngettext
from gloaming.core.match import not_an_action
from gloaming.nachtwacht.rules.geometry import FACES, TOWN
from gloaming.nachtwacht.rules.state import Nachtwacht
from gloaming.nachtwacht.rules.walks import Walk

_DUE = {
    "start": N_("A hero must pick a start square now."),
    "place": N_("A monster must be put on a lair now."),
    "hero": N_("The hero must walk now."),
    "monster": N_("A monster must be moved now."),
    "home": N_("The hero who was hit must pick a start square now."),
    "tilt": N_("The cube must be tilted now."),
    "portal": N_("Move a portal now, or pass."),
    "blank": N_("The dark blue die is blank: there is nothing to do but pass."),
}


def refuse(state: Nachtwacht, action: str) -> IllegalAction:
    due = state.dice[2] if state.phase == "cube" else state.phase
    verb, *details = action.split(" ")
    if action == "pass":
        return IllegalAction("must-play", _(_DUE[due]))
    if verb not in _DUE or verb == "blank":
        return not_an_action(action)
    if verb != due:
        return IllegalAction("wrong-phase", _(_DUE[due]))
    squares = {"tilt": [], "place": details[1:]}.get(verb, details)
    if not all(square in state.cube.neighbours for square in squares):
        return IllegalAction("no-such-square", _("There is no such square on this cube."))
    match verb, details:
        case ("start" | "home", [square]):
            if square in state.edition.starts:
                return _taken(state, square)
            return IllegalAction("not-a-start", _("That is not a light blue start square."))
        case ("place", [_score, square]):
            if square not in state.edition.lairs:
                return IllegalAction("not-a-lair", _("That is not a dark red lair."))
            if square in state.pieces():
                return _taken(state, square)
            return IllegalAction("no-such-monster", _("No monster with that score is left."))
        case ("hero", [end]):
            return _refuse_hero(state, end)
        case ("monster", [origin, end]):
            return _refuse_monster(state, origin, end)
        case ("tilt", [face]) if face in tuple(FACES):
            return IllegalAction("not-a-quarter-turn", _("The cube tips just a quarter turn."))
        case ("portal", [origin, square]):
            if origin not in state.portals:
                return IllegalAction("no-portal", _("There is no portal on that square."))
            return _asleep() if state.down in (origin[0], square[0]) else _taken(state, square)
    return not_an_action(action)


def _refuse_hero(state: Nachtwacht, end: str) -> IllegalAction:
    origin = state.hero_square(state.turn)
    if state.down in (origin[0], end[0]):
        return _asleep()
    if end in state.portals:
        message = _("Nobody stops on a portal: you come out next to another one.")
        return IllegalAction("ends-on-portal", message)
    if end != origin and end in state.heroes:
        return _taken(state, end)
    return _out_of_reach(state, origin, end, state.dice[0], state.portals - state.asleep())


def _refuse_monster(state: Nachtwacht, origin: str, end: str) -> IllegalAction:
    if origin not in state.monsters:
        return IllegalAction("no-monster", _("There is no monster on that square."))
    if state.down in (origin[0], end[0]):
        return _asleep()
    if end == state.heroes[state.turn]:
        return IllegalAction("own-hero", _("A monster never ends on your own hero."))
    if end in state.heroes:
        if state.down == TOWN:
            message = _("Nobody can be sent home while Schemermeer is face down.")
            return IllegalAction("town-asleep", message)
        if not state.free_starts() and origin not in state.edition.starts:
            message = _("Nobody can be sent home while no start square is free.")
            return IllegalAction("no-free-start", message)
    elif end != origin and end in state.pieces():
        return _taken(state, end)
    return _out_of_reach(state, origin, end, state.dice[1], frozenset())


def _out_of_reach(
    state: Nachtwacht, origin: str, end: str, steps: int, portals: frozenset[str]
) -> IllegalAction:
    if end == origin:
        return IllegalAction("ends-at-origin", _("A walk may not end where it began."))
    cube = state.cube
    over_pieces = Walk(cube, origin, steps, cube.face_bits[state.down], cube.bits(portals))
    if end in over_pieces.ends:
        obstacles = state.pieces() - portals - {origin}
        return _taken(state, next(s for s in over_pieces.path(end)[1:] if s in obstacles))
    if end in Walk(cube, origin, steps, 0, cube.bits(portals)).ends:
        return _asleep()
    message = ngettext(
        "That square is not exactly {n} step away.",
        "That square is not exactly {n} steps away.",
        steps,
    )
    return IllegalAction("wrong-distance", message)


def _taken(state: Nachtwacht, square: str) -> IllegalAction:
    if square in state.heroes:
        hero = state.cast[state.heroes.index(square)].title()
        return IllegalAction("hero-in-the-way", _("{hero} is in the way.", hero=hero))
    if square in state.monsters:
        return IllegalAction("monster-in-the-way", _("A monster is in the way."))
    return IllegalAction("portal-in-the-way", _("A portal is in the way."))


def _asleep() -> IllegalAction:
    return IllegalAction(
        "face-down", _("The down face is asleep: nothing moves on, to or from it.")
    )
