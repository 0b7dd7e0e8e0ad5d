"""The composition root: builds the page, and turns the browser's events into its commands."""

import gc
from collections.abc import Callable
from functools import partial
from typing import Any

import js

from gloaming.core.i18n import _
from gloaming.presenters.table import Button
from gloaming.session.saving.store import DELETED_KEY, LANGUAGE_KEY
from gloaming.web import commands, opening, routes, scripting
from gloaming.web.browser import dom, history, language, storage
from gloaming.web.dialogs import error
from gloaming.web.page import Page
from gloaming.web.widgets import dialog, focus, notices


async def start() -> None:
    gc.freeze()  # What has been imported stays for good, and need not lengthen each collection.
    gc.enable()
    await language.load()
    page = Page(_find)
    dom.error_handlers.append(partial(error.show, page))
    for target, kind, handler in [
        (dom.document, "click", _on_click),
        (dom.document, "change", _on_change),
        (dom.document, "keydown", _on_key),
        (dom.document, "visibilitychange", _runs("visibility")),
        (js.window, "focus", _runs("play-here")),
        (js.window, "storage", _on_other_tab),
        (js.window, "gloaming:edition", _runs("check-edition")),
        (js.window, "gloaming:form", _runs("refresh-form")),
        (js.window, "gloaming:language", _change_language),
        (js.window, "gloaming:update", _offer_update),
        (dialog.element, "close", _after_dialog),
        (dom.by_id("panel"), "input", lambda page, event: page.run("scrub", event.target.value)),
        (dom.by_id("paste"), "input", _on_paste),
        (dom.by_id("home"), "drop", _on_drop),
        (dom.by_id("import-file"), "change", _on_file),
    ]:
        dom.listen(target, kind, partial(handler, page))
    scripting.install(page)
    await opening.prepare(js.location.hash[1:])
    dom.guarded(routes.start)(page)
    dom.document.documentElement.dataset.state = "ready"
    page.check_friends()
    if dom.by_id("setup").open:
        page.run("refresh-form")
    if choice := js.gloamingHome.choice:  # Made while Python was loading.
        choice.classList.remove("chosen")
        choice.click()


def _find(page: Page, name: str) -> Callable[..., object] | None:
    plain: dict[str, Callable[..., object]] = {
        "close": dialog.close,
        "dismiss": notices.dismiss,
        "check-friends": page.check_friends,
        "to-result": lambda: js.history.back(),
        "reload": lambda: js.location.reload(),
        "update": _update,
    }
    return plain.get(name) or commands.find(page, name)


def _runs(command: str) -> Callable[[Page, Any], object]:
    return lambda page, _event: page.run(command)


def _on_click(page: Page, event: Any) -> None:
    """One listener serves every control, so that drawing makes no proxy that could leak."""
    if control := event.target.closest("[data-do]"):
        page.run(*dom.command_of(control))
    elif event.target.closest("#prompt"):
        page.run("prompt")
    page.run("play-here")


def _on_key(page: Page, event: Any) -> None:
    focus.use_keyboard(True)
    key = getattr(event, "key", "")
    if key in ("Enter", " ") and event.target.id == "prompt":
        event.preventDefault()  # Or the key would press what has the focus next.
        page.run("prompt")
    elif key == "Escape" and not dialog.is_open():
        page.run("escape")


def _on_change(page: Page, event: Any) -> None:
    if event.target.hasAttribute("data-language"):
        page.saves.note(LANGUAGE_KEY, event.target.value)


def _on_paste(page: Page, event: Any) -> None:
    if getattr(event, "inputType", "") == "insertFromPaste":
        page.run("open-pasted")


def _on_drop(page: Page, event: Any) -> None:
    if file := event.dataTransfer.files.item(0):
        page.run("import", file)


def _on_file(page: Page, event: Any) -> None:
    if file := event.target.files.item(0):
        event.target.value = ""  # Or choosing the same file again would go unheard.
        page.run("import", file)


def _on_other_tab(page: Page, event: Any) -> None:
    if event.key == DELETED_KEY and storage.trash.was_deleted(page.screen.place.key):
        routes.leave_deleted_game(page)
    else:
        text = event.newValue
        page.run("stored", str(event.key), text if isinstance(text, str) else None)
    page.check_friends()


async def _change_language(page: Page, _event: Any) -> None:
    await language.load()
    page.refresh()
    if dialog.is_open("menu"):
        page.run("menu")


def _after_dialog(page: Page, _event: Any) -> None:
    if not dialog.is_open():
        dialog.clear()
        page.refresh()
        if dom.by_id("setup").open:
            page.run("refresh-form")


def _offer_update(page: Page, _event: Any) -> None:
    is_idle = page.kind == "home" and not dom.document.querySelector("dialog[open]")
    is_busy = dom.by_id("paste").value or notices.is_shown("import")
    if is_idle and storage.tab.outlasts_reload and not is_busy:
        _update()
    else:
        sentence = _("A new version is ready. Your game will be kept.")
        page.notify("update", sentence, Button("update", _("Update")), lasting=True)


def _update() -> None:
    history.flush()
    js.gloamingRuntime.applyUpdate()
