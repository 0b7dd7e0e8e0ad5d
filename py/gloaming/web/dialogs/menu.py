"""The menu: settings, language, and the game as text."""

from typing import Any

import js

from gloaming.core.i18n import N_, _
from gloaming.web.browser import dom, settings
from gloaming.web.dialogs import dialog
from gloaming.web.screens import navigation
from gloaming.web.screens.game import GameScreen
from gloaming.web.screens.play import Play
from gloaming.web.widgets import log
from gloaming.web.widgets.status_bar import live_button

_SWITCHES = {
    "sound": N_("Sound"),
    "fast": N_("Play fast"),
    "every_moment": N_("The Second Story: stop at every moment for a disk"),
}


@dom.command("menu")
def show() -> None:
    screen = navigation.current()
    switches = [
        dom.h("label", "switch", _checkbox(name), _(label)) for name, label in _SWITCHES.items()
    ]
    languages = dom.by_id("language").cloneNode(True)
    languages.removeAttribute("id")
    languages.value = js.gloamingWords.language
    of_game = None
    if isinstance(screen, GameScreen):
        of_game = dom.h(
            "div",
            "menu-grid",
            dom.labelled("", "rules", "rules", _("Rules"), screen.game),
            dom.labelled("", "log", "log", _("Moves")),
            dom.labelled("", "board-text", "net", _("Board as text"))
            if isinstance(screen, Play)
            else None,
            dom.labelled("", "share", "share", _("Link")) if screen.mode == "play" else None,
            live_button(screen.session) if isinstance(screen, Play) else None,
            dom.labelled("", "young-players", "people", _("Young players"))
            if screen.mode == "play"
            else None,
        )
    dialog.show(
        "menu",
        _("Menu") if of_game else _("Settings"),
        of_game,
        *switches,
        dom.h("label", "choice", _("Language"), languages),
        dom.h("p", "small", _("The Dutch and Hungarian translations are machine-made.")),
    )


def _checkbox(name: str) -> dom.Element:
    return dom.h("input", type="checkbox", checked=settings.get(name), data_setting=name)


@dom.command("toggle")
def toggle(name: str) -> None:
    settings.toggle(name)
    if not settings.get("sound") and hasattr(js, "speechSynthesis"):
        js.speechSynthesis.cancel()
    mark_toggles()
    navigation.current().refresh()


def mark_toggles() -> None:
    for button in dom.document.querySelectorAll("[data-do=toggle]"):
        pressed = settings.get(button.getAttribute("data-with"))
        button.setAttribute("aria-pressed", str(pressed).lower())


@dom.command("log")
def _show_log() -> None:
    dialog.show("log", _("Moves"), log.copy())


@dom.command("board-text")
def _show_board_text() -> None:
    if isinstance(play := navigation.current(), Play):
        match = play.session.match
        lines = play.narration.board_text(match.view_at(-1, play.session.reader), match.names)
        items = [dom.h("li", "", line) for line in lines]
        dialog.show("text", _("Board as text"), dom.h("ul", "lines", *items, tabindex=0))


def _on_change(event: Any) -> None:
    if event.target.hasAttribute("data-setting"):
        toggle(event.target.getAttribute("data-setting"))


dom.listen(dialog.element, "change", _on_change)
