"""Keeps the screen awake."""

import asyncio
from contextlib import suppress

import js
from pyodide.ffi import JsException

from gloaming.web.browser import dom

_holder: asyncio.Task[None] | None = None


def hold(is_wanted: bool) -> None:
    """The browser takes the lock from a hidden page, so call this again when it is shown."""
    global _holder
    if is_wanted and not dom.document.hidden:
        _holder = _holder or dom.spawn(_hold())
    elif _holder:
        _holder.cancel()
        _holder = None


async def _hold() -> None:
    with suppress(JsException, AttributeError):  # Not on this browser, or the battery is low.
        request = js.navigator.wakeLock.request("screen")
        try:
            await asyncio.Event().wait()
        finally:
            await (await request).release()
