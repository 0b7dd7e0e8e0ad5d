"""The list of games, and the three ways to start a match."""

import os
from importlib import import_module
from typing import Any

from gloaming.core.chance import MAX_SEED
from gloaming.core.digits import nonsense
from gloaming.core.errors import BadOptions, BadPosition, GloamingError
from gloaming.core.field import Field
from gloaming.core.game import Game, Json
from gloaming.core.link import read_link
from gloaming.core.match import Match
from gloaming.core.record import Record, read_record

# Each game's package, in the order of the games' numbers. One is imported when first played.
PACKAGES = {
    "nachtwacht": "nachtwacht",
    "haunting-house": "house",
    "second-story": "house",
}


def part_of(game: str, module: str) -> Any:
    """A module that every game's package has, such as `story` or `judge`."""
    return import_module(f"gloaming.{PACKAGES[game]}.{module}")


def find_game(name: str) -> Game:
    game: Game = part_of(name, "game").GAMES[name]
    return game


def random_seed() -> int:
    return int.from_bytes(os.urandom(8), "big")


def new_match(
    game: str,
    players: int = 2,
    seed: int | None = None,
    *,
    names: list[str] | tuple[str, ...] | None = None,
    seats: list[str] | tuple[str, ...] | None = None,
    **options: Any,
) -> Match:
    """A match at its first decision. Further keywords are the game's options."""
    found = find_game(Field(game, BadOptions, "game").one_of(PACKAGES))
    seed = random_seed() if seed is None else seed
    data = {"players": players, "seed": seed, "names": names, "seats": seats, "options": options}
    return Match(read_record(found, Field(data, BadOptions)))


def from_position(position: Json, seed: int | None = None) -> Match:
    """A match that starts at a position, such as `Match.position` gives."""
    data = Field(position, BadPosition)
    game = find_game(data["game"].one_of(PACKAGES))
    seed = random_seed() if seed is None else Field(seed, BadOptions, "seed").number(0, MAX_SEED)
    state = game.read_position(data)
    # Written out again, so that the record holds checked data and nothing else.
    return Match(Record(game, state.players, seed, start=game.write_position(state, None)))


def open_link(text: str) -> Match:
    """The match in any text that holds a link, at the decision where the link was made."""
    record, count, digits = read_link(text, _numbered_game)
    try:
        match = Match(record)
        history, read_action = match.history, record.game.read_action
        if history.working.players != record.players:
            raise nonsense()
        for _step in range(count):
            history.add(read_action(history.working, digits))
    except GloamingError as error:
        raise nonsense() from error
    return match


def _numbered_game(number: int) -> Game | None:
    return find_game(list(PACKAGES)[number]) if number < len(PACKAGES) else None
