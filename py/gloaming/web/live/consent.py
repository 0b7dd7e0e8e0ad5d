"""The one choice about a remote game: whether its moves arrive by themselves."""

from functools import partial

from gloaming.core.i18n import _
from gloaming.presenters.local import LocalPlay
from gloaming.presenters.remote import RemotePlay
from gloaming.session.remote.sealed import SealedSession
from gloaming.web.browser import dom
from gloaming.web.dialogs.variants import listing
from gloaming.web.live import joining, seat_dialog
from gloaming.web.page import Page
from gloaming.web.widgets import dialog


def ask(page: Page, play: LocalPlay | RemotePlay) -> None:
    if isinstance(play, RemotePlay) and play.line.box:
        page.run("share")
        return
    session = play.session
    is_seated, is_invited = bool(session.local), bool(session.delivery.room)

    def agree() -> None:
        dialog.close()
        joining.go_live(page, play, wanted=1)
        if not is_invited:
            page.run("share")

    privacy = _(
        "Public relays carry the moves, but cannot read them. They, a server that connects your"
        " devices, and the other players will see your network address."
    )
    title = _("Join this game of {game}?", game=_(play.game.looks.title))
    by_hand = "who" if not is_seated else "close" if is_invited else "share"
    guest = play if isinstance(play, RemotePlay) and not is_seated else None
    yes = dom.labelled("primary big", "live-agreed", "people", _("Moves arrive by themselves"))
    yes.autofocus = True  # In the box, the focus would bring up a phone's keyboard.
    dialog.show(
        "consent",
        _("How shall the moves travel?") if is_seated else title,
        None if is_seated else dom.h("p", "", _who_plays(play)),
        None if is_seated else listing(session.match),
        seat_dialog.name_box(guest) if guest else None,
        None if is_seated else dom.h("p", "", _("To join, choose how the moves travel.")),
        dialog.buttons(yes),
        dom.h("p", "small", privacy),
        dialog.buttons(dom.labelled("", by_hand, "share", _("We pass the link ourselves"))),
        picture=None if guest else "letter",  # A small phone has room for that or a name.
        commands={"live-agreed": agree},
        on={"input": partial(seat_dialog.name, guest)} if guest else None,
    )


def _who_plays(play: LocalPlay | RemotePlay) -> str:
    if isinstance(play.session, SealedSession) and play.session.free_seats:
        return _("{name} invites you.", name=play.names[play.session.copy.terms.person_at(0)])
    return ", ".join(play.names)
