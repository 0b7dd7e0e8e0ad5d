"""The rules of Nachtwacht, for people."""

from gloaming.core.errors import BadOptions
from gloaming.core.i18n import _
from gloaming.core.state import Ruleset
from gloaming.core.teaching import Chapter, Rulebook, helping_hand, under_house_rules
from gloaming.core.validation import Field
from gloaming.nachtwacht.rules.edition import BOX, CUBE_DIE, Edition
from gloaming.nachtwacht.rules.geometry import TOWN, bordering, square_at
from gloaming.nachtwacht.rules.options import (
    EXACT,
    MONSTERS_CROSS_PORTALS,
    RETRACE,
    SHORT,
    VARIANTS,
)
from gloaming.nachtwacht.rules.state import Nachtwacht


def rulebook(state: Nachtwacht) -> Rulebook:
    """For a state before the set-up."""
    box, ruleset = state.edition, state.ruleset
    exactly = _("Land exactly on a monster to capture it and get its points.")
    capture = (
        exactly
        if EXACT.holds(ruleset)
        else _("Land on a monster to capture it and get its points.")
    )
    return Rulebook(
        summary=[
            (_("Roll three dice, and walk your hero round the cube."), "hero-keelin"),
            (capture, "monster-3"),
            (_("When the last monster is captured, the most points win."), "trophy"),
        ],
        source=_("From the rule sheet"),
        about_source=_("What the Dutch rule sheet says, in our words."),
        chapters=[
            _cube(box),
            _set_up(box),
            _hero(ruleset),
            *([_portals(ruleset)] if box.portals else []),
            _monster(ruleset),
            _tilt(box),
            _end(state),
            *helping_hand(ruleset, VARIANTS),
        ],
        credit=_("Nachtwacht: De Monsters Komen! is a game by Studio 100."),
    )


def _numbers(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers))


def _cube(box: Edition) -> Chapter:
    return Chapter(
        _("The cube"),
        ["rule-net"],
        sourced=[
            _("The board is a cube. One face is the town, Schemermeer."),
            _("A step goes to the next square, never diagonally. It may go over an edge."),
        ],
        reconstructed=[
            _("Each face has {size}×{size} squares.", size=box.size),
            _(
                "Start squares: {starts}. Lairs: {lairs}. Portals: {portals}.",
                starts=len(box.starts),
                lairs=len(box.lairs),
                portals=len(box.portals),
            ),
            _("The monsters are worth {scores}.", scores=_numbers(box.scores)),
            _("The light blue die shows {faces}.", faces=_numbers(box.light_blue)),
            _("The dark red die shows {faces}.", faces=_numbers(box.dark_red)),
            _(
                "On the dark blue die: {tilt} × tilt, {portal} × portal, {blank} × blank.",
                **{face: box.dark_blue.count(face) for face in CUBE_DIE},
            ),
        ],
    )


