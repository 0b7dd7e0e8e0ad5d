"""*Play a friend*: the short way to a game for two, with the other seat on another device."""

from gloaming.core.errors import GloamingError
from gloaming.core.i18n import _
from gloaming.games import GAMES
from gloaming.session.family.table import SetUp
from gloaming.session.players.seating import with_a_friend
from gloaming.web import opening
from gloaming.web.browser import dom
from gloaming.web.browser.storage import book
from gloaming.web.page import Page
from gloaming.web.setup import form
from gloaming.web.widgets import dialog


def choose_game(page: Page) -> None:
    own, friend = (dom.h("input", maxlength=40, autocomplete="off") for _each in range(2))
    last = book.last_table()
    known = [seat.name for seat in last.seats if seat.kind == "here"] if last else []
    own.value = known[0] if len(known) == 1 else book.regular().name
    error = dom.h("p", "complaint", role="alert")

    def set_up(game: str) -> SetUp:
        player = book.player(own.value.strip())
        return with_a_friend(game, player, friend.value.strip(), form.remembered(game))

    def invite(game: str) -> None:
        try:
            session = (table := set_up(game)).session()
        except GloamingError as refusal:
            error.textContent = str(refusal)
            return
        dialog.close()
        book.remember(table)
        opening.start(page, session)

    games = [
        dom.button(
            "shortcut", "invite", dom.art(game.looks.emblem), _(game.looks.title), argument=name
        )
        for name, game in GAMES.items()
    ]
    games[0].autofocus = True  # In a box, the focus would bring up a phone's keyboard.
    dialog.show(
        "friend",
        _("Play a friend"),
        dom.h("p", "", _("Send one invitation, and move whenever you like.")),
        dom.h(
            "div",
            "names",
            dom.h("label", "", _("Your name"), own),
            dom.h("label", "", _("Your friend’s name"), friend),
        ),
        error,
        *games,
        dom.h("p", "small", _("For more friends, tap Choose players under a game.")),
        commands={"invite": invite},
    )
