"""All about a remote game's people: the link to send, the seats, and what else they can do."""

from typing import Any

from gloaming.core.i18n import _
from gloaming.core.state import ONLOOKER
from gloaming.presenters import presence
from gloaming.presenters.remote import RemotePlay
from gloaming.presenters.table import Attendee, Button, Picking
from gloaming.sealed.joining import moving_link
from gloaming.session.remote.sealed import SealedSession
from gloaming.web.browser import dom
from gloaming.web.dialogs.sharing import Sending, leave_order, order_forms
from gloaming.web.page import Page
from gloaming.web.widgets import buttons, dialog, frame, notifying


def show(page: Page, play: RemotePlay) -> None:
    line, session = play.line, play.session
    is_inviting, name = bool(session.free_seats), play.names[session.addressee()]
    game, is_owed = _(play.game.looks.title), play.step.kind in ("send", "over")
    invitation = _("Will you play {game} with me?", game=game)
    reminder = _("It is your turn in our game of {game}, {name}.", game=game, name=name)
    sentence = invitation if is_inviting else reminder if play.step.kind == "send" else ""
    sending = Sending(page, play, sentence)
    seats = dom.h("div", "", id="live-seats", role="status")
    drawn: object = None

    def update() -> None:
        """Only on a change, so that no tap or focus is lost."""
        nonlocal drawn
        if is_inviting and not session.free_seats:
            dialog.close()
        rows = [
            (seat, presence.attendee(line, seat), presence.seat_buttons(line, seat))
            for seat in presence.people(line)
        ]
        if rows != drawn:
            drawn = rows
            dom.fill(seats, [dom.h("ul", "", *[_row(play, *row) for row in rows])])

    async def on_change(event: Any) -> None:
        if event.target.name == notifying.NAME:
            await notifying.on_change(event)
            return
        leave_order(session, event.target)
        page.refresh()
        sending.renew()

    if is_inviting:
        title = _("Invite your friends")
    elif line.box:
        title = _("This game’s players")
    else:
        title = _("Send the link to {name}", name=name) if is_owed else _("This game’s link")
    update()
    dialog.show(
        "share",
        title,
        dom.h("p", "", _("One link or code serves everyone.")) if is_inviting else None,
        *sending.ways(),
        seats,
        _reactions() if line.box and session.local and not is_inviting else None,
        notifying.switch() if line.box and session.local else None,
        dialog.buttons(*map(buttons.draw, _more(page, play))),
        *(() if is_inviting else order_forms(session)),
        commands=sending.commands,
        on={"change": on_change, "copy": sending.on_copy},
        update=update,
    )


def remind(page: Page, play: RemotePlay) -> None:
    show(page, play)
    page.run("share-sheet")


def _more(page: Page, play: RemotePlay) -> list[Button]:
    session, choices = play.session, []
    if play.line.box:
        choices.append(Button("live-stop", _("We pass the link ourselves"), style="quiet"))
    elif page.offers_live:
        choices.append(Button("live", _("Moves arrive by themselves"), style="quiet"))
    if isinstance(session, SealedSession) and session.local and not session.match.result:
        choices.append(Button("move-seat", _("Play on another device"), style="quiet"))
    return [*choices, *(one._replace(icon="", style="quiet") for one in play.table(Picking()).menu)]


def _reactions() -> dom.Element:
    choices = [
        Button("react", _(label), argument=word, pictures=(picture,), is_wordless=True)
        for word, (label, picture) in presence.REACTIONS.items()
    ]
    return dom.h("div", "buttons reactions", *map(buttons.draw, choices))


def _row(play: RemotePlay, seat: int, attendee: Attendee, choices: list[Button]) -> dom.Element:
    avatar = play.game.narrator().avatar(play.session.match.view_at(-1, ONLOOKER), seat)
    state = dom.h("small", "", frame.dot(attendee), attendee.in_words)
    about = dom.h("p", "", dom.h("bdi", "", attendee.name), state)
    return dom.h("li", "", dom.art(avatar), about, dom.h("div", "", *map(buttons.draw, choices)))


def move_seat(page: Page, play: RemotePlay) -> None:
    if isinstance(session := play.session, SealedSession):
        sending = Sending(page, play, private_link=lambda: moving_link(session.party.players))
        sentence = _(
            "Open this on your other device, and play on there. Give it to nobody else:"
            " whoever has it can see your cards and play for you."
        )
        dialog.show(
            "move-seat",
            _("Play on another device"),
            dom.h("p", "", sentence),
            *sending.ways(),
            commands=sending.commands,
        )
