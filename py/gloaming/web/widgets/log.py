"""The move log, and the same sentences for a screen reader."""

from collections.abc import Iterable

from gloaming.core.match import Match
from gloaming.core.spec import Remark
from gloaming.session.acts import shown_names
from gloaming.web.browser import dom

_KEPT_LINES = 300
_KEPT_ANNOUNCEMENTS = 8
_list = dom.by_id("log")
_announcer = dom.by_id("announcer")


def rewrite(match: Match, viewer: int, ply: int) -> None:
    """The log up to that ply."""
    narrator, view, names = (
        match.record.game.narrator(),
        match.view_at(ply, viewer),
        shown_names(match),
    )
    plies = range(max(0, ply - _KEPT_LINES // 2), ply + 1)
    _list.replaceChildren()
    _announcer.replaceChildren()
    _add(
        narrator.narrate(event, view, names)
        for at in plies
        for event in match.events_at(at, viewer)
    )


def announce(*remarks: Remark) -> None:
    _add(remarks)
    _announcer.append(*[dom.h("span", "", f"{sentence} ") for sentence, _picture in remarks])
    for _line in range(_announcer.childElementCount - _KEPT_ANNOUNCEMENTS):
        _announcer.firstChild.remove()


def copy() -> dom.Element:
    lines = _list.cloneNode(True)
    lines.removeAttribute("id")
    return lines


def _add(remarks: Iterable[Remark]) -> None:
    for sentence, picture in remarks:
        _list.prepend(dom.h("li", "", dom.art(picture), dom.h("span", "", sentence)))
    for _line in range(_list.childElementCount - _KEPT_LINES):
        _list.lastChild.remove()
