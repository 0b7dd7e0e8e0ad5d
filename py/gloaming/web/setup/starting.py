"""New games from the home screen: one tap against the computer, or the set-up form."""

import js
from pyodide.ffi import JsException

from gloaming.core.errors import BadOptions, GloamingError
from gloaming.core.i18n import _
from gloaming.core.state import Json
from gloaming.games import new_match
from gloaming.session import files
from gloaming.session.family.variants import differences
from gloaming.session.players.entries import GUEST, Player
from gloaming.session.players.rating import rival_for
from gloaming.session.players.seating import duel
from gloaming.session.players.tally import next_level
from gloaming.web import opening
from gloaming.web.browser import dom
from gloaming.web.browser.storage import book
from gloaming.web.page import Page
from gloaming.web.setup import form, regulars
from gloaming.web.widgets import dialog


def open_form(_page: Page, game: str) -> None:
    js.gloamingHome.openSetup(game)


def play_now(page: Page, game: str, name: str | None = None) -> None:
    player = book.regular() if name is None else book.player(name)
    _duel(page, game, player, rival_for(player.name, game, book.results()))


def play_next_level(page: Page) -> None:
    if due := next_level(book.results()):
        _duel(page, due.game, book.player(due.name), due.level)


def _duel(page: Page, game: str, player: Player, level: str) -> None:
    if page.kind == "local" and not dialog.is_open("result"):
        return  # The second half of a double click.
    session = duel(game, player, level, form.remembered(game)).session()
    in_use = _("Your own variants are in use. The rules page lists them.")
    book.count(session, [player.name, GUEST])
    opening.start(page, session, in_use if differences(session.match) else "")
    page.run("welcome")


async def start(page: Page) -> None:
    try:
        table = form.read_form()
        session = table._replace(options=table.options | await chosen_file()).session()
    except GloamingError as error:
        complain(error)
    else:
        if page.kind != "local":  # Or this was the second half of a double click.
            book.remember(table)
            book.count(session, [seat.name for seat in table.seats])
            regulars.forget_draft()
            opening.start(page, session)


def refresh_form(page: Page) -> None:
    dom.by_id("or-live").hidden = not page.offers_live
    regulars.refresh()
    form.refresh()


async def check_edition(_page: Page) -> None:
    try:
        await chosen_file()
    except GloamingError as error:
        complain(error)


def complain(error: GloamingError) -> None:
    if not dom.by_id("setup").open:  # Start was pressed while Python was loading.
        dom.by_id("setup").showModal()
    dom.by_id("setup-error").textContent = str(error)
    dom.by_id("setup-error").scrollIntoView(dom.options(block="nearest"))


async def chosen_file() -> Json:
    """The option `edition`, from the file as it was when it was chosen."""
    if not (chosen := js.gloamingHome.edition):
        return {}
    try:
        option: Json = {"edition": files.read_json(bytes((await chosen.contents).to_bytes()))}
        new_match(form.game_of_form(), **option)
    except JsException:
        raise files.unreadable() from None
    except GloamingError as error:
        advice = _("Mend the file, and choose it again.")
        raise BadOptions(error.code, f"{str(error).removesuffix('.')}. {advice}") from None
    return option
