"""The house's board: takes scenes from the screen, and turns taps and keys into actions."""

import asyncio
from collections.abc import Sequence
from math import dist
from typing import Any

from gloaming.core import i18n
from gloaming.core.i18n import _
from gloaming.core.state import Transition
from gloaming.house.rules.edition import DISKS
from gloaming.house.rules.state import House
from gloaming.house.text import narration
from gloaming.house.text.names import explained
from gloaming.session.scene import Scene
from gloaming.web.boards import FINGER
from gloaming.web.boards.house import wording
from gloaming.web.boards.house.animation import Animation
from gloaming.web.boards.house.choice import Choice, Plan
from gloaming.web.boards.house.layout import Layout
from gloaming.web.boards.house.paint.guide import Guide
from gloaming.web.boards.house.paint.painter import HousePainter
from gloaming.web.boards.house.panels.controls import Controls
from gloaming.web.boards.house.panels.seats import Seats
from gloaming.web.boards.house.spots import (
    pawn_spots,
    place_of,
)
from gloaming.web.browser import dom, sound
from gloaming.web.canvas import sprites
from gloaming.web.canvas.board import Board, Host
from gloaming.web.canvas.stage import stage
from gloaming.web.canvas.targets import Target, targets

_ART = ("wall", "floor-ground", "trapdoor", "exit", "portal")
_UPSTAIRS_ART = ("floor-upper", "stairs", "ghost", "mark-half", "disk-back")
_FORECAST_DELAY = 0.04
_SIZES_KEPT = 3
_WAYS = ("left", "right")


