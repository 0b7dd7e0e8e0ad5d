"""New games from the home screen: one tap against the computer, or the set-up form."""

from typing import Any
from unicodedata import normalize

import js
from pyodide.ffi import JsException

from gloaming.core.errors import BadOptions, GloamingError
from gloaming.core.i18n import _
from gloaming.core.options import Cast, Flag
from gloaming.core.state import Json
from gloaming.games import GAMES, new_match
from gloaming.session import computer, files
from gloaming.session.session import Session
from gloaming.web.browser import dom
from gloaming.web.screens import opening
from gloaming.web.screens.saved_play import playing

_form = dom.by_id("setup-form")


@dom.command("play-now")
def play_now(game: str) -> None:
    if playing():
        return  # The second half of a double click.
    names, options = computer.duel_names(game), GAMES[game].on_the_page or {}
    session = Session(new_match(game, names=names, seats=["here", "easy"], **options))
    computer.lay_out(session)
    opening.start(session)


@dom.command("start")
async def start() -> None:
    try:
        session = _session_from(_form.elements, await _edition())
    except GloamingError as error:
        _complain(error)
    else:
        if not playing():  # Or this was the second half of a double click.
            opening.start(session)


@dom.command("check-edition")
async def check_edition() -> None:
    try:
        await _edition()
    except GloamingError as error:
        _complain(error)


def _complain(error: GloamingError) -> None:
    if not dom.by_id("setup").open:  # Start was pressed while Python was loading.
        dom.by_id("setup").showModal()
    dom.by_id("setup-error").textContent = str(error)
    dom.by_id("setup-error").scrollIntoView(dom.options(block="nearest"))


async def _edition() -> Json:
    """The option, from the file as it was when it was chosen."""
    if not (chosen := js.gloamingHome.edition):
        return {}
    try:
        option: Json = {"edition": files.read_json(bytes((await chosen.contents).to_bytes()))}
        new_match(_form.dataset.game, **option)
    except JsException:
        raise files.unreadable() from None
    except GloamingError as error:
        advice = _("Mend the file, and choose it again.")
        raise BadOptions(error.code, f"{str(error).removesuffix('.')}. {advice}") from None
    return option


def _session_from(fields: Any, edition: Json) -> Session:
    def field(name: str) -> Any:
        return fields.namedItem(name)

    def own(name: str) -> Any:
        """The chosen game's control: several games may have an option of one name."""
        return _form.querySelector(
            f"[data-for={game}][name={name}], [data-for={game}] [name={name}]"
        )

    game, seats = field("game").value, range(int(field("players").value))
    kinds = [field(f"kind{seat}").value for seat in seats]
    if "link" in kinds and "here" not in kinds:
        raise BadOptions("nobody-here", _("A game by link needs one person at this screen."))
    options = {**(GAMES[game].on_the_page or {}), **edition}
    for option in GAMES[game].options.members.values():
        if isinstance(option, Cast):
            options[option.key] = [own(f"{option.key}{seat}").value for seat in seats]
        elif isinstance(option, Flag):
            options[option.key] = own(option.key).checked
    # Not the placeholders: a browser that translates the page would change those.
    defaults = new_match(game, len(seats), **options).names
    names = [field(f"name{seat}").value.strip() or defaults[seat] for seat in seats]
    as_read = [normalize("NFKC", " ".join(name.split())).casefold() for name in names]
    for name, spelling in zip(names, as_read, strict=True):
        if as_read.count(spelling) > 1:
            sentence = _("Two players are called {name}. Give each their own name.", name=name)
            raise BadOptions("same-name", sentence)
    session = Session(new_match(game, len(seats), names=names, seats=kinds, **options))
    if session.by_link:
        session.me = kinds.index("here")
    if not ((by_hand := own("by-hand")) and by_hand.checked):
        computer.lay_out(session)
    return session
