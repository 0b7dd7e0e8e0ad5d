"""The home screen's living parts: the saved games, and the box for a link."""

import asyncio
from typing import Any

import js

from gloaming.core.i18n import _, ngettext
from gloaming.core.state import ONLOOKER
from gloaming.session.session import Session
from gloaming.web.browser import address, dom
from gloaming.web.browser.storage import saves, store
from gloaming.web.dialogs import result
from gloaming.web.screens import navigation, opening
from gloaming.web.screens.saved_play import OPEN_GAME_KEY
from gloaming.web.widgets import notices

_PAGE = 12


class Home(navigation.Screen):
    def __init__(self) -> None:
        self._listed = _PAGE
        self._task: asyncio.Task[None] | None = None

    def open(self) -> None:
        dom.document.title = "Gloaming"
        dom.commands["more-games"] = self._list_more
        self.refresh()

    def refresh(self) -> None:
        self.close()
        self._task = dom.spawn(self._list_games())

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    def _list_more(self) -> None:
        self._listed += 4 * _PAGE
        self.refresh()

    async def _list_games(self) -> None:
        keys = saves.newest_first()
        rows: dict[str, list[dom.Element]] = {"under-way": [], "finished": []}
        for key in keys[: self._listed]:
            if saved := saves.load(key):
                rows["finished" if saved.session.match.result else "under-way"].append(
                    _row(key, saved.session)
                )
            await asyncio.sleep(0)
        for name, listed in rows.items():
            dom.by_id(name).hidden = not listed
            dom.fill(dom.by_id(name).querySelector("ul"), listed)
        dom.by_id("more-games").hidden = len(keys) <= self._listed
        report_damage()


def report_damage() -> None:
    if count := saves.newly_damaged:
        saves.newly_damaged = 0
        sentence = ngettext(
            "{n} saved game was damaged. It has been set aside, and is in every export.",
            "{n} saved games were damaged. They have been set aside, and are in every export.",
            count,
        )
        notices.notify("damaged", sentence)


def _status(session: Session) -> str:
    match = session.match
    if session.owes_link():
        return _("Moved, not yet sent")
    if match.to_move is None:
        return result.verdict(match)
    name = match.names[session.shown().state.to_move]
    if session.next_step().kind == "send":
        return _("Waiting for {name}", name=name)
    return _("{name} to play", name=name)


def _row(key: str, session: Session) -> dom.Element:
    match, game = session.match, session.match.record.game.name
    narration, view = match.record.game.narrator(), match.view_at(-1, ONLOOKER)
    seat = match.state.winners[0] if match.result else session.shown().state.to_move
    day = js.Date.new(saves.time_of(key) * 1000.0).toLocaleDateString(
        js.gloamingWords.language, dom.options(day="numeric", month="short")
    )
    names = ", ".join(match.names)
    summary = dom.h(
        "span",
        "summary",
        dom.h("strong", "owed" if session.owes_link() else "", _status(session)),
        dom.h("span", "", f"{navigation.title_of(game)} · {day} · ", dom.h("bdi", "", names)),
    )
    label = _("Delete the game of {names}", names=names)
    return dom.h(
        "li",
        "",
        dom.button(
            "saved-game", "resume", dom.art(narration.avatar(view, seat)), summary, argument=key
        ),
        dom.button("round", "delete", dom.icon("delete"), argument=key, aria_label=label),
    )


@dom.command("home")
def go_home() -> None:
    store.pop(OPEN_GAME_KEY, None)
    address.leave()
    navigation.switch(Home())


_deleted: list[tuple[str, str]] = []


@dom.command("delete")
def _delete(key: str) -> None:
    if (text := store.pop(key, None)) is not None:
        _deleted.append((key, text))
    _offer_undelete()


@dom.command("undelete")
def _undelete() -> None:
    store.setdefault(*_deleted.pop())
    _offer_undelete()


def _offer_undelete() -> None:
    notices.dismiss("deleted")
    if count := len(_deleted):
        sentence = ngettext("{n} game deleted.", "{n} games deleted.", count)
        notices.notify("deleted", sentence, dom.labelled("", "undelete", "undo", _("Undo")))
    navigation.current().refresh()


@dom.command("open-pasted")
def _open_pasted() -> None:
    box = dom.by_id("paste")
    if opening.open_text(box.value):
        box.value = ""


def _on_paste_box_input(event: Any) -> None:
    if getattr(event, "inputType", "") == "insertFromPaste":
        _open_pasted()


dom.listen(dom.by_id("paste"), "input", _on_paste_box_input)
