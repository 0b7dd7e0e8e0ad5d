"""Keeps the screen awake."""

import asyncio
from contextlib import suppress
from time import monotonic
from typing import Any

import js
from pyodide.ffi import JsException

from gloaming.web.browser import dom

_LONGEST_SECONDS = 600  # With nothing new on the screen. A friend may not answer until tomorrow.

_holder: asyncio.Task[None] | None = None
_ends_at = 0.0


def hold(is_wanted: bool) -> None:
    """The browser takes the lock from a hidden page, so call this again when it is shown."""
    global _holder, _ends_at
    if is_wanted and not dom.document.hidden:
        _ends_at = monotonic() + _LONGEST_SECONDS
        if not _holder or _holder.done():
            _holder = dom.spawn(_hold())
    elif _holder:
        _holder.cancel()
        _holder = None


async def _hold() -> None:
    with suppress(JsException, AttributeError):  # Not on this browser, or the battery is low.
        request = js.navigator.wakeLock.request("screen")
        try:
            while (left := _ends_at - monotonic()) > 0:
                await asyncio.sleep(left)
        finally:
            await (await request).release()


async def _ask_in_a_tap(_event: Any) -> None:
    """WebKit grants a page its first lock only just after a tap, and later ones at any time."""
    with suppress(JsException, AttributeError):
        await (await js.navigator.wakeLock.request("screen")).release()


dom.document.addEventListener("click", dom.proxy(_ask_in_a_tap), dom.options(once=True))
