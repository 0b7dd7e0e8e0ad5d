"""Sending the link: copy, the share sheet or a QR code; and the standing orders that go with it."""

from typing import Any

import js
from pyodide.ffi import JsException

from gloaming.core.i18n import _
from gloaming.core.options import Option, Spot
from gloaming.core.state import Json
from gloaming.session.session import Session
from gloaming.web.browser import address, dom, runtime
from gloaming.web.dialogs import dialog
from gloaming.web.screens.saved_play import playing
from gloaming.web.widgets.status_bar import live_button

_MAX_QR_CHARACTERS = 2900


@dom.command("share")
def show() -> None:
    if (play := playing()) is None:
        return
    if play.is_live:
        dom.commands["live"]()
        return
    session = play.session
    name = session.match.names[session.addressee()]
    for_friend = session.by_link and session.next_step().kind in ("send", "over")
    dialog.show(
        "share",
        _("Send the link to {name}", name=name) if for_friend else _("This game’s link"),
        *_order_forms(session),
        *ways_to_send(),
        live_button(session),
        dom.button("quiet", "who", _("Play as someone else")) if session.by_link else None,
    )


def ways_to_send() -> list[dom.Element]:
    box = dom.h("input", "", id="link-box", readonly=True, value=_url(), aria_label=_("The link"))
    can_share = hasattr(js.navigator, "share")
    honest = _(
        "A link holds the whole game. "
        "A determined friend could read secrets and coming dice from it."
    )
    ways: list[dom.Element] = [
        dom.labelled("", "share-sheet", "share", _("Share")) if can_share else None,
        dom.labelled("", "copy-link", "copy", _("Copy")),
        dom.labelled("", "qr", "qr", _("QR code")),
    ]
    first = ways[0] or ways[1]
    first.className, first.autofocus = "primary", True
    outcome = dom.h("div", "", id="share-outcome", role="status")
    return [dialog.buttons(*ways), outcome, box, dom.h("p", "small", honest)]


def _order_forms(session: Session) -> list[dom.Element]:
    if not session.by_link or session.match.result:
        return []
    return [
        dom.h(
            "fieldset",
            "orders",
            dom.h("legend", "", _("Fewer links: orders of {name}", name=session.match.names[seat])),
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
    return dom.h("label", "switch", box, _(order.label))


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


def _on_order(event: Any) -> None:
    control, play = event.target, playing()
    if not (play and control.hasAttribute("data-seat")):
        return
    session, seat, value = play.session, int(control.getAttribute("data-seat")), control.checked
    if spots := control.closest(".spots"):
        for spot in spots.querySelectorAll("input"):
            spot.checked = bool(value) and spot == control
        value = value and control.value
    session.leave_orders(seat, session.orders(seat) | {control.name: value})
    session.sent = None  # The others know nothing of this until they get the link again.
    play.keep()
    dom.by_id("link-box").value = _url()
    dom.by_id("share-outcome").replaceChildren()


def _url() -> str:
    play = playing()
    return address.url_of(play.session.link() if play else "")


def _sent(*outcome: dom.Child) -> None:
    if (play := playing()) and play.session.by_link:
        play.session.mark_sent()
        play.keep()
    if dialog.is_open("share"):
        dom.fill(dom.by_id("share-outcome"), outcome)


@dom.command("copy-link")
async def _copy() -> None:
    box = dom.by_id("link-box")
    try:
        await js.navigator.clipboard.writeText(_url())
    except (JsException, AttributeError):  # Plain HTTP has no clipboard.
        box.select()
        if not dom.document.execCommand("copy"):
            dom.by_id("share-outcome").textContent = _("Copy the selected link yourself.")
            return
    _sent(_("Copied. Paste it into a chat or a mail."))


@dom.command("share-sheet")
async def _share() -> None:
    try:
        await js.navigator.share(dom.options(url=_url()))
    except JsException as error:
        if error.name != "AbortError" and dialog.is_open("share"):  # That one is a cancel.
            dom.by_id("share-outcome").textContent = _("Sharing failed. Copy the link instead.")
    else:
        _sent(_("Sent."))


@dom.command("qr")
async def _show_qr() -> None:
    url, outcome = _url(), dom.by_id("share-outcome")
    if len(url) > _MAX_QR_CHARACTERS:
        outcome.textContent = _("This link is too long for a QR code. Copy it instead.")
        return
    outcome.textContent = _("Drawing the code…")
    try:
        segno = await runtime.require("segno")
    except JsException:
        outcome.textContent = _("The QR code needs a connection this once. Copy the link instead.")
        return
    image = segno.make(url, error="l", micro=False).svg_data_uri(light="#fff")
    _sent(dom.h("img", "qr", src=image, alt=_("The link as a QR code")))
    outcome.scrollIntoView(dom.options(block="nearest"))


def _on_copy_by_hand(event: Any) -> None:
    if getattr(event.target, "id", "") == "link-box":
        _sent(_("Copied. Paste it into a chat or a mail."))


dom.listen(dialog.element, "change", _on_order)
dom.listen(dialog.element, "copy", _on_copy_by_hand)
