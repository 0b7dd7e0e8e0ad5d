"""The one modal dialog."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from gloaming.core.i18n import _
from gloaming.presenters.presenter import Commands
from gloaming.web.browser import dom

element, _setup = dom.by_id("dialog"), dom.by_id("setup")
Listeners = Mapping[str, Callable[[Any], object]]


class _Shown(NamedTuple):
    topic: str
    about: str
    commands: Commands
    listeners: Listeners
    update: Callable[[], object] | None


_NOTHING = _shown = _Shown("", "", {}, {}, None)


def show(
    topic: str,
    title: str,
    *content: dom.Child,
    picture: str | None = None,
    about: str = "",
    commands: Commands | None = None,
    on: Listeners | None = None,
    update: Callable[[], object] | None = None,
) -> None:
    """`about` is the argument with which the command `topic` would open it again.

    While it is open, it has its own `commands`, hears the events `on` it (change, input, copy and
    keydown), and is told to `update` whenever the table behind it has been drawn.
    """
    global _shown
    _shown = _Shown(topic, about, commands or {}, on or {}, update)
    close_button = dom.button("round close", "close", dom.icon("close"), aria_label=_("Close"))
    heading = dom.h("h2", "", title, id="dialog-title")
    element.dataset.topic = topic  # For the style sheets.
    illustration = dom.art(picture, "illustration") if picture else None
    field = dom.document.activeElement.getAttribute("name") if element.open else None
    dom.fill(element, [dom.h("div", "sheet", illustration, heading, *content, close_button)])
    if not element.open:
        element.showModal()
        element.scrollTop = 0  # The first control, which has the focus, may be far down.
    elif not element.contains(dom.document.activeElement):
        again = element.querySelector(f"[name='{field}']") if field else None
        (again or element.querySelector("[autofocus]") or element.querySelector("button")).focus()


def is_open(topic: str | None = None) -> bool:
    return bool(element.open) and topic in (None, _shown.topic)


def topmost() -> tuple[str, str]:
    """The topic of the open dialog and what it is about. It may be the set-up form, or none."""
    if element.open:
        return _shown.topic, _shown.about
    return ("setup", _setup.querySelector("[name=game]").value) if _setup.open else ("", "")


def command(name: str) -> Callable[..., object] | None:
    return _shown.commands.get(name) if name in _shown.commands and element.open else None


def update() -> None:
    if _shown.update and element.open:
        _shown.update()


def close() -> None:
    element.close()


def close_all() -> None:
    """The set-up form too."""
    element.close()
    _setup.close()


def clear() -> None:
    global _shown
    _shown = _NOTHING
    element.replaceChildren()


def buttons(*children: dom.Child) -> dom.Element:
    return dom.h("div", "buttons", *children)


def confirm(title: str, sentence: str, yes: str, on_yes: Callable[[], object]) -> None:
    def confirmed() -> None:
        close()
        on_yes()

    choices = buttons(dom.button("primary", "confirm", yes), dom.button("", "close", _("Cancel")))
    show("confirm", title, dom.h("p", "", sentence), choices, commands={"confirm": confirmed})


def _on_event(event: Any) -> object:
    if event.type == "click" and event.target == element:  # On the backdrop.
        close()
    return listener(event) if (listener := _shown.listeners.get(event.type)) else None


for _kind in ("click", "change", "input", "copy", "keydown"):
    dom.listen(element, _kind, _on_event)
