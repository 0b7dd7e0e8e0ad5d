"""The set-up form knows who plays here: it opens with the last table, and completes their names."""

import re
from typing import Any

from gloaming.core.record import BOT_LEVELS
from gloaming.games import GAMES
from gloaming.session.family.table import Seat
from gloaming.session.players.entries import folded
from gloaming.session.saving.store import PREFIX
from gloaming.web.browser import dom
from gloaming.web.browser.storage import BrowserStore, book
from gloaming.web.setup import form

_DRAFT_KEY = PREFIX + "setup"  # `home.js` writes it as soon as someone changes the form.

_drafts = BrowserStore("sessionStorage")
_form, _names = dom.by_id("setup-form"), dom.h("datalist", id="known-names")
_filled_for: str | None = None
_is_touched = False


def refresh() -> None:
    global _filled_for
    known = [dom.h("option", value=player.name) for player in book.players() if player.name]
    _names.replaceChildren(*known)
    game = form.game_of_form()
    if game == _filled_for or _is_touched or _drafts.get(_DRAFT_KEY):
        return
    if table := book.last_table():
        _filled_for, seats = game, table.seats[: GAMES[game].players[-1]]
        if table.game != game:
            seats = [seat._replace(hero=book.player(seat.name).hero) for seat in seats]
            table = table._replace(game=game, options={}, quick=False, by_hand=False)
        form.fill_form(table._replace(seats=seats))


def forget_draft() -> None:
    """A player has been renamed or deleted, and the form may still have the old name."""
    global _filled_for, _is_touched
    _drafts.remove(_DRAFT_KEY)
    _filled_for, _is_touched = None, False


def _on_change(event: Any) -> None:
    """A known name brings its hero and its switches, and leaves a seat that a bot takes."""
    global _is_touched
    _is_touched = True
    if not (changed := re.fullmatch(r"(name|kind)(\d)", event.target.name)):
        return
    table, number = form.read_form(), int(changed[2])
    seats, seat = list(table.seats), table.seats[number]
    for name, hero, young, helped, *_record in book.players():
        if not name or folded(name) != folded(seat.name):
            continue
        if changed[1] == "name":
            seats = [other._replace(hero=None) for other in seats]  # They make way.
            seats[number] = seat._replace(name=name, hero=hero, young=young, helped=helped)
        elif seat.kind in BOT_LEVELS:
            seats[number] = Seat(kind=seat.kind, hero=seat.hero)
        form.fill_form(table._replace(seats=seats))


_form.append(_names)
for _box in _form.querySelectorAll(".setup-seat input[name^=name]"):
    _box.setAttribute("list", _names.id)
dom.listen(_form, "change", _on_change)
