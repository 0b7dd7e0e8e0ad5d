"""The house's board: takes scenes from the screen, and turns taps and keys into actions."""

import asyncio
from collections.abc import Iterator
from math import dist
from typing import Any

from gloaming.core.i18n import _
from gloaming.core.spec import Remark
from gloaming.core.state import Transition
from gloaming.house.rules.edition import DISKS
from gloaming.house.rules.events import CardsTurnedUp, DiskPickedUp, DiskPlayed
from gloaming.house.rules.state import CARDS, House
from gloaming.house.text import narration
from gloaming.house.text.names import explained
from gloaming.session.scene import Scene
from gloaming.web.boards import FINGER
from gloaming.web.boards.house import draft, wording
from gloaming.web.boards.house.choice import Choice
from gloaming.web.boards.house.motion import Animation
from gloaming.web.boards.house.paint.display import Display
from gloaming.web.boards.house.paint.guide import Guide
from gloaming.web.boards.house.panels.controls import Controls
from gloaming.web.boards.house.panels.seats import Seats
from gloaming.web.boards.house.rooms import ROOMS
from gloaming.web.boards.house.spots import changed_spots, place_of, spot_of
from gloaming.web.browser import dom, sound
from gloaming.web.browser.storage import tab
from gloaming.web.canvas import sprites
from gloaming.web.canvas.board import Board, Host
from gloaming.web.canvas.gate import gate
from gloaming.web.canvas.stage import Point, stage
from gloaming.web.canvas.targets import Target, targets

_ART = (
    "wall",
    *[f"floor-{room}" for room in ROOMS["G"]],
    "trapdoor",
    "exit",
    "portal",
    "mark-left",
    "mark-right",
    "mark-half",
    "pin",
    *[f"card-{card}" for card in CARDS],
    "furniture",
)
_UPSTAIRS_ART = (
    *[f"floor-{room}" for room in ROOMS["U"]],
    "stairs",
    "ghost",
    "ghost-laughing",
    "disk-back",
    *[f"disk-{disk}" for disk in DISKS],
)
_FORECAST_DELAY = 0.04


