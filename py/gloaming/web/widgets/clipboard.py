"""Copying a link."""

import js
from pyodide.ffi import JsException

from gloaming.core.i18n import _
from gloaming.web.browser import dom


async def copy(box: dom.Element, outcome: dom.Element) -> bool:
    """Copies the text of a box, and says in `outcome` whether the browser allowed it."""
    try:
        await js.navigator.clipboard.writeText(box.value)
    except (JsException, AttributeError):  # Plain HTTP has no clipboard.
        box.select()
        outcome.textContent = _("Copy the selected link yourself.")
        return False
    outcome.textContent = copied()
    return True


def copied() -> str:
    return _("Copied. Paste it into a chat or a mail.")
