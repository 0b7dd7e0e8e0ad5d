"""Someone's own bot: a function from a match to an action, or a class or object with `choose`."""

import sys
import traceback
from collections.abc import Callable

from gloaming.core.errors import IllegalAction
from gloaming.core.evaluation import SlicedTask
from gloaming.core.i18n import _
from gloaming.core.match import Match
from gloaming.core.validation import quote

Chooser = Callable[[Match], str]


class BotFailed(Exception):
    """A bot raised an error, or chose an illegal action."""


def as_chooser(bot: object) -> Chooser:
    bot = bot() if isinstance(bot, type) else bot
    choose = getattr(bot, "choose", bot)
    if not callable(choose):
        raise TypeError("it is no function, and has no method `choose`")
    return choose


def ask(name: str, choose: Chooser, match: Match, seed: int) -> str:
    """A legal action, or `BotFailed`. The bot gets a sample: it cannot peek or spoil the match."""
    sample = match.sample(match.state.to_move, seed)
    try:
        action = choose(sample)
    except (Exception, SystemExit) as error:
        why = f"{type(error).__name__}: {error}"[:200]
        raise BotFailed(_("{bot} raised an error ({why}).", bot=name, why=why)) from error
    try:
        match.copy().play(action)
    except IllegalAction as refusal:
        sentence = _("{bot} chose {action}: {why}", bot=name, action=quote(action), why=refusal)
        raise BotFailed(sentence) from None
    return action


def think(
    match: Match, seed: int, stand_in: SlicedTask[str], warn: Callable[[str], None]
) -> SlicedTask[str]:
    """For the page: the action of the site's own bot or else, after a warning, the stand-in's."""
    yield
    try:
        return ask(match.names[match.state.to_move], _the_sites_bot, match, seed)
    except BotFailed as failure:
        if isinstance(failure.__cause__, _NoBot):
            warn(_("This game was set up with a bot that this site lacks. The computer stands in."))
        else:
            traceback.print_exception(failure, file=sys.stdout)  # For its author, in the console.
            warn(_("{problem} The computer made that move for it.", problem=failure))
    return (yield from stand_in)


class _NoBot(Exception):
    pass


def _the_sites_bot(sample: Match) -> str:
    from gloaming.bots import site_bot  # In here, because importing it may fail too.

    if site_bot.choose is None:
        raise _NoBot
    return as_chooser(site_bot.choose)(sample)
