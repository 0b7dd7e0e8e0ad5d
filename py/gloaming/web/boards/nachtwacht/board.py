"""The Nachtwacht board: takes input, and keeps the canvas, the panels and the targets in step."""

import asyncio
from collections.abc import Callable, Iterator
from time import perf_counter

from gloaming.core.spec import Remark
from gloaming.core.state import Transition
from gloaming.nachtwacht.rules.events import Captured, Rolled, Tilted
from gloaming.nachtwacht.rules.geometry import FACES
from gloaming.nachtwacht.rules.state import SET_UP, Nachtwacht
from gloaming.nachtwacht.text import narration
from gloaming.nachtwacht.text.monsters import MONSTERS
from gloaming.session.scene import Scene
from gloaming.web.boards.nachtwacht import wording
from gloaming.web.boards.nachtwacht.animation import Animation
from gloaming.web.boards.nachtwacht.camera import Camera
from gloaming.web.boards.nachtwacht.choice import Choice
from gloaming.web.boards.nachtwacht.geometry import Point, View, half_side
from gloaming.web.boards.nachtwacht.marks import Marks, marks_of
from gloaming.web.boards.nachtwacht.paint.display import Display
from gloaming.web.boards.nachtwacht.panels import Panels, tilt_pointer
from gloaming.web.boards.nachtwacht.thud import thud
from gloaming.web.browser import dom, scheduler, sound
from gloaming.web.canvas import sprites
from gloaming.web.canvas.board import Board, Host
from gloaming.web.canvas.stage import stage
from gloaming.web.canvas.targets import Target, targets


