"""New games from the home screen: one tap against the computer, or the set-up form."""

from typing import Any

from gloaming.core.errors import BadOptions, GloamingError
from gloaming.core.i18n import _
from gloaming.core.options import Cast, Flag
from gloaming.core.state import Json
from gloaming.games import GAMES, new_match
from gloaming.session import computer, files
from gloaming.session.session import Session
from gloaming.web.browser import dom
from gloaming.web.dialogs import transfer
from gloaming.web.screens import opening

_form = dom.by_id("setup-form")


@dom.command("play-now")
def play_now(game: str) -> None:
    names, options = computer.duel_names(game), GAMES[game].on_the_page or {}
    session = Session(new_match(game, names=names, seats=["here", "easy"], **options))
    computer.lay_out(session)
    opening.start(session)


@dom.command("start")
async def start() -> None:
    try:
        session = await _session_from(_form.elements)
    except GloamingError as error:
        dom.by_id("setup-error").textContent = str(error)
    else:
        opening.start(session)


async def _session_from(fields: Any) -> Session:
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
    names = [field(f"name{s}").value.strip() or field(f"name{s}").placeholder for s in seats]
    options: Json = dict(GAMES[game].on_the_page or {})
    for option in GAMES[game].options.members.values():
        if isinstance(option, Cast):
            options[option.key] = [own(f"{option.key}{seat}").value for seat in seats]
        elif isinstance(option, Flag):
            options[option.key] = own(option.key).checked
    if field("edition").files.length:
        options["edition"] = files.read_json(
            await transfer.contents(field("edition").files.item(0))
        )
    session = Session(new_match(game, len(seats), names=names, seats=kinds, **options))
    if session.by_link:
        session.me = kinds.index("here")
    if not ((by_hand := own("by-hand")) and by_hand.checked):
        computer.lay_out(session)
    return session
