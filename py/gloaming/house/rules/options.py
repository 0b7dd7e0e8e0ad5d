"""What can be chosen before a game."""

from gloaming.core.i18n import N_
from gloaming.core.options import Group, HouseRule, Variants
from gloaming.house.rules.edition import BOX

PLAYERS = range(2, 7)

OPEN_DISKS = HouseRule(
    "open_disks", N_("A disk can be answered with a disk, and Switch Disks fits between two steps.")
)

OPTIONS = Group("options", "", BOX)
VARIANTS = Variants()
SECOND_STORY_VARIANTS = Variants(OPEN_DISKS)
