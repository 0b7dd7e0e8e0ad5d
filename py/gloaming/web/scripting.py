"""`window.gloaming`, for people who script the page."""

import asyncio
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

from gloaming.core.errors import IllegalAction
from gloaming.core.i18n import _
from gloaming.core.state import ONLOOKER
from gloaming.web.browser import dom
from gloaming.web.dialogs import dialog
from gloaming.web.screens import navigation, opening
from gloaming.web.screens.play import Play
from gloaming.web.widgets.note import note


def _playing() -> Play | None:
    screen = navigation.current()
    return screen if isinstance(screen, Play) else None


def link() -> str | None:
    play = _playing()
    return play.session.link() if play else None


def legal_actions() -> Any:
    play = _playing()
    return to_js(play.session.match.legal_actions() if play else [])


def play_action(action: str) -> None:
    play = _playing()
    is_watching = play and play.session.me == ONLOOKER and not play.is_live
    if play and is_watching and action in play.session.match.legal_actions():
        opening.claim(play.session.addressee())
        play = _playing()
    if play is None:
        raise IllegalAction("no-game", _("No game is open."))
    try:
        play.play(action, by_script=True)
    except IllegalAction as refusal:
        note.remark(str(refusal))
        raise
    dialog.close()


def go_live() -> Any:
    from gloaming.web.live.joining import by_script  # Imported late: most games do without it.

    return js.Promise.resolve(asyncio.ensure_future(by_script()))


def install() -> None:
    functions = {
        "link": link,
        "legalActions": legal_actions,
        "play": play_action,
        "goLive": go_live,
    }
    api = dom.options(**{name: create_proxy(function) for name, function in functions.items()})
    js.window.gloaming = js.Object.freeze(api)
