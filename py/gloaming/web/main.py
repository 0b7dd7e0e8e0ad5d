"""Where the page starts, once Python has loaded."""

from importlib import import_module
from typing import Any

import js

from gloaming.core.i18n import _
from gloaming.web import scripting
from gloaming.web.browser import dom, history, language
from gloaming.web.browser.storage import tab
from gloaming.web.dialogs import dialog, error, menu
from gloaming.web.screens import home, navigation, routing
from gloaming.web.widgets import notices

# Commands whose modules are imported at the first click. Each module then takes its command over.
_LATE_COMMANDS = {
    "play-now": "dialogs.setup",
    "next-level": "dialogs.setup",
    "start": "dialogs.setup",
    "check-edition": "dialogs.setup",
    "refresh-form": "dialogs.setup",
    "edit-box": "family.box_editor",
    "young-players": "family.seats",
    "variants": "family.variants",
    "make-room": "dialogs.storage_full",
    "export": "dialogs.transfer",
    "import": "dialogs.transfer",
    "share": "dialogs.sharing",
    "live": "live.joining",
    "review": "screens.review",
    "rules": "dialogs.rules",
    "learn": "screens.lesson",
    "puzzle": "puzzles.screen",
    "puzzles": "puzzles.dialogs",
    "players": "dialogs.players",
}


async def start() -> None:
    await language.load()
    dom.error_handlers.append(error.show)
    for command, module in _LATE_COMMANDS.items():
        _register_late(command, module)
    dom.commands["reload"] = lambda: js.location.reload()
    dom.commands["update"] = _update
    dom.commands["setup"] = lambda game: js.gloamingHome.openSetup(game)
    dom.listen(js.window, "gloaming:edition", lambda _event: dom.commands["check-edition"]())
    dom.listen(js.window, "gloaming:form", lambda _event: dom.commands["refresh-form"]())
    dom.listen(js.window, "gloaming:language", _change_language)
    dom.listen(js.window, "gloaming:update", _offer_update)
    dom.listen(dialog.element, "close", _after_dialog)
    scripting.install()
    menu.mark_toggles()
    dom.guarded(routing.start)()
    home.report_damage()
    dom.document.documentElement.dataset.state = "ready"
    if dom.by_id("setup").open:
        dom.commands["refresh-form"]()
    if choice := js.gloamingHome.choice:  # Made while Python was loading.
        choice.classList.remove("chosen")
        choice.click()


def _register_late(command: str, module: str) -> None:
    def run(*arguments: object) -> object:
        import_module(f"gloaming.web.{module}")
        return dom.commands[command](*arguments)

    dom.commands.setdefault(command, run)


async def _change_language(_event: Any) -> None:
    await language.load()
    navigation.current().refresh()
    if dialog.is_open("menu"):
        menu.show()


def _after_dialog(_event: Any) -> None:
    if not dialog.is_open():
        dialog.element.replaceChildren()
        navigation.current().refresh()


def _offer_update(_event: Any) -> None:
    idle = navigation.current().section == "home" and not dom.document.querySelector("dialog[open]")
    busy = dom.by_id("paste").value or dom.by_id("notice-import")
    if idle and tab.outlasts_reload and not busy:
        _update()
    else:
        now = dom.button("", "update", _("Update"))
        notices.notify(
            "update", _("A new version is ready. Your game will be kept."), now, lasting=True
        )


def _update() -> None:
    history.flush()
    js.gloamingRuntime.applyUpdate()
