"""Telling people how the game in front of them differs from the rule sheet."""

from gloaming.core.errors import BadOptions
from gloaming.core.i18n import _
from gloaming.core.match import Match
from gloaming.core.validation import Field
from gloaming.session.family.variants import corrections, differences
from gloaming.web.browser import dom
from gloaming.web.dialogs import dialog
from gloaming.web.screens.saved_play import playing
from gloaming.web.widgets import notices


def listing(match: Match) -> dom.Element:
    """None for a game by the sheet."""
    found = differences(match)
    items = [dom.h("li", "", dom.art(picture, picture), sentence) for sentence, picture in found]
    title = dom.h("p", "rule-tag", _("In this game: our own variants"))
    return dom.h("div", "differences", title, dom.h("ul", "", *items)) if items else None


def mention(match: Match) -> None:
    if differences(match):
        sentence = _("This game differs from the rule sheet.")
        notices.notify("variants", sentence, dom.button("", "variants", _("See how")))


@dom.command("variants")
def show() -> None:
    if (play := playing()) is None:
        return
    notices.dismiss("variants")
    match = play.session.match
    choices = dialog.buttons(
        dom.labelled("primary", "close", "play", _("Go on")),
        dom.labelled("", "rules", "rules", _("Rules"), play.game),
        dom.button("", "see-box", _("See the box")) if corrections(match) else None,
    )
    dialog.show("variants", _("What is different"), listing(match), choices)


@dom.command("see-box")
def _see_box() -> None:
    from gloaming.session.family.boxes import OwnBox, declared
    from gloaming.web.family.box_editor import edit

    if play := playing():
        literal = declared(play.game).read(Field(corrections(play.session.match), BadOptions), {})
        edit(OwnBox(play.game, _("Our box"), literal))
