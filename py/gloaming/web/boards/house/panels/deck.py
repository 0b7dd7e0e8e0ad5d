"""The cards that a plan is picked from. A tap changes only the numbers on them."""

from gloaming.core import i18n
from gloaming.core.i18n import _
from gloaming.house.rules.state import CHOOSABLE, SLOTS, House
from gloaming.house.text.names import explanation
from gloaming.session.scene import Scene
from gloaming.web.boards.house.choice import Choice
from gloaming.web.boards.house.panels import cards
from gloaming.web.browser import dom


class Deck:
    def __init__(self, scene: Scene[House]) -> None:
        self.made_for = scene.viewer, i18n.in_use()
        self._orders = {card: dom.h("b", "hh-order") for card in CHOOSABLE}
        self._buttons = {
            card: dom.button(
                "hh-pick",
                "house-plan",
                order,
                dom.art(f"card-{card}"),
                cards.title(card),
                argument=card,
                aria_pressed="false",
                title=explanation(card, scene.view, scene.viewer),
                data_first=True,
            )
            for card, order in self._orders.items()
        }
        self._line = dom.h("span", "hh-line")
        ready = dom.h("span", "hh-ready", dom.icon("check"), _("Done"))
        self._done = dom.button("", "house-done", self._line, ready)
        self.element = dom.h("div", "hh-planning", *self._buttons.values(), self._done)
        self._numbers: dict[str, int] = {}

    def show(self, choice: Choice, hint: str | None) -> None:
        was, self._numbers = self._numbers, {card: n for n, card in enumerate(choice.cards, 1)}
        for card, button in self._buttons.items():
            if (number := self._numbers.get(card)) != was.get(card):
                self._orders[card].textContent = str(number or "")
                button.setAttribute("aria-pressed", str(bool(number)).lower())
        gaps = [dom.h("span", "hh-gap") for _gap in range(SLOTS - len(choice.cards))]
        self._line.replaceChildren(*map(cards.face, choice.cards), *gaps)
        style = "primary hh-hinted" if hint == choice.plan else "primary"
        self._done.className = f"hh-done {style * bool(choice.plan)}"
        self._done.setAttribute("aria-disabled", str(not choice.plan).lower())
