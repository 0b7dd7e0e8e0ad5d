"""Someone on a keyboard whose control has just gone gets the next one."""

from gloaming.web.browser import dom

_FIRST_CONTROLS = (
    "#curtain button",
    "#choices [data-do=pick-confirm]",
    "#targets [tabindex='0']",
    "#controls [data-first]:enabled",
    "#choices button",
    "#controls button:enabled",
)
_is_by_keyboard = False


def use_keyboard(is_used: bool) -> None:
    global _is_by_keyboard
    _is_by_keyboard = is_used
    dom.document.documentElement.toggleAttribute("data-keyboard", is_used)  # For the style sheets.


def catch(is_waiting: bool) -> None:
    """While there is nothing to do, the prompt has the focus."""
    if not _is_by_keyboard:
        return
    focused = dom.document.activeElement
    if not focused or focused.tagName == "BODY" or focused.id == "prompt":
        controls = map(dom.document.querySelector, () if is_waiting else _FIRST_CONTROLS)
        next(filter(None, controls), dom.by_id("prompt")).focus()


dom.listen(dom.document, "pointerdown", lambda _event: use_keyboard(False))
