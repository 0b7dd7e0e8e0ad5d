"""The HTML round the cube: the seats, the dice, the buttons of each phase, and the corner chips."""

from collections.abc import Callable, Sequence
from typing import Any

from gloaming.core import i18n
from gloaming.core.i18n import _, ngettext
from gloaming.nachtwacht.rules.state import Nachtwacht
from gloaming.nachtwacht.text import narration
from gloaming.session.scene import Scene
from gloaming.web.boards.nachtwacht import wording
from gloaming.web.boards.nachtwacht.choice import Choice
from gloaming.web.browser import dom
from gloaming.web.browser.dom import Element, art, button, h, icon

_DIE_IN_USE = {"hero": 0, "monster": 1, "home": 1, "cube": 2}


class Panels:
    """Each part is built again only when what it shows has changed."""

    def __init__(self) -> None:
        self._dice = h("div", "nw-dice")
        self._buttons = h("div", "nw-buttons")
        self._seats = h("ul", "nw-seats")
        self._switch = h("div", "nw-switch")
        self._chips = h("div", "nw-chips")
        self._shown: dict[str, object] = {}
        dom.fill(dom.by_id("seats"), [self._seats])
        dom.fill(dom.by_id("controls"), [h("div", "nw-controls", self._dice, self._buttons)])
        dom.fill(dom.by_id("corner"), [self._switch, self._chips])

    def _is_new(self, part: str, *content: object) -> bool:
        content += (i18n.in_use(),)
        changed = self._shown.get(part) != content
        self._shown[part] = content
        return changed

    def seats(self, scene: Scene[Nachtwacht], view: Nachtwacht) -> None:
        turn = None if view.phase == "over" else view.to_move
        asleep = [view.is_asleep(square) if square else False for square in view.heroes]
        if self._is_new("seats", turn, asleep, view.scores, scene.names, scene.seats):
            chips = [_seat(scene, view, seat, seat == turn, z) for seat, z in enumerate(asleep)]
            dom.fill(self._seats, chips)

    def dice(self, view: Nachtwacht, rolling: bool) -> None:
        dice, in_use = view.dice if view.dice[0] else (), _DIE_IN_USE.get(view.phase, 3)
        if not self._is_new("dice", dice, in_use, rolling):
            return
        buttons = []
        for index in range(len(dice)):
            state = "now" if index == in_use else "used" if index < in_use else ""
            sentence, picture = wording.about_die(view, index)
            buttons.append(
                button(
                    f"nw-die {'rolling' if rolling else state}",
                    "nw-die",
                    art(picture),
                    argument=index,
                    aria_label=sentence,
                    aria_current="step" if state == "now" else None,
                )
            )
        dom.fill(self._dice, buttons)

    def buttons(self, scene: Scene[Nachtwacht], choice: Choice) -> None:
        hints_pass = scene.hint == "pass"
        content = (scene.key, choice.task, choice.held, choice.marked, scene.aids, hints_pass)
        if not self._is_new("buttons", *content):
            return
        parts: list[Element] = []
        if choice.task == "tilt":
            parts = [_tilt(scene, choice, face) for face in choice.keys]
        elif choice.task == "place":
            parts = [_monster(scene, choice, score) for score in choice.moves]
        elif choice.task == "hero" and scene.aids:
            parts = [_legend()]
        else:
            if choice.can_let_go:
                parts.append(button("nw-button", "nw-back", icon("back"), _("Back")))
            if choice.marked:
                parts.append(button("nw-button primary", "nw-confirm", icon("check"), _("Confirm")))
            elif choice.may_pass and not choice.can_let_go:
                label = _("Leave them") if choice.task == "portal" else _("Pass")
                style = "nw-button primary" if hints_pass else "nw-button"
                parts.append(button(style, "nw-pass", icon("skip"), label))
        dom.fill(self._buttons, parts)

    def switch(self, showing: str | None) -> None:
        """`showing` is cube or net, or None when there is room for both."""
        if self._is_new("switch", showing):
            other = "net" if showing == "cube" else "cube"
            label = _("Unfold the cube") if showing == "cube" else _("Fold the cube up")
            control = button("nw-chip", "nw-switch", icon(other), aria_label=label, title=label)
            dom.fill(self._switch, [control if showing else None])

    def chips(self, choice: Choice, hidden: Sequence[str], down: str | None) -> None:
        """A way to each hidden face that has something lit, and one to look under the cube."""
        prizes = choice.prizes()
        found = [
            (face, count, max((n for key, n in prizes.items() if key[0] == face), default=None))
            for face in hidden
            if (count := sum(key[0] == face for key in choice.keys))
        ]
        if not self._is_new("chips", found, down):
            return
        chips = [_chip(*facts) for facts in found]
        if down:
            label = _(
                "Look under the cube, where {place} is asleep", place=narration.place_name(down)
            )
            pictures = (art(f"place-{down}"), art("asleep", "nw-moon"))
            chips.append(
                button("nw-chip asleep", "nw-under", *pictures, aria_label=label, title=label)
            )
        dom.fill(self._chips, chips)


