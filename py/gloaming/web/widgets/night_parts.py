"""What a night's card shares with the cards that begin and end a game."""

from collections.abc import Sequence

from gloaming.core.i18n import _
from gloaming.core.spec import Remark
from gloaming.presenters.table import Button
from gloaming.web.browser import dom
from gloaming.web.widgets import buttons


def star(is_earned: bool, alt: str = "") -> dom.Element:
    return dom.art("star", "star earned" if is_earned else "star", alt)


def goals(stars: Sequence[tuple[str, str, bool]]) -> dom.Element:
    rows = [
        dom.h(
            "li",
            "",
            star(is_earned, _("Earned:") if is_earned else _("Not yet:")),
            dom.h("span", "", goal),
            dom.art(picture),
        )
        for goal, picture, is_earned in stars
    ]
    return dom.h("ul", "night-goals", *rows) if rows else None


def spoken(line: Remark | None) -> dom.Element:
    return line and dom.h("p", "rival-says", dom.art(line[1]), dom.h("span", "", line[0]))


def offer(button: Button, rule: str) -> dom.Element:
    about = dom.h("p", "small", _("A helping hand is our own variant:"), " ", dom.h("q", "", rule))
    return dom.h("div", "offer aside", buttons.draw(button), about)
