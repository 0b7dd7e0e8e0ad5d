"""The strip beside the board: how far the round is, a plan, a half-made choice, or one's disks."""

from collections.abc import Callable

from gloaming.core import i18n
from gloaming.core.i18n import _
from gloaming.core.state import HIDDEN, ONLOOKER
from gloaming.house.rules.geometry import QUARTERS
from gloaming.house.rules.state import SLOTS, House
from gloaming.house.text import narration
from gloaming.house.text.names import full_name, name
from gloaming.session.scene import Scene
from gloaming.web.boards.house.choice import Choice
from gloaming.web.boards.house.layout import Layout
from gloaming.web.boards.house.panels import cards
from gloaming.web.boards.house.panels.deck import Deck
from gloaming.web.browser import dom
from gloaming.web.widgets.seat_parts import name_tag

_game = dom.by_id("game")


class Controls:
    def __init__(self, parent: dom.Element) -> None:
        self._parent = parent
        self._showing: object = None
        self._deck: Deck | None = None

    def show(self, scene: Scene[House], choice: Choice, layout: Layout) -> None:
        view, seat = scene.view, scene.viewer
        planning = view.phase == "plan" and bool(scene.actions)
        own = (view.cards[seat], view.shown[seat], view.hands[seat], _lit(scene))
        keys = [key for key in choice.options() if key in ("left", "right") or "seat" in key]
        choosing = (
            keys,
            choice.path,
            choice.armed,
            choice.cards.copy(),
            scene.speaking,
            scene.hint,
        )
        showing = (view.phase, seat, own, planning, choosing, i18n.in_use(), layout.quarters)
        if showing == self._showing:
            return
        self._showing = showing
        _game.toggleAttribute("data-plans", planning)
        if planning:
            self._show_plan(scene, choice)
            return
        if keys:
            options = [_option(key, scene, choice, layout) for key in keys]
            panel = dom.h("div", f"hh-strip hh-choosing {_many(options)}", *options)
        elif scene.speaking:
            panel = _hand(scene, choice)
        else:
            disks = _own_disks(scene)
            parts = _progress(scene), dom.h("div", "hh-own-disks", *disks)
            panel = dom.h("div", f"hh-strip hh-round {_many(disks)}", *parts)
        self._deck = None
        dom.fill(self._parent, [panel])

    def close(self) -> None:
        _game.removeAttribute("data-plans")

    def _show_plan(self, scene: Scene[House], choice: Choice) -> None:
        if not self._deck or self._deck.made_for != (scene.viewer, i18n.in_use()):
            self._deck = Deck(scene)
            self._deck.show(choice, scene.hint)
            dom.fill(self._parent, [self._deck.element])
        else:
            self._deck.show(choice, scene.hint)


def _many(buttons: list[dom.Element]) -> str:
    return "hh-many" * (len(buttons) > 2)


def _lit(scene: Scene[House]) -> set[str]:
    """The viewer's disks that can be played: now, at a moment just gone, or at one to come."""
    actions = (*scene.playable, *(scene.actions if scene.speaking else ()))
    return {action.split()[1] for action in actions if action != "pass"}


def _progress(scene: Scene[House]) -> dom.Element:
    """Four cards: those played, the one in play, and those to come, as the viewer knows them."""
    view, seat = scene.view, scene.viewer
    coming, shown = view.cards[seat], view.shown[seat]
    number = SLOTS - len(coming) if view.slot else 0
    if seat == ONLOOKER:
        coming, shown = (HIDDEN,) * len(coming), ()
    faces = [*[HIDDEN] * (SLOTS - len(coming) - len(shown)), *shown, *coming]
    pile = []
    for place, card in enumerate(faces, 1):
        status = "hh-now" if place == number else "hh-spent" if place < number else ""
        if card == HIDDEN:
            pile.append(dom.h("span", f"hh-own {status}", cards.face(None)))
        else:
            face, label = cards.face(card), full_name(card)
            pile.append(
                dom.button(
                    f"hh-own {status}", "house-explain", face, argument=card, aria_label=label
                )
            )
    phases: dict[str, Callable[[], str]] = {
        "deal": lambda: _("Random cards"),
        "random": lambda: _("Random cards"),
        "plan": lambda: _("Planning"),
        "chosen": lambda: _("Planned cards"),
        "over": lambda: _("Game over"),
    }
    count = _("{number} of 4", number=number) if number else None
    words = dom.h("p", "hh-phase", dom.h("b", "", phases[view.phase]()), " ", count)
    return dom.h("div", "hh-progress", words, *pile)


def _known_disks(scene: Scene[House]) -> list[str]:
    """In a sealed game, even its holder cannot see a disk until the others have unlocked it."""
    hand = () if scene.viewer == ONLOOKER else scene.view.hands[scene.viewer]
    return [disk for disk in hand if disk != HIDDEN]


def _own_disks(scene: Scene[House]) -> list[dom.Element]:
    hand = _known_disks(scene)
    return [
        dom.button(
            f"hh-own-disk {'hh-lit' * (disk in _lit(scene))}",
            "house-disk",
            *_disk(disk, hand.count(disk)),
            dom.h("span", "unseen", full_name(disk)),
            argument=disk,
        )
        for disk in dict.fromkeys(hand)
    ]


def _disk(disk: str, count: int) -> list[dom.Element]:
    return [dom.art(f"disk-{disk}"), dom.h("b", "hh-count", str(count)) if count > 1 else None]


def _hand(scene: Scene[House], choice: Choice) -> dom.Element:
    hand, lit = _known_disks(scene), _lit(scene)
    hinted, picked = choice.path_to(scene.hint or "")[:1], (*choice.path, choice.armed)
    disks = [
        dom.button(
            f"hh-held {'hh-lit' * (disk in lit)} {'hh-hinted' * (disk in hinted)}",
            "house-key",
            dom.h("span", "hh-own-disk", *_disk(disk, hand.count(disk))),
            dom.h("span", "hh-about", name(disk)),
            argument=disk,
            aria_pressed=str(disk in picked).lower() if disk in lit else None,
            data_first=disk in lit,
            data_key=True,
        )
        for disk in dict.fromkeys(hand)
    ]
    return dom.h("div", f"hh-strip hh-hand {_many(disks)}", *disks)


def _option(key: str, scene: Scene[House], choice: Choice, layout: Layout) -> dom.Element:
    action = choice.action(key) or ""
    if key in ("left", "right"):
        doors = layout.sides(scene.view.tiles[choice.path[0]].turned(QUARTERS[key]).doors)
        turned = dom.h("span", "hh-tile", *[dom.h("i", f"hh-door-{side}") for side in doors])
        content = [dom.icon(f"turn-{key}"), _("Left") if key == "left" else _("Right"), turned]
    else:
        seat = int(key.split()[1])
        card = cards.face(scene.view.slot[seat]) if "trade" in action else None
        content = [dom.art(f"pawn-{seat}"), name_tag(scene.names[seat]), card]
    return dom.button(
        f"hh-option {'hh-hinted' * (action == scene.hint)}",
        "house-key",
        *content,
        argument=key,
        title=narration.describe(action, scene.view, scene.names),
        data_first=True,
        data_key=True,
    )
