"""The ways into a live game and out of it. Nothing reaches another host before `_enter`."""

from time import time

import js

from gloaming.core.i18n import _
from gloaming.presenters.local import LocalPlay
from gloaming.presenters.remote import RemotePlay
from gloaming.session import computer
from gloaming.session.live.room import Room
from gloaming.session.live.session import LiveSession
from gloaming.session.live.status import Version
from gloaming.session.live.ticket import Ticket, read_ticket
from gloaming.session.saving.saves import SavedGame
from gloaming.session.saving.store import LIVE_KEYS
from gloaming.session.session import Session
from gloaming.web.browser import dom, storage
from gloaming.web.browser.storage import saves
from gloaming.web.dialogs.variants import listing
from gloaming.web.live.transport import transport
from gloaming.web.page import Page
from gloaming.web.widgets import dialog


def ask_for_consent(page: Page, play: LocalPlay) -> None:
    match, is_seated = play.session.match, bool(play.session.local)
    is_invited, game = bool(match.delivery.room), _(play.game.looks.title)

    def agree() -> None:
        _go_live(page, play.saved, wanted=1)
        if not (is_seated and is_invited):  # Such a one has been here before.
            page.run("live")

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
        commands={"live-agreed": agree, "live-as-watcher": lambda: _go_live(page, play.saved, 0)},
    )


def by_script(page: Page, play: LocalPlay) -> None:
    """A friend without a seat gets the first that is free."""
    _go_live(page, play.saved, wanted=len(play.names))


def rejoin(page: Page, saved: SavedGame, by_link: bool) -> bool:
    """Goes live without asking, if someone here has lately agreed to this room."""
    ticket = read_ticket(saves.text(f"{LIVE_KEYS}{saved.session.delivery.room}"), time())
    is_current = bool(ticket and ticket.match == saved.session.match.record.identity())
    # An earlier game of the room is opened to be looked at, but its invitation still serves.
    if ticket and (by_link or is_current):
        _enter(page, saved, ticket if is_current else ticket._replace(version=Version()))
        return True
    return False


def _go_live(page: Page, saved: SavedGame, wanted: int) -> None:
    match, seats = saved.session.match.copy(), saved.session.local
    for key in saves.all_keys(LIVE_KEYS):
        if not read_ticket(saves.text(key), time()):
            saves.remove(key)
    dom.spawn(storage.ask_to_persist())
    saved.session = Session(match, saved.session.me)
    saved.session.set_room(match.delivery.room or _random_text(16))
    ticket = Ticket(_random_text(8), dict.fromkeys(seats, int(time() * 1000)))
    _enter(page, saved, ticket, 0 if seats else wanted)


def _enter(page: Page, saved: SavedGame, ticket: Ticket, wanted: int = 0) -> None:
    session = LiveSession(saved.session.match)
    session.sent = saved.session.sent
    saves.remove(f"{LIVE_KEYS}{session.delivery.room}")  # Which another tab takes as its cue.
    room = Room(session, ticket, transport, time)
    page.show(RemotePlay(page, saved, room, transport.obstacle, wanted))
    transport.serve(room, page)


def _random_text(size: int) -> str:
    return str(js.crypto.getRandomValues(js.Uint8Array.new(size)).to_bytes().hex())


def stop(page: Page, play: RemotePlay) -> None:
    saves.remove(play.ticket_key)
    session = Session(play.session.match, play.session.me, play.session.count)
    session.sent, play.saved.session = play.session.sent, session
    page.show(LocalPlay(page, play.saved))


def rematch(_page: Page, play: RemotePlay, level: str = "", helped: int | None = None) -> None:
    play.follow(play.room.rematch, computer.rematch(play.session, level, helped).match)


def review(page: Page, play: RemotePlay, ply: str = "") -> None:
    from gloaming.presenters.review import Review  # Imported late, with the bots.

    page.show(Review(page, play.session, play.place, int(ply or 0), play.while_reviewed()))
