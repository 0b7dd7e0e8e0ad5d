"""Messages that do not stop the game: passing remarks, and notices that stay until closed."""

import asyncio

from gloaming.core.i18n import _
from gloaming.web.browser import dom

_remark = dom.by_id("remark")
_notices = dom.by_id("notices")
_fading: asyncio.TimerHandle | None = None


def remark(sentence: str, picture: str | None = None) -> None:
    global _fading
    clear_remark()
    picture_element = dom.art(picture) if picture else None
    dom.fill(_remark, [dom.h("p", "", picture_element, dom.h("span", "", sentence))])
    _fading = asyncio.get_event_loop().call_later(3 + len(sentence) / 14, clear_remark)


def clear_remark() -> None:
    global _fading
    if _fading:
        _fading.cancel()
        _fading = None
        _remark.replaceChildren()


def notify(topic: str, sentence: str, *buttons: dom.Element, lasting: bool = False) -> None:
    """A later notice on the same topic takes this one's place. `lasting`: also on later screens."""
    dismiss(topic)
    close = dom.button("round", "dismiss", dom.icon("close"), argument=topic, aria_label=_("Close"))
    text = dom.h("p", "", sentence)
    _notices.append(
        dom.h("div", "notice", text, *buttons, close, id=f"notice-{topic}", data_lasting=lasting)
    )


def leave_screen() -> None:
    clear_remark()
    for notice in _notices.querySelectorAll(".notice:not([data-lasting])"):
        notice.remove()


@dom.command("dismiss")
def dismiss(topic: str) -> None:
    if notice := dom.by_id(f"notice-{topic}"):
        notice.remove()
