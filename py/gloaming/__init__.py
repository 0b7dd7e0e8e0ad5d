"""Three spooky family board games. The names below are the whole public API."""

from typing import TYPE_CHECKING

from gloaming.core.errors import BadLink, BadOptions, BadPosition, GloamingError, IllegalAction
from gloaming.games import from_position, new_match, open_link

if TYPE_CHECKING:
    from gloaming.bots import Bot

__all__ = [
    "BadLink",
    "BadOptions",
    "BadPosition",
    "GloamingError",
    "IllegalAction",
    "bot",
    "from_position",
    "new_match",
    "open_link",
]


def bot(level: str, seed: int | None = None) -> "Bot":
    """A computer player of level `easy`, `normal` or `hard`; ask it to `choose(match)`."""
    from gloaming.bots import make_bot  # Imported late: the page starts sooner without it.

    return make_bot(level, seed)
