"""Making a seat young, or having its chores done, in the middle of a game."""

from typing import Any

from gloaming.core.i18n import _
from gloaming.session.session import CHORES, YOUNG
from gloaming.web.browser import dom
from gloaming.web.dialogs import dialog
from gloaming.web.family import young
from gloaming.web.family.speech import speech
from gloaming.web.screens.saved_play import playing


@dom.command("young-players")
def show() -> None:
    if (play := playing()) is None:
        return

    def switch(seat: int, order: str, label: str) -> dom.Element:
        on = bool(play.session.orders(seat).get(order))
        box = dom.h("input", type="checkbox", checked=on, name=order, data_young_seat=seat)
        return dom.h("label", "switch", box, label)

    seats = [
        dom.h(
            "fieldset",
            "orders",
            dom.h("legend", "", play.names[seat]),
            switch(seat, YOUNG, _("Young player")),
            switch(seat, CHORES, _("Computer does the chores")),
        )
        for seat in play.session.local
    ]
    about = [
        dom.h("p", "small", sentence.textContent)
        for sentence in dom.by_id("about-young").children
        if sentence.id != "no-voice" or not speech.voice()
    ]
    dialog.show("young-players", _("Young players"), *seats, *about)


def _on_change(event: Any) -> None:
    control, play = event.target, playing()
    if play and control.hasAttribute("data-young-seat"):
        session, seat = play.session, int(control.getAttribute("data-young-seat"))
        session.leave_orders(seat, session.orders(seat) | {control.name: control.checked})
        young.attach(play)
        play.keep()


dom.listen(dialog.element, "change", _on_change)
