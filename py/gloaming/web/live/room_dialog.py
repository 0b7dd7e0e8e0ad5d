"""The seats of a live game, and the invitation for those who have one."""

from gloaming.core.i18n import _
from gloaming.core.state import ONLOOKER
from gloaming.presenters import presence
from gloaming.presenters.remote import RemotePlay
from gloaming.presenters.table import Attendee, Button
from gloaming.web.browser import dom
from gloaming.web.dialogs.sharing import Sending
from gloaming.web.page import Page
from gloaming.web.widgets import buttons, dialog, frame


def show(page: Page, play: RemotePlay) -> None:
    room, sending = play.room, Sending(page, play)
    is_seated, was_whole = bool(room.session.local), room.is_whole
    seats = dom.h("div", "", id="live-seats", role="status")
    drawn: object = None

    def update() -> None:
        """Only on a change, so that no tap or focus is lost."""
        nonlocal drawn, was_whole
        if room.is_whole and not was_whole:
            dialog.close()
        people, was_whole = room.session.people, room.is_whole
        rows = [(s, presence.attendee(room, s), presence.seat_buttons(room, s)) for s in people]
        is_lost, status = room.state == "lost", None
        if not (room.peers.present or room.is_whole):
            status = presence.trouble(play.obstacle()) if is_lost else _("Looking for the others…")
        if (rows, status) != drawn:
            drawn, listed = (rows, status), dom.h("ul", "", *[_row(play, *row) for row in rows])
            dom.fill(seats, [listed, dom.h("p", "small", status) if status else None])

    update()
    dialog.show(
        "share",
        _("Invite your friends") if is_seated and not room.is_whole else _("Live game"),
        seats,
        dom.h("p", "", _("One link or code serves everyone.")) if is_seated else None,
        *(sending.ways() if is_seated else ()),
        None if is_seated else dom.button("", "live-watch", _("Just watching")),
        dom.button("quiet", "live-stop", _("Stop playing live")),
        commands=sending.commands,
        on={"copy": sending.on_copy},
        update=update,
    )


def _row(play: RemotePlay, seat: int, attendee: Attendee, choices: list[Button]) -> dom.Element:
    avatar = play.game.narrator().avatar(play.session.match.view_at(-1, ONLOOKER), seat)
    state = dom.h("small", "", frame.dot(attendee), attendee.in_words)
    about = dom.h("p", "", dom.h("bdi", "", attendee.name), state)
    return dom.h("li", "", dom.art(avatar), about, dom.h("div", "", *map(buttons.draw, choices)))
