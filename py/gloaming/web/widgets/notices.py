"""Messages that do not stop the game. They stay until they are closed, or their screen is."""

from gloaming.core.i18n import _
from gloaming.presenters.table import Notice
from gloaming.web.browser import dom
from gloaming.web.widgets import buttons

_notices = dom.by_id("notices")
_is_lasting: dict[str, bool] = {}  # By the topics that are shown.


def notify(
    topic: str, sentence: str, *controls: dom.Element, lasting: bool = False, closes: bool = True
) -> None:
    """A later notice on the same topic takes this one's place. `lasting`: also on later screens."""
    dismiss(topic)
    close = dom.button("round", "dismiss", dom.icon("close"), argument=topic, aria_label=_("Close"))
    parts = dom.h("p", "", sentence), *controls, close if closes else None
    _notices.append(dom.h("div", "notice", *parts, id=f"notice-{topic}"))
    _is_lasting[topic] = lasting


def show(now: tuple[Notice, ...], before: tuple[Notice, ...]) -> None:
    """Those of a table, which stay for as long as it has them."""
    for notice in set(before) - set(now):
        dismiss(notice.topic)
    for topic, sentence, choices, needs_answer in (one for one in now if one not in before):
        notify(topic, sentence, *map(buttons.draw, choices), closes=not needs_answer)


def is_shown(topic: str) -> bool:
    return topic in _is_lasting


def dismiss(topic: str) -> None:
    if _is_lasting.pop(topic, None) is not None:
        dom.by_id(f"notice-{topic}").remove()


def leave_screen() -> None:
    for topic in [topic for topic, is_lasting in _is_lasting.items() if not is_lasting]:
        dismiss(topic)


def move_to(parent: dom.Element) -> None:
    parent.prepend(_notices)
