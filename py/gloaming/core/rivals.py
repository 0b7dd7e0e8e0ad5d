"""The computer players who have a name and a face, from the weakest up."""

from typing import NamedTuple

from gloaming.core.i18n import N_


class Rival(NamedTuple):
    """The texts are untranslated."""

    name: str
    skill: int  # 0 plays as `easy`, 100 as `normal` and 200 as `hard`; between those, it mixes.
    habit: str | None  # A key in `bots/habits`.
    about: str
    greeting: str
    on_winning: str
    on_losing: str
    lapses: int = 0  # The percentage of choices at which the habit is forgotten.


# A key is also a kind of seat in links and records, so it never changes.
RIVALS = {
    "fuzz": Rival(
        N_("Little Fuzz"),
        0,
        "explore",
        N_("Dives through every portal and every wall."),
        N_("Ooh, where does this one go?"),
        N_("Did I win? I was only looking around!"),
        N_("That was fun! Again, again!"),
    ),
    "flap": Rival(
        N_("Captain Flap"),
        27,
        "meddle",
        N_("Cannot leave a tile or a portal alone."),
        N_("Everything here is in the wrong place."),
        N_("There! All shipshape."),
        N_("Perhaps I moved one thing too many."),
    ),
    "gloop": Rival(
        N_("Granny Gloop"),
        42,
        "hoard",
        N_("Hoards big monsters, big steps and disks."),
        N_("The big ones are mine, dearie."),
        N_("Another one for my collection."),
        N_("Oh, keep it. You have earned it, dearie."),
    ),
    "croak": Rival(
        N_("Sergeant Croak"),
        60,
        "bully",
        N_("Loves to send you home, and to slam doors."),
        N_("Out so late? Home you go!"),
        N_("Off to bed, quick march!"),
        N_("Hmph. You may stay up a little longer."),
    ),
    "wisp": Rival(
        N_("Lady Wisp"),
        95,
        "haunt",
        N_("Follows you about, and wants your place."),
        N_("Don’t mind me. I am right behind you."),
        N_("Thank you for showing me the way."),
        N_("You slipped right through my fingers."),
    ),
    "hoot": Rival(
        N_("Professor Hoot"),
        100,
        "scheme",
        N_("Shoos your monsters away, and builds before walking."),
        N_("First we think, and then we move."),
        N_("Just as I had calculated."),
        N_("Remarkable! I must write that down."),
    ),
    "howler": Rival(
        N_("Old Howler"),
        200,
        "hurry",
        N_("Runs first, and has no time to move portals."),
        N_("Catch me if you can. Awoo!"),
        N_("Too slow, little cub!"),
        N_("Phew. Let an old wolf catch his breath."),
        lapses=33,  # With none, his habit leaves him no stronger than `normal`.
    ),
    "cinder": Rival(
        N_("King Cinder"),
        200,
        None,
        N_("Has no bad habits, and thinks ahead."),
        N_("The night is mine, and I mean to keep it."),
        N_("The sun can wait a little longer."),
        N_("I bow to you. Let the morning come."),
    ),
}


def portrait(kind: str) -> str:
    """The picture of any computer player."""
    return f"rival-{kind}" if kind in RIVALS else "robot"
