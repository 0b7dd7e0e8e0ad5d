"""Nachtwacht in words and pictures: the log, hints, and the board read aloud."""

from collections.abc import Sequence
from itertools import groupby

from gloaming.core.i18n import N_, _, ngettext
from gloaming.core.spec import Remark
from gloaming.core.state import Event, Transition
from gloaming.nachtwacht.rules import events
from gloaming.nachtwacht.rules.state import Nachtwacht
from gloaming.nachtwacht.text.monsters import monster_art as monster_art
from gloaming.nachtwacht.text.monsters import monster_name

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


def place_name(face: str) -> str:
    return _(_PLACES[face])


def square_name(square: str) -> str:
    return f"{place_name(square[0])} {square[1:]}"


def points(score: int) -> str:
    return ngettext("{n} point", "{n} points", score)


def avatar(view: Nachtwacht, seat: int) -> str:
    return f"hero-{view.cast[seat]}"


def dice_art(dice: Sequence[object]) -> list[str]:
    return [f"die-light-{dice[0]}", f"die-red-{dice[1]}", f"die-{dice[2]}"]


def progress(view: Nachtwacht, seat: int) -> float:
    return view.scores[seat]


def standing(view: Nachtwacht, seat: int) -> str:
    return points(view.scores[seat])


def narrate(event: Event, view: Nachtwacht, names: Sequence[str]) -> Remark:
    name, hero = names[event.seat], avatar(view, event.seat)

    def say(text: str, square: str, **values: object) -> str:
        return _(text, name=name, square=square_name(square), **values)

    match event:
        case events.Started(square=square):
            return say(N_("{name} starts on {square}."), square), hero
        case events.Placed(square=square, score=score):
            text = N_("{name} puts a monster worth {score} on {square}.")
            return say(text, square, score=score), monster_art(view, score)
        case events.Rolled(dice=dice):
            return _(_ROLLS[dice[2]], name=name, hero=dice[0], monster=dice[1]), dice_art(dice)[0]
        case events.HeroWalked(path=path):
            return say(N_("{name} walks to {square}."), path()[-1]), hero
        case events.Captured(score=score):
            return ngettext(
                "{name} captures {monster} and gets {n} point!",
                "{name} captures {monster} and gets {n} points!",
                score,
                name=name,
                monster=monster_name(view, score),
            ), monster_art(view, score)
        case events.MonsterWalked(path=path, score=score):
            return say(N_("{name} moves a monster to {square}."), path()[-1]), monster_art(
                view, score
            )
        case events.WasHit():
            return _("The monster sends {name} home!", name=name), hero
        case events.WentHome(square=square):
            return say(N_("{name} goes back to {square}."), square), hero
        case events.Tilted(was=was, down=down):
            text = N_("{name} tilts the cube: {down} falls asleep and {up} wakes up.")
            return _(text, name=name, down=place_name(down), up=place_name(was)), "die-tilt"
        case events.PortalMoved(square=square):
            return say(N_("{name} moves a portal to {square}."), square), "portal"
        case events.Passed(asleep=True):
            return _("{name} is asleep under the cube and cannot walk.", name=name), "asleep"
        case events.Passed(phase="hero"):
            return _("{name} is blocked and cannot walk.", name=name), hero
        case events.Passed(phase="monster"):
            return _("No monster can move."), "monster-1"
        case events.Passed(die="portal"):
            return _("{name} leaves the portals where they are.", name=name), "die-portal"
        case events.Passed():
            return _("Blank: the cube stays."), "die-blank"
    return _("The last monster has been captured."), "trophy"


def why_forced(view: Nachtwacht) -> str:
    return _("There is no other choice.")


def recap(transitions: Sequence[Transition[Nachtwacht]], names: Sequence[str], seat: int) -> str:
    """What happened to that seat in whole sentences; then a few words for each thing done."""
    told = [each for each in transitions if not _is_filler(each.event)]
    if told[:-1] and isinstance(told[-1].event, events.Rolled):
        told.pop()  # Those dice are still in sight.
    lines = [
        narrate(event, after, names)[0] for event, _before, after in told if event.seat == seat
    ]
    others = [each for each in told if each.event.seat != seat]
    for turn, own in groupby(others, key=lambda transition: transition.after.turn):
        if deeds := [deed for transition in own if (deed := _deed(transition, names))]:
            lines.append(_("{name}: {deeds}.", name=names[turn], deeds=", ".join(deeds)))
    return " ".join(lines)


