"""Nachtwacht as the core sees it, and its options."""

from gloaming.core.errors import BadOptions
from gloaming.core.game import Game, Json
from gloaming.core.validation import Field
from gloaming.nachtwacht.io.codec import read_action, write_action
from gloaming.nachtwacht.io.position import read_cast, read_position, write_position
from gloaming.nachtwacht.rules.edition import read_edition
from gloaming.nachtwacht.rules.state import HEROES, Nachtwacht
from gloaming.nachtwacht.text.refusals import refuse


def read_options(options: Field, players: int) -> Json:
    options.entries(("heroes", "short", "edition"))
    cast = read_cast(options.get("heroes"), players)
    chosen = {
        "heroes": cast if tuple(cast) != HEROES[:players] else None,
        "short": options.get("short", False).flag(),
        "edition": read_edition(options.get("edition")).corrections,
    }
    return {key: value for key, value in chosen.items() if value}


def set_up(players: int, options: Json) -> Nachtwacht:
    edition = read_edition(Field(options.get("edition"), BadOptions))
    monsters = edition.short_scores if options.get("short") else edition.scores
    return Nachtwacht(edition, options.get("heroes", HEROES[:players]), monsters)


def default_names(state: Nachtwacht) -> list[str]:
    return [hero.title() for hero in state.cast]


GAMES = {
    "nachtwacht": Game(
        name="nachtwacht",
        number=0,
        rules_version=1,
        players=range(2, len(HEROES) + 1),
        read_options=read_options,
        set_up=set_up,
        default_names=default_names,
        read_position=read_position,
        write_position=write_position,
        write_action=write_action,
        read_action=read_action,
        refuse=refuse,
    )
}
