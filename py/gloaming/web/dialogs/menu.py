"""The menu: settings, language, and the game as text."""

from typing import Any

import js

from gloaming.core.i18n import N_, _
from gloaming.presenters.local import live_offer
from gloaming.presenters.presenter import Presenter
from gloaming.presenters.table import Button, Picking
from gloaming.web.browser import dom, settings
from gloaming.web.page import Page
from gloaming.web.widgets import buttons, dialog, log

_SWITCHES = {
    "sound": N_("Sound"),
    "ambience": N_("Wind and night noises"),
    "fast": N_("Play fast"),
    "every_moment": N_("The Second Story: stop at every moment for a disk"),
}


def show(page: Page, of_game: dom.Element = None, game: str = "") -> None:
    def on_change(event: Any) -> None:
        if event.target.name in _SWITCHES:
            toggle(page, event.target.name)

    switches = [
        dom.h("label", "switch", _checkbox(name), _(label))
        for name, label in _SWITCHES.items()
        if name != "every_moment" or game == "second-story"
    ]
    languages = dom.by_id("language").cloneNode(True)
    languages.removeAttribute("id")
    languages.name = "language"
    languages.value = js.gloamingWords.language
    dialog.show(
        "menu",
        _("Menu") if of_game else _("Settings"),
        of_game,
        *switches,
        dom.h("label", "choice", _("Language"), languages),
        dom.h("p", "small", _("The Dutch and Hungarian translations are machine-made.")),
        on={"change": on_change},
    )


def show_at_table(page: Page, presenter: Presenter) -> None:
    session = presenter.session
    choices = [
        Button("rules", _("Rules"), "rules", argument=session.match.record.game.name),
        *[Button("goals", _("Stars"), "route")] * bool(session.match.record.night),
        Button("log", _("Moves"), "log"),
        Button("board-text", _("Board as text"), "net"),
        Button("share", _("Link"), "share"),
        *live_offer(page, session),
        Button("young-players", _("Young players"), "people"),
        *presenter.table(Picking()).menu,
    ]
    usable = [buttons.draw(choice) for choice in choices if page.command(choice.command)]
    show(page, dom.h("div", "menu-grid", *usable), session.match.record.game.name)


def _checkbox(name: str) -> dom.Element:
    return dom.h("input", type="checkbox", checked=settings.get(name), name=name)


def toggle(page: Page, name: str) -> None:
    settings.toggle(name)
    if not settings.get("sound") and hasattr(js, "speechSynthesis"):
        js.speechSynthesis.cancel()
    page.refresh()


def show_log(_page: Page, presenter: Presenter) -> None:
    earlier, news = presenter.table(Picking()).log
    lines = dom.h("ol", "log", *log.lines(earlier + news), tabindex=0, aria_label=_("Moves"))
    dialog.show("log", _("Moves"), lines)


def show_board_text(_page: Page, presenter: Presenter) -> None:
    match, reader = presenter.session.match, presenter.session.reader
    lines = match.record.game.narrator().board_text(match.view_at(-1, reader), match.names)
    items = [dom.h("li", "", line) for line in lines]
    dialog.show("text", _("Board as text"), dom.h("ul", "lines", *items, tabindex=0))
