"""The ways into a live game and out of it. Nothing reaches another host before `_go_live`."""

from time import time

import js

from gloaming.core.errors import IllegalAction
from gloaming.core.i18n import _
from gloaming.session.live.room import Room
from gloaming.session.live.session import LiveSession
from gloaming.session.live.status import Version
from gloaming.session.live.ticket import Ticket, read_ticket
from gloaming.session.saving.saves import SavedGame
from gloaming.session.saving.store import LIVE_KEYS
from gloaming.session.session import Session
from gloaming.web.browser import address, dom, runtime, storage
from gloaming.web.browser.storage import saves
from gloaming.web.dialogs import dialog
from gloaming.web.family.variants import listing
from gloaming.web.live import presence
from gloaming.web.live.screen import LivePlay, live_play
from gloaming.web.live.transport import transport
from gloaming.web.screens import navigation
from gloaming.web.screens.saved_play import SavedPlay, playing


@dom.command("live")
def ask() -> None:
    if live := live_play():
        presence.show_room(live.room)
    elif play := playing():
        _ask_for_consent(play)


def _ask_for_consent(play: SavedPlay) -> None:
    match, is_seated = play.session.match, bool(play.session.local)
    is_invited, game = bool(match.delivery.room), navigation.title_of(play.game)
    privacy = _(
        "Public relays introduce your devices to each other. The relays, a STUN server and the"
        " other players will see your network address."
    )
    dialog.show(
        "consent",
        _("Join a live game?") if is_invited else _("Play live?"),
        dom.h("p", "", _("You all play {game} at once, each on your own device.", game=game)),
        dom.h("p", "", privacy),
        None if is_seated else listing(match),
        dialog.buttons(dom.labelled("primary big", "live-agreed", "people", _("Yes, play live"))),
        dialog.buttons(
            None if is_seated else dom.button("", "live-as-watcher", _("Yes, only to watch")),
            dom.button("", "close" if is_seated else "who", _("No, play by link")),
        ),
        picture="lantern",
    )


@dom.command("live-agreed")
def _agreed() -> None:
    if play := playing():
        is_back = play.session.local and play.session.delivery.room
        room = _go_live(play.saved, wanted=1).room
        if not is_back:
            presence.show_room(room)


@dom.command("live-as-watcher")
def _agreed_to_watch() -> None:
    if play := playing():
        _go_live(play.saved, wanted=0)


async def by_script() -> str:
    """For `window.gloaming.goLive`. A friend without a seat gets the first that is free."""
    play = playing()
    if not runtime.offers_live():
        raise IllegalAction("no-live", _("This site has no live play."))
    if not (play and play.session.by_link):
        raise IllegalAction("no-game", _("No game with a friend’s seat is open."))
    live = live_play() or _go_live(play.saved, wanted=len(play.names))
    return address.url_of(live.session.link())


def rejoin(saved: SavedGame, by_link: bool) -> bool:
    """Goes live without asking, if someone here has lately agreed to this room."""
    record = saved.session.match.record
    ticket = read_ticket(saves.text(f"{LIVE_KEYS}{saved.session.delivery.room}"), time())
    # An earlier game of the room is opened to be looked at, but its invitation still serves.
    if ticket and (by_link or ticket.match == record.identity()):
        is_current = ticket.match == record.identity()
        _enter(saved, ticket if is_current else ticket._replace(version=Version()))
        return True
    return False


def _go_live(saved: SavedGame, wanted: int) -> LivePlay:
    match, seats = saved.session.match.copy(), saved.session.local
    for key in saves.all_keys(LIVE_KEYS):
        if not read_ticket(saves.text(key), time()):
            saves.remove(key)
    dom.spawn(storage.ask_to_persist())
    saved.session = Session(match, saved.session.me)
    saved.session.set_room(match.delivery.room or _random_text(16))
    ticket = Ticket(_random_text(8), dict.fromkeys(seats, int(time() * 1000)))
    return _enter(saved, ticket, 0 if seats else wanted)


def _enter(saved: SavedGame, ticket: Ticket, wanted: int = 0) -> LivePlay:
    session = LiveSession(saved.session.match)
    session.sent = saved.session.sent
    saves.remove(f"{LIVE_KEYS}{session.delivery.room}")  # Which another tab takes as its cue.
    screen = LivePlay(saved, Room(session, ticket, transport, time), wanted)
    navigation.switch(screen)
    return screen


def _random_text(size: int) -> str:
    return str(js.crypto.getRandomValues(js.Uint8Array.new(size)).to_bytes().hex())


@dom.command("live-stop")
def _stop() -> None:
    if play := live_play():
        saves.remove(LIVE_KEYS + play.secret)
        session = Session(play.session.match, play.session.me, play.session.count)
        session.sent, play.saved.session = play.session.sent, session
        navigation.switch(SavedPlay(play.saved))


@dom.command("live-take")
def _take(seat: str) -> None:
    if play := live_play():
        play.follow(play.room.take, int(seat))
        if play.session.local == [int(seat)]:
            presence.seated(play.room)


@dom.command("live-give-up")
def _give_up(seat: str) -> None:
    if play := live_play():
        play.stop_looking()
        play.follow(play.room.give_up, int(seat))
        presence.show_room(play.room)


@dom.command("live-watch")
def _watch() -> None:
    if play := live_play():
        play.stop_looking()
        dialog.close()


@dom.command("live-stand-in")
def _stand_in(seat: str) -> None:
    if play := live_play():
        play.follow(play.room.stand_in, int(seat))


def _answer(agrees: bool) -> None:
    if play := live_play():
        play.follow(play.room.answer, agrees)


dom.commands["live-agree"] = lambda: _answer(True)
dom.commands["live-refuse"] = lambda: _answer(False)
