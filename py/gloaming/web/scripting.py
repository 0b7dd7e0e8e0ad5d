"""`window.gloaming`, for people who script the page."""

from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

from gloaming.core.errors import IllegalAction
from gloaming.core.game import ONLOOKER
from gloaming.core.words import _
from gloaming.web import dialog, dom, notices, opening, screens
from gloaming.web.play import Play


def _playing() -> Play | None:
    screen = screens.current()
    return screen if isinstance(screen, Play) else None


def link() -> str | None:
    play = _playing()
    return play.table.link() if play else None


def legal_actions() -> Any:
    play = _playing()
    return to_js(play.table.match.legal_actions() if play else [])


def play_action(action: str) -> None:
    play = _playing()
    if play and play.table.me == ONLOOKER and action in play.table.match.legal_actions():
        opening.claim(play.table.addressee())
        play = _playing()
    if play is None:
        raise IllegalAction("no-game", _("No game is open."))
    try:
        play.play(action, by_script=True)
    except IllegalAction as refusal:
        notices.remark(str(refusal))
        raise
    dialog.close()


def install() -> None:
    functions = {"link": link, "legalActions": legal_actions, "play": play_action}
    api = dom.options(**{name: create_proxy(function) for name, function in functions.items()})
    js.window.gloaming = js.Object.freeze(api)
