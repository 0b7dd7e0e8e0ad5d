"""Why an action is not legal. The reasons are the rules' own bans; this puts them into words."""

from collections.abc import Sequence

from gloaming.core.errors import IllegalAction
from gloaming.core.i18n import N_, _, ngettext
from gloaming.core.match import not_an_action
from gloaming.nachtwacht.rules.geometry import FACES
from gloaming.nachtwacht.rules.state import Nachtwacht
from gloaming.nachtwacht.rules.walks import Bans, Walks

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
_REASONS = {
    "no-such-square": N_("There is no such square on this cube."),
    "not-a-start": N_("That is not a light blue start square."),
    "not-a-lair": N_("That is not a lair."),
    "no-such-monster": N_("No monster with that score is left."),
    "no-monster": N_("There is no monster on that square."),
    "no-portal": N_("There is no portal on that square."),
    "not-a-quarter-turn": N_("The cube tips just a quarter turn."),
    "face-down": N_("The down face is asleep: nothing moves on, to or from it."),
    "ends-at-origin": N_("A walk may not end where it began."),
    "ends-on-portal": N_("Nobody stops on a portal: you come out next to another one."),
    "own-hero": N_("A monster never ends on your own hero."),
    "town-asleep": N_("Nobody can be sent home while Schemermeer is face down."),
    "no-free-start": N_("Nobody can be sent home while no start square is free."),
    "retraces": N_("By our house rule, a walk enters no square twice."),
    "hero-in-the-way": N_("{hero} is in the way."),
    "monster-in-the-way": N_("A monster is in the way."),
    "portal-in-the-way": N_("A portal is in the way."),
}


def refuse(state: Nachtwacht, action: str, names: Sequence[str]) -> IllegalAction:
    verb, *details = action.split(" ")
    if action == "pass":
        return IllegalAction("must-play", _(_DUE[state.due]))
    if verb not in _DUE or verb == "blank":
        return not_an_action(action)
    if verb != state.due:
        return IllegalAction("wrong-phase", _(_DUE[state.due]))
    if not all(map(state.cube.has, {"tilt": [], "place": details[1:]}.get(verb, details))):
        return _because("no-such-square")
    return _reason(state, names, verb, details) or not_an_action(action)


def _reason(
    state: Nachtwacht, names: Sequence[str], verb: str, details: list[str]
) -> IllegalAction | None:
    match verb, details:
        case ("start" | "home", [square]) if square not in state.edition.starts:
            return _because("not-a-start")
        case ("start" | "home", [square]):
            return _ban(state, names, state.occupied(), square)
        case ("place", [_score, lair]) if lair not in state.edition.lairs:
            return _because("not-a-lair")
        case ("place", [_score, lair]):
            return _ban(state, names, state.occupied(), lair) or _because("no-such-monster")
        case ("hero", [end]):
            origin = state.hero_square(state.turn)
            steps = state.hero_steps(state.turn, state.dice[0])
            return _no_walk(state, names, state.hero_walks(state.turn), origin, steps, end)
        case ("monster", [origin, _end]) if origin not in state.monsters:
            return _because("no-monster")
        case ("monster", [origin, end]):
            walks = state.monster_walks(state.turn, origin)
            return _no_walk(state, names, walks, origin, state.dice[1], end)
        case ("tilt", [face]) if face in tuple(FACES):
            return _because("not-a-quarter-turn")
        case ("portal", [origin, _square]) if origin not in state.portals:
            return _because("no-portal")
        case ("portal", [origin, square]):
            return _ban(
                state, names, state.portal_bans(), origin if state.is_asleep(origin) else square
            )
    return None


def _no_walk(
    state: Nachtwacht, names: Sequence[str], walks: Walks, origin: str, steps: int, end: str
) -> IllegalAction | None:
    """For an end that is out of reach, it lifts one kind of obstacle after another."""
    if state.is_asleep(origin):
        return _because("face-down")
    if end == origin:
        return _because("ends-at-origin")
    if ban := _ban(state, names, walks.bans, end):
        return ban
    cube, bit = state.cube, state.cube.bit
    gait, portals = walks.gait, walks.portals
    retracing = Walks(cube, walks.blocked, {}, gait._replace(retrace=True), portals)
    if retracing.ends(origin, steps) & bit[end]:
        return _because("retraces")
    over_pieces = Walks(cube, walks.bans["face-down"], {}, gait, portals)
    if over_pieces.ends(origin, steps) & bit[end]:
        way = [square for square in over_pieces.path(origin, steps, end) if square != origin]
        return _ban(state, names, state.occupied(), next(s for s in way if bit[s] & walks.blocked))
    if Walks(cube, 0, {}, gait, portals).ends(origin, steps) & bit[end]:
        return _because("face-down")
    if not gait.exact:
        message = ngettext(
            "That square is more than {n} step away.",
            "That square is more than {n} steps away.",
            steps,
        )
        return IllegalAction("wrong-distance", message)
    message = ngettext(
        "That square is not exactly {n} step away.",
        "That square is not exactly {n} steps away.",
        steps,
    )
    return IllegalAction("wrong-distance", message)


def _ban(state: Nachtwacht, names: Sequence[str], bans: Bans, square: str) -> IllegalAction | None:
    hero = names[state.heroes.index(square)] if square in state.heroes else ""
    codes = [code for code, squares in bans.items() if squares & state.cube.bit[square]]
    return _because(codes[0], hero) if codes else None


def _because(code: str, hero: str = "") -> IllegalAction:
    return IllegalAction(code, _(_REASONS[code], hero=hero))
