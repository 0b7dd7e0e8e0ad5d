"""What can be chosen before a game."""

from gloaming.core.i18n import N_
from gloaming.core.options import Correction, Flag, Group, HelpingHand, HouseRule, Variants
from gloaming.house.rules.edition import BOX

PLAYERS = range(2, 7)

ANY_TWO_TILES = HouseRule(
    "any_two_tiles",
    N_("Switch Two Tiles takes any two tiles on one floor, however far apart."),
    "card-tiles",
)
RANDOM_PHASE = HouseRule(
    "random_phase", N_("No random cards: you plan every card that you play."), "card-back", True
)
OPEN_DISKS = Correction(
    "open_disks",
    N_("Our first ruling on disks: everyone is asked only once, and never between two steps."),
    "disk-switch",
)

SHORT = Flag("short", N_("Start in the middle upstairs, with the Exit at F1 (our own variant)"))

OPTIONS = Group("options", "", BOX)
SECOND_STORY_OPTIONS = Group("options", "", SHORT, BOX)
VARIANTS = Variants(
    ANY_TWO_TILES,
    RANDOM_PHASE,
    helping_hand=HelpingHand(
        N_("You walk through walls like a ghost: only the Exit needs a door.")
    ),
)
SECOND_STORY_VARIANTS = Variants(
    ANY_TWO_TILES,
    RANDOM_PHASE,
    OPEN_DISKS,
    helping_hand=HelpingHand(
        N_("You walk through walls like a ghost: only the Stairs and Exit need a door.")
    ),
)