class HouseBoard(Board[House]):
    scene: Scene[House]
    animation: Animation
    guide: Guide

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._seats = Seats(dom.by_id("seats"))
        self._controls = Controls(dom.by_id("controls"))
        self._painter: HousePainter | None = None
        # Planning changes the stage's size twice a round, and a new painter takes several frames.
        self._painters: dict[object, HousePainter] = {}
        self._shown = False
        self._language = i18n.in_use()
        self._forecasting: asyncio.Task[None] | None = None
        self._plan = Plan()
        self._wanted_disk: str | None = None  # Tapped before its holder had the word.
        targets.on_pick, targets.on_focus = self._press, self._point
        dom.commands.update(
            {
                "house-key": self._press,
                "house-point": self._point,
                "house-back": self.cancel,
                "house-confirm": self._confirm,
                "house-plan": self._toggle,
                "house-explain": self._explain,
                "house-card": lambda seat: self._explain(self._seats.chips[int(seat)].card),
                "house-speak": lambda seat: self._tap_disks(int(seat)),
                "house-disk": self._tap_own_disk,
            }
        )

    # Scenes

    def show(self, scene: Scene[House], events: Sequence[Transition[House]] = ()) -> None:
        old = self.scene if self._shown else None
        if old and old.viewer != scene.viewer:
            stage.timeline.finish()  # A disk in flight may show its face.
        self._seats.show(scene)
        if not old:
            self.animation = Animation(self._seats)
            _preload(scene)
        self.animation.show(scene.view, events if old else (), not old or old.key != scene.key)
        if old and _decision(old) == _decision(scene):
            choice = self.guide.choice
        else:
            choice, self._plan = Choice(scene.actions, scene.view), Plan()
        if scene.hint and scene.hint.startswith("plan") and (not old or old.hint != scene.hint):
            self._plan = Plan(scene.hint)
        self.scene, self._shown = scene, True
        self.guide = Guide(scene, choice)
        wanted, self._wanted_disk = self._wanted_disk, None
        if wanted and wanted in choice.options() and not choice.action(wanted):
            choice.pick(wanted)
        if not old or self._language is not i18n.in_use():
            self._language = i18n.in_use()
            self.resize()
        self._show_distance()
        self._forecast()
        self._refresh()

    def _refresh(self) -> None:
        scene, choice = self.scene, self.guide.choice
        self._controls.show(scene, choice, self._plan)
        self._place_targets()
        if scene.actions or scene.speaking:
            self.host.prompt(*wording.prompt(scene, choice, self._plan))
        stage.redraw()

    def _place_targets(self) -> None:
        if not self._painter:
            return
        layout, choice = self._painter.layout, self.guide.choice
        keys = choice.options()
        if "left" in keys:
            points, size = layout.bubbles(choice.path[0]), layout.bubble
        else:
            points, size = layout.centres, layout.tile
        keys = sorted((key for key in keys if key in points), key=lambda key: points[key][::-1])
        house = self.scene.view
        pawn = layout.centres[pawn_spots(house)[self.scene.view.actor]]
        first = min(range(len(keys)), key=lambda i: dist(points[keys[i]], pawn), default=0)
        keys = keys[first:] + keys[:first]  # The focus starts near the pawn.
        targets.show(
            [Target(k, wording.label(k, self.scene, choice, house), *points[k], size) for k in keys]
        )

    def _show_distance(self) -> None:
        aids, note = self.guide.aids, None
        if aids:
            lines = wording.distance(len(aids.route) - 1, len(aids.walls))
            text = dom.h("span", "", *[dom.h("span", "", f"{line} ") for line in lines])
            note = dom.h("p", "hh-distance", dom.art(f"pawn-{aids.seat}"), text)
        dom.fill(dom.by_id("corner"), [note])

    def _forecast(self) -> None:
        """Comes a moment later, so that the tapped card answers first."""
        if self._forecasting:
            self._forecasting.cancel()
        if self._plan.cards:
            self._forecasting = dom.spawn(self._trace_plan())
        else:
            self.guide.trail = []

    async def _trace_plan(self) -> None:
        await asyncio.sleep(_FORECAST_DELAY)
        from gloaming.house.bot.forecast import forecast  # Not needed before the first plan.

        self.guide.trail = forecast(self.scene.view, self.scene.view.actor, self._plan.cards)
        stage.redraw()

    # The canvas

    def resize(self) -> None:
        if self._shown and stage.width:
            old = self._painter.layout if self._painter else None
            was_turned = old.turned if old and old.width == stage.width else None
            two_floors = bool(self.scene.view.stairs)
            layout = Layout(stage.width, stage.height, two_floors, stage.ratio, was_turned)
            size = (stage.width, stage.height, stage.ratio, layout.turned)
            key = (size, self._language, sprites.arrivals())
            self._painter = self._painters.pop(key, None) or HousePainter(stage.context, layout)
            self._painter.forget_canvas()
            self._painters = dict([*self._painters.items(), (key, self._painter)][-_SIZES_KEPT:])
            self._place_targets()

    def draw(self, now: float) -> bool:
        if self._painter and (frame := self.animation.frame(self._painter.layout)):
            self._painter.animate(frame, self.scene.view.actor)
        elif self._painter:
            self.guide.paint(self._painter, self.animation.changed)
        return False

    def _key_at(self, x: float, y: float) -> str | None:
        if not self._painter:
            return None
        layout, choice = self._painter.layout, self.guide.choice
        options = choice.options()
        for way, (left, top) in layout.bubbles(choice.path[0]).items() if "left" in options else ():
            if max(abs(x - left), abs(y - top)) <= layout.bubble / 2 + 2:
                return way
        return layout.spot_at(x, y, [key for key in options if key in layout.centres])

    def hover(self, point: tuple[float, float] | None) -> None:
        if self._shown:
            self._point(self._key_at(*point) if point else None)

    def _point(self, key: str | None = None) -> None:
        key = key if key and self.guide.choice.takes(key) else None
        if key != self.guide.pointed:
            self.guide.pointed = key
            stage.canvas.style.cursor = "pointer" if key else ""
            stage.redraw()

    def tap(self, x: float, y: float, by_touch: bool) -> None:
        key = self._key_at(x, y)
        if key is None or self._painter is None:
            self.cancel()
        elif self.guide.choice.takes(key):
            # A finger has no hover, and what a half turn will do is worth seeing first.
            unclear = (self.guide.choice.action(key) or "").endswith("half")
            small = self._painter.layout.tile < FINGER and key not in _WAYS
            self._pick(key, careful=by_touch and (small or unclear))
        else:
            self._tap_elsewhere(key)

    def _tap_elsewhere(self, spot: str) -> None:
        house, choice = self.scene.view, self.guide.choice
        attempt, remark = choice.attempt(spot), wording.remark(spot, self.scene, house)
        state = self.scene.view
        near = place_of(house, spot) in state.neighbours(state.pawns[state.actor]).values()
        if attempt and not (remark and attempt.startswith(("step", "swap")) and not near):
            self.host.pick(attempt)
        elif remark:
            self.host.explain(*remark)

    # Choosing

    def _press(self, key: str) -> None:
        if self.guide.choice.takes(key):
            self._pick(key, careful=False)

    def _pick(self, key: str, careful: bool) -> None:
        self.guide.pointed = None
        stage.canvas.style.cursor = ""
        if action := self.guide.choice.pick(key, careful):
            self.host.pick(action)
        else:
            stage.timeline.finish()
            sound.play("pick")
            self._refresh()

    def _confirm(self) -> None:
        if self.guide.choice.armed:
            self._pick(self.guide.choice.armed, careful=False)
        elif self._plan.action:
            self.host.pick(self._plan.action)
        else:
            self.host.explain(_("Pick four cards first."), "card-back")

    def cancel(self) -> None:
        if not self._shown or not (
            self.guide.choice.path or self.guide.choice.armed or self._plan.cards
        ):
            return
        self.guide.choice.back()
        del self._plan.cards[-1:]
        self._forecast()
        self._refresh()

    def close(self) -> None:
        self._painter, self._painters = None, {}  # The commands keep a closed board alive.
        self._plan = Plan()
        self._forecast()
        stage.canvas.style.cursor = ""

    def _toggle(self, card: str) -> None:
        if not self._plan.toggle(card):
            sound.play("no")
            self.host.explain(_("Your plan is full. Take a card out of it first."), f"card-{card}")
            return
        sound.play("card")
        stage.timeline.finish()
        self._forecast()
        self._refresh()

    def _explain(self, piece: str | None) -> None:
        if piece:
            self.host.explain(explained(piece), f"{'disk' if piece in DISKS else 'card'}-{piece}")

    def _tap_disks(self, seat: int) -> None:
        if seat in self.scene.speakers:
            self.host.speak(seat)
        else:
            held = len(self.scene.view.hands[seat])
            self.host.explain(narration.holding(self.scene.names[seat], held), "disk-back")

    def _tap_own_disk(self, disk: str) -> None:
        if self.scene.viewer in self.scene.speakers:
            self._wanted_disk = disk
            self.host.speak(self.scene.viewer)
        else:
            self._explain(disk)


def _decision(scene: Scene[House]) -> tuple[object, ...]:
    """A half-made choice lasts as long as this stays the same."""
    return scene.viewer, scene.chooser, scene.speaking, scene.actions, scene.key


def _preload(scene: Scene[House]) -> None:
    sprites.preload(
        *_ART, "mark-left", "mark-right", *[f"pawn-{i}" for i in range(len(scene.names))]
    )
    if scene.view.stairs:
        sprites.preload(*_UPSTAIRS_ART, *[f"disk-{disk}" for disk in DISKS])
    else:
        sprites.preload("entrance", "mark-half")


def _point_at_control(event: Any) -> None:
    """A button that turns a tile, or picks a seat, previews that like a spot on the board."""
    control = event.type in ("pointerover", "focusin") and event.target.closest(".hh-option")
    if control or (event.type in ("pointerout", "focusout") and event.target.closest(".hh-option")):
        dom.commands["house-point"](control.getAttribute("data-with") if control else None)


for _kind in ("pointerover", "pointerout", "focusin", "focusout"):
    dom.listen(dom.by_id("controls"), _kind, _point_at_control)
