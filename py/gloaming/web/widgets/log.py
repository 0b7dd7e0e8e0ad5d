"""The move log, and the same sentences for a screen reader."""

from collections.abc import Sequence

from gloaming.core.spec import Remark
from gloaming.presenters.table import Log
from gloaming.web.browser import dom

_KEPT_LINES, _KEPT_ANNOUNCEMENTS = 300, 8
_list, _announcer = dom.by_id("log"), dom.by_id("announcer")


def show(log: Log, before: Log) -> None:
    known = len(before.news)
    if log.earlier != before.earlier or log.news[:known] != before.news:
        _list.replaceChildren(*lines(log.earlier))
        _announcer.replaceChildren()
        known = 0
    _list.prepend(*lines(log.news[known:]))
    _announcer.append(*[dom.h("span", "", f"{sentence} ") for sentence, _art in log.news[known:]])
    for _line in range(_list.childElementCount - _KEPT_LINES):
        _list.lastChild.remove()
    for _line in range(_announcer.childElementCount - _KEPT_ANNOUNCEMENTS):
        _announcer.firstChild.remove()


def lines(remarks: Sequence[Remark]) -> list[dom.Element]:
    """The latest first."""
    return [
        dom.h("li", "", dom.art(picture), dom.h("span", "", sentence))
        for sentence, picture in reversed(remarks[-_KEPT_LINES:])
    ]
