"""The ways into a game: a new one, a saved one, a link."""

from gloaming.core.errors import GloamingError
from gloaming.core.i18n import _
from gloaming.core.record import BOT_LEVELS
from gloaming.core.state import ONLOOKER
from gloaming.games import open_link
from gloaming.session import computer
from gloaming.session.saves import SavedGame
from gloaming.session.session import Session
from gloaming.web.browser import dom, storage
from gloaming.web.browser.storage import saves, store
from gloaming.web.dialogs import dialog
from gloaming.web.screens import navigation
from gloaming.web.screens.saved_play import SavedPlay, playing
from gloaming.web.widgets import notices


def start(session: Session) -> None:
    navigation.switch(SavedPlay(SavedGame(store, session)))
    dom.spawn(storage.ask_to_persist())


@dom.command("resume")
def resume(key: str) -> bool:
    if saved := saves.load(key):
        navigation.switch(SavedPlay(saved))
    return saved is not None


@dom.command("rematch")
def rematch(level: str | None = None) -> None:
    if play := playing():
        start(computer.rematch(play.session, level))


def open_text(text: str) -> bool:
    """Opens the link in `text`, or says what is wrong with it."""
    try:
        session = Session(open_link(text))
    except GloamingError as error:
        notices.notify("link", str(error))
        return False
    session.floor = session.end_of_set_up()
    if session.by_link:
        session.me = ONLOOKER  # Until the person says who they are, or a saved copy does.
        session.mark_sent()
    saved, news = saves.receive(session)
    caught_up = session.by_link and news in ("newer", "rewritten")
    navigation.switch(SavedPlay(saved, saved.session.last_seen() if caught_up else None))
    if news == "older":
        dom.commands["open-older"] = lambda: _open_beside(session, saved.session.me)
        anyway = None if session.by_link else dom.button("", "open-older", _("Open the older one"))
        notices.notify(
            "link", _("That link is older than your copy, so this is your copy."), anyway
        )
    elif news == "rewritten":
        sentence = _("That link changes moves that you have already seen. Both games are kept.")
        notices.notify("link", sentence)
    if saved.session.me == ONLOOKER:
        ask_who()
    return True


def _open_beside(session: Session, me: int | None) -> None:
    session.me = me
    start(session)


@dom.command("who")
def ask_who() -> None:
    if (play := playing()) is None:
        return
    match, addressee = play.session.match, play.session.addressee()
    names, sender = match.names, match.record.sender
    others = [
        dom.button("", "claim", _("I am {name}", name=names[seat]), argument=seat)
        for seat, kind in enumerate(match.seats)
        if kind not in BOT_LEVELS and seat != addressee
    ]
    game = navigation.title_of(play.game)
    origin = (
        _("This is a game of {game}, played by link.", game=game)
        if sender is None or sender == addressee
        else _("{name} sent this game of {game}.", name=names[sender], game=game)
    )
    yes = _("Yes, I am {name}", name=names[addressee])
    dialog.show(
        "who",
        _("Are you {name}?", name=names[addressee]),
        dom.h("p", "", origin),
        dialog.buttons(dom.button("primary big", "claim", yes, argument=addressee)),
        dialog.buttons(*others, dom.button("", "close", _("Just watching"))),
        picture=play.narration.avatar(match.view_at(-1, ONLOOKER), addressee),
    )


@dom.command("claim")
def claim(seat: str | int) -> None:
    if play := playing():
        play.session.me = int(seat)
        play.session.reset()
        navigation.switch(SavedPlay(play.saved, play.session.last_seen()))
        dom.spawn(storage.ask_to_persist())
