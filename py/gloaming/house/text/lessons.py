"""The tutorials of both houses: one walk through one maze, against a rival who mostly waits."""

from typing import Any

from gloaming.core.i18n import N_
from gloaming.core.state import Json
from gloaming.core.teaching import Cue, Lesson
from gloaming.house.rules.geometry import place_at
from gloaming.house.rules.state import CHOOSABLE, SLOTS

_DOORS = {
    "─": "EW", "│": "NS", "┌": "ES", "┐": "SW", "└": "NE", "┘": "NW",
    "├": "NES", "┤": "NSW", "┬": "ESW", "┴": "NEW", "┼": "NESW",
}  # fmt: skip
_FLOORS = {
    "G": (
        "┬┐┌┬─┐",
        "┌┴┤└┬┤",
        "├─└┬││",
        "│┌┬─┼┘",
        "└┤│┌┴┐",
        "┴┌┴─┬┴",
    ),
    "U": (
        "┌┬─┬─",
        "│└┬┤┐",
        "├─┤└┤",
        "│┌┴┬┘",
        "└┴─┘│",
    ),
}
_TRAPDOORS = ("Ga3", "Gc5", "Ge1", "Ub2")
_MARKED = {
    "Ub4": {"mark": "left", "disk": "trade"},
    "Gf3": {"mark": "half", "disk": "hold"},
}


def _house(pawns: str, mine: str, rivals: str = "mirrors", **rest: Any) -> Json:
    """A random phase begins with these cards. A keyword such as Gc3 changes that tile."""
    upstairs = "stairs" in rest
    tiles: Json = {}
    for floor in "GU" if upstairs else "G":
        for row, line in enumerate(_FLOORS[floor]):
            for column, shape in enumerate(line):
                place = place_at(floor, column, row)
                tile = {"doors": _DOORS[shape], "trapdoor": place in _TRAPDOORS}
                tiles[place] = tile | (_MARKED.get(place, {}) if upstairs else {})
                tiles[place].update(rest.pop(place, {}))
    return {
        "game": "second-story" if upstairs else "haunting-house",
        "tiles": tiles,
        "pawns": pawns.split(),
        "exit": "Gf6",
        "first": 0,
        "phase": "random",
        "cards": [_filled_up(mine), _filled_up(rivals)],
    } | rest


def _filled_up(cards: str) -> list[str]:
    return list(dict.fromkeys([*cards.split(), *CHOOSABLE]))[:SLOTS] if cards else []


def _tile(shape: str, mark: str | None = None, disk: str | None = None) -> Json:
    return {"doors": _DOORS[shape], "mark": mark, "disk": disk}


def _second_story(pawns: str, mine: str, rivals: str = "mirrors", **rest: Any) -> Json:
    return _house(pawns, mine, rivals, **{"stairs": 1, "hands": [[], []]} | rest)


_UNTURNED: Json = {"Gc3": _tile("┌")}
_UNSWITCHED: Json = {"Gd3": _tile("│"), "Ge3": _tile("┬")}
_SECOND_STEP = N_("And now the second step.")
_WALK_ON = N_("The way is open! Your next card is Move One: step through.")

_HAUNTING_HOUSE = (
    Lesson(
        N_("Hallways"),
        _house("Ga1 entrance", "move1", **_UNTURNED, **_UNSWITCHED),
        [
            Cue(
                "step Gb1",
                N_("Race to the Exit! You can walk where two hallways meet. Tap the blue tile."),
                "pawn-0",
            )
        ],
        N_("Good! Hallways let you through, and walls do not."),
    ),
    Lesson(
        N_("Two steps"),
        _house("Gb1 Ga1", "move2", **_UNTURNED, **_UNSWITCHED),
        [
            Cue(
                "step Gb2",
                N_("Your card says what you do. This is Move Two: take the first step."),
                "card-move2",
            ),
            Cue("step Gc2", _SECOND_STEP, "card-move2"),
        ],
        N_("One, two. You are on your way!"),
    ),
    Lesson(
        N_("Turning a tile"),
        _house("Gc2 Gb1", "turn90 move1", **_UNTURNED, **_UNSWITCHED),
        [
            Cue(
                "turn Gc3 left",
                N_("A wall is in the way. Tap the tile behind it, and turn it to the left."),
                "card-turn90",
            ),
            Cue("pass"),
            Cue("step Gc3", _WALK_ON, "card-move1"),
        ],
        N_("Clever! You made your own way."),
    ),
    Lesson(
        N_("Switching tiles"),
        _house("Gc3 Gb1", "tiles move1", **_UNSWITCHED),
        [
            Cue(
                "tiles Gd3 Ge3",
                N_("The next tile does not fit. Tap it, then tap its neighbour, to switch them."),
                "card-tiles",
            ),
            Cue("pass"),
            Cue("step Gd3", _WALK_ON, "card-move1"),
        ],
        N_("Well done! This house never keeps still."),
    ),
    Lesson(
        N_("Through the wall"),
        _house("Gd3 Gb2", "passage"),
        [
            Cue(
                "step Gd4",
                N_("With Secret Passage you walk right through a wall. Try it!"),
                "card-passage",
                any_will_do=True,
            )
        ],
        N_("Just like a ghost!"),
    ),
    Lesson(
        N_("Surprise cards"),
        _house("Gd4 Gc2", "trapdoor", "exit", first=1),
        [
            Cue(
                "exit Ga6",
                N_("Each round starts with four surprise cards. Oh no, the Robot got Move Exit!"),
                "card-exit",
            ),
            Cue(
                "fall Gc5",
                N_("The Exit has moved! Your surprise is Trap Door: tap the nearest trapdoor."),
                "card-trapdoor",
            ),
        ],
        N_("Lucky you! That is closer to the Exit."),
    ),
    Lesson(
        N_("Making a plan"),
        _house("Gc5 Gd2", "", "", exit="Ga6", phase="plan"),
        [
            Cue(
                "plan turn180 passage move1 move2",
                N_("After the surprises, you choose four cards yourself. Follow the blue arrow!"),
                "card-back",
                unaided=True,
            )
        ],
        N_("A fine plan! Let us see if it works."),
    ),
    Lesson(
        N_("The way out"),
        _house(
            "Gc5 Gd2",
            "turn180 passage move1 move2",
            "move1 places passage",
            exit="Ga6",
            phase="chosen",
        ),
        [
            Cue(
                "turn Gb6 half",
                N_("Your cards come up one by one. First, turn this tile halfway round."),
                "card-turn180",
            ),
            Cue("step Ge2"),
            Cue("step Gb5", N_("Now slip through the wall."), "card-passage"),
            Cue("pass"),
            Cue("step Gb6", N_("Step onto the tile that you turned."), "card-move1"),
            Cue("step Ge1"),
            Cue("step Ga6", N_("Only two steps to go!"), "card-move2"),
            Cue("step exit", N_("The first one out wins. Tap the Exit!"), "exit"),
        ],
        N_("You escaped. You win!"),
    ),
)

