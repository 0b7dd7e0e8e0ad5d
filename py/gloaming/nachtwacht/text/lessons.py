"""The tutorial of Nachtwacht. Keelin learns, and Vladimir is the rival."""

from gloaming.core.i18n import N_
from gloaming.core.state import Json
from gloaming.core.teaching import Cue, Lesson
from gloaming.nachtwacht.rules.edition import BOX

_ASLEEP = {"Ub2": 3, "Ud4": 5}  # Out of the way, so that no capture ends the game early.


def _cube(
    heroes: str, monsters: dict[str, int], phase: str, dice: list[int | str], **rest: object
) -> Json:
    return {
        "game": "nachtwacht",
        "down": "U",
        "heroes": heroes.split(),
        "monsters": monsters,
        "portals": BOX.default["portals"],
        "scores": [0, 0],
        "turn": 0,
        "phase": phase,
        "dice": dice,
    } | rest


_WALK = Lesson(
    N_("Walking"),
    _cube("Tb4 Td2", {"Sd4": 2, "Ed2": 1, **_ASLEEP}, "hero", [3, 2, "blank"]),
    [
        Cue(
            "hero Td5",
            N_("You are Keelin. The light blue die says: walk exactly 3 steps. Tap a lit square!"),
            "die-light-3",
            any_will_do=True,
            unaided=True,
        )
    ],
    N_("One, two, three. Well walked!"),
)
_CAPTURE = Lesson(
    N_("Capturing"),
    _cube("Tb4 Tb2", {"Te3": 2, "Sd4": 1, **_ASLEEP}, "hero", [4, 1, "blank"]),
    [
        Cue(
            "hero Te3",
            N_("That monster is exactly 4 steps away. Tap it to capture it!"),
            "monster-2",
        )
    ],
    N_("Got it! That monster is worth 2 points."),
)
_EDGE = Lesson(
    N_("Over the edge"),
    _cube("Tc2 Td4", {"Nb4": 3, "Sd4": 1, **_ASLEEP}, "hero", [4, 5, "blank"], scores=[2, 0]),
    [
        Cue(
            "hero Nb4",
            N_("Drag the cube to spin it and look round. Then capture the monster over the edge!"),
            "monster-3",
        )
    ],
    N_("Hop! Edges do not stop a hero."),
)
_PORTALS = Lesson(
    N_("Portals"),
    _cube("Sb2 Tb2", {"Ec2": 4, "Nb2": 1, **_ASLEEP}, "hero", [3, 2, "blank"], scores=[5, 0]),
    [
        Cue(
            "hero Ec2",
            N_("Step into one portal and come out of another. Tap the faraway monster!"),
            "portal",
        )
    ],
    N_("Whoosh! The jump costs no step."),
)
_SCARE = Lesson(
    N_("Moving a monster"),
    _cube("Tb4 Se2", {"Sb2": 2, "Ed2": 1, **_ASLEEP}, "monster", [2, 3, "blank"], scores=[9, 4]),
    [
        Cue(
            "monster Sb2 Se2",
            N_("The dark red die moves a monster. Tap the one near Vladimir, then tap Vladimir!"),
            "die-red-3",
            unaided=True,
        ),
        Cue("home Td2"),
    ],
    N_("Boo! Vladimir has to go back to a start square."),
)
_TILT = Lesson(
    N_("Tilting"),
    _cube("Tb4 Eb2", {"Ed2": 4, "Sd4": 1, **_ASLEEP}, "cube", [1, 4, "tilt"], scores=[9, 8]),
    [
        Cue(
            "tilt E",
            N_("The dark blue die says: tilt! Tap the Graveyard, to put Vladimir underneath."),
            "die-tilt",
        )
    ],
    N_("Shh! Everything under the cube sleeps until the next tilt."),
)
_MOVE_PORTAL = Lesson(
    N_("Moving a portal"),
    _cube("Tb4 Td2", {"Ed2": 4, "Sd4": 1, **_ASLEEP}, "cube", [5, 2, "portal"], scores=[9, 8]),
    [
        Cue(
            "portal Sc3 Tc4",
            N_("Now the dark blue die shows a portal. Tap a portal, then any empty square."),
            "die-portal",
            any_will_do=True,
            unaided=True,
        )
    ],
    N_("Nice! A portal close to your hero is a short cut."),
)
_LAST = Lesson(
    N_("The last monster"),
    _cube("Sb4 Eb2", {"Ud2": 5}, "hero", [5, 3, "blank"], down="N", scores=[12, 14]),
    [
        Cue(
            "hero Ud2",
            N_("The game ends with the last monster, and the most points win. Capture it!"),
            "monster-5",
        )
    ],
    N_("17 points to 14. You win!"),
)

LESSONS = (_WALK, _CAPTURE, _EDGE, _PORTALS, _SCARE, _TILT, _MOVE_PORTAL, _LAST)
