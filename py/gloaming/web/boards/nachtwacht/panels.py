"""The HTML round the cube: the seats, the dice, the buttons of each phase, and the corner chips."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gloaming.core import i18n
from gloaming.core.i18n import _, ngettext
from gloaming.nachtwacht.rules.state import Nachtwacht
from gloaming.nachtwacht.text import narration
from gloaming.session.scene import Scene
from gloaming.web.boards.nachtwacht import wording
from gloaming.web.boards.nachtwacht.choice import Choice
from gloaming.web.browser import dom
from gloaming.web.browser.dom import Element, art, button, h, icon
from gloaming.web.canvas.stage import Point, stage
from gloaming.web.widgets.seat_parts import helping_hand, kind_badge, name_tag, own_seat, you_tag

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

    def seats(self, scene: Scene[Nachtwacht], active: int | None) -> None:
        view, seats = scene.view, range(scene.view.players)
        asleep = [view.is_asleep(square) if square else False for square in view.heroes]
        if self._is_new(
            "seats", active, asleep, view.scores, scene.names, scene.seats, own_seat(scene)
        ):
            chips = [_seat(scene, view, seat, seat == active, asleep[seat]) for seat in seats]
            self._seats.dataset.seats = view.players
            dom.fill(self._seats, [*chips, _what_is_left(view)])

    def bring_home(self, seat: int, spot: Point, width: float, seconds: float) -> None:
        """A seat's latest monster flies to it, from where it stood on the stage."""
        monster = self._seats.children[seat].querySelector(".nw-haul > :last-child img")
        box, origin = monster.getBoundingClientRect(), stage.canvas.getBoundingClientRect()
        x = origin.x + spot[0] - box.x - box.width / 2
        y = origin.y + spot[1] - box.y - box.height / 2
        scale = width / max(box.width, 1)
        way = [
            f"translate({x}px,{y}px) rotate(0deg) scale({scale})",
            f"translate({x}px,{y - width / 2}px) rotate(-14deg) scale({1.4 * scale})",
            "translate(0,0) rotate(360deg) scale(1)",
        ]
        frames = dom.options(transform=way, offset=[0, 0.3, 1], easing=["ease-out", "ease-in-out"])
        monster.animate(frames, 1000 * seconds)
        dom.by_id("stage").style.setProperty("--feat", f"{spot[1]}px auto auto {spot[0]}px")

    def dice(self, view: Nachtwacht, rolling: bool) -> None:
        """The dice tumble on when the act of rolling is over, so only new ones are built anew."""
        dice, in_use = view.dice if view.dice[0] else (), _DIE_IN_USE.get(view.phase, 3)
        if self._is_new("dice", dice, view.turn) or rolling:
            remarks = [wording.about_die(view, index) for index in range(len(dice))]
            buttons = [
                button("nw-die", "nw-die", art(picture), argument=index, aria_label=sentence)
                for index, (sentence, picture) in enumerate(remarks)
            ]
            self._dice.classList.toggle("rolling", rolling)
            dom.fill(self._dice, buttons)
        for index, die in enumerate(self._dice.children):
            die.classList.toggle("used", index < in_use)
            die.setAttribute("aria-current", "step" if index == in_use else "false")

    def buttons(self, scene: Scene[Nachtwacht], choice: Choice) -> None:
        hints_pass = scene.hint == "pass"
        content = (choice.task and scene.key, choice.task, choice.path, choice.armed, hints_pass)
        if not self._is_new("buttons", *content):
            return
        parts: list[Element] = []
        if choice.task == "tilt":
            parts = [_tilt(scene, choice, face) for face in choice.options()]
        elif choice.task == "place":
            parts = [_monster(scene, choice, score) for score in choice.options(())]
        elif choice.may_pass:
            label = _("Leave them") if choice.task == "portal" else _("Pass")
            style = "nw-button primary" if hints_pass else "nw-button"
            parts = [button(style, "nw-pass", icon("skip"), label)]
        dom.fill(self._buttons, parts)

    def switch(self, showing: str | None) -> None:
        """`showing` is cube or net, or None when there is room for both."""
        if self._is_new("switch", showing):
            other = "net" if showing == "cube" else "cube"
            label = _("Unfold the cube") if showing == "cube" else _("Fold the cube up")
            control = button("nw-chip", "nw-switch", icon(other), aria_label=label, title=label)
            dom.fill(self._switch, [control if showing else None])

    def chips(self, scene: Scene[Nachtwacht], choice: Choice, hidden: Sequence[str]) -> None:
        """A way to each hidden face that has something lit or a piece on it, or that sleeps."""
        view, prizes, keys = scene.view, choice.prizes(), choice.options()
        you = own_seat(scene)
        own = None if you is None else view.heroes[you]
        found = [
            _Hidden(
                face,
                sum(key[0] == face for key in keys) if choice.task != "tilt" else 0,
                max((score for key, score in prizes.items() if key[0] == face), default=None),
                tuple(_pieces_on(view, face)),
                face == view.down,
                narration.avatar(view, you) if own and own[0] == face and you is not None else "",
            )
            for face in hidden
        ]
        found = [face for face in found if face.lit or face.pieces or face.asleep]
        if self._is_new("chips", found):
            dom.fill(self._chips, [_chip(face) for face in sorted(found, key=lambda f: -f.asleep)])


