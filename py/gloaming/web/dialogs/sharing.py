"""Sending the link: copy, the share sheet or a QR code; and the standing orders that go with it."""

from typing import Any

import js
from pyodide.ffi import JsException

from gloaming.core.i18n import _
from gloaming.core.options import Choice, Option
from gloaming.core.state import Json
from gloaming.session.session import Session
from gloaming.web.browser import address, dom, runtime
from gloaming.web.dialogs import dialog
from gloaming.web.screens.saved_play import playing

_MAX_QR_CHARACTERS = 2900


@dom.command("share")
def show() -> None:
    if (play := playing()) is None:
        return
    session = play.session
    name = session.match.names[session.addressee()]
    for_friend = session.by_link and session.next_step().kind in ("send", "over")
    url = address.url_of(session.link())
    box = dom.h("input", "", id="link-box", readonly=True, value=url, aria_label=_("The link"))
    can_share = hasattr(js.navigator, "share")
    honest = _(
        "A link holds the whole game. "
        "A determined friend could read secrets and coming dice from it."
    )
    dialog.show(
        "share",
        _("Send the link to {name}", name=name) if for_friend else _("This game’s link"),
        *_order_forms(session),
        dialog.buttons(
            dom.labelled("primary", "share-sheet", "share", _("Share")) if can_share else None,
            dom.labelled("" if can_share else "primary", "copy-link", "copy", _("Copy")),
            dom.labelled("", "qr", "qr", _("QR code")),
        ),
        dom.h("div", "", id="share-outcome", role="status"),
        box,
        dom.h("p", "small", honest),
        dom.button("quiet", "who", _("Play as someone else")) if session.by_link else None,
    )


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
    if not isinstance(order, Choice):
        box = dom.h("input", type="checkbox", checked=bool(chosen), **data)
        return dom.h("label", "switch", box, _(order.label))
    choices = [dom.h("option", "", value, selected=value == chosen) for value in order.choices]
    menu = dom.h("select", "", dom.h("option", "", _("Ask me"), value=""), *choices, **data)
    return dom.h("label", "choice", _(order.label), menu)


def _on_order(event: Any) -> None:
    control, play = event.target, playing()
    if play and control.hasAttribute("data-seat"):
        seat = int(control.getAttribute("data-seat"))
        value = control.checked if control.type == "checkbox" else control.value
        play.session.leave_orders(seat, play.session.orders(seat) | {control.name: value})
        play.keep()
        dom.by_id("link-box").value = address.url_of(play.session.link())
        dom.by_id("share-outcome").replaceChildren()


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
        await js.navigator.clipboard.writeText(box.value)
    except (JsException, AttributeError):  # Plain HTTP has no clipboard.
        box.select()
        if not dom.document.execCommand("copy"):
            dom.by_id("share-outcome").textContent = _("Copy the selected link yourself.")
            return
    _sent(_("Copied. Paste it into a chat or a mail."))


@dom.command("share-sheet")
async def _share() -> None:
    try:
        await js.navigator.share(dom.options(url=dom.by_id("link-box").value))
    except JsException:
        return  # The sheet was closed without sending.
    _sent(_("Sent."))


@dom.command("qr")
async def _show_qr() -> None:
    url, outcome = dom.by_id("link-box").value, dom.by_id("share-outcome")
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
