"""The ways into a remote game. Nothing reaches another host until someone here has agreed."""

import asyncio

from gloaming.core.errors import GloamingError
from gloaming.core.i18n import _
from gloaming.core.link.contents import Contents
from gloaming.presenters.local import LocalPlay
from gloaming.presenters.remote import RemotePlay
from gloaming.session.remote import starting
from gloaming.session.remote.line import Line
from gloaming.session.saving.saves import SavedGame
from gloaming.session.session import Session
from gloaming.web.browser import dom, storage
from gloaming.web.browser.storage import saves
from gloaming.web.live.carriers import office
from gloaming.web.page import Page

_LOOK_AGAIN_SECONDS = 0.05


def _show(page: Page, line: Line) -> RemotePlay:
    play = RemotePlay(page, line, office)
    page.show(play)
    return play


def host(page: Page, new: Session) -> None:
    _show(page, Line(SavedGame(saves, starting.seal(new, new.local))))
    dom.spawn(storage.ask_to_persist())
    page.run("live" if page.offers_live else "share")


def resume(page: Page, saved: SavedGame) -> None:
    _show(page, Line(saved))


def open_sealed(page: Page, text: str, contents: Contents, key: str) -> None:
    try:
        saved, is_stranger = starting.arrive(saves, text, contents, key)
        line = Line(saved, is_saved=not is_stranger)
    except GloamingError as error:
        page.notify("link", str(error))
        return
    if line.later_game and not key and (later := saves.load(line.later_game)):
        line.receive(text)
        line.settle()
        resume(page, later)  # The first invitation always leads to the latest game.
        return
    had_room, play = bool(line.session.delivery.room), _show(page, line)
    if not is_stranger:
        before = line.session.link()
        line.receive(text)
        is_a_friends = not (key or contents.delivery.secrets or before in text)
        if is_a_friends and not (line.box or line.refusal) and line.session.link() == before:
            page.notify("link", _("That link has nothing that this device did not know."))
        page.run("live-news")
    session, is_invited = line.session, bool(line.session.delivery.room and page.offers_live)
    if session.match.result:
        return
    if is_invited and not line.box and (not had_room or is_stranger or contents.delivery.secrets):
        page.run("live")
    elif is_stranger:
        play.wanted = int(bool(line.box))
        page.run("live-news" if line.box else "who")


def go_live(page: Page, play: LocalPlay | RemotePlay, wanted: int) -> RemotePlay:
    """Someone without a seat gets one if at most `wanted` are free, and is asked otherwise."""
    line = play.line if isinstance(play, RemotePlay) else Line(play.saved)
    line.agree()
    play = play if isinstance(play, RemotePlay) else _show(page, line)
    play.wanted = 0 if line.session.local else wanted
    play.connect()
    page.run("live-news")
    dom.spawn(storage.ask_to_persist())
    return play


async def by_script(page: Page, play: LocalPlay | RemotePlay) -> None:
    """It ends once a friend without a seat has the first that is free."""
    page.run("close")
    play = go_live(page, play, wanted=len(play.names))
    while play.wanted and play.is_looking:
        await asyncio.sleep(_LOOK_AGAIN_SECONDS)


def review(page: Page, play: RemotePlay, ply: str = "") -> None:
    from gloaming.presenters.review import Review  # Imported late, with the bots.

    if play.session.is_whole:
        page.show(Review(page, play.session, play.place, int(ply or 0), {}))
