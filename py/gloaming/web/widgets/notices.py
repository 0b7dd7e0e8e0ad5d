"""Messages that do not stop the game. They stay until they are closed, or their screen is."""

from gloaming.core.i18n import _
from gloaming.web.browser import dom

_notices = dom.by_id("notices")


def notify(topic: str, sentence: str, *buttons: dom.Element, lasting: bool = False) -> None:
    """A later notice on the same topic takes this one's place. `lasting`: also on later screens."""
    dismiss(topic)
    close = dom.button("round", "dismiss", dom.icon("close"), argument=topic, aria_label=_("Close"))
    text = dom.h("p", "", sentence)
    _notices.append(
        dom.h("div", "notice", text, *buttons, close, id=f"notice-{topic}", data_lasting=lasting)
    )


def leave_screen() -> None:
    for notice in _notices.querySelectorAll(".notice:not([data-lasting])"):
        notice.remove()


@dom.command("dismiss")
def dismiss(topic: str) -> None:
    if notice := dom.by_id(f"notice-{topic}"):
        notice.remove()
