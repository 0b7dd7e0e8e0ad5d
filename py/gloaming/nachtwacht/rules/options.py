"""What can be chosen before a game."""

from gloaming.core.i18n import N_
from gloaming.core.options import Cast, Flag, Group, HelpingHand, HouseRule, Variants
from gloaming.nachtwacht.rules.edition import BOX

HEROES = ("keelin", "vladimir", "wilko")

CAST = Cast("heroes", N_("Hero"), HEROES)
SHORT = Flag("short", N_("Short game with fewer monsters (our own variant)"))

# The sheet has these two on, so their sentences say what turning them off does.
RETRACE = HouseRule("retrace", N_("A walk enters no square twice."), "house-rule-retrace", True)
EXACT = HouseRule(
    "exact", N_("A walk may stop early: the die shows the most steps."), "house-rule-exact", True
)
MONSTERS_CROSS_PORTALS = HouseRule(
    "monsters_cross_portals",
    N_("A monster may walk over a portal, but never jumps or stops there."),
    "house-rule-portals",
)
HELPING_HAND = HelpingHand(N_("Your hero may stop early, or take up to five more steps."))
EXTRA_STEPS = 5

OPTIONS = Group("options", "", CAST, SHORT, BOX)
VARIANTS = Variants(RETRACE, EXACT, MONSTERS_CROSS_PORTALS, helping_hand=HELPING_HAND)
