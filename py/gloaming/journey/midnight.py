"""The second third: the last rules, and the first tactics."""

from gloaming.core.i18n import N_
from gloaming.journey import goals
from gloaming.journey.deals import (
    BLANK,
    HAUNTED,
    PLANNED,
    SMALL_DIE,
    cube,
    house,
    second_story,
    tiles,
)
from gloaming.journey.night import Night, Words

NIGHTS = (
    Night(
        "big-one",
        "monster-5",
        Words(
            N_("The big one"),
            N_(
                "One monster is worth more than all the others together, and Granny Gloop knows it."
            ),
            N_("If you cannot capture the big one, move it out of your rival’s reach."),
        ),
        ("gloop",),
        cube(4, [1, 1, 1, 1, 1, 6], "Nb2 Nc3 Eb2 Ec3 Sb2 Sc3 Wb2 Wc3", dark_blue=BLANK),
        (goals.captures(4), goals.STAY_OUT),
    ),
    Night(
        "dead-ends",
        "card-turn90",
        Words(
            N_("Dead ends"),
            N_("One hallway after another ends in a wall, and Sergeant Croak slams the rest shut."),
            N_("Switch Two Tiles can pull a crossing into your way."),
        ),
        ("croak",),
        house("Gc3 Gc2", PLANNED, plain=tiles(2, 8, 3, 4, 14)),
        (goals.walls(3), goals.plans(3)),
    ),
    Night(
        "curfew",
        "monster-3b",
        Words(
            N_("Curfew"),
            N_("Sergeant Croak has drilled the monsters, and they run faster than you."),
            N_("Being sent home can help: pick the start square nearest to a monster."),
        ),
        ("croak",),
        cube(
            3,
            [1, 1, 2, 2, 3],
            "Na2 Nc2 Eb1 Eb3 Sa2 Sc2 Wb1 Wb3",
            light_blue=SMALL_DIE,
            dark_red=[3, 4, 5, 6],
            dark_blue=BLANK,
        ),
        (goals.SEND_HOME, goals.captures(4)),
    ),
    Night(
        "pocketful",
        "disk-cancel",
        Words(
            N_("A pocketful of tricks"),
            N_("You find three disks in your pocket, and each of them works once."),
            N_("Tap your disks, and keep Cancel Card for your rival’s Move Two."),
        ),
        ("croak",),
        second_story("Ga2 Ga2", PLANNED, hands=[["cancel", "hold", "trade"], ["cancel"]]),
        (goals.PLAY_A_DISK, goals.lead(3)),
    ),
    Night(
        "shadow",
        "card-places",
        Words(
            N_("Your shadow"),
            N_("Lady Wisp starts at your side, and would love to be where you are."),
            N_("Switch Places only reaches the next tile. Stay two tiles ahead."),
        ),
        ("wisp",),
        house("Gb2 Gb2", PLANNED),
        (goals.SWAP, goals.lead(3)),
    ),
    Night(
        "ghosts",
        "ghost",
        Words(
            N_("Ghosts everywhere"),
            N_("Lady Wisp has invited her family, and they hide under nearly every disk."),
            N_("A Ghost scares only once. Walk round the disks, or let your rival go first."),
        ),
        ("wisp",),
        second_story(
            "Ga2 Ga2", PLANNED, {"expansion": HAUNTED, "disks": {"ghost": 24, "switch": 4}}
        ),
        (goals.plans(4), goals.FEARLESS),
    ),
    Night(
        "crowd",
        "hero-wilko",
        Words(
            N_("Three’s a crowd"),
            N_("At midnight two rivals turn up, and there are not enough monsters to go round."),
            N_("Hinder whoever has the most points, and leave the other alone."),
        ),
        ("wisp", "fuzz"),
        cube(
            3,
            [1, 1, 1, 2, 2, 3, 4],
            "Na2 Nc2 Eb1 Eb3 Sa2 Sc2 Wb1 Wb3",
            light_blue=[1, 2, 3, 4],
            dark_red=SMALL_DIE,
            dark_blue=BLANK,
        ),
        (goals.FIRST_CAPTURE, goals.captures(3)),
    ),
    Night(
        "trapdoors",
        "trapdoor",
        Words(
            N_("Rotten floors"),
            N_("The floor is full of trapdoors, and a fall may be a short cut."),
            N_("When two trapdoors are equally near, you choose. Fall towards the Exit."),
        ),
        ("wisp",),
        house("Gc3 Gb2", plain=tiles(3, 8, 4, 5, 0), trapdoor=tiles(3, 7, 3, 3, 0)),
        (goals.plans(2), goals.lead(4)),
    ),
)
