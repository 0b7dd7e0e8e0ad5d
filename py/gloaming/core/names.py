"""People's names, and the stock names of seats that were given none."""

import re
from unicodedata import normalize

from gloaming.core.i18n import N_, _
from gloaming.core.rivals import RIVALS

DUEL = N_("Explorer"), N_("Robot")  # For one person against the computer.
_STOCK = {*DUEL, *(rival.name for rival in RIVALS.values())}


def folded(name: str) -> str:
    """Equal for two spellings of one name."""
    return normalize("NFKC", " ".join(name.split())).casefold()


def in_english(name: str, seat: int) -> str:
    """A stock name is recorded in English, so that each reader can have it translated."""
    return f"Player {seat + 1}" if name == _("Player {number}", number=seat + 1) else name


def translated(name: str) -> str:
    """A stock name in the reader's language. Any other stays as it is."""
    if numbered := re.fullmatch("Player ([1-9])", name):
        return _("Player {number}", number=numbered[1])
    return _(name) if name in _STOCK else name
