"""The set-up form knows who plays here: it opens with the last table, and completes their names."""

import re
from typing import Any

import js

from gloaming.games import GAMES
from gloaming.session.family.table import Seat
from gloaming.session.players.rating import met
from gloaming.session.players.seating import reseated
from gloaming.web.browser import dom
from gloaming.web.browser.storage import book
from gloaming.web.setup import form

_form, _names = dom.by_id("setup-form"), dom.h("datalist", id="known-names")
_filled_with: object = None
_shown_seats: dict[int, Seat] = {}  # Before the change that is being heard.


def refresh() -> None:
    global _filled_with
    known = [dom.h("option", value=player.name) for player in book.players() if player.name]
    _names.replaceChildren(*known)
    rivals = met(book.results())
    for option in _form.querySelectorAll("option[data-rival]"):
        option.hidden = option.disabled = option.value not in rivals
    game, table = form.game_of_form(), book.last_table()
    if table and (game, table) != _filled_with and not js.gloamingHome.hasDraft():
        _filled_with, seats = (game, table), table.seats[: GAMES[game].players[-1]]
        if table.game != game:
            seats = [seat._replace(hero=book.player(seat.name).hero) for seat in seats]
            table = table._replace(game=game, options={}, quick=False, by_hand=False)
        form.fill_form(table._replace(seats=seats))
    _shown_seats.update(enumerate(form.read_form().seats))


def forget_draft() -> None:
    """Its game has started, or one of its names has changed. The last table takes its place."""
    global _filled_with
    _filled_with = None
    js.gloamingHome.forgetDraft()


def _on_change(event: Any) -> None:
    if changed := re.fullmatch(r"(name|kind)(\d)", event.target.name):
        table, number = form.read_form(), int(changed[2])
        before = _shown_seats.get(number, Seat())
        if (seats := reseated(table.seats, number, before, book.players())) != table.seats:
            form.fill_form(table._replace(seats=seats))


_form.append(_names)
for _box in _form.querySelectorAll(".setup-seat input[name^=name]"):
    _box.setAttribute("list", _names.id)
dom.listen(_form, "change", _on_change)