class HouseBoard(Board[House, Choice]):
    guide: Guide

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._seats = Seats(dom.by_id("seats"))
        self._controls = Controls(dom.by_id("controls"))
        self._animation = Animation(stage.timeline, sound.play)
        self._display = Display()
        self._forecasting: asyncio.Task[None] | None = None
        self._wanted_disk: str | None = None  # Tapped before its holder had the word.
        targets.on_focus = self._focus
        self.commands.update(
            {
                "house-key": self._press,
                "house-done": self._hand_in_plan,
                "house-plan": self._toggle,
                "house-explain": self._explain,
                "house-card": lambda seat: self._explain(
                    self._seats.chips[int(seat)].card, int(seat)
                ),
                "house-speak": lambda seat: self._tap_disks(int(seat)),
                "house-disk": self._tap_own_disk,
                "house-whole": self._show_whole,
            }
        )

    # Scenes

    def new_choice(self, scene: Scene[House]) -> Choice:
        choice = Choice(scene.actions, scene.view)
        choice.cards = draft.recall(tab, scene)
        return choice

    def question(self) -> Remark:
        return wording.prompt(self.scene, self.choice)

    def arrange(self, before: Scene[House] | None) -> None:
        scene, view = self.scene, self.scene.view
        self._animation.motion = None
        self._seats.show(scene, view.winners[0] if view.winners else view.actor)
        self.guide = Guide(scene, self.choice)
        wanted, self._wanted_disk = self._wanted_disk, None
        if wanted and wanted in self.choice.options():
            self.choice.pick(wanted, careful=True)
        if before is None:
            pawns = [f"pawn-{seat}" for seat in range(view.players)]
            sprites.preload(*_ART, *pawns, *(_UPSTAIRS_ART if view.stairs else ["entrance"]))
            self.resize()
            if view.face_up and self._display.tile < FINGER:  # A puzzle stays on its pawn's floor.
                middle = "Uc3" if view.pawns[view.actor].startswith("U") else "Gd4"
                self._display.close_in(middle, bool(view.stairs))
                self._offer_whole()
        if before is None or (before.key, before.hint) != (scene.key, scene.hint):
            self.reveal_choice()

    def reveal_choice(self) -> None:
        view, choice = self.scene.view, self.choice
        pawn = spot_of(view, view.pawns[view.actor])
        self._display.reveal([*choice.path_to(choice.ticked or ""), pawn])
        self._place_targets()

    def animate(self, transition: Transition[House], chosen: bool) -> None:
        event, before, _after = transition
        motion = self._animation.act(transition, chosen)
        if isinstance(event, DiskPickedUp | DiskPlayed):
            chip = self._seats.chips[event.seat].element.getBoundingClientRect()
            canvas = stage.canvas.getBoundingClientRect()
            x, y = chip.x + chip.width / 2 - canvas.x, chip.y + chip.height / 2 - canvas.y
            on_stage = min(max(x, 0), stage.width), min(max(y, 0), stage.height)
            motion.hand = self._display.viewport.to_layout(on_stage)
        self._display.reveal([*changed_spots(event), spot_of(before, before.pawns[event.seat])])

    def announce(self, transition: Transition[House]) -> None:
        event = transition.event
        self._seats.show(self.scene, event.seat, flip=isinstance(event, CardsTurnedUp))

    def show_choice(self) -> None:
        draft.keep(tab, self.scene, self.choice.cards)
        self._controls.show(self.scene, self.choice, self._display.layout)
        self._place_targets()
        self._forecast()
        if not self.is_acting:
            aids = self.guide.aids
            self.host.legend(
                wording.legend(self.scene, self.choice, aids.distance if aids else None)
            )

    def _place_targets(self) -> None:
        layout, viewport, house = self._display.layout, self._display.viewport, self.scene.view
        points, size = layout.centres, self._display.tile
        keys = sorted(points.keys() & self.choice.options(), key=lambda key: points[key][::-1])
        pawn = points[spot_of(house, house.pawns[house.actor])]
        first = min(range(len(keys)), key=lambda i: dist(points[keys[i]], pawn), default=0)
        keys = keys[first:] + keys[:first]  # The focus starts near the pawn.
        labels = {key: wording.label(key, self.scene, self.choice) for key in keys}
        targets.show([Target(k, labels[k], *viewport.to_stage(points[k]), size) for k in keys])

    def _forecast(self) -> None:
        """Comes a moment later, so that the tapped card answers first."""
        if self._forecasting:
            self._forecasting.cancel()
        if self.choice.cards:
            self._forecasting = dom.spawn(self._trace_plan())
        else:
            self.guide.trail = []

    async def _trace_plan(self) -> None:
        await asyncio.sleep(_FORECAST_DELAY)
        from gloaming.house.bot.forecast import forecast  # Not needed before the first plan.

        self.guide.trail = forecast(self.scene.view, self.scene.view.actor, self.choice.cards)
        stage.redraw()

    def close(self) -> None:
        self._display.release()
        self._controls.close()
        if self._forecasting:
            self._forecasting.cancel()
        stage.canvas.style.cursor = ""

    # The canvas

    def resize(self) -> None:
        if self.is_shown:
            self._display.lay_out(bool(self.scene.view.stairs))
            self._place_targets()
            self._offer_whole()

    def _offer_whole(self) -> None:
        way_back = dom.button("hh-whole", "house-whole", _("Whole house"))
        dom.fill(dom.by_id("corner"), [way_back] if self._display.viewport.zoom > 1 else [])

    def _show_whole(self) -> None:
        self._display.viewport.zoom = 1
        stage.redraw(afresh=True)

    def draw(self, now: float) -> bool:
        if self._animation.motion:
            self._display.act(self._animation)
        elif self.is_shown:
            self.guide.paint(self._display)
        return False

    def drag(self, start: Point, dx: float, dy: float) -> None:
        self._display.viewport.pan(dx, dy)
        stage.redraw()

    def pinch(self, centre: Point, factor: float) -> None:
        self._display.viewport.pinch(centre, factor)
        stage.redraw()

    def release(self) -> None:
        stage.redraw(afresh=True)

    def _key_at(self, point: Point) -> str | None:
        layout = self._display.layout
        wanted = layout.centres.keys() & self.choice.options()
        return layout.spot_at(*self._display.viewport.to_layout(point), wanted)

    def offers(self, point: Point) -> bool:
        return self.choice.takes(self._key_at(point) or "")

    def hover(self, point: Point | None) -> None:
        self.point(self._key_at(point) if point else None)

    def _focus(self, key: str | None) -> None:
        self.point(key)
        if key and self._display.viewport.zoom > 1:
            self._display.reveal([key])
            self._place_targets()

    def point(self, key: str | None = None) -> None:
        key = key if key and self.choice.takes(key) else None
        if key != self.guide.pointed:
            self.guide.pointed = key
            stage.canvas.style.cursor = "pointer" if key else ""
            stage.redraw()

    def tap(self, x: float, y: float, by_touch: bool) -> None:
        key = self._key_at((x, y))
        if key is None:
            self.cancel()
        elif self.choice.takes(key):
            # A finger has no hover, and a tile that will turn is worth seeing first.
            small = self._display.tile < FINGER
            self.pick(key, careful=by_touch and (small or self.choice.turns_a_tile(key)))
        else:
            self._tap_elsewhere(key)

    def _tap_elsewhere(self, spot: str) -> None:
        house = self.scene.view
        attempt, remark = self.choice.attempt(spot), wording.remark(spot, house)
        near = place_of(house, spot) in house.neighbours(house.pawns[house.actor]).values()
        if attempt and not (remark and attempt.startswith(("step", "swap")) and not near):
            self.host.pick(attempt)
        elif remark:
            self.host.explain(*remark)

    # Choosing

    def pick(self, key: str, careful: bool = False) -> None:
        self.point(None)
        super().pick(key, careful)

    def controls_towards(self, action: str | None) -> Iterator[str]:
        cards, wanted = self.choice.cards, (action or "").split()[1:]
        if self.scene.view.phase != "plan":
            yield from super().controls_towards(action)
        elif wanted and (wrong := [c for c, w in zip(cards, wanted, strict=False) if c != w]):
            yield f"#controls [data-do=house-plan][data-with={wrong[0]}]"
        elif self.choice.plan:
            yield "#controls [data-do=house-done]"
        else:
            card = f"[data-with={wanted[len(cards)]}]" if wanted else "[aria-pressed=false]"
            yield f"#controls [data-do=house-plan]{card}"

    def _press(self, key: str) -> None:
        if self.choice.takes(key):
            self.pick(key, careful=key in DISKS)  # A disk says what it does before it is spent.
        elif any(action.split()[1] == key for action in self.scene.playable):
            self._tap_own_disk(key)  # It fits an earlier or a later moment.
        else:
            self._explain(key)

    def _hand_in_plan(self) -> None:
        if plan := self.choice.plan:
            draft.keep(tab, self.scene, [])
            if len(self.scene.speakers) > 1:  # Or the next person could see it, with one Undo.
                self.choice.cards = []
            self.host.pick(plan)
        else:
            self.host.explain(_("Pick four cards first."), "card-back")

    def _toggle(self, card: str) -> None:
        if not self.choice.toggle(card):
            sound.play("no")
            self.host.explain(_("Your plan is full. Take a card out of it first."), f"card-{card}")
            return
        sound.play("card")
        gate.renew()
        self.refresh()

    def _explain(self, piece: str | None, seat: int | None = None) -> None:
        if piece:
            sentence = explained(
                piece, self.scene.view, self.scene.viewer if seat is None else seat
            )
            self.host.explain(sentence, f"{'disk' if piece in DISKS else 'card'}-{piece}")

    def _tap_disks(self, seat: int) -> None:
        if seat in self.scene.speakers:
            self.host.speak(seat)
        else:
            held = len(self.scene.view.hands[seat])
            self.host.explain(narration.holding(self.scene.names[seat], held), "disk-back")

    def _tap_own_disk(self, disk: str) -> None:
        if self.scene.viewer in self.scene.speakers:
            self._wanted_disk = disk
            self.host.speak(self.scene.viewer, disk)
        else:
            self._explain(disk)


def _point_at_control(event: Any) -> None:
    """A button that turns a tile, or picks a seat, previews that like a spot on the board."""
    if isinstance(stage.painter, HouseBoard) and (control := event.target.closest(".hh-option")):
        is_on = event.type in ("pointerover", "focusin")
        stage.painter.point(control.getAttribute("data-with") if is_on else None)


for _kind in ("pointerover", "pointerout", "focusin", "focusout"):
    dom.listen(dom.by_id("controls"), _kind, _point_at_control)
