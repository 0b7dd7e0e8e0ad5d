"""What can be chosen before a game."""

from gloaming.core.options import Group
from gloaming.house.rules.edition import BOX

PLAYERS = range(2, 7)

OPTIONS = Group("options", "", BOX)
