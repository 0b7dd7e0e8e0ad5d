"""Sending the link: copy, the share sheet or a QR code; and the standing orders that go with it."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException

from gloaming.core.i18n import _
from gloaming.core.options import Option, Spot
from gloaming.core.state import Json
from gloaming.presenters.local import LocalPlay, live_offer
from gloaming.presenters.play import Play
from gloaming.session.session import Session
from gloaming.web.browser import address, dom, runtime
from gloaming.web.page import Page
from gloaming.web.widgets import buttons, clipboard, dialog

_MAX_QR_CHARACTERS = 2900


def show(page: Page, play: LocalPlay) -> None:
    session, sending = play.session, Sending(page, play)

    def on_order(event: Any) -> None:
        leave_order(session, event.target)
        session.sent = None  # The others know nothing of this until they get the link again.
        page.refresh()
        sending.renew()

    name = session.match.names[session.addressee()]
    for_friend = session.by_link and play.step.kind in ("send", "over")
    dialog.show(
        "share",
        _("Send the link to {name}", name=name) if for_friend else _("This game’s link"),
        *order_forms(session),
        *sending.ways(),
        *map(buttons.draw, live_offer(page, session)),
        dom.button("quiet", "who", _("Play as someone else")) if session.by_link else None,
        commands=sending.commands,
        on={"change": on_order, "copy": sending.on_copy},
    )


class Sending:
    """The ways to send a game's link, as a part of a dialog."""

    def __init__(
        self,
        page: Page,
        play: Play[Any],
        sentence: str = "",
        private_link: Callable[[], str] | None = None,
    ) -> None:
        """The share sheet puts the `sentence` before the link."""
        self._page, self._play, self._sentence = page, play, sentence
        self._private_link = private_link
        self._box = dom.h("input", "", id="link-box", readonly=True, aria_label=_("The link"))
        self._outcome = dom.h("div", "", id="share-outcome", role="status")
        self.commands: dict[str, Callable[[], object]] = {
            "copy-link": self._copy,
            "qr": self._show_qr,
        }
        if hasattr(js.navigator, "share"):
            self.commands["share-sheet"] = self._share
        self.renew()

    def renew(self) -> str:
        """The game may have gone on behind the dialog."""
        self._box.value = url = address.url_of((self._private_link or self._play.session.link)())
        self._outcome.replaceChildren()
        return url

    def ways(self) -> list[dom.Element]:
        can_share = "share-sheet" in self.commands
        ways: list[dom.Element] = [
            dom.labelled("", "share-sheet", "share", _("Share")) if can_share else None,
            dom.labelled("", "copy-link", "copy", _("Copy")),
            dom.labelled("", "qr", "qr", _("QR code")),
        ]
        first = ways[0] or ways[1]
        first.className, first.autofocus = "primary", True
        return [dialog.buttons(*ways), self._outcome, self._box]

    def _sent(self, outcome: dom.Child) -> None:
        if self._play.session.by_link and not self._private_link:
            self._play.session.mark_sent()
            self._page.refresh()
        dom.fill(self._outcome, [outcome])

    async def _copy(self) -> None:
        self.renew()
        if await clipboard.copy(self._box, self._outcome):
            self._sent(clipboard.copied())

    def on_copy(self, event: Any) -> None:
        if event.target == self._box:
            self._sent(clipboard.copied())

    async def _share(self) -> None:
        try:
            await js.navigator.share(dom.options(text=self._sentence, url=self.renew()))
        except JsException as error:
            if error.name != "AbortError":  # That one is a cancel.
                self._outcome.textContent = _("Sharing failed. Copy the link instead.")
        else:
            self._sent(_("Sent."))

    async def _show_qr(self) -> None:
        url, outcome = self.renew(), self._outcome
        if len(url) > _MAX_QR_CHARACTERS:
            outcome.textContent = _("This link is too long for a QR code. Copy it instead.")
            return
        outcome.textContent = _("Drawing the code…")
        try:
            segno = await runtime.require("segno")
        except JsException:
            sentence = _("The QR code needs a connection this once. Copy the link instead.")
            outcome.textContent = sentence
            return
        image = segno.make(url, error="l", micro=False).svg_data_uri(light="#fff")
        self._sent(dom.h("img", "qr", src=image, alt=_("The link as a QR code")))
        outcome.scrollIntoView(dom.options(block="nearest"))


def order_forms(session: Session) -> list[dom.Element]:
    if not session.by_link or session.match.result:
        return []
    return [
        dom.h(
            "fieldset",
            "orders",
            dom.h(
                "legend", "", _("Less waiting: orders of {name}", name=session.match.names[seat])
            ),
            *[
                _order(session, seat, order)
                for order in session.policy.possible_orders(session.match.state)
            ],
        )
        for seat in session.local
    ]


def _order(session: Session, seat: int, order: Option) -> dom.Element:
    chosen = session.orders(seat).get(order.key)
    data: Json = {"data_seat": seat, "name": order.key}
    if isinstance(order, Spot):
        return _map(order, chosen, data)
    box = dom.h("input", type="checkbox", checked=bool(chosen), **data)
    sealed_label = session.private_part and session.match.record.game.script().labels.get(order.key)
    return dom.h("label", "switch", box, _(sealed_label or order.label))


def _map(order: Spot, chosen: object, data: Json) -> dom.Element:
    """The squares to choose from, on a picture of where they lie. At most one is ticked."""
    picture = dom.h("div", "spots", dom.art(order.picture), role="group", aria_label=_(order.label))
    picture.dataset.picture = order.picture
    picture.style.setProperty("--size", order.size)
    for square, (column, row) in order.places.items():
        label = _("Column {column}, row {row}", column=column + 1, row=row + 1)
        spot = dom.h(
            "input",
            type="checkbox",
            value=square,
            checked=square == chosen,
            aria_label=label,
            **data,
        )
        spot.style.gridArea = f"{row + 1} / {column + 1}"
        picture.append(spot)
    return dom.h("div", "spot-order", dom.h("p", "", _(order.label)), picture)


def leave_order(session: Session, control: dom.Element) -> None:
    seat, value = int(control.getAttribute("data-seat")), control.checked
    if spots := control.closest(".spots"):
        for spot in spots.querySelectorAll("input"):
            spot.checked = bool(value) and spot == control
        value = value and control.value
    session.leave_orders(seat, session.orders(seat) | {control.name: value})
