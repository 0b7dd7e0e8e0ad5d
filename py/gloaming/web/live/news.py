"""Keeps the games with friends up to date on every screen, and says when one of them waits."""

import asyncio
from functools import cache
from time import time
from typing import TYPE_CHECKING

from pyodide.ffi import JsException

from gloaming.core.i18n import _
from gloaming.presenters.table import Button
from gloaming.session.remote.consent import agreed_games
from gloaming.web.browser import attention, dom, runtime, settings
from gloaming.web.browser.scheduler import in_slices
from gloaming.web.opening import LIBRARY
from gloaming.web.page import Page

if TYPE_CHECKING:
    from gloaming.session.remote.line import Line
    from gloaming.session.remote.watch import Summons, Watch

_REST_SECONDS = 0.25  # Between two looks, so that a game in play is not held up.


class News:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._watch: Watch | None = None
        self._task: asyncio.Task[None] | None = None
        self._is_due = False
        self._told: set[Summons] | None = None
        self._offered: dict[Summons, object] = {}  # The home screen that last told of each.
        self._listed: object = None
        self._trouble = ""

    def check(self) -> None:
        self._is_due = True
        if not self._task or self._task.done():
            self._task = dom.spawn(self._keep_up())

    async def _keep_up(self) -> None:
        while self._is_due:
            self._is_due = False
            if self._watch or (agreed_games(self._page.saves, time()) and await self._begin()):
                assert self._watch
                await in_slices(self._watch.follow(self._unseen_games))
                await self._tell(self._watch)
            await asyncio.sleep(_REST_SECONDS)

    async def _begin(self) -> bool:
        try:
            await runtime.require(LIBRARY)
        except JsException:
            return False  # Offline, so there is no news either.
        from gloaming.session.remote.watch import Watch
        from gloaming.web.live.carriers import office

        self._watch = Watch(self._page.saves, office())
        office().watcher = self.check
        return True

    def _unseen_games(self) -> list[str]:
        page = self._page
        shown = page.screen.place.key if page.kind in ("local", "remote") else ""
        return [key for key in agreed_games(page.saves, time()) if key != shown]

    async def _tell(self, watch: "Watch") -> None:
        from gloaming.presenters.remote import RemotePlay
        from gloaming.session.remote.watch import summons_of

        page, lines = self._page, list(watch.lines.values())
        play = page.screen.presenter
        shown = play.line if isinstance(play, RemotePlay) and play.line.box else None
        waiting = {one: line for line in filter(None, [*lines, shown]) if (one := summons_of(line))}
        told, self._told = self._told, set(waiting)
        # The game on the screen marks the title itself, but stands still while it is hidden.
        unseen = [one for one, line in waiting.items() if line is not shown or dom.document.hidden]
        attention.mark_title(any(one.reason == "turn" for one in unseen))
        self._redraw_home(lines)
        for summons, line in waiting.items():
            is_new = told is not None and summons not in told
            if is_new and not page.has_focus and settings.get("notifications"):
                dom.spawn(attention.notify(summons.key, *_words(summons, line)))
            if self._needs_a_notice(summons, is_new) and line is not shown:
                title, about = _words(summons, line)
                look = Button("resume", _("Open"), style="primary", argument=summons.key)
                page.notify("friend", f"{title} · {about}", look)
        await attention.show_badge(len(waiting))

    def _needs_a_notice(self, summons: "Summons", is_new: bool) -> bool:
        """The home screen lists whose turn it is, but not an offer. That is told at each return."""
        if self._page.kind != "home":
            return is_new
        was_told, self._offered[summons] = self._offered.get(summons), self._page.screen
        return summons.reason == "rematch" and was_told is not self._page.screen

    def _redraw_home(self, lines: list["Line"]) -> None:
        from gloaming.session.mailbox.trouble import WORTH_A_TRY, sentence

        trouble = next((line.box.trouble for line in lines if line.box), None)
        words = sentence(trouble) if trouble else ""
        if words != self._trouble:
            self._trouble, again = words, dom.button("", "reconnect", _("Try again"))
            parts = [words, again if trouble in WORTH_A_TRY else None] if words else []
            dom.fill(dom.by_id("friends-trouble"), parts)
        listed = [self._page.saves.text(line.saved.key) for line in lines]
        if listed != self._listed and self._page.kind == "home":
            self._page.refresh()
        self._listed = listed


def _words(summons: "Summons", line: "Line") -> tuple[str, str]:
    match, local = line.session.match, line.session.local
    others = ", ".join(name for seat, name in enumerate(match.names) if seat not in local)
    title = _("Your turn") if summons.reason == "turn" else _("You are offered a rematch.")
    return title, f"{others} · {_(match.record.game.looks.title)}"


_news_of = cache(News)


def check(page: Page) -> None:
    """Call it whenever the saved games or the screen may have changed."""
    _news_of(page).check()


def reconnect(_page: Page) -> None:
    from gloaming.web.live.carriers import office

    office().wake()
