"""The Nachtwacht board: takes input, and keeps the canvas, the panels and the targets in step."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from math import dist
from time import perf_counter

from gloaming.core.state import Transition
from gloaming.nachtwacht.rules.geometry import FACES, OPPOSITE
from gloaming.nachtwacht.rules.state import Nachtwacht
from gloaming.session.scene import Scene
from gloaming.web.boards import FINGER
from gloaming.web.boards.nachtwacht import wording
from gloaming.web.boards.nachtwacht.animation import Animation
from gloaming.web.boards.nachtwacht.camera import Camera
from gloaming.web.boards.nachtwacht.choice import Choice
from gloaming.web.boards.nachtwacht.geometry import Point, View, half_side
from gloaming.web.boards.nachtwacht.marks import Marks, marks_of, tick_spot
from gloaming.web.boards.nachtwacht.paint.display import Display
from gloaming.web.boards.nachtwacht.panels import Panels, tilt_pointer
from gloaming.web.browser import dom, scheduler, sound
from gloaming.web.canvas import sprites
from gloaming.web.canvas.board import Board, Host
from gloaming.web.canvas.stage import stage
from gloaming.web.canvas.targets import Target, targets

_BACK = "back"


class CubeBoard(Board[Nachtwacht]):
    _scene: Scene[Nachtwacht]
    _choice: Choice
    _display: Display

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._camera = Camera()
        self._animation = Animation(stage.timeline, self._camera, sound.play)
        self._panels = Panels()
        self._begun = self._unfolded = False
        self._behind = 0  # How many scenes the puppets have still to reach.
        self._pointed: str | None = None
        self._marks = self._no_marks = Marks()
        self._labels: dict[str, str] = {}
        self._odds: dict[str, wording.Percentages] = {}
        self._counting: asyncio.Task[None] | None = None
        self._placed_for: object = None
        targets.on_pick, targets.on_focus = self._pick_by_keyboard, self._focus
        tilt_pointer.on_point = self._focus
        commands: dict[str, Callable[..., object]] = {
            "die": lambda index: host.explain(*wording.about_die(self._animation.view, int(index))),
            "back": self.cancel,
            "confirm": lambda: self._pick(self._choice.marked or ""),
            "pass": lambda: host.pick("pass"),
            "score": lambda score: self._pick(score),
            "tilt": self._pick_tilt,
            "look": lambda face: self._turn(lambda: self._camera.aim({face: 1})),
            "under": lambda: self._turn(self._look_under),
            "switch": self._switch,
        }
        dom.commands.update({f"nw-{name}": command for name, command in commands.items()})
        sprites.preload(*[f"face-{face}" for face in FACES], "portal", "lair", "start", "asleep")

    # Scenes

    def show(self, scene: Scene[Nachtwacht], events: Sequence[Transition[Nachtwacht]] = ()) -> None:
        before = self._scene if self._begun else None
        moved = before is None or before.key != scene.key
        if before and moved and not events:
            stage.timeline.finish()
        self._scene, self._begun = scene, True
        self._camera.still = stage.timeline.still or before is None
        if moved or before is None or before.actions != scene.actions:
            self._choice, self._pointed = Choice(scene), None
        if scene.hint:
            self._choice.suggest(scene.hint)
        if before and events:
            for event in events:
                self._animation.act(event, expected=bool(before.actions))
            self._behind += 1
            stage.timeline.then(partial(self._catch_up, scene.view))
        elif moved:
            self._animation.arrange(scene.view)
        if before is None:
            self.resize()
        if before and scene.aids and not before.aids and self._choice.task != "hero":
            self.host.explain(*wording.about_odds())
        self._count_odds(moved)
        if moved or scene.hint or (before and before.actions != scene.actions):
            self._aim()
        self._camera.still = stage.timeline.still
        self._refresh()

    def _catch_up(self, view: Nachtwacht) -> None:
        self._animation.arrange(view)
        self._behind -= 1
        self._aim()
        stage.redraw()

    def _aim(self) -> None:
        if self._behind:
            return
        view, interest = self._scene.view, self._choice.interest()
        hero = view.hero_square(view.to_move)
        if not self._choice.task and view.phase == "hero" and hero[0] != view.down:
            interest[hero[0]] = 1
        self._camera.aim(interest)
        if self._pointed and dom.by_id("targets").contains(dom.document.activeElement):
            self._camera.reveal(self._pointed[0])

    def _count_odds(self, moved: bool) -> None:
        wanted = self._scene.aids and self._choice.task == "hero"
        if self._counting and (moved or not wanted):
            self._counting.cancel()
            self._counting, self._odds = None, {}
        if wanted and not self._counting:
            self._counting = dom.spawn(self._count())

    async def _count(self) -> None:
        from gloaming.nachtwacht.bot.odds import (
            odds,  # Few games need it, and start-up is precious.
        )

        found = await scheduler.in_slices(odds(self._scene.view))
        self._odds = {at: (round(100 * a), round(100 * b)) for at, (a, b) in found.items()}
        self._refresh(prompt=False)

    def close(self) -> None:
        stage.timeline.finish()
        stage.canvas.style.cursor = ""
        self._unsettle()
        if self._counting:
            self._counting.cancel()

    def _refresh(self, prompt: bool = True) -> None:
        """After any change to the choice."""
        scene, choice = self._scene, self._choice
        if scene.actions and prompt:
            confirming = choice.marked and choice.action(choice.marked) != scene.hint
            self.host.prompt(
                *(wording.confirmation if confirming else wording.prompt)(scene, choice)
            )
        prizes = choice.prizes()
        self._labels = {
            key: wording.label(scene, choice, key, self._odds.get(key))
            for key in sorted(choice.keys, key=lambda k: (k != choice.marked, -prizes.get(k, -1)))
        }
        if choice.can_let_go:
            self._labels[_BACK] = wording.letting_go(choice)
        self._panels.buttons(scene, choice)
        self._place_targets()
        self._unsettle()
        self._point(self._pointed)

    def _point(self, key: str | None) -> None:
        self._pointed = key
        self._marks = marks_of(self._scene, self._choice, key, self._odds)
        stage.redraw()

    def _place_targets(self) -> None:
        view, origin = self._display.views[0], self._choice.origin or ""
        width = max(24, round(0.8 * view.cell))
        spots = {key: view.centre(origin if key == _BACK else key) for key in self._labels}
        targets.show(
            [Target(k, self._labels[k], round(x), round(y), width) for k, (x, y) in spots.items()]
        )

    # Frames

    def resize(self) -> None:
        if self._begun:
            edition = self._scene.view.edition
            self._display = Display(edition, self._camera, self._animation, self._unfolded)
            self._unsettle()

    def draw(self, now: float) -> bool:
        if not self._begun:
            return False
        camera, animation = self._camera, self._animation
        gliding = camera.advance(now)
        self._display.paint(self._no_marks if self._behind else self._marks)
        self._panels.seats(self._scene, animation.view)
        self._panels.dice(animation.view, animation.rolling)
        if self._behind:
            self._panels.chips(self._choice, "", camera.down if self._display.cube else None)
        if gliding or camera.held or self._behind:
            self._unsettle()
        elif self._placed_for != camera.pose:
            self._settle()
            return True
        else:
            return self._display.prepare(self._marks)
        return gliding

    def _unsettle(self) -> None:
        if self._placed_for is not None:
            self._placed_for = None
            stage.canvas.removeAttribute("data-in-sight")

    def _settle(self) -> None:
        """The cube is at rest, so the HTML over it can follow: too dear for every frame."""
        display, seen = self._display, self._camera.in_sight()
        hidden = [
            f for f in FACES if f not in seen and display.cube and self._choice.task != "tilt"
        ]
        self._panels.chips(self._choice, hidden, self._camera.down if display.cube else None)
        self._panels.switch(display.alone)
        self._place_targets()
        self._placed_for = self._camera.pose
        stage.canvas.setAttribute("data-in-sight", FACES if display.net else seen)

    # Input

    def _key_at(self, view: View, point: Point) -> str | None:
        choice, state = self._choice, self._scene.view
        marked = choice.marked
        if marked and view.shows(marked[0]) and dist(point, tick_spot(view, marked)) <= FINGER / 2:
            return marked
        wanted = [] if choice.task == "tilt" else [*choice.keys, *choice.pieces]
        square = view.hit(point, wanted, [*state.hero_squares(), *state.monsters])
        return square[0] if square and choice.task == "tilt" else square

    def tap(self, x: float, y: float, by_touch: bool) -> None:
        if not self._begun:
            return
        self._pointed = None
        view, choice, state = self._display.view_at((x, y)), self._choice, self._scene.view
        key = self._key_at(view, (x, y))
        if key is None:
            self.cancel()
        elif choice.task == "hero" and key == choice.origin:  # As if to pick the hero up.
            self.host.explain(*wording.about_die(self._scene.view, 0))
        elif choice.action(key) or key in choice.pieces:
            missed = view.square_under((x, y)) != key
            self._pick(key, confirm=by_touch and (view.is_fiddly or missed))
        elif choice.pieces and key in (
            state.monsters if choice.task == "monster" else state.portals
        ):
            self.host.explain(*wording.why_stuck(self._scene, key))
        elif choice.pieces and key not in self._scene.view.pieces():
            self.host.pick(f"{choice.task} {key} {key}")  # To be told that nothing stands there.
        else:
            self.host.explain(*wording.about_square(self._scene, key))

    def _pick(self, key: str, confirm: bool = False) -> None:
        choice = self._choice
        action = choice.pick(key, confirm)
        if action:
            if action not in self._scene.actions:
                self._refresh()
            self.host.pick(action)
            return
        pose = self._camera.pose
        stage.timeline.finish()
        sound.play("pick")
        if choice.marked:  # The second tap must find the square where the first did.
            self._camera.stop()
            self._camera.pose = pose
        elif choice.held:
            self._aim()
        self._refresh()

    def _pick_by_keyboard(self, key: str) -> None:
        if key == _BACK:
            self.cancel()
        else:
            self._pick(key)

    def _pick_tilt(self, face: str) -> None:
        self._pick(face, confirm=tilt_pointer.by_touch)
        if self._choice.marked:
            self._turn(lambda: self._camera.reveal(face))

    def cancel(self) -> None:
        if self._begun:
            self._choice.back()
            self._refresh()

    def _focus(self, key: str | None) -> None:
        key = key if key in self._choice.keys else None
        self._point(key)
        if key and not self._behind:
            self._turn(lambda: self._camera.reveal(key[0]))

    def hover(self, point: Point | None) -> None:
        if not self._begun:
            return
        key = self._key_at(self._display.view_at(point), point) if point else None
        key = key if key in self._choice.keys or key in self._choice.pieces else None
        if key != self._pointed:
            self._point(key)
        on_cube = point and self._display.view_at(point).solid
        stage.canvas.style.cursor = "pointer" if key else "grab" if on_cube else ""

    def drag(self, start: Point, dx: float, dy: float) -> None:
        if self._begun and (view := self._display.view_at(start)).solid:
            if self._pointed:
                self._point(None)
            reach = 1.2 * half_side(view.box)
            self._camera.drag(-dx / reach, dy / reach, perf_counter())
            stage.redraw()

    def release(self) -> None:
        self._camera.still = stage.timeline.still
        self._camera.release(perf_counter())
        stage.redraw()

    def _turn(self, how: Callable[[], object]) -> None:
        self._camera.still = stage.timeline.still
        how()
        self._unsettle()
        stage.redraw()

    def _look_under(self) -> None:
        camera = self._camera
        if camera.down in camera.in_sight():
            camera.aim(self._choice.interest() or {OPPOSITE[camera.down]: 1})
        else:
            camera.reveal(camera.down)
            self.host.explain(*wording.about_sleep(camera.down))

    def _switch(self) -> None:
        self._unfolded = not self._unfolded
        self._unsettle()
        stage.redraw(afresh=True)
