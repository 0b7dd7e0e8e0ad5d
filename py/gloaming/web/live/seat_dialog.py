"""Asks someone without a seat which is theirs. A seat that is taken is a step further away."""

from functools import partial
from typing import Any

from gloaming.core.i18n import _
from gloaming.core.state import ONLOOKER
from gloaming.presenters import presence
from gloaming.presenters.remote import RemotePlay
from gloaming.session.remote.sealed import SealedSession
from gloaming.web.browser import dom
from gloaming.web.dialogs.variants import listing
from gloaming.web.page import Page
from gloaming.web.widgets import dialog


def name_box(play: RemotePlay) -> dom.Element | None:
    """For someone about to take a free seat. The dialog has to pass its `input` to `name`."""
    free = play.session.free_seats
    if not (free and isinstance(play.session, SealedSession)):
        return None
    usual = play.names[free[0]] if len(free) == 1 else None
    box = dom.h("input", maxlength=40, autocomplete="off", placeholder=usual, value=play.own_name)
    return dom.h("div", "names", dom.h("label", "", _("Your name"), box))


def name(play: RemotePlay, event: Any) -> None:
    play.own_name = event.target.value.strip()


def ask(_page: Page, play: RemotePlay) -> None:
    match, free, names = play.session.match, play.session.free_seats, play.names
    taken = [seat for seat in presence.people(play.line) if seat not in free]

    def claims(seats: list[int], style: str = "") -> list[dom.Element]:
        labels = {seat: _("I am {name}", name=names[seat]) for seat in seats}
        return [dom.button(style, "claim", labels[seat], argument=seat) for seat in seats]

    def come_back() -> None:
        play.own_name = ""
        sentence = _("The other players are asked whether you may have your seat back.")
        dialog.show(
            "who", _("Who are you?"), dom.h("p", "", sentence), dialog.buttons(*claims(taken))
        )

    if len(free) == 1:
        title, yes = (
            _("Are you {name}?", name=names[free[0]]),
            _("Yes, I am {name}", name=names[free[0]]),
        )
        seats = [dom.button("primary big", "claim", yes, argument=free[0])]
    else:
        title, seats = (
            _("Who are you?") if free else _("All seats are taken"),
            claims(free, "primary"),
        )
    if seats:
        seats[0].autofocus = True  # In the box, the focus would bring up a phone's keyboard.
    view = match.view_at(-1, ONLOOKER)
    dialog.show(
        "who",
        title,
        dom.h("p", "", _(play.game.looks.title) + ": " + ", ".join(names)),
        listing(match),
        name_box(play),
        dialog.buttons(*seats),
        dialog.buttons(
            dom.button("" if free else "primary", "claim", _("Just watching"), argument=ONLOOKER),
            dom.button("quiet", "come-back", _("I was already playing")),
        ),
        picture=play.game.narrator().avatar(view, free[0]) if len(free) == 1 else "letter",
        commands={"come-back": come_back},
        on={"input": partial(name, play)},
    )
