"""What can be chosen before a game."""

from gloaming.core.i18n import N_
from gloaming.core.options import Cast, Flag, Group, Variants
from gloaming.nachtwacht.rules.edition import BOX

HEROES = ("keelin", "vladimir", "wilko")

CAST = Cast("heroes", N_("Hero"), HEROES)
SHORT = Flag("short", N_("Short game with five monsters (our own variant)"))

OPTIONS = Group("options", "", CAST, SHORT, BOX)
VARIANTS = Variants()
