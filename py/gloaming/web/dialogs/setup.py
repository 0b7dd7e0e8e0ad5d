"""New games from the home screen: one tap against the computer, or the set-up form."""

import js
from pyodide.ffi import JsException

from gloaming.core.errors import BadOptions, GloamingError
from gloaming.core.i18n import _
from gloaming.core.state import Json
from gloaming.games import new_match
from gloaming.session import computer, files
from gloaming.session.family.table import Seat, Table
from gloaming.session.family.variants import differences
from gloaming.session.players.entries import GUEST, Player
from gloaming.session.players.tally import next_level
from gloaming.web.browser import dom, runtime
from gloaming.web.browser.storage import book
from gloaming.web.family import form, regulars
from gloaming.web.screens import opening
from gloaming.web.screens.saved_play import playing
from gloaming.web.widgets.note import note


@dom.command("play-now")
def play_now(game: str) -> None:
    _duel(game, Player(GUEST), "easy")


@dom.command("next-level")
def _play_next_level() -> None:
    if due := next_level(book.results()):
        _duel(due.game, book.player(due.name), due.level)


def _duel(game: str, player: Player, level: str) -> None:
    if playing():
        return  # The second half of a double click.
    person, bot = computer.duel_names(game) or ("", "")
    own = Seat(player.name or person, young=player.young, helped=player.helped)
    session = Table(game, [own, Seat(bot, level)], form.remembered(game)).session()
    opening.start(session)
    if differences(session.match):
        note.remark(_("Your own variants are in use. The rules page lists them."), "lantern")


@dom.command("start")
async def start() -> None:
    try:
        table = form.read_form()
        session = table._replace(options=table.options | await chosen_file()).session()
    except GloamingError as error:
        complain(error)
    else:
        if not playing():  # Or this was the second half of a double click.
            book.remember(table)
            opening.start(session)


@dom.command("refresh-form")
def refresh_form() -> None:
    dom.by_id("or-live").hidden = not runtime.offers_live()
    regulars.refresh()
    form.refresh()


@dom.command("check-edition")
async def check_edition() -> None:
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
