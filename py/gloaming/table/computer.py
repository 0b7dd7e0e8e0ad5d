"""The computer's part at a table: bots' seats, standing orders, and laying out the pieces."""

from collections.abc import Generator

from gloaming.core.chance import Chance
from gloaming.core.record import BOT_LEVELS
from gloaming.table.flow import Table


def think(table: Table) -> Generator[None, None, str]:
    """For the seat to move: at its own level, or at `normal` in place of a person."""
    from gloaming.bots import make_bot  # Imported late: the page starts sooner without it.

    kind = table.match.seats[table.match.state.to_move]
    return make_bot(kind if kind in BOT_LEVELS else "normal", table.bot_seed()).think(table.match)


def lay_out(table: Table) -> None:
    """Does the set-up at random, for people who would rather start playing."""
    chance = Chance(table.bot_seed())
    while table.customs.is_setting_up(table.match.state):
        table.play(chance.pick(table.match.legal_actions()))
    table.floor = table.count


def play_out(table: Table) -> Generator[None, None, None]:
    """Plays a decided game to its end."""
    from gloaming.bots import make_player

    player = make_player("greedy", table.bot_seed())
    while table.match.result is None:
        table.play((yield from player.think(table.match)))
        yield
