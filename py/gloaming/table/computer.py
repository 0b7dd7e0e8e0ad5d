"""The computer's part at a table: bots' seats, standing orders, and laying out the pieces."""

from collections.abc import Generator

from gloaming.core.chance import Chance
from gloaming.core.game import ONLOOKER
from gloaming.core.match import Match
from gloaming.core.record import BOT_LEVELS
from gloaming.core.words import _
from gloaming.games import random_seed
from gloaming.table.flow import Table


def think(table: Table) -> Generator[None, None, str]:
    """For the seat to move: at its own level, or at `normal` in place of a person."""
    from gloaming.bots import make_bot  # Imported late: the page starts sooner without it.

    kind = table.match.seats[table.match.state.to_move]
    return make_bot(kind if kind in BOT_LEVELS else "normal", table.bot_seed()).think(table.match)


def duel_names(game: str) -> list[str] | None:
    """For one person and the computer. Nachtwacht's heroes have names of their own."""
    return None if game == "nachtwacht" else [_("Explorer"), _("Robot")]


def lay_out(table: Table) -> None:
    """Does the set-up at random, for people who would rather start playing."""
    chance = Chance(table.bot_seed())
    while table.customs.is_setting_up(table.match.state):
        table.play(chance.pick(table.match.legal_actions()))
    table.floor = table.count


def stronger_level(table: Table) -> str | None:
    """The next level up, for people here who have just beaten the computer."""
    seats, winners = table.match.seats, table.match.state.winners
    levels = [BOT_LEVELS.index(kind) for kind in seats if kind in BOT_LEVELS]
    beaten = levels and set(winners) <= set(table.local) and max(levels) + 1 < len(BOT_LEVELS)
    return BOT_LEVELS[max(levels) + 1] if beaten else None


def rematch(old: Table, level: str | None = None) -> Table:
    """The same people and options, with new luck, and with the bots at `level` if it is given."""
    record = old.match.record._replace(seed=random_seed(), branch=None, sender=None)
    if level:
        seats = [level if kind in BOT_LEVELS else kind for kind in old.match.seats]
        record = record._replace(seats=seats)
    table = Table(Match(record), None if old.me == ONLOOKER else old.me)
    if old.floor:  # Otherwise these people placed the pieces themselves.
        lay_out(table)
    return table


def play_out(table: Table) -> Generator[None, None, None]:
    """Plays a decided game to its end."""
    from gloaming.bots import make_player

    player = make_player("greedy", table.bot_seed())
    while table.match.result is None:
        table.play((yield from player.think(table.match)))
        yield
