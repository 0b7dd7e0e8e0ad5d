"""Making a seat young, or having its chores done, in the middle of a game."""

from typing import Any

from gloaming.core.i18n import _
from gloaming.presenters.lesson import no_voice
from gloaming.presenters.play import Play
from gloaming.session.session import CHORES, YOUNG
from gloaming.web.browser import dom
from gloaming.web.page import Page
from gloaming.web.widgets import dialog


def show(page: Page, play: Play[Any]) -> None:
    session = play.session

    def switch(seat: int, order: str, label: str) -> dom.Element:
        is_on = bool(session.orders(seat).get(order))
        box = dom.h("input", type="checkbox", checked=is_on, name=order, value=seat)
        return dom.h("label", "switch", box, label)

    def on_change(event: Any) -> None:
        seat, control = int(event.target.value), event.target
        session.leave_orders(seat, session.orders(seat) | {control.name: control.checked})
        page.refresh()

    seats = [
        dom.h(
            "fieldset",
            "orders",
            dom.h("legend", "", play.names[seat]),
            switch(seat, YOUNG, _("Young player")),
            switch(seat, CHORES, _("Computer does the chores")),
        )
        for seat in session.local
    ]
    about = [
        _(
            "A young player need not read: the page speaks and points,"
            " and waits for a tap to roll the dice or turn up the cards."
        ),
        _("The chores are moving monsters and portals, or turning and switching tiles."),
        *([] if page.has_voice else [no_voice()]),
    ]
    small = [dom.h("p", "small", sentence) for sentence in about]
    dialog.show("young-players", _("Young players"), *seats, *small, on={"change": on_change})
