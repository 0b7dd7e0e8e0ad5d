"""The end of a game's last lesson."""

from gloaming.core.i18n import _
from gloaming.games import GAMES
from gloaming.web.browser import dom
from gloaming.web.page import Page
from gloaming.web.widgets import dialog


def show(_page: Page, game: str) -> None:
    games = list(GAMES)
    following = games[(games.index(game) + 1) % len(games)]
    learn = _("Learn {game}", game=_(GAMES[following].looks.title))
    choices = dialog.buttons(
        dom.labelled("primary", "play-now", "play", _("Play against the computer"), game),
        dom.labelled("", "learn", "learn", learn, following),
        dom.labelled("", "home", "home", _("Home")),
    )
    ready = dom.h("p", "", _("Now you know how to play {game}.", game=_(GAMES[game].looks.title)))
    dialog.show("graduate", _("You did it!"), ready, choices, picture="trophy")
