"""The strip beside the board: how far the round is, a plan, a half-made choice, or one's disks."""

from collections.abc import Callable

from gloaming.core.i18n import _
from gloaming.core.state import HIDDEN, ONLOOKER
from gloaming.house.rules.second_story import SecondStory
from gloaming.house.rules.state import CHOOSABLE, SLOTS, House
from gloaming.house.text import narration
from gloaming.house.text.names import explanation, full_name
from gloaming.session.scene import Scene
from gloaming.web.boards.house.choice import Choice, Plan
from gloaming.web.boards.house.panels import cards
from gloaming.web.browser import dom


class Controls:
    def __init__(self, parent: dom.Element) -> None:
        self._parent = parent
        self._showing: object = None

    def show(self, scene: Scene[House], choice: Choice, plan: Plan) -> None:
        view, seat = scene.view, scene.viewer
        planning = view.phase == "plan" and bool(scene.actions)
        own = (view.cards[seat], view.shown[seat], view.hands[seat])
        choosing = (
            choice.options()[:6],
            choice.path,
            choice.armed,
            scene.speaking,
            scene.hint,
            plan.cards.copy(),
        )
        showing = (view.phase, seat, own, planning, choosing, _("Back"), _lit(scene, choice))
        if showing == self._showing:
            return
        self._showing = showing
        if planning:
            panel = _planning(plan, scene.hint == plan.action)
        elif choice.path or choice.armed:
            panel = _choosing(scene, choice)
        elif scene.speaking:
            panel = _hand(scene, choice)
        else:
            panel = dom.h("div", "hh-strip", _progress(scene), _own_disks(scene, choice))
        dom.fill(self._parent, [panel])


def _lit(scene: Scene[House], choice: Choice) -> list[str]:
    """The viewer's disks that can be played now."""
    view, hand = scene.view, scene.view.hands[scene.viewer]
    if (
        not scene.speaking
        and isinstance(view, SecondStory)
        and view.moment
        and view.asked == scene.viewer
    ):
        return [disk for disk in hand if not view.disk_ban(disk)]
    return [key for key in choice.options(()) if key in hand]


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
        "random": lambda: _("Random cards"),
        "plan": lambda: _("Planning"),
        "chosen": lambda: _("Planned cards"),
        "over": lambda: _("Game over"),
    }
    count = _("{number} of 4", number=number) if number else None
    words = dom.h("p", "hh-phase", dom.h("b", "", phases[view.phase]()), " ", count)
    return dom.h("div", "hh-progress", words, *pile)


def _own_disks(scene: Scene[House], choice: Choice) -> dom.Element:
    hand = () if scene.viewer == ONLOOKER else scene.view.hands[scene.viewer]
    buttons = [
        dom.button(
            f"hh-own-disk {'hh-lit' * (disk in _lit(scene, choice))}",
            "house-disk",
            *_disk(disk, hand.count(disk)),
            dom.h("span", "unseen", full_name(disk)),
            argument=disk,
        )
        for disk in dict.fromkeys(hand)
    ]
    return dom.h("div", "hh-own-disks", *buttons)


def _disk(disk: str, count: int) -> list[dom.Element]:
    return [dom.art(f"disk-{disk}"), dom.h("b", "hh-count", str(count)) if count > 1 else None]


def _hand(scene: Scene[House], choice: Choice) -> dom.Element:
    hand, lit, rows = scene.view.hands[scene.viewer], _lit(scene, choice), []
    hinted = choice.path_to(scene.hint or "")[:1]
    for disk in sorted(dict.fromkeys(hand), key=lambda disk: disk not in lit):
        usable = disk in lit
        rows.append(
            dom.button(
                f"hh-held {'hh-lit' * usable} {'hh-hinted' * (disk in hinted)}",
                "house-key",
                dom.h("span", "hh-own-disk", *_disk(disk, hand.count(disk))),
                dom.h("span", "hh-about", cards.title(disk), explanation(disk)),
                dom.h("span", "hh-use", _("Play")) if usable else None,
                argument=disk,
                disabled=not usable,
                data_first=True,
            )
        )
    # Upright, all but the first lie over the house: over the floor where the actor is not.
    upstairs = scene.view.pawns[scene.view.actor].startswith("U")
    more = dom.h("div", "hh-more" if upstairs else "hh-more hh-on-top", *rows[1:])
    return dom.h("div", "hh-hand", *rows[:1], more)


def _choosing(scene: Scene[House], choice: Choice) -> dom.Element:
    back = dom.button("hh-undo", "house-back", dom.icon("back"), aria_label=_("Back"))
    if choice.armed:
        doing = narration.describe(choice.action(choice.armed) or "", scene.view, scene.names)
        buttons = [
            dom.button("primary", "house-confirm", dom.icon("check"), doing, data_first=True)
        ]
    else:
        keys = [key for key in choice.options() if key in ("left", "right") or "seat" in key]
        buttons = [_option(key, scene, choice) for key in keys]
    return dom.h("div", "hh-strip hh-choosing", back, *buttons)


def _option(key: str, scene: Scene[House], choice: Choice) -> dom.Element:
    action = choice.action(key) or ""
    if key in ("left", "right"):
        content = [dom.icon(f"turn-{key}"), _("Left") if key == "left" else _("Right")]
    else:
        seat = int(key.split()[1])
        card = cards.face(scene.view.slot[seat]) if "trade" in action else None
        content = [dom.art(f"pawn-{seat}"), dom.h("bdi", "hh-name", scene.names[seat]), card]
    return dom.button(
        f"hh-option {'hh-hinted' * (action == scene.hint)}",
        "house-key",
        *content,
        argument=key,
        title=narration.describe(action, scene.view, scene.names),
        data_first=True,
    )


def _planning(plan: Plan, hinted: bool) -> dom.Element:
    deck = []
    for card in CHOOSABLE:
        picked = card in plan.cards
        number = dom.h("b", "hh-order", str(plan.cards.index(card) + 1)) if picked else None
        deck.append(
            dom.button(
                "hh-pick",
                "house-plan",
                number,
                dom.art(f"card-{card}"),
                cards.title(card),
                argument=card,
                aria_pressed=str(picked).lower(),
                title=explanation(card),
                data_first=True,
            )
        )
    faces = [cards.face(card) for card in plan.cards]
    gaps = [dom.h("span", "hh-gap") for _gap in range(SLOTS - len(faces))]
    done = dom.button(
        f"hh-done {'primary' * bool(plan.action)} {'hh-hinted' * (hinted and bool(plan.action))}",
        "house-confirm",
        dom.h("span", "hh-line", *faces, *gaps),
        dom.h("span", "hh-ready", dom.icon("check"), _("Done")),
        aria_disabled=str(not plan.action).lower(),
    )
    return dom.h("div", "hh-planning", *deck, done)
