"""The rules of Nachtwacht, for people."""

from gloaming.core.i18n import _
from gloaming.core.teaching import Chapter, Rulebook
from gloaming.nachtwacht.rules.edition import BOX


def rulebook() -> Rulebook:
    return Rulebook(
        summary=[
            (_("Roll three dice, and walk your hero round the cube."), "hero-keelin"),
            (_("Land exactly on a monster to capture it and get its points."), "monster-3"),
            (_("When the last monster is captured, the most points win."), "trophy"),
        ],
        source=_("From the rule sheet"),
        about_source=_("What the Dutch rule sheet says, in our words."),
        chapters=[_cube(), _set_up(), _hero(), _portals(), _monster(), _tilt(), _end()],
        credit=_("Nachtwacht: De Monsters Komen! is a game by Studio 100."),
    )


def _numbers(key: str) -> str:
    return ", ".join(map(str, BOX.default[key]))


def _cube() -> Chapter:
    return Chapter(
        _("The cube"),
        ["rule-net"],
        sourced=[
            _("The board is a cube. One face is the town, Schemermeer."),
            _("A step goes to the next square, never diagonally. It may go over an edge."),
        ],
        reconstructed=[
            _("Each face has {size}×{size} squares.", size=BOX.default["size"]),
            _("The town has four start squares."),
            _("Each side face has two lairs, and the Underworld has four."),
            _("The monsters are worth {scores}.", scores=_numbers("scores")),
            _("The light blue die and the dark red die go from 1 to 6."),
            _("The dark blue die has two tilts, two portals and two blanks."),
        ],
    )


def _set_up() -> Chapter:
    return Chapter(
        _("Setting up"),
        ["hero-keelin", "hero-vladimir", "hero-wilko", "start", "lair"],
        sourced=[
            _("Take a hero, and put it on a free light blue start square in Schemermeer."),
            _("Take turns to put any monster on an empty dark red lair, until none is left."),
            _("A portal goes in the middle of each side face. Schemermeer is on top."),
            _("On your turn, roll all three dice. Use light blue, then dark red, then dark blue."),
        ],
        rulings=[
            _("There are three heroes, so two or three can play."),
            _("Setting up and playing both go in seat order, from the first seat."),
        ],
    )


def _hero() -> Chapter:
    return Chapter(
        _("Light blue: walk your hero"),
        ["die-light-3", "rule-walk"],
        sourced=[
            _("Walk exactly as many steps as the die shows. Heroes and monsters block your way."),
            _("If your last step lands on a monster, you capture it and get its points."),
            _("A hero under the cube cannot walk, but you still use the other two dice."),
        ],
        rulings=[
            _("You may not end on another hero."),
            _("You may retrace your steps, but you may not end where you began."),
            _("If no walk is possible, you skip this die."),
        ],
    )


def _portals() -> Chapter:
    return Chapter(
        _("Portals"),
        ["rule-portal"],
        sourced=[
            _("When you step onto a portal, you may jump to any other. The jump costs no step."),
            _("Walk on from there. One walk may use several portals."),
            _("If you jump on your last step, stand next to the other portal."),
            _("If a monster is on that square, you capture it."),
        ],
        rulings=[
            _("After a jump, you must still take all the steps that are left."),
            _("You may walk over a portal without jumping. Each step onto one allows one jump."),
            _("On your last step you must jump, and land where there is no hero and no portal."),
            _("If there is no such square, you may not take that last step."),
        ],
    )


def _monster() -> Chapter:
    return Chapter(
        _("Dark red: move a monster"),
        ["die-red-2", "rule-scare"],
        sourced=[
            _("Move any one monster exactly as many steps as the die shows, without portals."),
            _("If it ends on another player’s hero, that hero goes back to a start square."),
            _("It may never end on your own hero, nor on any while Schemermeer is underneath."),
        ],
        rulings=[
            _("Heroes, monsters, portals and the face underneath block its way."),
            _("It may retrace its steps, but it may not end where it began."),
            _("You must move a monster if you can. If you cannot, you skip this die."),
            _("The player who is sent back picks a free start square."),
            _("If none would be free, no hero can be sent back."),
            _("The square that the monster has just left counts as free."),
        ],
    )


def _tilt() -> Chapter:
    return Chapter(
        _("Dark blue: change the cube"),
        ["die-tilt", "die-portal", "die-blank", "asleep"],
        sourced=[
            _("Tilt: you must tip the cube onto a side. All the pieces stay on their squares."),
            _("Portal: you may move one portal to any empty square."),
            _("Blank: nothing happens."),
        ],
        rulings=[
            _("You choose which way the cube tilts."),
            _("The face underneath sleeps: no piece enters it, leaves it or moves on it."),
            _("Its portals do not work, and no portal may be moved to it or from it."),
        ],
    )


def _end() -> Chapter:
    return Chapter(
        _("Winning"),
        ["monster-5", "trophy"],
        sourced=[_("The game ends as soon as the last monster is captured. The most points win.")],
        rulings=[_("Players with equal points share the win.")],
        variant=[
            _(
                "The short game is not in the rule sheet. Its monsters are worth {scores}.",
                scores=_numbers("short_scores"),
            )
        ],
    )