_SECOND_STORY = (
    Lesson(
        N_("The Stairs"),
        _second_story("Ue1 Uc3", "move2"),
        [
            Cue(
                "step stairs",
                N_("You start upstairs, and only the Stairs lead down. Step onto them!"),
                "stairs",
            ),
            Cue("step Ga1", _SECOND_STEP, "card-move2"),
        ],
        N_("Welcome to the ground floor!"),
    ),
    Lesson(
        N_("Marked tiles"),
        _second_story("Ga1 Ud2", "move2", Gb1=_tile("┘", "left")),
        [
            Cue(
                "step Gb1",
                N_("A tile with an arrow turns when you step on it. Hop on!"),
                "mark-left",
            ),
            Cue("step Gb2", N_("It turned, and a new way is open. Step through!"), "card-move2"),
        ],
        N_("Wheee! It turns every time someone steps on it."),
    ),
    Lesson(
        N_("Finding a disk"),
        _second_story("Gb2 Ud1", "move1", Gc2=_tile("┴", "left", "cancel")),
        [Cue("step Gc2", N_("A secret disk lies on that tile. Go and get it!"), "disk-back")],
        N_("It is yours! Keep it for the right moment."),
    ),
    Lesson(
        N_("A Ghost"),
        _second_story("Gc2 Ue1", "move2", hands=[["cancel"], []], Gc1=_tile("┌", "right", "ghost")),
        [
            Cue("step Gc1", N_("Another disk! What could this one be?"), "disk-back"),
            Cue(
                "step Gc3",
                N_("Boo! A Ghost scared you back. Take your second step another way."),
                "ghost",
                any_will_do=True,
            ),
        ],
        N_("Brave! That Ghost is gone for good."),
    ),
    Lesson(
        N_("Stopping a card"),
        _second_story("Gc3 Gf6", "move1", "move1", first=1, hands=[["cancel"], []]),
        [
            Cue(
                "disk cancel",
                N_("The Robot is about to step out and win! Tap your disk and play it."),
                "disk-cancel",
            )
        ],
        N_("Phew! Cancel Card stops any card."),
    ),
    Lesson(
        N_("Trading cards"),
        _second_story("Gc3 Gf5", "mirrors", "move1", hands=[["trade"], []]),
        [
            Cue(
                "disk trade 1",
                N_("Your card does nothing. Tap your disk, then the Robot, to trade cards."),
                "disk-trade",
            ),
            Cue(
                "step Gd3",
                N_("Now Move One is yours. Take the step!"),
                "card-move1",
                any_will_do=True,
            ),
        ],
        N_("Ha! The Robot is stuck with the mirrors."),
    ),
    Lesson(
        N_("Fooling a Ghost"),
        _second_story("Gd4 Gf2", "move1", hands=[["switch"], []], Ge4=_tile("┼", "half", "ghost")),
        [
            Cue("step Ge4", N_("Do you dare to look at this disk?"), "disk-back"),
            Cue(
                "disk switch Ge4 Gf3",
                N_("A Ghost! Tap your disk, then another disk on the board, to switch them."),
                "disk-switch",
                any_will_do=True,
            ),
        ],
        N_("The Ghost is over there now, and you got a new disk."),
    ),
    Lesson(
        N_("Holding a tile"),
        _second_story("Ge4 Gf2", "move2", hands=[["hold"], []], Ge5=_tile("┴", "left")),
        [
            Cue("step Ge5", N_("This marked tile leads towards the Exit. Step on!"), "mark-left"),
            Cue(
                "disk hold",
                N_("It is about to turn the wrong way! Tap your disk and play it."),
                "disk-hold",
            ),
            Cue("step Gf5", N_("The tile kept still. Take your second step."), "card-move2"),
        ],
        N_("Just in time! In a real game too, your disk waits for you."),
    ),
    Lesson(
        N_("The way out"),
        _second_story("Gf5 Gf2", "move2", Gf6=_tile("┘", "right")),
        [
            Cue("step Gf6", N_("Only two steps to go!"), "card-move2"),
            Cue("step exit", N_("The first one out wins. Tap the Exit!"), "exit"),
        ],
        N_("You escaped. You win!"),
    ),
)

LESSONS = {"haunting-house": _HAUNTING_HOUSE, "second-story": _SECOND_STORY}
