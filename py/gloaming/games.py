"""The list of games, and the three ways to start a match."""

import copyreg
import os
from typing import Any

from gloaming import house, nachtwacht
from gloaming.core.errors import BadOptions, BadPosition, GloamingError
from gloaming.core.link.coder import Decoder, not_a_game
from gloaming.core.link.contents import Contents, read_link
from gloaming.core.link.envelope import too_new
from gloaming.core.match import Match
from gloaming.core.record import Record, read_record
from gloaming.core.rng import MAX_SEED
from gloaming.core.spec import GameSpec
from gloaming.core.state import Json
from gloaming.core.validation import Field, TypedField

_SPECS: tuple[GameSpec[Any], ...] = (
    nachtwacht.NACHTWACHT,
    house.HAUNTING_HOUSE,
    house.SECOND_STORY,
)
GAMES = {game.name: game for game in _SPECS}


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
    spec = GAMES[Field(game, BadOptions, "game").one_of(GAMES)]
    seed = random_seed() if seed is None else seed
    Field(options, BadOptions).entries([*spec.options.members, *spec.variants.members])
    variants = {key: options.pop(key) for key in spec.variants.members if key in options}
    if (box := spec.box) and options.get(box.key) is not None:
        options[box.key] = box.complete(TypedField(options[box.key], BadOptions, box.key), options)
    data: Json = {"players": players, "seed": seed, "names": names, "seats": seats}
    data |= {"options": options, "variants": spec.variants.corrected(variants)}
    return Match(read_record(spec, spec.rules_version, Field(data, BadOptions)))


def from_position(position: Json, seed: int | None = None) -> Match:
    """A match that starts at a position, such as `Match.position` gives."""
    data = Field(position, BadPosition)
    game = GAMES[data["game"].one_of(GAMES)]
    seed = random_seed() if seed is None else Field(seed, BadOptions, "seed").number(0, MAX_SEED)
    data = Field(game.variants.corrected(position), BadPosition)
    variants = game.variants.chosen(data, game.players[-1])
    state = game.read_position(data, game.variants.ruleset(game.rules_version, variants))
    game.variants.chosen(data, state.players)  # Only now is it known which seats there are.
    record = Record(game, game.rules_version, state.players, seed, variants=variants)
    # Written out again, so that the record holds checked data and nothing else.
    return Match(record._replace(start=game.write_position(state)))


def open_link(text: str) -> Match:
    """The match in any text that holds a link with a seed, at the decision where it was made."""
    return replay(read_link(text, GAMES.values()))


def replay(contents: Contents) -> Match:
    record, delivery, count, body, is_sealed = contents
    if is_sealed:
        raise too_new()
    coder = Decoder(body)
    try:
        match = Match(record)
        match.delivery = delivery._replace(secrets=None)
        history, read_action = match.history, record.game.codec.read_action
        if history.working.players != record.players:
            raise not_a_game()
        for _ply in range(count):
            state = history.working
            if state.winners:
                raise not_a_game()
            legal = state.legal_actions()
            action = read_action(state, coder, legal)
            if action not in legal:
                raise not_a_game()
            history.add(action)
    except GloamingError as error:
        raise not_a_game() from error
    return match


copyreg.pickle(Match, lambda match: (open_link, (match.link(),)))
