"""`window.gloaming`, for people who script the page."""

import asyncio
from functools import partial
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

from gloaming.core.errors import IllegalAction
from gloaming.core.i18n import _
from gloaming.core.state import ONLOOKER
from gloaming.presenters.play import Play
from gloaming.web.browser import address, dom, runtime
from gloaming.web.opening import LIBRARY
from gloaming.web.page import Page
from gloaming.web.widgets import dialog


def _played(page: Page) -> Play[Any] | None:
    return page.screen.presenter if isinstance(page.screen.presenter, Play) else None


def _link(page: Page) -> str | None:
    play = _played(page)
    return play.session.link() if play else None


def _legal_actions(page: Page) -> Any:
    play = _played(page)
    return to_js(play.session.scripted_actions() if play else [])


def _play(page: Page, action: str) -> None:
    play = _played(page)
    if play and play.session.me == ONLOOKER and action in play.session.scripted_actions():
        page.run("claim", play.session.addressee())
        play = _played(page)
    if play is None:
        raise IllegalAction("no-game", _("No game is open."))
    try:
        play.play(action, by_script=True)
    except IllegalAction as refusal:
        play.remark = str(refusal), ""
        raise
    finally:
        page.screen.update()
    dialog.close()


def _go_live(page: Page) -> Any:
    async def invitation() -> str:
        play = _played(page)
        if not page.offers_live:
            raise IllegalAction("no-live", _("This site has no live play."))
        if not (play and play.session.by_link):
            raise IllegalAction("no-game", _("No game with a friend’s seat is open."))
        await runtime.require(LIBRARY)
        if isinstance(joining := page.run("go-live"), asyncio.Task):
            await joining
        return address.url_of(_link(page) or "")

    return js.Promise.resolve(asyncio.ensure_future(invitation()))


def install(page: Page) -> None:
    api = dom.options(
        link=create_proxy(partial(_link, page)),
        legalActions=create_proxy(partial(_legal_actions, page)),
        play=create_proxy(partial(_play, page)),
        goLive=create_proxy(partial(_go_live, page)),
    )
    js.window.gloaming = js.Object.freeze(api)
