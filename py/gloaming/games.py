"""The list of games, and the three ways to start a match."""

import os
from importlib import import_module
from typing import Any

from gloaming.core.errors import BadOptions, BadPosition, GloamingError
from gloaming.core.game import Game, Json
from gloaming.core.link.coder import not_a_game
from gloaming.core.link.contents import read_link
from gloaming.core.match import Match
from gloaming.core.record import Record, read_record
from gloaming.core.rng import MAX_SEED
from gloaming.core.validation import Field

# Each game's package, in the order of the games' numbers. One is imported when first played.
PACKAGES = {
    "nachtwacht": "nachtwacht",
    "haunting-house": "house",
    "second-story": "house",
}


def part_of(game: str, module: str) -> Any:
    """A module that every game's package has, such as `story` or `judge`."""
    paths = {"story": "text.narration", "judge": "bot.evaluator", "customs": "policy"}
    paths |= {"reasons": "bot.hints", "greedy": "bot.greedy", "numbering": "io.codec"}
    paths |= {"lessons": "text.lessons", "rulebook": "text.rulebook", "edition": "rules.edition"}
    return import_module(f"gloaming.{PACKAGES[game]}.{paths.get(module, module)}")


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
    record, count, coder = read_link(text, _numbered_game)
    try:
        match = Match(record)
        history, read_action = match.history, record.game.read_action
        if history.working.players != record.players:
            raise not_a_game()
        for _step in range(count):
            history.add(read_action(history.working, coder))
    except GloamingError as error:
        raise not_a_game() from error
    return match


def _numbered_game(number: int) -> Game | None:
    return find_game(list(PACKAGES)[number]) if number < len(PACKAGES) else None
