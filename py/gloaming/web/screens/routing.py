"""Opens what the address and the history stand for: after a load, Back, Forward or a typed link."""

from typing import Any

import js
from pyodide.ffi import create_proxy

from gloaming.core.i18n import _
from gloaming.games import GAMES
from gloaming.session.saving.store import OPEN_GAME_KEY
from gloaming.web.browser import dom, history
from gloaming.web.browser.history import Place
from gloaming.web.browser.storage import store, trash
from gloaming.web.dialogs import dialog
from gloaming.web.screens import home, navigation, opening
from gloaming.web.widgets import notices

# Dialogs that the page opens by itself belong to their screen: Back leaves both.
_UNASKED = ("result", "who", "consent", "graduate", "mishap", "solved")
# These are also the commands that open them. Any other asks about a moment that has passed.
_REOPENED = ("setup", "rules", "menu", "log", "share")


def start() -> None:
    is_new_visit = not isinstance(js.history.state, str)
    navigation.begin(home.Home())
    entry = history.read()
    with navigation.arriving():
        if entry.place != Place():
            _open(entry.place, is_load=True)
    if not js.gloamingHome.touched:
        if is_new_visit and not entry.place.link:
            opening.resume(store.get(OPEN_GAME_KEY) or "")
        _reopen(entry.dialog)
    _note_dialog()
    observer = js.MutationObserver.new(create_proxy(dom.guarded(_note_dialog)))
    for element in dom.document.querySelectorAll("dialog"):
        observer.observe(element, dom.options(attributes=True))
    dom.listen(js.window, "popstate", _on_popstate)
    dom.listen(js.window, "hashchange", _follow)


def _on_popstate(event: Any) -> None:
    # A typed link has no state, and has its own event.
    if isinstance(event.state, str):
        _follow(event)


def _follow(_event: Any) -> None:
    if not history.has_moved():
        return
    left, entry = history.entry, history.read()
    with navigation.arriving():
        if entry.number != left.number:
            _open(entry.place, is_load=False)
        else:
            history.amend(left.place)
            dialog.close_all()
    if entry.number == left.number and left.dialog == history.SPENT:
        js.history.back()  # That step had nothing left to close.
    else:
        _reopen(entry.dialog)
        _note_dialog()


def _open(place: Place, is_load: bool) -> None:
    if trash.was_deleted(place.key):
        home.go_home()
        notices.notify("link", _("That game has been deleted."))
    elif place.link:
        # An earlier entry may hold moves that were taken back since. The last one may hold moves
        # that storage has lost.
        if (not is_load and opening.resume(place.key)) or opening.open_text(place.link, place.key):
            if place.command == "review":
                dom.commands["review"](place.argument)
        elif navigation.current().section != "home":
            history.amend(navigation.current().place)  # At home it stays, for a reload to try.
    elif place.command == "learn" and place.argument in GAMES:
        dom.commands["learn"](place.argument)
    else:
        home.go_home()


def _reopen(noted: str | None) -> None:
    command, *argument = (noted or "").split() or [""]
    if command in _REOPENED:
        dom.commands[command](*argument)


def _note_dialog(*_changes: Any) -> None:
    element = dom.document.querySelector("dialog[open]")
    if not element or element.dataset.topic in _UNASKED:
        history.note_dialog(None)
    else:
        history.note_dialog(f"{element.dataset.topic} {getattr(element.dataset, 'about', '')}")
