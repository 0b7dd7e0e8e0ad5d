"""What a board must do, and what it may ask of the screen round it.

Selecting, confirming and cancelling are here, for every board alike.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Generic, Protocol, TypeVar

from gloaming.core.spec import GameSpec, Remark
from gloaming.core.state import S, Transition
from gloaming.session.scene import Scene
from gloaming.web.browser import sound
from gloaming.web.canvas.gate import gate
from gloaming.web.canvas.selection import Selection
from gloaming.web.canvas.stage import Point, stage

C = TypeVar("C", bound=Selection)


class Host(Protocol):
    def pick(self, action: str) -> None:
        """Plays the action; if it is not legal, says why not."""

    def speak(self, seat: int, disk: str = "") -> None:
        """A seat has tapped its disks, or that one of them."""

    def ask(self, question: Remark, selection: Selection) -> None:
        """What to do now. The board says this whenever its scene has a chooser."""

    def explain(self, sentence: str, picture: str) -> None:
        """A passing remark, such as what a tapped die means."""

    def legend(self, remark: Remark | None) -> None:
        """What the board's marks mean, for as long as they are there."""


class Board(ABC, Generic[S, C]):
    """Owns the canvas, the targets over it, and the elements #seats, #controls and #corner."""

    scene: Scene[S]
    choice: C

    def __init__(self, host: Host) -> None:
        self.host = host
        # By the `data-do` of the board's controls. The screen passes their clicks on.
        self.commands: dict[str, Callable[..., object]] = {
            "target": self.pick,
            "pick-confirm": self.confirm,
            "pick-back": self.cancel,
        }
        self.is_shown = self.is_acting = False
        self._decision: object = None
        self._put_aside: tuple[object, C] | None = None

    @abstractmethod
    def new_choice(self, scene: Scene[S]) -> C: ...

    @abstractmethod
    def question(self) -> Remark:
        """For the chooser, at this point of the choice."""

    @abstractmethod
    def arrange(self, before: Scene[S] | None) -> None:
        """Shows `scene` at rest. `before` may be the same scene without a hint, or any other."""

    @abstractmethod
    def animate(self, transition: Transition[S], chosen: bool) -> None:
        """Puts an event's moves on the timeline. `scene` has the view after it."""

    @abstractmethod
    def announce(self, transition: Transition[S]) -> None:
        """Turns the panels to the event that has begun to move."""

    @abstractmethod
    def show_choice(self) -> None:
        """Brings the marks, the buttons and the targets in line with `choice`."""

    @abstractmethod
    def reveal_choice(self) -> None:
        """Brings what has been picked into sight."""

    def show(self, scene: Scene[S]) -> None:
        before = self.scene if self.is_shown else None
        self._take(scene, is_acting=False)
        if scene.hint and (before is None or before.hint != scene.hint):
            self.choice.suggest(scene.hint)
        self.arrange(before)
        self.refresh()

    def act(self, scene: Scene[S], transition: Transition[S], chosen: bool) -> None:
        self._take(scene, is_acting=True)
        self.animate(transition, chosen)

    def _take(self, scene: Scene[S], is_acting: bool) -> None:
        """A half-made choice outlasts a replay, or a look at anyone's disks."""
        decision = scene.key, scene.chooser, scene.speaking, scene.actions
        if decision != self._decision:
            if self.is_shown and self.scene.actions and not self.scene.speaking:
                self._put_aside = self._decision, self.choice
            kept = self._put_aside
            self.choice = kept[1] if kept and kept[0] == decision else self.new_choice(scene)
            gate.renew()
        self.scene, self._decision = scene, decision
        self.is_shown, self.is_acting = True, is_acting

    def refresh(self) -> None:
        self.show_choice()
        if self.scene.chooser is not None:
            self.host.ask(self.question(), self.choice)
        stage.redraw()

    def pick(self, key: str, careful: bool = False) -> None:
        """With `careful`, the key that completes an action first only shows what it would do."""
        if not self.choice.takes(key):
            return
        path = self.choice.path
        if action := self.choice.pick(key, careful):
            self._put_aside = self._decision = None
            self.host.pick(action)
            return
        if self.choice.path != path:
            gate.renew()
        sound.play("pick")
        self.refresh()

    def suggest(self, action: str) -> None:
        """Ticks a hint's move, whatever has been picked so far."""
        self.choice.suggest(action)
        gate.renew()
        self.refresh()
        self.reveal_choice()

    def confirm(self) -> None:
        if self.choice.armed:
            self.pick(self.choice.armed)

    def cancel(self) -> None:
        """Takes back the last part of a half-made choice."""
        if self.is_shown and self.choice.can_go_back:
            self.choice.back()
            gate.renew()
            self.refresh()

    def controls_towards(self, action: str | None) -> Iterator[str]:
        """Selectors of what to tap next on the way to an action, or to any; the best first."""
        for key in self.choice.keys_towards(action):
            yield f'#controls [data-key][data-with="{key}"]:not([aria-pressed=true])'
            yield f'#targets [data-with="{key}"]'
            yield f'#corner [data-with="{key[0]}"]'  # To turn the board that way.

    @abstractmethod
    def close(self) -> None:
        """Stops any work in the background, and lets go of its pictures."""

    # What the stage asks of its `Painter`

    @abstractmethod
    def resize(self) -> None: ...

    @abstractmethod
    def draw(self, now: float) -> bool: ...

    @abstractmethod
    def tap(self, x: float, y: float, by_touch: bool) -> None: ...

    @abstractmethod
    def offers(self, point: Point) -> bool: ...

    @abstractmethod
    def hover(self, point: Point | None) -> None: ...

    @abstractmethod
    def drag(self, start: Point, dx: float, dy: float) -> None: ...

    @abstractmethod
    def pinch(self, centre: Point, factor: float) -> None: ...

    @abstractmethod
    def release(self) -> None: ...


def make_board(game: GameSpec[S], host: Host) -> Board[S, Selection]:
    module, name = game.looks.board.split(":")
    board: Board[S, Selection] = getattr(import_module(module), name)(host)
    return board
