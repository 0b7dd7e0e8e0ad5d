"""Keeps the screen awake while a game moves by itself. People's own taps do that for the rest."""

import asyncio
from contextlib import suppress

import js
from pyodide.ffi import JsException, create_proxy

from gloaming.web.browser import dom

_MOVING = ("acting", "forced", "pause", "think")

_game = dom.by_id("game")
_holder: asyncio.Task[None] | None = None


def update(*_news: object) -> None:
    """The browser takes the lock from a hidden page, so it is asked for again afterwards."""
    global _holder
    is_seen = not (_game.hidden or dom.document.hidden)
    if is_seen and _game.getAttribute("data-turn") in _MOVING:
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


dom.listen(dom.document, "visibilitychange", update)
js.MutationObserver.new(create_proxy(dom.guarded(update))).observe(
    _game, dom.options(attributes=True)
)
