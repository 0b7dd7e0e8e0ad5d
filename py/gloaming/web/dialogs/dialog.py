"""The one modal dialog."""

from collections.abc import Callable
from typing import Any

from gloaming.core.i18n import _
from gloaming.web.browser import dom

element = dom.by_id("dialog")


def show(
    topic: str, title: str, *content: dom.Child, picture: str | None = None, about: str = ""
) -> None:
    """`about` is the argument with which the command `topic` would open it again."""
    close_button = dom.button("round close", "close", dom.icon("close"), aria_label=_("Close"))
    heading = dom.h("h2", "", title, id="dialog-title")
    element.dataset.topic, element.dataset.about = topic, about
    illustration = dom.art(picture, "illustration") if picture else None
    dom.fill(element, [dom.h("div", "sheet", illustration, heading, *content, close_button)])
    if not element.open:
        element.showModal()
    elif not element.contains(dom.document.activeElement):
        (element.querySelector("[autofocus]") or element.querySelector("button")).focus()


def is_open(topic: str | None = None) -> bool:
    return bool(element.open) and topic in (None, element.dataset.topic)


@dom.command("close")
def close() -> None:
    element.close()


def close_all() -> None:
    """The set-up form too."""
    for dialog in dom.document.querySelectorAll("dialog[open]"):
        dialog.close()


def buttons(*children: dom.Child) -> dom.Element:
    return dom.h("div", "buttons", *children)


def confirm(title: str, sentence: str, yes: str, on_yes: Callable[[], object]) -> None:
    def confirmed() -> None:
        close()
        on_yes()

    dom.commands["confirm"] = confirmed
    choices = buttons(dom.button("primary", "confirm", yes), dom.button("", "close", _("Cancel")))
    show("confirm", title, dom.h("p", "", sentence), choices)


def _close_on_backdrop(event: Any) -> None:
    if event.target == element:
        close()


dom.listen(element, "click", _close_on_backdrop)
