"""The card with which Play now begins: who you are, and how to win."""

from gloaming.core.i18n import _
from gloaming.core.rivals import RIVALS
from gloaming.presenters.local import LocalPlay
from gloaming.presenters.rivals import introduction
from gloaming.session.family.table import young_seats
from gloaming.web.browser import dom
from gloaming.web.page import Page
from gloaming.web.widgets import dialog, night_parts


def show(_page: Page, play: LocalPlay) -> None:
    session, (seat,) = play.session, play.session.local
    view = session.match.view_at(-1, seat)
    title = _("You are {name}", name=play.names[seat])
    goal, picture = (
        play.game.guide().goal(view) if play.game.guide else (_(play.game.looks.blurb), "trophy")
    )
    start = dom.labelled("primary big", "close", "play", _("Let’s go!"))
    start.autofocus = True
    dialog.show(
        "welcome",
        title,
        dom.h("p", "how-to-win", dom.art(picture), dom.h("span", "", goal)),
        *[night_parts.spoken(introduction(kind)) for kind in session.match.seats if kind in RIVALS],
        dialog.buttons(start),
        picture=play.game.narrator().avatar(view, seat),
    )
    if young_seats(session):
        from gloaming.web.widgets.speech import speech  # Imported late: most games are silent.

        speech.cheer(f"{title}. {goal}", session.match)
