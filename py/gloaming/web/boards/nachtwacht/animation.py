"""The pieces as they are shown at this instant, and how each event moves them."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import pi, sin
from typing import NamedTuple

from gloaming.core.state import Transition
from gloaming.nachtwacht.rules import events
from gloaming.nachtwacht.rules.geometry import Cube
from gloaming.nachtwacht.rules.state import Nachtwacht
from gloaming.nachtwacht.text import narration
from gloaming.web.boards.nachtwacht.camera import Camera
from gloaming.web.canvas.timeline import Timeline, ease

_HOP_SECONDS = 0.105
_OWN_PACE = 0.5


class Figure(NamedTuple):
    art: str  # An empty name shows the score alone, as points won.
    square: str
    score: int = 0
    toward: str = ""  # The neighbour that it is hopping to.
    progress: float = 0
    rise: float = 0  # Up the screen, in squares.
    scale: float = 1
    angle: float = 0
    alpha: float = 1


class Animation:
    def __init__(self, timeline: Timeline, camera: Camera, sound: Callable[[str], object]) -> None:
        self._timeline, self._camera, self._sound = timeline, camera, sound
        self.standing: dict[str, Figure] = {}
        self.moving: list[Figure] = []
        self.portals: dict[str, float] = {}  # How far each is open.
        self._pace = 1.0

    def arrange(self, view: Nachtwacht) -> None:
        self.moving = []
        self.portals = dict.fromkeys(view.portals, 1.0)
        self.standing = {at: _monster(view, at, score) for at, score in view.monsters.items()}
        for seat, square in enumerate(view.heroes):
            if square:
                self.standing[square] = Figure(narration.avatar(view, seat), square)
        self._camera.lay(view.down)

    def act(self, transition: Transition[Nachtwacht], chosen: bool) -> None:
        """Queues an event's moves. What a person here has `chosen` is no news, and is quicker."""
        (event, before, after), add = transition, self._timeline.add
        hero, self._pace = narration.avatar(after, event.seat), _OWN_PACE if chosen else 1
        self.arrange(before)
        match event:
            case events.Started(square=square) | events.WentHome(square=square):
                self._look([square], chosen)
                add(0.35 * self._pace, partial(self._drop, Figure(hero, square)))
            case events.Placed(square=square, score=score):
                self._look([square], chosen)
                add(0.3 * self._pace, partial(self._drop, _monster(after, square, score)))
            case events.Rolled():
                self._sound("roll")
                add(0.3)
            case events.HeroWalked(path=path):
                self._walk(Figure(hero, ""), path(), after.cube, chosen)
            case events.MonsterWalked(path=path, score=score):
                self._walk(_monster(after, "", score), path(), after.cube, chosen)
            case events.Captured(square=square, score=score):
                self._sound("capture")
                self.arrange(after)
                add(0.55, partial(self._pop, _monster(after, square, score)))
            case events.WasHit(square=square):
                self._sound("hit")
                self.arrange(after)
                add(0.55, partial(self._fly_off, Figure(hero, square)))
            case events.Tilted(down=down):
                add(0.55 * self._pace, partial(self._tip, down))
                self._cue("tilt")
                add(0.1, partial(self._thud, down))
            case events.PortalMoved(origin=origin, square=square):
                self._look([origin, square], chosen)
                self._sound("portal")
                add(0.4 * self._pace, partial(self._move_portal, origin, square))
            case events.Passed(phase=phase) if not chosen:
                add(0.2 if phase == "cube" else 0.6)

    def _cue(self, sound: str) -> None:
        self._timeline.then(partial(self._sound, sound))

    def _look(self, path: list[str], chosen: bool) -> None:
        """The camera sets out for where it happens, and the eye gets time to follow a turn."""
        if chosen:
            self._camera.reveal(path[-1][0])
            return
        was_in_sight = path[0][0] in self._camera.in_sight()
        self._camera.aim(Counter(square[0] for square in [*path, path[0], path[0], path[-1]]))
        self._timeline.add(0.08 if was_in_sight else 0.28)

    def _walk(self, figure: Figure, path: list[str], cube: Cube, chosen: bool) -> None:
        timeline, hop = self._timeline, _HOP_SECONDS * self._pace
        self._look(path[:1] if chosen else path, chosen)
        timeline.then(lambda: self.standing.pop(path[0], None))
        for here, there in pairwise(path):
            if there in cube.neighbours[here]:
                timeline.then(partial(self._camera.reveal, there[0]))
                timeline.add(hop, partial(self._hop, figure._replace(square=here), there))
                self._cue("step")
            else:
                self._cue("portal")
                timeline.add(1.5 * hop, partial(self._whirl, figure._replace(square=here), True))
                timeline.then(partial(self._camera.reveal, there[0]))
                timeline.add(2 * hop, partial(self._whirl, figure._replace(square=there), False))
        timeline.then(partial(self._land, figure._replace(square=path[-1])))

    def _hop(self, figure: Figure, toward: str, t: float) -> None:
        self.moving = [figure._replace(toward=toward, progress=t, rise=0.3 * sin(pi * t))]

    def _whirl(self, figure: Figure, inwards: bool, t: float) -> None:
        gone = ease(t if inwards else 1 - t)
        self.portals[figure.square] = 1 + 0.35 * sin(pi * t)
        self.moving = [figure._replace(scale=1 - gone, angle=2 * pi * gone, rise=-0.2 * gone)]

    def _land(self, figure: Figure) -> None:
        self.standing[figure.square], self.moving = figure, []

    def _drop(self, figure: Figure, t: float) -> None:
        self.moving = [figure._replace(rise=1.2 * (1 - t * t), alpha=min(1, 3 * t))]
        if t == 1:
            self._land(figure)
            self._sound("step")

    def _pop(self, monster: Figure, t: float) -> None:
        burst, fade = min(1, 2.5 * t), min(1, 4 * (1 - t))
        self.moving = [
            monster._replace(scale=1 + 0.7 * burst, rise=0.6 * burst, alpha=1 - burst**2),
            monster._replace(art="", rise=0.4 + 0.7 * ease(t), scale=0.5 + burst, alpha=fade),
        ]

    def _fly_off(self, hero: Figure, t: float) -> None:
        self.moving = [hero._replace(rise=3 * t * (2 - t), angle=9 * t, alpha=1 - t**3)]

    def _move_portal(self, origin: str, square: str, t: float) -> None:
        self.portals |= {origin: 1 - ease(t), square: ease(t)}

    def _tip(self, down: str, t: float) -> None:
        """Heaved up onto its edge, and then it falls."""
        heave, fall = min(1, t / 0.62), max(0, (t - 0.62) / 0.38)
        self._camera.tip(down, pi / 2 * (0.4 * ease(heave) + 0.15 * t + 0.45 * fall**2))

    def _thud(self, down: str, t: float) -> None:
        self._camera.tip(down, pi / 2 - 0.05 * sin(pi * t))
        if t == 1:
            self._camera.lay(down)


def _monster(view: Nachtwacht, square: str, score: int) -> Figure:
    return Figure(narration.monster_art(view, score), square, score)
