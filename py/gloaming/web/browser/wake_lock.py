"""Keeps the screen awake while a game is moving, and lets it sleep when the game is left lying."""

import asyncio
from contextlib import suppress

import js
from pyodide.ffi import JsException

from gloaming.web.browser import dom

_SECONDS_AFTER_A_MOVE = 120

_holder: asyncio.Task[None] | None = None
_timer: asyncio.TimerHandle | None = None


def extend() -> None:
    """Something has just moved."""
    global _holder, _timer
    if _timer:
        _timer.cancel()
    _timer = asyncio.get_event_loop().call_later(_SECONDS_AFTER_A_MOVE, release)
    _holder = _holder or dom.spawn(_hold())


def release() -> None:
    global _holder
    if _holder:
        _holder.cancel()
    _holder = None


async def _hold() -> None:
    with suppress(JsException, AttributeError):  # Not on this browser, or the battery is low.
        request = js.navigator.wakeLock.request("screen")
        try:
            await asyncio.Event().wait()
        finally:
            await (await request).release()


def _on_visibility(_event: object) -> None:
    """The browser takes the lock from a page that is hidden."""
    if _holder and not dom.document.hidden:
        release()
        extend()


dom.listen(dom.document, "visibilitychange", _on_visibility)
