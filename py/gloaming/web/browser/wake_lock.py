"""Keeps the screen awake."""

import asyncio
from contextlib import suppress
from typing import Any, Literal

import js
from pyodide.ffi import JsException

from gloaming.web.browser import dom

Reason = Literal["moving", "waiting"] | None
_LONGEST_WAIT_SECONDS = 600  # A friend may not answer until tomorrow.

_holder: asyncio.Task[None] | None = None
_reason: Reason = None


def hold(reason: Reason) -> None:
    """The browser takes the lock from a hidden page, so call this again when it is shown."""
    global _holder, _reason
    was, _reason = _reason, None if dom.document.hidden else reason
    if _reason != was:
        if _holder:
            _holder.cancel()
        _holder = dom.spawn(_hold(_reason)) if _reason else None


async def _hold(reason: Reason) -> None:
    with suppress(JsException, AttributeError):  # Not on this browser, or the battery is low.
        request = js.navigator.wakeLock.request("screen")
        try:
            is_waiting = reason == "waiting"
            await (asyncio.sleep(_LONGEST_WAIT_SECONDS) if is_waiting else asyncio.Event().wait())
        finally:
            await (await request).release()


async def _ask_in_a_tap(_event: Any) -> None:
    """WebKit grants a page its first lock only just after a tap, and later ones at any time."""
    with suppress(JsException, AttributeError):
        await (await js.navigator.wakeLock.request("screen")).release()


dom.document.addEventListener("click", dom.proxy(_ask_in_a_tap), dom.options(once=True))
