"""Opens what the address and the history stand for: after a load, Back, Forward or a typed link."""

from functools import partial
from typing import Any

import js

from gloaming.core.i18n import _
from gloaming.games import GAMES
from gloaming.presenters.table import Place
from gloaming.session.saving.store import OPEN_GAME_KEY
from gloaming.web import opening
from gloaming.web.browser import dom, history
from gloaming.web.browser.storage import store, trash
from gloaming.web.page import Page
from gloaming.web.screens.home import report_damage
from gloaming.web.widgets import dialog

# Dialogs that the page opens by itself belong to their screen: Back leaves both.
_UNASKED = ("result", "who", "consent", "graduate", "welcome", "mishap", "solved")
# These are also the commands that open them. Any other asks about a moment that has passed.
_REOPENED = ("setup", "rules", "menu", "log", "share", "box", "journey")


def start(page: Page) -> None:
    is_new_visit = not isinstance(js.history.state, str)
    page.screen.open()  # index.html shows it already, and whoever is busy there is not disturbed.
    entry = history.read()
    with page.arriving():
        if entry.place != Place():
            _open(page, entry.place, is_load=True)
    if not js.gloamingHome.touched:
        if is_new_visit and not entry.place.link:
            opening.resume(page, store.get(OPEN_GAME_KEY) or "")
        _reopen(page, entry.dialog)
    report_damage()
    _note_dialog()
    observer = js.MutationObserver.new(dom.proxy(_note_dialog))
    for element in dom.document.querySelectorAll("dialog"):
        observer.observe(element, dom.options(attributes=True))
    dom.listen(js.window, "popstate", partial(_on_popstate, page))
    dom.listen(js.window, "hashchange", partial(_follow, page))


def _on_popstate(page: Page, event: Any) -> None:
    # A typed link has no state, and has its own event.
    if isinstance(event.state, str):
        _follow(page, event)


def _follow(page: Page, _event: Any) -> None:
    if not history.has_moved():
        return
    left, entry = history.entry, history.read()
    with page.arriving():
        if entry.number != left.number:
            _open(page, entry.place, is_load=False)
        else:
            history.amend(left.place)
            dialog.close_all()
    if entry.number == left.number and left.dialog == history.SPENT:
        js.history.back()  # That step had nothing left to close.
    else:
        _reopen(page, entry.dialog)
        _note_dialog()


def _open(page: Page, place: Place, is_load: bool) -> None:
    if trash.was_deleted(place.key):
        leave_deleted_game(page)
    elif place.link:
        # An earlier entry may hold moves that were taken back since. The last one may hold moves
        # that storage has lost.
        is_resumed = not is_load and opening.resume(page, place.key)
        if is_resumed or opening.open_text(page, place.link, place.key):
            if place.command == "review":
                page.run("review", place.argument)
        elif page.kind != "home":
            history.amend(page.screen.place)  # At home it stays, for a reload to try.
    elif place.command == "learn" and place.argument in GAMES:
        opening.learn(page, place.argument)
    else:
        opening.home(page)


def leave_deleted_game(page: Page) -> None:
    opening.home(page)
    page.notify("link", _("That game has been deleted."))


def _reopen(page: Page, noted: str | None) -> None:
    command, *argument = (noted or "").split() or [""]
    if command in _REOPENED:
        page.run(command, *argument)


def _note_dialog(*_changes: Any) -> None:
    topic, about = dialog.topmost()
    history.note_dialog(f"{topic} {about}" if topic and topic not in _UNASKED else None)