def _seat(
    scene: Scene[Nachtwacht], view: Nachtwacht, seat: int, to_move: bool, asleep: bool
) -> Element:
    kind, avatar = scene.seats[seat], narration.avatar(view, seat)
    mark = None
    if kind == "link":
        mark = art("letter", "nw-mark", _("plays by link"))
    elif kind != "here":
        mark = art("robot", "nw-mark", _("computer"))
    moon = art("asleep", "nw-moon", _("asleep")) if asleep else None
    score = view.scores[seat]
    return h(
        "li",
        f"nw-seat {avatar}",
        h("span", "nw-avatar", art(avatar), mark, moon),
        h("span", "nw-name", scene.names[seat]),
        h("b", "nw-score", str(score), role="img", aria_label=narration.points(score)),
        aria_current="true" if to_move else None,
    )


def _tilt(scene: Scene[Nachtwacht], choice: Choice, face: str) -> Element:
    label, marked = wording.label(scene, choice, face), face == choice.marked
    sign = h("span", "nw-badge go", icon("check")) if marked else art("asleep", "nw-moon")
    classes = "nw-chip picked" if marked else "nw-chip"
    picture = art(f"place-{face}")
    return button(classes, "nw-tilt", picture, sign, argument=face, aria_label=label, title=label)


def _monster(scene: Scene[Nachtwacht], choice: Choice, score: str) -> Element:
    left = scene.view.unplaced.count(int(score))
    label = ngettext(
        "Monster worth {score}, {n} left", "Monsters worth {score}, {n} left", left, score=score
    )
    return button(
        "nw-chip picked" if score == choice.held else "nw-chip",
        "nw-score",
        art(narration.monster_art(int(score))),
        h("span", "nw-badge", data_text=score),
        argument=score,
        aria_label=label,
        aria_pressed=str(score == choice.held).lower(),
        title=label,
    )


def _legend() -> Element:
    return h(
        "div",
        "nw-legend",
        h("b", "capture", "%"),
        h("span", "", _("capture next turn")),
        h("b", "home", "%"),
        h("span", "", _("sent home")),
    )


def _chip(face: str, count: int, prize: int | None) -> Element:
    place = narration.place_name(face)
    if prize is None:
        label = ngettext(
            "Turn to {place}: {n} lit square",
            "Turn to {place}: {n} lit squares",
            count,
            place=place,
        )
        style, badge = "", str(count)
    elif prize:
        label = _("Turn to {place}: you can capture a monster there", place=place)
        style, badge = "prize", f"+{prize}"
    else:
        label = _("Turn to {place}: you can send a rival home there", place=place)
        style, badge = "prize hit", "!"
    parts = (art(f"place-{face}"), h("span", "nw-badge", data_text=badge))
    return button(
        f"nw-chip {style}", "nw-look", *parts, argument=face, aria_label=label, title=label
    )


class TiltPointer:
    """Tells which tilt button the mouse or the focus is on, and whether a finger is at work."""

    def __init__(self, controls: Element) -> None:
        self.on_point: Callable[[str | None], object] = lambda face: None
        self.by_touch = False
        for kind in ("pointerover", "pointerout", "focusin", "focusout", "keydown"):
            dom.listen(controls, kind, self._hear)

    def _hear(self, event: Any) -> None:
        if not event.type.startswith("focus"):
            self.by_touch = event.type != "keydown" and event.pointerType != "mouse"
        control = event.target.closest("[data-do=nw-tilt]")
        if control and not self.by_touch:
            self.on_point(None if event.type.endswith("out") else control.getAttribute("data-with"))


tilt_pointer = TiltPointer(dom.by_id("controls"))
