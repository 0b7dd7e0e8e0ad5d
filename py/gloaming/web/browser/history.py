"""The browser's history: an entry for each screen, and one more on top for its dialogs.

Closing a dialog does not go back, as that is asynchronous and would race whatever comes next. Its
entry stays, spent, for the next dialog or screen to take over.
"""

import asyncio
import json
from contextlib import suppress
from time import monotonic
from typing import NamedTuple

import js
from pyodide.ffi import JsException

from gloaming.presenters.table import Place
from gloaming.web.browser import dom

# Safari throws after 100 changes in 30 seconds.
_SECONDS_BETWEEN_CHANGES = 0.5
SPENT = ""


class Entry(NamedTuple):
    place: Place
    number: float  # A screen's entry and its dialogs' have the same.
    dialog: str | None = None  # The dialog's command and argument, or SPENT.


entry = Entry(Place(), 0)  # As it is, or is about to be.
_seen: tuple[object, str] = (None, "")
_timer: asyncio.TimerHandle | None = None
_changed_at = -_SECONDS_BETWEEN_CHANGES


def _actual() -> tuple[str | None, str]:
    state = js.history.state
    return state if isinstance(state, str) else None, js.location.hash[1:]


def has_moved() -> bool:
    """Whether someone has gone to another entry since this one was read or written."""
    state, link = _actual()
    # Following a link to the very same address only wipes the state.
    return link != _seen[1] or state not in (_seen[0], None)


def read() -> Entry:
    global entry, _seen
    _cancel()
    state, link = _seen = _actual()
    entry = Entry(Place("resume", link=link) if link else Place(), js.Math.random())
    with suppress(ValueError, TypeError):
        place, number, dialog = json.loads(state or "")
        if Place(*place).link == link:
            entry = Entry(Place(*place), number, dialog)
    return entry


def visit(place: Place) -> None:
    """A new screen, from which Back leads to this one."""
    flush()
    _write(Entry(place, js.Math.random()), push=entry.dialog is None)


def amend(place: Place) -> None:
    """The screen has moved on, or another has taken its place."""
    global entry, _timer
    entry = entry._replace(place=place)
    wait = _changed_at + _SECONDS_BETWEEN_CHANGES - monotonic()
    if wait <= 0:
        flush()
    elif _timer is None:
        _timer = asyncio.get_event_loop().call_later(wait, flush)


def note_dialog(dialog: str | None) -> None:
    """The dialog that is open now, if any."""
    if dialog or entry.dialog:
        flush()
        _write(entry._replace(dialog=dialog or SPENT), push=entry.dialog is None)


def flush() -> None:
    _cancel()
    _write(entry, push=False)


def _cancel() -> None:
    global _timer
    if _timer:
        _timer.cancel()
    _timer = None


def _write(new: Entry, push: bool) -> None:
    global entry, _seen, _changed_at
    state, link = json.dumps(new), new.place.link
    if (state, link) == _actual() or has_moved():  # In which case an event is on the way.
        return
    url = f"#{link}" if link else js.location.pathname + js.location.search
    with suppress(JsException):  # Over the browser's limit after all: the next move tries again.
        (js.history.pushState if push else js.history.replaceState)(state, "", url)
    entry, _seen, _changed_at = new, _actual(), monotonic()


dom.listen(js.window, "pagehide", lambda _event: flush())
