"""The two games of the house as the core sees them, and their options."""

from functools import partial

from gloaming.core.errors import BadOptions
from gloaming.core.game import Game, Json
from gloaming.core.i18n import _
from gloaming.core.validation import Field
from gloaming.house.io.codec import read_action, write_action
from gloaming.house.io.position import PLAYERS, read_position, write_position
from gloaming.house.rules.edition import read_edition
from gloaming.house.rules.second_story import SecondStory
from gloaming.house.rules.state import House
from gloaming.house.text.refusals import refuse


def read_options(options: Field, players: int) -> Json:
    options.entries(("edition",))
    corrections = read_edition(options.get("edition")).corrections
    return {"edition": corrections} if corrections else {}


def set_up(kind: type[House], players: int, options: Json) -> House:
    return kind(read_edition(Field(options.get("edition"), BadOptions)), players)


def default_names(state: House) -> list[str]:
    return [_("Player {number}", number=seat + 1) for seat in range(state.players)]


def respell(action: str) -> str:
    """Two places are accepted in either order."""
    words = action.split(" ")
    if words[:-2] in (["tiles"], ["disk", "switch"]):
        words[-2:] = sorted(words[-2:])
    return " ".join(words)


GAMES = {
    kind.name: Game(
        name=kind.name,
        number=number,
        rules_version=1,
        players=PLAYERS,
        read_options=read_options,
        set_up=partial(set_up, kind),
        default_names=default_names,
        read_position=partial(read_position, kind),
        write_position=write_position,
        write_action=write_action,
        read_action=read_action,
        refuse=refuse,
        respell=respell,
    )
    for number, kind in ((1, House), (2, SecondStory))
}
