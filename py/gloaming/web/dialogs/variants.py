"""Telling people how the game in front of them differs from the rule sheet."""

from typing import Any

from gloaming.core.i18n import _
from gloaming.core.match import Match
from gloaming.presenters.play import Play
from gloaming.session.family.variants import corrections, differences
from gloaming.web.browser import dom
from gloaming.web.page import Page
from gloaming.web.widgets import dialog, notices


def listing(match: Match) -> dom.Element:
    """None for a game by the sheet."""
    found = differences(match)
    items = [dom.h("li", "", dom.art(picture, picture), sentence) for sentence, picture in found]
    title = dom.h("p", "rule-tag", _("In this game: our own variants"))
    return dom.h("div", "differences", title, dom.h("ul", "", *items)) if items else None


def show(_page: Page, play: Play[Any]) -> None:
    notices.dismiss("variants")
    match = play.session.match
    choices = dialog.buttons(
        dom.labelled("primary", "close", "play", _("Go on")),
        dom.labelled("", "rules", "rules", _("Rules"), play.game.name),
        dom.button("", "see-box", _("See the box")) if corrections(match) else None,
    )
    dialog.show("variants", _("What is different"), listing(match), choices)
