"""The home screen's living parts: the saved games, and the box for a link."""

import asyncio
from collections.abc import Generator

import js

from gloaming.core import i18n
from gloaming.core.i18n import ngettext
from gloaming.presenters.presenter import Commands, Device
from gloaming.presenters.table import Place
from gloaming.session.players.tally import next_level
from gloaming.session.saving.listing import Listed, Listing, in_order, on_top
from gloaming.session.saving.store import GAME_KEYS, PLAYER_KEYS
from gloaming.web.browser import attention, dates, dom
from gloaming.web.browser.scheduler import in_slices
from gloaming.web.browser.storage import book, saves, trash
from gloaming.web.widgets import game_row, notices, promotion, today

_PAGE = 12  # Of finished games. Those under way are all listed.
_ON_TOP = 3  # Rows. `home.js` keeps room for as many.
_SHOWN = (GAME_KEYS, PLAYER_KEYS)
_SECONDS_BETWEEN_LOOKS = 20  # At the date. A timer set for midnight would trust the clock.

_listing = Listing(saves)
_rows: dict[str, tuple[object, dom.Element]] = {}  # By key, with all that the row was made from.
_day = dates.today()


@dom.proxy
def _look_at_the_date() -> None:
    global _day
    if _day != (_day := dates.today()):
        today.draw()


class Home:
    section, presenter, place = "home", None, Place()

    def __init__(self, device: Device) -> None:
        self._device = device
        self.commands: Commands = {
            "more-games": self._list_more,
            "delete": self._delete,
            "undelete": self._undelete,
            "empty-trash": self._empty_trash,
            "open-pasted": self._open_pasted,
            "stored": lambda key, _text: self.refresh() if key.startswith(_SHOWN) else None,
            "visibility": today.draw,  # It may be another day by now.
        }
        self._finished_shown = _PAGE
        self._task: asyncio.Task[None] | None = None

    def open(self) -> None:
        attention.show_title("Gloaming")
        self.refresh()

    def update(self) -> None: ...

    def refresh(self) -> None:
        self.close()
        saves.retry()
        count = len(trash)
        dom.by_id("deleted").hidden = not count
        sentence = ngettext("{n} game deleted.", "{n} games deleted.", count)
        dom.by_id("deleted").querySelector("p").textContent = sentence
        today.draw()
        self._task = dom.spawn(in_slices(self._list_games()))
        self._looks = js.setInterval(_look_at_the_date, 1000 * _SECONDS_BETWEEN_LOOKS)
        self._device.run("check-friends")

    def close(self) -> None:
        if self._task:
            self._task.cancel()
            js.clearInterval(self._looks)

    def _list_more(self) -> None:
        self._finished_shown += 4 * _PAGE
        self.refresh()

    def _delete(self, key: str) -> None:
        trash.delete([key])
        if key in _rows:
            _rows[key][1].remove()  # Now, as reading a long list again takes a while.
        self.refresh()
        dom.by_id("deleted").querySelector("button").focus()

    def _undelete(self) -> None:
        trash.undo()
        self.refresh()
        if not len(trash):
            _focus_title()

    def _empty_trash(self) -> None:
        trash.empty()
        self.refresh()
        _focus_title()

    def _open_pasted(self) -> None:
        box = dom.by_id("paste")
        if self._device.run("open-link", box.value):
            box.value = ""

    def _list_games(self) -> Generator[None, None, None]:
        found: list[Listed] = []
        for found in _listing.scan():
            yield
            if len(found) == _PAGE and not _rows:  # Something to see while the rest is read.
                yield from self._draw(found)
        yield from self._draw(found)
        report_damage()
        promotion.draw(next_level((yield from book.catch_up())))

    def _draw(self, found: list[Listed]) -> Generator[None, None, None]:
        games = in_order(found)
        finished = [game for game in games if game.standing == "finished"]
        lists = {
            "under-way": games[: len(games) - len(finished)],
            "finished": finished[: self._finished_shown],
        }
        _draw_latest(on_top(games)[:_ON_TOP])
        for name, listed in lists.items():
            rows = []
            for game in listed:
                if row := _row(game):
                    rows.append(row)
                yield
            dom.by_id(name).hidden = not rows
            dom.fill(dom.by_id(name).querySelector("ul"), rows)
        dom.by_id("saved-games").hidden = not games
        dom.by_id("saved-count").textContent = len(games)
        more = dom.by_id("more-games")
        if len(finished) <= self._finished_shown and more == dom.document.activeElement:
            _focus_title()
        more.hidden = len(finished) <= self._finished_shown


def _draw_latest(games: list[Listed]) -> None:
    loaded = [(game, saves.load(game.key)) for game in games]
    rows = [game_row.shortcut(game, saved.session) for game, saved in loaded if saved]
    dom.fill(dom.by_id("latest"), rows)
    dom.by_id("latest").style.setProperty("--rows", len(rows))


def _row(game: Listed) -> dom.Element:
    is_saved = game.key not in saves.tab
    made_from = (saves.text(game.key), is_saved, i18n.in_use())
    if game.key not in _rows or _rows[game.key][0] != made_from:
        saved = saves.load(game.key)
        _rows[game.key] = made_from, saved and game_row.draw(game, saved.session, is_saved)
    return _rows[game.key][1]


def _focus_title() -> None:
    dom.by_id("home-title").focus(dom.options(preventScroll=True))


def report_damage() -> None:
    if saves.newly_damaged:
        saves.newly_damaged = False
        sentence = ngettext(
            "{n} saved game was damaged. It is kept as it is, and is in every export.",
            "{n} saved games were damaged. They are kept as they are, and are in every export.",
            len(saves.damaged()),
        )
        notices.notify("damaged", sentence)
