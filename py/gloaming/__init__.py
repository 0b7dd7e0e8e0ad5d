"""Three spooky family board games. The names below are the whole public API."""

from typing import TYPE_CHECKING

from gloaming.core.errors import BadLink, BadOptions, BadPosition, GloamingError, IllegalAction
from gloaming.games import from_position, new_match, open_link

if TYPE_CHECKING:
    from datetime import date

    from gloaming.bots import Bot
    from gloaming.puzzles import Puzzle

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
    "puzzle",
]


def bot(level: str, seed: int | None = None) -> "Bot":
    """A computer player; ask it to `choose(match)`.

    The levels are `easy`, `casual`, `normal` and `hard`, and the baselines `greedy` and `random`.
    """
    from gloaming.bots import make_bot  # Imported late: the page starts sooner without it.

    return make_bot(level, seed)


def puzzle(game: str, day: "date", level: int = 1) -> "Puzzle":
    """A game's puzzle of that day, at level 1, 2 or 3. It is the same for everyone, for good."""
    from gloaming.core.evaluation import run_to_end
    from gloaming.puzzles import make

    return run_to_end(make(game, day, level))
