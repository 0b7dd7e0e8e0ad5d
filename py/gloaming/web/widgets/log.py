"""The move log, and the same sentences for a screen reader."""

from collections.abc import Sequence

from gloaming.core.match import Match
from gloaming.core.state import Event
from gloaming.web.browser import dom

_KEPT_LINES = 300
_list = dom.by_id("log")
_announcer = dom.by_id("announcer")


def rewrite(match: Match, viewer: int, ply: int) -> None:
    """The log up to that step of the history."""
    plies = range(max(0, ply - _KEPT_LINES // 2), ply + 1)
    _list.replaceChildren()
    _add(match, viewer, [event for at in plies for event in match.events_at(at, viewer)])


def announce(match: Match, viewer: int, events: Sequence[Event]) -> None:
    if sentences := _add(match, viewer, events):
        _announcer.textContent = " ".join(sentences)


def copy() -> dom.Element:
    lines = _list.cloneNode(True)
    lines.removeAttribute("id")
    return lines


def _add(match: Match, viewer: int, events: Sequence[Event]) -> list[str]:
    if not events:
        return []
    narration, names = match.record.game.narrator(), match.names
    view, sentences = match.view_at(-1, viewer), []
    for event in events:
        sentence, picture = narration.narrate(event, view, names)
        _list.prepend(dom.h("li", "", dom.art(picture), dom.h("span", "", sentence)))
        sentences.append(sentence)
    for _line in range(_list.childElementCount - _KEPT_LINES):
        _list.lastChild.remove()
    return sentences
