"""The ways to say "your turn" to someone who is looking elsewhere: title, badge, notification."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from gloaming.core.i18n import _
from gloaming.web.browser import dom

_title, _is_own_turn, _is_awaited = "Gloaming", False, False


def show_title(title: str, is_own_turn: bool = False) -> None:
    """That of the screen."""
    global _title, _is_own_turn
    _title, _is_own_turn = title, is_own_turn
    turn = ["● " + _("Your turn")] * (_is_own_turn or _is_awaited)
    dom.document.title = " · ".join([*turn, title])


def mark_title(is_awaited: bool) -> None:
    """Whether a game with friends waits, whatever the screen shows."""
    global _is_awaited
    _is_awaited = is_awaited
    show_title(_title, _is_own_turn)


async def show_badge(count: int) -> None:
    with suppress(JsException, AttributeError):  # Not on this browser, or not installed.
        await js.navigator.setAppBadge(count)


def can_notify() -> bool:
    return hasattr(js, "Notification") and hasattr(js.navigator, "serviceWorker")


async def ask_to_notify() -> bool:
    return bool(await js.Notification.requestPermission() == "granted")


async def notify(topic: str, title: str, text: str) -> None:
    """A phone takes a notification only from the service worker."""
    with suppress(JsException):  # The permission has been taken back.
        worker = await js.navigator.serviceWorker.ready
        details = dom.options(body=text, tag=topic, renotify=True, icon="static/art/icon-192.png")
        await worker.showNotification(title, details)