class _Hidden(NamedTuple):
    face: str
    lit: int
    prize: int | None
    pieces: tuple[str, ...]
    asleep: bool
    own_hero: str  # Its picture, if it stands there.


def _pieces_on(view: Nachtwacht, face: str) -> list[str]:
    """The pictures of its heroes, and of its richest monster."""
    heroes = [seat for seat, square in enumerate(view.heroes) if square and square[0] == face]
    scores = sorted(score for square, score in view.monsters.items() if square[0] == face)
    return [narration.avatar(view, s) for s in heroes] + [
        narration.monster_art(view, score) for score in scores[-1:]
    ]


def _crowd(pieces: Sequence[str]) -> Element:
    return h("span", "nw-crowd", *map(art, pieces))


def _what_is_left(view: Nachtwacht) -> Element:
    sentence, picture = wording.what_is_left(view)
    scores = [*view.monsters.values(), *view.unplaced]
    figures = h("span", "", h("b", "", data_text=len(scores)), h("i", "", data_text=_("to go")))
    return h("li", "", button("nw-left", "nw-left", art(picture), figures, aria_label=sentence))


def _seat(
    scene: Scene[Nachtwacht], view: Nachtwacht, seat: int, to_move: bool, asleep: bool
) -> Element:
    avatar, mark = narration.avatar(view, seat), kind_badge(scene.seats[seat]) or you_tag()
    moon = art("asleep", "nw-moon", _("asleep")) if asleep else None
    score = view.scores[seat]
    haul = [narration.monster_art(view, caught) for captor, caught in view.haul if captor == seat]
    return h(
        "li",
        f"nw-seat {avatar}",
        h("span", "nw-avatar", art(avatar), mark, moon, helping_hand(view, seat)),
        name_tag(scene.names[seat]),
        h("b", "nw-score", str(score), role="img", aria_label=narration.points(score)),
        h("span", "nw-haul", *[h("span", "", art(picture)) for picture in haul]),
        aria_current="true" if to_move else None,
        data_you=seat == own_seat(scene),
    )


def _tilt(scene: Scene[Nachtwacht], choice: Choice, face: str) -> Element:
    label, style = wording.label(scene, choice, face), "picked" * (face == choice.armed)
    parts = art(f"place-{face}"), _crowd(_pieces_on(scene.view, face))
    return button(
        f"nw-chip {style}",
        "nw-tilt",
        *parts,
        argument=face,
        aria_label=label,
        title=label,
        data_key=True,
    )


def _monster(scene: Scene[Nachtwacht], choice: Choice, score: str) -> Element:
    left = scene.view.unplaced.count(int(score))
    label = ngettext(
        "Monster worth {score}, {n} left", "Monsters worth {score}, {n} left", left, score=score
    )
    return button(
        "nw-chip picked" if score == choice.held else "nw-chip",
        "nw-score",
        art(narration.monster_art(scene.view, int(score))),
        h("span", "nw-badge", data_text=score),
        argument=score,
        data_key=True,
        aria_label=label,
        aria_pressed=str(score == choice.held).lower(),
        title=label,
    )


def _chip(hidden: _Hidden) -> Element:
    """It shows the place, or your own hero there, with a prize or else an arrow for the turn."""
    face, lit, prize, pieces, asleep, own_hero = hidden
    place, style, badge = narration.place_name(face), "lit" * bool(lit), ""
    if prize:
        label = _("Turn to {place}: you can capture a monster there", place=place)
        style, badge = "prize", f"+{prize}"
    elif prize == 0:
        label = _("Turn to {place}: you can send a rival home there", place=place)
        style, badge = "prize hit", "!"
    elif lit:
        label = ngettext(
            "Turn to {place}: {n} lit square", "Turn to {place}: {n} lit squares", lit, place=place
        )
    elif asleep:
        label, style = _("Look under the cube, where {place} is asleep", place=place), "asleep"
    elif own_hero:
        label = _("Turn to {place}, where you are", place=place)
    else:
        label = _("Turn to {place}", place=place)
    parts = [
        art(own_hero or f"place-{face}"),
        _crowd([piece for piece in pieces if piece != own_hero]),
        art("asleep", "nw-moon") if asleep else None,
        h("span", "nw-badge", data_text=badge)
        if badge
        else h("span", "nw-turn", icon("turn-right")),
        you_tag() if own_hero else None,
    ]
    words = {"aria_label": label, "title": label, "data_you": bool(own_hero)}
    return button(f"nw-chip {style}", "nw-look", *parts, argument=face, **words)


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