def _set_up(box: Edition) -> Chapter:
    middles = {square_at(face, box.size // 2, box.size // 2) for face in bordering(TOWN)}
    portals = (
        _("A portal goes in the middle of each side face. Schemermeer is on top.")
        if set(box.portals) == middles
        else _("The portals go on their squares. Schemermeer is on top.")
    )
    portals = portals if box.portals else _("Schemermeer is on top.")
    return Chapter(
        _("Setting up"),
        ["hero-keelin", "hero-vladimir", "hero-wilko", "start", "lair"],
        sourced=[
            _("Take a hero, and put it on a free light blue start square in Schemermeer."),
            _("Take turns to put any monster on an empty lair, until none is left."),
            portals,
            _("On your turn, roll all three dice. Use light blue, then dark red, then dark blue."),
        ],
        rulings=[
            _("There are three heroes, so two or three can play."),
            _("Setting up and playing both go in seat order, from the first seat."),
        ],
    )


def _hero(ruleset: Ruleset) -> Chapter:
    exactly = _("Walk exactly as many steps as the die shows.")
    retrace = _("You may retrace your steps.")
    chapter = Chapter(
        _("Light blue: walk your hero"),
        ["die-light-3", "rule-walk"],
        sourced=[
            exactly,
            _("Heroes and monsters block your way."),
            _("If your last step lands on a monster, you capture it and get its points."),
            _("A hero under the cube cannot walk, but you still use the other two dice."),
        ],
        rulings=[
            _("You may not end on another hero."),
            retrace,
            _("You may not end where you began."),
            _("If no walk is possible, you skip this die."),
        ],
    )
    return under_house_rules(chapter, ruleset, {RETRACE: [retrace], EXACT: [exactly]})


def _portals(ruleset: Ruleset) -> Chapter:
    all_steps = _("After a jump, you must still take all the steps that are left.")
    chapter = Chapter(
        _("Portals"),
        ["rule-portal"],
        sourced=[
            _("When you step onto a portal, you may jump to any other. The jump costs no step."),
            _("Walk on from there. One walk may use several portals."),
            _("If you jump on your last step, stand next to the other portal."),
            _("If a monster is on that square, you capture it."),
        ],
        rulings=[
            all_steps,
            _("You may walk over a portal without jumping. Each step onto one allows one jump."),
            _("On your last step you must jump, and land where there is no hero and no portal."),
            _("If there is no such square, you may not take that last step."),
        ],
    )
    return under_house_rules(chapter, ruleset, {EXACT: [all_steps]})


def _monster(ruleset: Ruleset) -> Chapter:
    exactly = _("It takes exactly as many steps as the die shows.")
    portals, retrace = _("Portals block its way too."), _("It may retrace its steps.")
    chapter = Chapter(
        _("Dark red: move a monster"),
        ["die-red-2", "rule-scare"],
        sourced=[
            _("Move any one monster. It never jumps through a portal."),
            exactly,
            _("If it ends on another player’s hero, that hero goes back to a start square."),
            _("It may never end on your own hero, nor on any while Schemermeer is underneath."),
        ],
        rulings=[
            _("Heroes, monsters and the face underneath block its way."),
            portals,
            retrace,
            _("It may not end where it began."),
            _("You must move a monster if you can. If you cannot, you skip this die."),
            _("The player who is sent back picks a free start square."),
            _("If none would be free, no hero can be sent back."),
            _("The square that the monster has just left counts as free."),
        ],
    )
    overruled = {RETRACE: [retrace], EXACT: [exactly], MONSTERS_CROSS_PORTALS: [portals]}
    return under_house_rules(chapter, ruleset, overruled)


def _tilt(box: Edition) -> Chapter:
    sides = {
        "tilt": _("Tilt: you must tip the cube onto a side. All the pieces stay on their squares."),
        "portal": _("Portal: you may move one portal to any empty square."),
        "blank": _("Blank: nothing happens."),
    }
    on_the_die = [side for side in CUBE_DIE if side in box.dark_blue]
    return Chapter(
        _("Dark blue: change the cube"),
        [*[f"die-{side}" for side in on_the_die], "asleep"],
        sourced=[sides[side] for side in on_the_die],
        rulings=[
            *[_("You choose which way the cube tilts.")] * ("tilt" in on_the_die),
            _("The face underneath sleeps: no piece enters it, leaves it or moves on it."),
            _("Its portals do not work, and no portal may be moved to it or from it."),
        ],
    )


def _short_scores(state: Nachtwacht) -> list[int]:
    """Those of this game if it is short, or else those that a short game would get."""
    box = state.edition
    if state.unplaced and list(state.unplaced) != sorted(box.scores):
        return list(state.unplaced)
    short = BOX.complete(Field(box.corrections or {}, BadOptions), {SHORT.key: True})
    return sorted(short["short_scores"])


def _end(state: Nachtwacht) -> Chapter:
    return Chapter(
        _("Winning"),
        ["monster-5", "trophy"],
        sourced=[_("The game ends as soon as the last monster is captured. The most points win.")],
        rulings=[_("Players with equal points share the win.")],
        variant=[
            _(
                "The short game is not in the rule sheet. Its monsters are worth {scores}.",
                scores=_numbers(_short_scores(state)),
            )
        ],
    )
