"""Three spooky family board games. The names below are the whole public API."""

from typing import TYPE_CHECKING, Any

from gloaming.core.errors import BadLink, BadOptions, BadPosition, GloamingError, IllegalAction
from gloaming.core.link.contents import read_link
from gloaming.games import GAMES, from_position, new_match, replay

if TYPE_CHECKING:
    from datetime import date

    from gloaming.bots import Bot
    from gloaming.core.match import Match
    from gloaming.journey.night import Night
    from gloaming.puzzles import Puzzle
    from gloaming.sealed.player import Player

__all__ = [
    "BadLink",
    "BadOptions",
    "BadPosition",
    "GloamingError",
    "IllegalAction",
    "bot",
    "from_position",
    "invite",
    "join",
    "new_match",
    "nights",
    "open_link",
    "puzzle",
]


def open_link(text: str) -> "Match":
    """The match in any text that holds a link, at the decision where the link was made."""
    contents = read_link(text, GAMES.values())
    if not contents.is_sealed:
        return replay(contents)
    from gloaming.sealed.match import watch  # Imported late: a game at one device needs none of it.

    return watch(contents)


def invite(
    game: str, players: int = 2, *, names: list[str] | None = None, **options: Any
) -> "Player":
    """Starts a sealed game, and gives the player of seat 0. Send the others its `link()`."""
    from gloaming.sealed.joining import invite  # Imported late: it needs the extra `sealed`.

    return invite(game, players, names, options)


def join(link: str, seat: int) -> "Player":
    """The player of a seat of a sealed game. If the seat is taken, it asks to take it over."""
    from gloaming.sealed.joining import join

    return join(link, seat)


def bot(level: str, seed: int | None = None) -> "Bot":
    """A computer player; ask it to `choose(match)`.

    The levels are `easy`, `casual`, `normal` and `hard`, and the baselines `greedy` and `random`.
    The rivals of the journey are `fuzz`, `flap`, `gloop`, `croak`, `wisp`, `hoot`, `howler` and
    `cinder`.
    """
    from gloaming.bots import make_bot  # Imported late: the page starts sooner without it.

    return make_bot(level, seed)


def puzzle(game: str, day: "date", level: int = 1) -> "Puzzle":
    """A game's puzzle of that day, at level 1, 2 or 3. It is the same for everyone, for good."""
    from gloaming.core.evaluation import run_to_end
    from gloaming.puzzles import make

    return run_to_end(make(game, day, level))


def nights() -> "list[Night]":
    """The nights of the journey, from dusk to dawn."""
    from gloaming.journey import NIGHTS

    return list(NIGHTS)
