"""The calendar as this device has it, and a solver's streak in words."""

from datetime import date

import js

from gloaming.core.i18n import ngettext
from gloaming.games import GAMES
from gloaming.session.players.entries import Player
from gloaming.session.players.tally import streak
from gloaming.web.browser import dom

LEVELS = (1, 2, 3)
GAMES_WITH_PUZZLES = [name for name, game in GAMES.items() if game.puzzles]


def today() -> date:
    now = js.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def in_words(day: date) -> str:
    style = dom.options(dateStyle="long", timeZone="UTC")
    return str(js.Date.new(day.isoformat()).toLocaleDateString(js.gloamingWords.language, style))


def streak_in_words(player: Player) -> str | None:
    """Nothing is said of a streak that has ended."""
    days = streak(player, today()).current
    return ngettext("Streak: {n} day", "Streak: {n} days", days) if days else None
