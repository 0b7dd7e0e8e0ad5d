"""A chip for each seat, in order of play: its pawn, its card and the backs of its disks."""

from gloaming.core import i18n
from gloaming.core.i18n import N_, _
from gloaming.house.rules.state import House
from gloaming.house.text import narration
from gloaming.house.text.names import full_name
from gloaming.session.scene import Scene
from gloaming.web.boards.house.panels import cards
from gloaming.web.browser import dom
from gloaming.web.widgets.seat_parts import helping_hand, kind_badge, name_tag, own_seat, you_tag

_LABELS = {
    "": N_("{card}, still to be played"),
    "hh-acting": N_("{card}, being played now"),
    "hh-spent": N_("{card}, already played"),
}


class Chip:
    def __init__(self, scene: Scene[House], seat: int) -> None:
        self._seat, self._name = seat, scene.names[seat]
        mark = kind_badge(scene.seats[seat]) or you_tag()
        self._face = dom.h("span", "hh-face", aria_hidden="true")
        self._label = dom.h("span", "unseen")
        who = dom.h("span", "hh-who", dom.art(f"pawn-{seat}"), mark, helping_hand(scene.view, seat))
        name = name_tag(self._name)
        self._card = dom.button(
            "hh-played", "house-card", who, name, self._face, self._label, argument=seat
        )
        self._disks = dom.button("hh-disks", "house-speak", argument=seat)
        self.element = dom.h("li", "", self._card, self._disks if scene.view.stairs else None)
        self.element.style.setProperty("--letters", len(self._name))
        self.card: str | None = ""
        self._role: tuple[bool, bool] | None = None
        self._status: str | None = None
        self._holding: tuple[int, bool] | None = None

    def show_role(self, is_active: bool, is_you: bool) -> None:
        if (is_active, is_you) != self._role:
            self._role = is_active, is_you
            self.element.setAttribute("aria-current", str(is_active).lower())
            self.element.toggleAttribute("data-you", is_you)

    def show_card(self, card: str | None, status: str, flip: bool) -> None:
        if card != self.card or flip:
            self._face.replaceChildren(
                cards.face(card, "hh-flip" if flip else ""), cards.title(card) if card else ""
            )
        elif status == self._status:
            return
        self.card, self._status = card, status
        self.element.className = f"hh-seat hh-seat-{self._seat} {status}"
        self._label.textContent = _(_LABELS[status], card=full_name(card)) if card else ""
        self._card.disabled = not card

    def show_disks(self, count: int, may_speak: bool) -> None:
        if (count, may_speak) == self._holding:
            return
        self._holding = count, may_speak
        self._disks.setAttribute("aria-label", narration.holding(self._name, count))
        self._disks.className = "hh-disks hh-may-speak" if may_speak else "hh-disks"
        self._disks.hidden = not count
        stack = [dom.art("disk-back") for _disk in range(min(count, 3))]
        self._disks.replaceChildren(*stack, dom.h("b", "", str(count)) if count else "")


class Seats:
    def __init__(self, parent: dom.Element) -> None:
        self._parent = parent
        self._company: object = None
        self._first: int | None = None
        self._list: dom.Element = None
        self.chips: list[Chip] = []

    def show(self, scene: Scene[House], active: int, flip: bool = False) -> None:
        company = (scene.names, scene.seats, i18n.in_use())
        if company != self._company:
            self._company, self._first = company, None
            self.chips = [Chip(scene, seat) for seat in range(len(scene.names))]
            kind = "hh-two-floors" if scene.view.stairs else "hh-one-floor"
            self._list = dom.h("ol", f"hh-seats {kind}", data_seats=len(self.chips))
            self._parent.replaceChildren(self._list)
        you = own_seat(scene)
        for seat, chip in enumerate(self.chips):
            chip.show_role(seat == active, seat == you)
            held = len(scene.view.hands[seat])
            chip.show_disks(held, bool(held) and seat in scene.speakers)
        self._lay_out(scene.view, flip)

    def _lay_out(self, view: House, flip: bool) -> None:
        faces, first, actor = view.slot or [None] * view.players, view.first, view.actor
        order = [(first + i) % len(faces) for i in range(len(faces))]
        if first != self._first:
            self._first = first
            dom.fill(self._list, [self.chips[seat].element for seat in order])
        for place, seat in enumerate(order):
            spent = "hh-spent" if place < order.index(actor) else ""
            self.chips[seat].show_card(faces[seat], "hh-acting" if seat == actor else spent, flip)
