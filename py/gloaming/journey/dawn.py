"""The last third: the odds are against you."""

from gloaming.core.i18n import N_
from gloaming.journey import goals
from gloaming.journey.deals import BLANK, HAUNTED, PLANNED, TILT, cube, house, second_story
from gloaming.journey.night import Night, Words

NIGHTS = (
    Night(
        "head-start",
        "hourglass",
        Words(
            N_("A head start"),
            N_("Granny Gloop got up early, and already has points in her bag."),
            N_("Switch on Odds, and end your walk where most rolls would capture next."),
        ),
        ("gloop",),
        cube(
            4,
            [1, 1, 2, 2, 3, 3],
            "Nb2 Nc3 Eb2 Ec3 Sb2 Sc3 Wb2 Wc3",
            "Nd1 Sa4",
            dark_blue=["portal", "blank", "blank"],
            lead=[0, 3],
        ),
        (goals.FIRST_CAPTURE, goals.captures(5)),
    ),
    Night(
        "flying-tiles",
        "card-tiles",
        Words(
            N_("Flying tiles"),
            N_("Professor Hoot has taught the tiles to fly, so any two can change places."),
            N_("One switch can do two jobs: a crossing for you, and a dead end for your rival."),
        ),
        ("hoot",),
        house("Gb2 Gb2", PLANNED | {"any_two_tiles": True}),
        (goals.plans(3), goals.lead(2)),
    ),
    Night(
        "odd-steps",
        "die-light-3",
        Words(
            N_("Three or five"),
            N_("The Professor’s die shows only threes and fives, so count your steps."),
            N_(
                "Keep monsters an odd number of steps from you, and an even number from your rival."
            ),
        ),
        ("hoot",),
        cube(
            4,
            [1, 1, 2, 3, 4],
            "Nb2 Nc3 Eb2 Ec3 Sb2 Sc3 Wb2 Wc3",
            light_blue=[3, 5],
            dark_red=[1, 2],
            dark_blue=BLANK,
            lead=[0, 2],
        ),
        (goals.captures(4), goals.STAY_OUT),
    ),
    Night(
        "spinning",
        "mark-half",
        Words(
            N_("Spinning rooms"),
            N_("Room after room spins as you step in, and its doors spin with it."),
            N_("Look where the doors will be after the turn. No Rotation keeps them still."),
        ),
        ("hoot",),
        second_story(
            "Ga2 Gb2",
            PLANNED,
            {"expansion": HAUNTED, "disks": {"ghost": 2, "hold": 14, "trade": 6}},
        ),
        (goals.disks(2), goals.PLAY_A_DISK),
    ),
    Night(
        "full-house",
        "pawn-3",
        Words(
            N_("A full house"),
            N_("Four of you set off from one tile, and there is only one Exit."),
            N_("Let the others open the way, then pass the leader with Switch Places."),
        ),
        ("hoot", "croak", "flap"),
        house("Gc3 Gc3 Gc3 Gc3", PLANNED),
        (goals.SWAP, goals.plans(3)),
    ),
    Night(
        "storm",
        "asleep",
        Words(
            N_("The storm"),
            N_("Old Howler howls up a storm, and the cube tips over on every turn."),
            N_(
                "The face on top cannot go down in one tilt. Choose your tilt so that you"
                " are on top."
            ),
        ),
        ("howler",),
        cube(
            3,
            [1, 2, 3, 5],
            "Nb2 Eb2 Sb2 Wb2 Ub2",
            light_blue=[2, 3, 4],
            dark_red=[1, 2],
            dark_blue=TILT,
            lead=[4, 0],
        ),
        (goals.PUT_TO_SLEEP, goals.captures(3)),
    ),
    Night(
        "last-dash",
        "card-move2",
        Words(
            N_("The last dash"),
            N_("The sky turns grey, and Old Howler is at your heels all the way to the Exit."),
            N_("Old Howler always runs first. Shut a door with your first card."),
        ),
        ("howler",),
        second_story("Gc3 Ga2", PLANNED, hands=[["cancel"], ["trade"]]),
        (goals.lead(2), goals.plans(3)),
    ),
    Night(
        "sunrise",
        "trophy",
        Words(
            N_("Sunrise"),
            N_("King Cinder holds back the sun, and only one last hunt can set it free."),
            N_("Before you move a monster, look at what the King could capture with each roll."),
        ),
        ("cinder",),
        cube(4, [1, 2, 3, 4, 5], "Nb2 Nc3 Eb2 Ec3 Sb2 Sc3 Wb2 Wc3 Ub2", "Nd1 Sa4", lead=[2, 0]),
        (goals.biggest("monster-5"), goals.captures(3)),
    ),
)
