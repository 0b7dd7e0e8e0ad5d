"""Nachtwacht in words and pictures: the log, hints, and the board read aloud."""

from collections.abc import Sequence

from gloaming.core.game import Event, Json
from gloaming.core.i18n import N_, _, ngettext
from gloaming.nachtwacht.rules.state import HEROES

_PLACES = {
    "T": N_("Schemermeer"),
    "N": N_("Forest"),
    "E": N_("Graveyard"),
    "S": N_("Pumpkin Field"),
    "W": N_("Lake"),
    "U": N_("Underworld"),
}
_ROLLS = {
    "tilt": N_("{name} rolls {hero}, {monster} and a tilt."),
    "portal": N_("{name} rolls {hero}, {monster} and a portal."),
    "blank": N_("{name} rolls {hero}, {monster} and a blank."),
}
_BUSY = {
    "start": N_("{name} is picking a start square."),
    "place": N_("{name} is placing a monster."),
    "hero": N_("{name} is choosing where to walk."),
    "monster": N_("{name} is moving a monster."),
    "home": N_("{name} is going back to a start square."),
    "tilt": N_("{name} is tilting the cube."),
    "portal": N_("{name} may move a portal."),
}
_MONSTER_PICTURES = 5


def place_name(face: str) -> str:
    return _(_PLACES[face])


def square_name(square: str) -> str:
    return f"{place_name(square[0])} {square[1:]}"


def points(score: int) -> str:
    return ngettext("{n} point", "{n} points", score)


def avatar(view: Json, seat: int) -> str:
    return f"hero-{view.get('cast', HEROES)[seat]}"


def monster_art(score: int) -> str:
    return f"monster-{min(score, _MONSTER_PICTURES)}"


def dice_art(dice: Sequence[object]) -> list[str]:
    return [f"die-light-{dice[0]}", f"die-red-{dice[1]}", f"die-{dice[2]}"]


def standing(view: Json, seat: int) -> str:
    return points(view["scores"][seat])


def tell(event: Event, names: Sequence[str]) -> str | None:
    """The log's sentence, if the event deserves one."""
    facts, name = event.facts, names[event.seat]
    square = square_name(facts["square"]) if "square" in facts else ""
    match event.kind:
        case "start":
            return _("{name} starts on {square}.", name=name, square=square)
        case "place":
            text = N_("{name} puts a monster worth {score} on {square}.")
            return _(text, name=name, score=facts["score"], square=square)
        case "roll":
            hero, monster, cube = facts["dice"]
            return _(_ROLLS[cube], name=name, hero=hero, monster=monster)
        case "hero":
            return _("{name} walks to {square}.", name=name, square=square_name(facts["path"][-1]))
        case "capture":
            return ngettext(
                "{name} captures a monster and gets {n} point!",
                "{name} captures a monster and gets {n} points!",
                facts["score"],
                name=name,
            )
        case "monster":
            square = square_name(facts["path"][-1])
            return _("{name} moves a monster to {square}.", name=name, square=square)
        case "hit":
            return _("The monster sends {name} home!", name=name)
        case "home":
            return _("{name} goes back to {square}.", name=name, square=square)
        case "tilt":
            text = N_("{name} tilts the cube: {down} falls asleep and {up} wakes up.")
            return _(text, name=name, down=place_name(facts["down"]), up=place_name(facts["was"]))
        case "portal":
            return _("{name} moves a portal to {square}.", name=name, square=square)
        case "pass":
            return _why_pass(facts, name)
        case "over":
            return _("The last monster has been captured.")
    return None


def _why_pass(facts: Json, name: str) -> str:
    if facts["asleep"]:
        return _("{name} is asleep under the cube and cannot walk.", name=name)
    if facts["phase"] == "hero":
        return _("{name} is blocked and cannot walk.", name=name)
    if facts["phase"] == "monster":
        return _("No monster can move.")
    if facts["die"] == "portal":
        return _("{name} leaves the portals where they are.", name=name)
    return _("The dark blue die is blank: the cube stays as it is.")