class CubeBoard(Board[Nachtwacht, Choice]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._camera = Camera()
        self._animation = Animation(stage.timeline, self._camera, sound.play)
        self._display = Display(self._camera, self._animation)
        self._panels = Panels()
        self._pointed: str | None = None
        self._marks = Marks()
        self._is_tapped = False
        self._odds: dict[str, wording.Percentages] = {}
        self._counting: asyncio.Task[None] | None = None
        self._placed_for: object = None
        targets.on_focus = self._focus
        tilt_pointer.on_point = self._focus
        self.commands |= {
            "nw-die": lambda index: host.explain(*wording.about_die(self.scene.view, int(index))),
            "nw-left": lambda: host.explain(*wording.what_is_left(self.scene.view)),
            "nw-pass": lambda: host.pick("pass"),
            "nw-score": self.pick,
            "nw-tilt": self._pick_tilt,
            "nw-look": self._look_at,
            "nw-switch": self._switch,
        }

    # Scenes

    def new_choice(self, scene: Scene[Nachtwacht]) -> Choice:
        self._pointed = None
        return Choice(scene)

    def question(self) -> Remark:
        say = wording.confirmation if self.choice.armed else wording.prompt
        return say(self.scene, self.choice)

    def arrange(self, before: Scene[Nachtwacht] | None) -> None:
        scene, view = self.scene, self.scene.view
        self._camera.still = stage.timeline.still or before is None
        self._animation.arrange(view)
        self._panels.seats(scene, None if view.winners else view.to_move)
        self._panels.dice(view, rolling=False)
        if before is None:
            _preload(view)
            self.resize()
        moved = before is None or (before.key, before.actions) != (scene.key, scene.actions)
        self._count_odds(moved)
        if moved or (before and before.hint != scene.hint):
            self.reveal_choice()
        self._camera.still = stage.timeline.still

    def animate(self, transition: Transition[Nachtwacht], chosen: bool) -> None:
        self._camera.still = stage.timeline.still
        self._count_odds(moved=True)
        self._marks = marks_of(self.scene, self.choice, None, {})
        self._animation.act(transition, chosen)
        if isinstance(transition.event, Tilted) and not stage.timeline.still:
            stage.timeline.then(thud)

    def announce(self, transition: Transition[Nachtwacht]) -> None:
        self._panels.seats(self.scene, transition.event.seat)
        self._panels.dice(transition.after, rolling=isinstance(transition.event, Rolled))
        self._panels.chips(self.scene, self.choice, "")
        if isinstance(event := transition.event, Captured) and not stage.timeline.still:
            view = self._display.views[-1]
            spot = view.centre(event.square)
            self._panels.bring_home(event.seat, spot, view.cell, self._animation.seconds)

    def reveal_choice(self) -> None:
        interest = self.choice.interest()
        if not self.choice.task:  # With nothing to pick, it is about what has just happened.
            faces = marks_of(self.scene, self.choice, None, {}).shapes
            interest.update(face for face in faces if face != self.scene.view.down)
        self._camera.aim(interest)

    def _count_odds(self, moved: bool) -> None:
        wanted = self.scene.aids and self.choice.task == "hero"
        if self._counting and (moved or not wanted):
            self._counting.cancel()
            self._counting, self._odds = None, {}
        if wanted and not self._counting:
            self._counting = dom.spawn(self._count())

    async def _count(self) -> None:
        from gloaming.nachtwacht.bot.odds import odds  # Few games need it.

        found = await scheduler.in_slices(odds(self.scene.view))
        self._odds = {at: (round(100 * a), round(100 * b)) for at, (a, b) in found.items()}
        self.refresh()

    def close(self) -> None:
        stage.canvas.style.cursor = ""
        self._display.release()
        self._unsettle()
        if self._counting:
            self._counting.cancel()

    def show_choice(self) -> None:
        self._panels.buttons(self.scene, self.choice)
        if self.is_acting or not self._is_tapped:  # A finger can do without them until `_settle`.
            self._place_targets()
        self._unsettle()
        self._point(self._pointed)

    def _point(self, key: str | None) -> None:
        self._pointed = key
        self._marks = marks_of(self.scene, self.choice, key, self._odds)
        self.host.legend(wording.legend(self.scene, self.choice, self._odds, key))
        stage.redraw()

    def _place_targets(self) -> None:
        scene, choice, prizes = self.scene, self.choice, self.choice.prizes()
        # The focus starts on the first, and the cube turns to it: if it can, to the hero's face.
        face = scene.view.hero_square(scene.view.turn)[:1]
        keys = sorted(
            choice.options(), key=lambda k: (k != choice.armed, -prizes.get(k, -1), k[0] != face)
        )
        view, shown = self._display.views[0], []
        for key in keys:
            (x, y), label = view.centre(key), wording.label(scene, choice, key, self._odds.get(key))
            shown.append(Target(key, label, round(x), round(y), max(24, round(0.8 * view.cell))))
        targets.show(shown)

    # Frames

    def resize(self) -> None:
        if self.is_shown:
            self._display.lay_out(self.scene.view.edition)
            self._unsettle()

    def draw(self, now: float) -> bool:
        if not self.is_shown:
            return False
        camera, gliding = self._camera, self._camera.advance(now)
        has_painted = self._display.paint(self._marks, self.is_acting)
        if gliding or camera.held or self.is_acting:
            self._unsettle()
            return gliding or has_painted
        if has_painted:  # That was enough for one frame, and other faces may wait.
            return True
        if self._placed_for != camera.pose:
            self._settle()
            return True
        return self._display.prepare(self._marks)

    def _unsettle(self) -> None:
        if self._placed_for is not None:
            self._placed_for = None
            stage.canvas.removeAttribute("data-in-sight")

    def _settle(self) -> None:
        """The cube is at rest, so the HTML over it can follow: too dear for every frame."""
        display, seen = self._display, self._camera.in_sight()
        hidden = [face for face in FACES if face not in seen] if display.alone != "net" else []
        self._panels.chips(self.scene, self.choice, hidden)
        self._panels.switch(display.alone)
        self._place_targets()
        self._placed_for = self._camera.pose
        stage.canvas.setAttribute("data-in-sight", seen if display.alone == "cube" else FACES)

    # Input

    def _key_at(self, view: View, point: Point) -> str | None:
        choice, state = self.choice, self.scene.view
        wanted = [] if choice.task == "tilt" else [*choice.options(), *choice.pieces]
        square = view.hit(point, wanted, [*state.hero_squares(), *state.monsters])
        return square[0] if square and choice.task == "tilt" else square

    def tap(self, x: float, y: float, by_touch: bool) -> None:
        self._pointed = None
        view, choice, state = self._display.view_at((x, y)), self.choice, self.scene.view
        key = self._key_at(view, (x, y))
        if key is None:
            self.cancel()
        elif choice.takes(key):
            missed = view.square_under((x, y)) != key
            self._is_tapped = True
            self.pick(key, careful=by_touch and (view.is_fiddly or missed or bool(self._odds)))
            self._is_tapped = False
        elif choice.task == "hero" and key == choice.origin:  # As if to pick the hero up.
            self.host.explain(*wording.about_die(state, 0))
        elif attempt := choice.attempt(key):
            self.host.pick(attempt)
        elif choice.pieces and key in (
            state.monsters if choice.task == "monster" else state.portals
        ):
            self.host.explain(*wording.why_stuck(self.scene, key))
        elif choice.pieces and key not in state.pieces():
            self.host.pick(f"{choice.task} {key} {key}")  # To be told that nothing stands there.
        else:
            self.host.explain(*wording.about_square(self.scene, key))

    def pick(self, key: str, careful: bool = False) -> None:
        choice, path = self.choice, self.choice.path
        super().pick(key, careful)
        if choice.armed:  # The second tap must find the square where the first did.
            self._camera.stop()
        elif choice is self.choice and choice.path != path and choice.pieces:
            self.reveal_choice()

    def controls_towards(self, action: str | None) -> Iterator[str]:
        if action == "pass":
            yield "#controls [data-do=nw-pass]"
        yield from super().controls_towards(action)

    def _pick_tilt(self, face: str) -> None:
        self.pick(face, careful=tilt_pointer.by_touch)
        if self.choice.armed:
            self._turn(lambda: self._camera.reveal(face))

    def _focus(self, key: str | None) -> None:
        key = key if key in self.choice.options() else None
        self._point(key)
        if key:
            self._turn(lambda: self._camera.reveal(key[0]))

    def offers(self, point: Point) -> bool:
        return self.choice.takes(self._key_at(self._display.view_at(point), point) or "")

    def hover(self, point: Point | None) -> None:
        key = self._key_at(self._display.view_at(point), point) if point else None
        key = key if key and self.choice.takes(key) else None
        if key != self._pointed:
            self._point(key)
        on_cube = point and self._display.view_at(point).solid
        stage.canvas.style.cursor = "pointer" if key else "grab" if on_cube else ""

    def drag(self, start: Point, dx: float, dy: float) -> None:
        if (view := self._display.view_at(start)).solid:
            if self._pointed:
                self._point(None)
            reach = 1.2 * half_side(view.box)
            self._camera.drag(-dx / reach, dy / reach, perf_counter())
            stage.redraw()

    def pinch(self, centre: Point, factor: float) -> None:
        """The cube always fills the stage."""

    def release(self) -> None:
        self._turn(lambda: self._camera.release(perf_counter()))

    def _turn(self, how: Callable[[], object]) -> None:
        self._camera.still = stage.timeline.still
        how()
        self._unsettle()
        stage.redraw()

    def _look_at(self, face: str) -> None:
        self._turn(lambda: self._camera.aim({face: 1}))
        if face == self.scene.view.down and self.scene.view.phase not in SET_UP:
            self.host.explain(*wording.about_sleep(face))

    def _switch(self) -> None:
        self._display.unfolded = not self._display.unfolded
        self._unsettle()
        stage.redraw(afresh=True)


def _preload(view: Nachtwacht) -> None:
    sprites.preload(
        *[f"{kind}-{face}" for kind in ("face", "place") for face in FACES],
        *[narration.avatar(view, seat) for seat in range(view.players)],
        *[monster.picture for monster in MONSTERS],
        *["portal", "lair", "start", "asleep", "pin"],
    )
