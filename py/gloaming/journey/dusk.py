"""The first third: each night adds one rule."""

from gloaming.core.i18n import N_
from gloaming.journey import goals
from gloaming.journey.deals import BLANK, PLANNED, SMALL_DIE, cube, house, second_story, tiles
from gloaming.journey.night import Night, Words

NIGHTS = (
    Night(
        "tiny-cube",
        "monster-1b",
        Words(
            N_("The tiny cube"),
            N_("The sun goes down, and five monsters creep onto a very small cube."),
            N_("Your walk must end exactly on a monster. Look for the big one first."),
        ),
        ("fuzz",),
        cube(
            3,
            [2, 2, 2, 2, 3],
            "Nb3 Ea2 Sb1 Wc2 Nb1 Sb3",
            light_blue=SMALL_DIE,
            dark_red=[1],
            dark_blue=BLANK,
        ),
        (goals.biggest("monster-3"), goals.captures(4)),
    ),
    Night(
        "open-doors",
        "exit",
        Words(
            N_("Open doors"),
            N_("The old house has left nearly all its doors open, so make a plan and run."),
            N_("Put Move Two and Move One in every plan."),
        ),
        ("fuzz",),
        house("Gb3 Gb2", PLANNED, plain=tiles(14, 18, 0, 0, 0), trapdoor=tiles(2, 2, 0, 0, 0)),
        (goals.plans(2), goals.BIG_FINISH),
    ),
    Night(
        "boo",
        "start",
        Words(
            N_("Boo!"),
            N_("The monsters have woken up, and whoever they land on runs home."),
            N_("Move a monster onto your rival, or else closer to yourself."),
        ),
        ("fuzz",),
        cube(
            3,
            [1, 2, 2, 4],
            "Nb3 Ea2 Sb1 Wc2 Nb1 Sb3",
            light_blue=SMALL_DIE,
            dark_red=[2, 3, 4],
            dark_blue=BLANK,
        ),
        (goals.SEND_HOME, goals.captures(3)),
    ),
    Night(
        "thin-walls",
        "card-passage",
        Words(
            N_("Thin walls"),
            N_("The hallways no longer meet, but the walls are as thin as paper."),
            N_("Secret Passage takes you through a wall, and Rotate 90 can open one."),
        ),
        ("flap",),
        house("Gc3 Gb2", PLANNED, plain=tiles(2, 9, 10, 10, 0)),
        (goals.walls(2), goals.plans(3)),
    ),
    Night(
        "topsy-turvy",
        "die-tilt",
        Words(
            N_("Topsy-turvy"),
            N_("A wind tips the cube over, and whoever lies underneath falls asleep."),
            N_("Tilt your rival’s face down, and never your own."),
        ),
        ("flap",),
        cube(
            3,
            [1, 1, 2, 3],
            "Nb2 Eb2 Sb2 Wb2 Ub2",
            light_blue=[1, 2, 3, 4],
            dark_red=[1, 2],
            dark_blue=["tilt", "tilt", "blank"],
        ),
        (goals.PUT_TO_SLEEP, goals.biggest("monster-3")),
    ),
    Night(
        "wild-cards",
        "card-back",
        Words(
            N_("The house plays too"),
            N_("Tonight the house deals half of your cards, and even the Exit wanders."),
            N_("When you get Move Exit, bring the Exit to the corner nearest to you."),
        ),
        ("flap",),
        house("Gc3 entrance", plain=tiles(10, 15, 3, 3, 0)),
        (goals.plans(2), goals.lead(4)),
    ),
    Night(
        "three-portals",
        "portal",
        Words(
            N_("Three portals"),
            N_("Three portals begin to glow: step into one, and come out of another."),
            N_("Stay near a portal. From there you can reach the far side in one walk."),
        ),
        ("gloop",),
        cube(
            4,
            [1, 1, 2, 2, 2, 3, 4],
            "Na1 Nd2 Ed1 Ec4 Sa4 Sd3 Wa2 Wb4",
            "Ta1 Nb1 Sc4",
            light_blue=[2, 3, 4, 5],
            dark_red=[1, 2],
            dark_blue=["portal", "blank"],
            lead=[2, 0],
        ),
        (goals.THROUGH_A_PORTAL, goals.captures(4)),
    ),
    Night(
        "stairs",
        "stairs",
        Words(
            N_("Race to the Stairs"),
            N_("The house has grown a floor, and only the Stairs lead down."),
            N_("The Stairs need a door. Turn the tile beside them before you get there."),
        ),
        ("gloop",),
        second_story("Ud1 Ud2", PLANNED, {"base": {"plain": tiles(16, 15, 0, 0, 0)}}, exit="Gf1"),
        (goals.FIRST_ON_THE_STAIRS, goals.disks(1)),
    ),
)
