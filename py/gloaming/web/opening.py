"""The ways onto a screen: home, a lesson, a review, and a game that is new, saved or in a link."""

import sys
from contextlib import suppress

from pyodide.ffi import JsException

from gloaming.core.errors import GloamingError
from gloaming.core.i18n import _
from gloaming.core.link.contents import read_link
from gloaming.core.state import ONLOOKER
from gloaming.games import GAMES, open_link, replay
from gloaming.presenters.local import LocalPlay
from gloaming.presenters.table import Button
from gloaming.session import computer
from gloaming.session.remote.consent import consent_for
from gloaming.session.saving.merge import from_link
from gloaming.session.saving.saves import Arrival, SavedGame
from gloaming.session.saving.store import OPEN_GAME_KEY
from gloaming.session.session import Session
from gloaming.web.browser import dom, runtime, storage
from gloaming.web.browser.storage import saves
from gloaming.web.page import Page
from gloaming.web.screens.home import Home

LIBRARY = "ecdsa"


def home(page: Page) -> None:
    storage.store.remove(OPEN_GAME_KEY)
    page.switch(Home(page))


def learn(page: Page, game: str) -> None:
    from gloaming.presenters.lesson import LessonPlay  # Imported late, like the review.

    page.show(LessonPlay(page, game))


def review(page: Page, play: LocalPlay, ply: str = "") -> None:
    from gloaming.presenters.review import Review

    page.show(Review(page, play.session, play.place, int(ply or 0), {}))


def start(page: Page, session: Session, remark: str = "") -> None:
    if session.by_link:
        _remotely(page, "host", session)
        return
    play = LocalPlay(page, SavedGame(saves, session))
    play.remark = (remark, "lantern") if remark else None
    page.show(play)
    dom.spawn(storage.ask_to_persist())


def rematch(page: Page, play: LocalPlay, level: str = "", helped: int | None = None) -> None:
    start(page, computer.rematch(play.session, level, helped))


def resume(page: Page, key: str) -> bool:
    if (saved := saves.load(key)) and not _goes_live(page, saved):
        page.show(LocalPlay(page, saved))
    return saved is not None


def _goes_live(page: Page, saved: SavedGame) -> bool:
    """A sealed game is always a remote one; a game with a seed, once its room is agreed to."""
    has_consent = page.offers_live and consent_for(saves, saved.session.delivery.room)
    if is_remote := bool(saved.session.private_part or has_consent):
        _remotely(page, "resume-remote", saved)
    return is_remote


def offer_live(page: Page, _play: LocalPlay) -> None:
    _remotely(page, "consent")


def _remotely(page: Page, command: str, *arguments: object) -> None:
    """Runs a command that needs the library for signatures, which is fetched at the first."""

    async def once_it_is_there(screen: object) -> None:
        try:
            await runtime.require(LIBRARY)
        except JsException:
            page.notify("link", _("A game with friends needs a connection this once. Try again."))
            return
        if page.screen is screen:
            page.run(command, *arguments)

    if LIBRARY in sys.modules:
        page.run(command, *arguments)
    else:
        dom.spawn(once_it_is_there(page.screen))


async def prepare(link: str) -> None:
    """Before the page opens that link, or else the open game: so that it is there at once."""
    with suppress(GloamingError, JsException):
        text = link or saves.link_of(storage.store.get(OPEN_GAME_KEY) or "")
        contents = read_link(text, GAMES.values())
        if contents.is_sealed or contents.delivery.room:
            await runtime.require(LIBRARY)


def claim(page: Page, play: LocalPlay, seat: str | int) -> None:
    session = play.session
    session.me = int(seat)
    session.reset()
    page.show(LocalPlay(page, play.saved, session.last_seen() if session.local else None))
    dom.spawn(storage.ask_to_persist())


def open_text(page: Page, text: str, key: str = "") -> bool:
    """Opens the link in `text`, or says what is wrong with it.

    `key` is the saved game for which this tab itself put that link in the address.
    """
    if "#puzzle/" in f"#{text}":
        page.run("puzzle", text)
        return True
    if saves.link_of(key) == text and resume(page, key):
        return True
    try:
        if (contents := read_link(text, GAMES.values())).is_sealed:
            _remotely(page, "open-sealed", text, contents, key)
            return True
        session = from_link(replay(contents))
    except GloamingError as error:
        if error.code == "box":
            return bool(page.run("open-box", text))
        page.notify("link", str(error))
        return False
    is_own = saves.text(key) is not None
    arrival = saves.receive(session, [key] if is_own else None)
    if _goes_live(page, arrival.saved):
        return True
    kept = arrival.saved.session
    is_stranger = arrival.relation is None and kept.me == ONLOOKER
    has_news = kept.by_link and kept.local and arrival.relation in ("longer", "diverged")
    shown = kept.last_seen() if has_news and not is_own else None
    page.show(LocalPlay(page, arrival.saved, shown, is_saved=not is_stranger))
    if session.delivery.room and page.offers_live and not (is_own and kept.local):
        page.run("live")
    elif is_stranger:
        page.run("who")
    elif not is_own or arrival.relation == "diverged":
        _report(page, arrival, session)
    if arrival.relation is None and not is_stranger:
        _mention_variants(page, kept)
    return True


def open_older(page: Page, link: str) -> None:
    start(page, from_link(open_link(link)))


def _report(page: Page, arrival: Arrival, arrived: Session) -> None:
    if arrival.new_orders:
        name = arrived.match.names[arrived.match.delivery.sender or 0]
        page.notify("link", _("{name} has changed their standing orders.", name=name))
    elif arrival.relation == "older":
        anyway = Button("open-older", _("Open the older one"), argument=arrived.link())
        sentence = _("That link is older than your copy, so this is your copy.")
        page.notify("link", sentence, *([] if arrived.by_link else [anyway]))
    elif arrival.relation == "diverged":
        sentence = _("That link changes moves that you have already seen. Both games are kept.")
        page.notify("link", sentence)


def _mention_variants(page: Page, session: Session) -> None:
    from gloaming.session.family.variants import differences

    if differences(session.match):
        sentence = _("This game differs from the rule sheet.")
        page.notify("variants", sentence, Button("variants", _("See how")))
