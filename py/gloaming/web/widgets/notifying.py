"""The switch with which someone asks for a notification when it is their turn."""

from typing import Any

from gloaming.core.i18n import _
from gloaming.web.browser import attention, dom, settings

NAME = "notifications"


def switch() -> dom.Element:
    """None where the browser has no notifications. Its dialog passes changes to `on_change`."""
    if not attention.can_notify():
        return None
    box = dom.h("input", type="checkbox", checked=settings.get(NAME), name=NAME)
    label = dom.h("label", "switch", box, _("Notify me when a friend has moved"))
    return dom.h("div", "", label, dom.h("p", "small", id="about-notifications", role="status"))


async def on_change(event: Any) -> None:
    box, about = event.target, dom.by_id("about-notifications")
    is_wanted = bool(box.checked)
    box.checked = is_on = is_wanted and await attention.ask_to_notify()
    if is_on != settings.get(NAME):
        settings.toggle(NAME)
    limit = _("This works only while Gloaming is open in a tab.")
    refusal = _(
        "The browser does not allow notifications from this site."
        " You can change that in its settings."
    )
    about.textContent = limit if is_on else refusal if is_wanted else ""
