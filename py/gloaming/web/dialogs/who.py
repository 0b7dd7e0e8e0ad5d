"""Asks someone who has opened a link which seat is theirs."""

from gloaming.core.i18n import _
from gloaming.core.record import BOT_LEVELS
from gloaming.core.state import ONLOOKER
from gloaming.presenters.local import LocalPlay
from gloaming.session.saving.merge import invitee
from gloaming.web.browser import dom
from gloaming.web.dialogs.variants import listing
from gloaming.web.page import Page
from gloaming.web.widgets import dialog


def ask(_page: Page, play: LocalPlay) -> None:
    match, guest, names = play.session.match, invitee(play.session), play.names
    sender, game = match.delivery.sender, _(play.game.looks.title)
    others = [
        dom.button("", "claim", _("I am {name}", name=names[seat]), argument=seat)
        for seat, kind in enumerate(match.seats)
        if kind not in BOT_LEVELS and seat != guest
    ]
    origin = (
        _("This is a game of {game}, played by link.", game=game)
        if sender is None or sender == guest
        else _("{name} sent this game of {game}.", name=names[sender], game=game)
    )
    yes = _("Yes, I am {name}", name=names[guest])
    dialog.show(
        "who",
        _("Are you {name}?", name=names[guest]),
        dom.h("p", "", origin),
        listing(match),
        dialog.buttons(dom.button("primary big", "claim", yes, argument=guest)),
        dialog.buttons(*others, dom.button("", "claim", _("Just watching"), argument=ONLOOKER)),
        picture=play.game.narrator().avatar(match.view_at(-1, ONLOOKER), guest),
    )