def _is_filler(event: Event) -> bool:
    return isinstance(event, events.Passed) and event.phase == "cube"


def _deed(transition: Transition[Nachtwacht], names: Sequence[str]) -> str | None:
    event, _before, after = transition
    match event:
        case events.Rolled(dice=dice):
            return _("rolled {hero} and {monster}", hero=dice[0], monster=dice[1])
        case events.Started() | events.Placed():
            return _("put a piece on {square}", square=square_name(event.square))
        case events.HeroWalked() if after.hero_square(event.seat) not in after.monsters:
            return _("walked to {square}", square=square_name(after.hero_square(event.seat)))
        case events.Captured(score=score):
            return _("captured a monster (+{score})", score=score)
        case events.MonsterWalked(path=path):
            return _("moved a monster to {square}", square=square_name(path()[-1]))
        case events.WasHit():
            return _("sent {name} home", name=names[event.seat])
        case events.WentHome(square=square):
            return _("{name} went to {square}", name=names[event.seat], square=square_name(square))
        case events.Tilted(down=down):
            return _("put {place} to sleep", place=place_name(down))
        case events.PortalMoved():
            return _("moved a portal")
        case events.Passed(phase="hero", asleep=asleep):
            return _("asleep, so no walk") if asleep else _("blocked, so no walk")
        case events.Passed(phase="monster"):
            return _("no monster could move")
    return None


def describe(action: str, view: Nachtwacht, names: Sequence[str]) -> str:
    """What an action of this position would do."""
    match action.split():
        case ["start", square]:
            return _("Start on {square}.", square=square_name(square))
        case ["home", square]:
            return _("Go back to {square}.", square=square_name(square))
        case ["place", score, square]:
            text = N_("Put a monster worth {score} on {square}.")
            return _(text, score=score, square=square_name(square))
        case ["hero", square] if square in view.monsters:
            text = N_("Capture the monster worth {score} on {square}.")
            return _(text, score=view.monsters[square], square=square_name(square))
        case ["hero", square]:
            return _("Walk to {square}.", square=square_name(square))
        case ["monster", origin, square] if square in view.heroes:
            text = N_("Send {name} home with the monster on {origin}.")
            return _(text, name=names[view.heroes.index(square)], origin=square_name(origin))
        case ["monster", origin, square]:
            text = N_("Move the monster on {origin} to {square}.")
            return _(text, origin=square_name(origin), square=square_name(square))
        case ["tilt", face]:
            return _("Tilt the cube so that {place} falls asleep.", place=place_name(face))
        case ["portal", origin, square]:
            text = N_("Move the portal on {origin} to {square}.")
            return _(text, origin=square_name(origin), square=square_name(square))
    return _("Leave the portals where they are.") if view.due == "portal" else _("Pass.")


def waiting(view: Nachtwacht, names: Sequence[str]) -> Remark:
    if view.winners:
        return _("The last monster has been captured."), "trophy"
    if view.due != "portal" and "pass" in view.legal_actions():
        return narrate(view.trace("pass")[0].event, view, names)
    return _(_BUSY[view.due], name=names[view.to_move]), avatar(view, view.to_move)


def board_text(view: Nachtwacht, names: Sequence[str]) -> list[str]:
    lines = [_("{place} is face down and asleep.", place=place_name(view.down))]
    for name, square, score in zip(names, view.heroes, view.scores, strict=True):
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
    for square, score in sorted(view.monsters.items()):
        text = N_("A monster worth {score} is on {square}.")
        lines.append(_(text, score=score, square=square_name(square)))
    lines += [_("A portal is on {square}.", square=square_name(at)) for at in sorted(view.portals)]
    if view.dice[0] and view.phase != "over":
        hero, monster, cube = view.dice
        lines.append(_(_ROLLS[cube], name=names[view.turn], hero=hero, monster=monster))
    return lines