def picture(event: Event, view: Json) -> str:
    facts = event.facts
    match event.kind:
        case "place" | "monster" | "capture":
            return monster_art(facts["score"])
        case "roll":
            return dice_art(facts["dice"])[0]
        case "tilt":
            return "die-tilt"
        case "portal":
            return "portal"
        case "over":
            return "trophy"
        case "pass" if facts["asleep"]:
            return "asleep"
        case "pass" if facts["phase"] == "monster":
            return monster_art(1)
        case "pass" if facts["phase"] == "cube":
            return f"die-{facts['die']}"
    return avatar(view, event.seat)


def describe(action: str, view: Json, names: Sequence[str]) -> str:
    """What an action of this position would do."""
    match action.split():
        case ["start", square]:
            return _("Start on {square}.", square=square_name(square))
        case ["home", square]:
            return _("Go back to {square}.", square=square_name(square))
        case ["place", score, square]:
            text = N_("Put a monster worth {score} on {square}.")
            return _(text, score=score, square=square_name(square))
        case ["hero", square] if square in view["monsters"]:
            text = N_("Capture the monster worth {score} on {square}.")
            return _(text, score=view["monsters"][square], square=square_name(square))
        case ["hero", square]:
            return _("Walk to {square}.", square=square_name(square))
        case ["monster", origin, square] if square in view["heroes"]:
            text = N_("Send {name} home with the monster on {origin}.")
            return _(text, name=names[view["heroes"].index(square)], origin=square_name(origin))
        case ["monster", origin, square]:
            text = N_("Move the monster on {origin} to {square}.")
            return _(text, origin=square_name(origin), square=square_name(square))
        case ["tilt", face]:
            return _("Tilt the cube so that {place} falls asleep.", place=place_name(face))
        case ["portal", origin, square]:
            text = N_("Move the portal on {origin} to {square}.")
            return _(text, origin=square_name(origin), square=square_name(square))
    return _("Leave the portals where they are.") if due(view) == "portal" else _("Pass.")


def due(view: Json) -> str:
    """The phase, or in the cube's phase what the dark blue die shows."""
    return str(view["dice"][2] if view["phase"] == "cube" else view["phase"])


def decider(view: Json) -> int:
    return int(view["heroes"].index(None) if view["phase"] == "home" else view["turn"])


def waiting(view: Json, names: Sequence[str]) -> tuple[str, str]:
    """What is going on while no person chooses, and a picture of it."""
    seat, task = decider(view), due(view)
    if task == "over":
        return _("The last monster has been captured."), "trophy"
    facts = {"phase": view["phase"], "die": task, "asleep": False}
    if task == "hero":
        facts["asleep"] = view["heroes"][seat][0] == view["down"]
    monsters_sleep = all(square[0] == view["down"] for square in view["monsters"])
    if facts["asleep"] or task == "blank" or (task == "monster" and monsters_sleep):
        return _why_pass(facts, names[seat]), picture(Event("pass", seat, facts), view)
    return _(_BUSY[task], name=names[seat]), avatar(view, seat)


def board_text(view: Json, names: Sequence[str]) -> list[str]:
    lines = [_("{place} is face down and asleep.", place=place_name(view["down"]))]
    for name, square, score in zip(names, view["heroes"], view["scores"], strict=True):
        if square:
            lines.append(
                ngettext(
                    "{name} stands on {square} and has {n} point.",
                    "{name} stands on {square} and has {n} points.",
                    score,
                    name=name,
                    square=square_name(square),
                )
            )
        else:
            lines.append(_("{name} is not on the cube.", name=name))
    for square, score in view["monsters"].items():
        text = N_("A monster worth {score} is on {square}.")
        lines.append(_(text, score=score, square=square_name(square)))
    lines += [_("A portal is on {square}.", square=square_name(at)) for at in view["portals"]]
    if view["dice"] and view["phase"] != "over":
        hero, monster, cube = view["dice"]
        lines.append(_(_ROLLS[cube], name=names[view["turn"]], hero=hero, monster=monster))
    return lines
