"""The address bar: it holds the open game's link, and the Back button leads home."""

import asyncio
from time import monotonic

import js
from pyodide.ffi import JsException

from gloaming.web.browser import dom

# Safari throws after 100 changes in 30 seconds.
_SECONDS_BETWEEN_CHANGES = 0.5
_LEFT_GAME = "left"

_wanted: tuple[str, str] | None = None
_read = ""  # The last hash that was opened.
_timer: asyncio.TimerHandle | None = None
_changed_at = -_SECONDS_BETWEEN_CHANGES


def url_of(link: str) -> str:
    return f"{js.location.origin}{js.location.pathname}#{link}"


def saved_key() -> str | None:
    """The saved game that this tab itself put in the address, as after a reload."""
    state = js.history.state
    key, _space, link = state.partition(" ") if isinstance(state, str) else ("", "", "")
    return key if link and js.location.hash == f"#{link}" else None


def follow(link: str, key: str) -> None:
    global _wanted, _timer
    _wanted = (f"{key} {link}", f"#{link}")
    wait = _changed_at + _SECONDS_BETWEEN_CHANGES - monotonic()
    if wait <= 0:
        flush()
    elif _timer is None:
        _timer = asyncio.get_event_loop().call_later(wait, flush)


def leave() -> None:
    global _wanted
    forget()
    if js.location.hash:
        _wanted = (_LEFT_GAME, js.location.pathname + js.location.search)
        flush()


def forget() -> None:
    """Drops a change that is still waiting."""
    global _wanted, _timer
    if _timer:
        _timer.cancel()
    _wanted = _timer = None


def flush() -> None:
    global _changed_at
    wanted = _wanted
    forget()
    if wanted is None or js.history.state == wanted[0]:
        return
    if js.location.hash not in ("", _read) and not saved_key():
        return  # Someone has just typed another address: its `hashchange` is on the way.
    # The first game gets an entry of its own in the history; every later change reuses it.
    is_first = not js.location.hash and js.history.state != _LEFT_GAME
    try:
        (js.history.pushState if is_first else js.history.replaceState)(wanted[0], "", wanted[1])
    except JsException:
        return  # Over the browser's limit after all: the next move tries again.
    finally:
        _changed_at = monotonic()


def read() -> str:
    """The hash, to be opened."""
    global _read
    forget()
    _read = str(js.location.hash)
    return _read[1:]


dom.listen(js.window, "pagehide", lambda _event: flush())
