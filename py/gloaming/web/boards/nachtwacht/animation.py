"""The pieces as they are shown at this instant, and how each event moves them."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import accumulate, pairwise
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


class Piece(NamedTuple):
    art: str  # An empty name shows the score alone, as points won.
    square: str
    score: int = 0
    toward: str = ""  # The neighbour that it is hopping to.
    progress: float = 0
    rise: float = 0  # Up the screen, in squares.
    scale: float = 1
    angle: float = 0
    alpha: float = 1
    is_flat: bool = False  # It lies on its face, as a portal does.


Moving = Callable[[float], list[Piece]]  # From a progress to the same pieces, each time.


class _Leg(NamedTuple):
    seconds: float
    moving: Moving
    sound: str = ""  # At its start.
    face: str = ""  # To be in sight for it.


class Animation:
    def __init__(self, timeline: Timeline, camera: Camera, sound: Callable[[str], object]) -> None:
        self._timeline, self._camera, self._sound = timeline, camera, sound
        self.standing: dict[str, Piece] = {}
        self.portals: frozenset[str] = frozenset()
        self.clip: Moving | None = None  # What moves, from the start of its way to the end.
        self.progress = self.seconds = 0.0
        self._pace = 1.0

    @property
    def moving(self) -> list[Piece]:
        return self.clip(self.progress) if self.clip else []

    def arrange(self, view: Nachtwacht) -> None:
        self.clip, self.portals = None, view.portals
        self.standing = {at: _monster(view, at, score) for at, score in view.monsters.items()}
        for seat, square in enumerate(view.heroes):
            if square:
                self.standing[square] = Piece(narration.avatar(view, seat), square)
        self._camera.lay(view.down)

    def act(self, transition: Transition[Nachtwacht], chosen: bool) -> None:
        """Queues an event's moves. What a person here has `chosen` is no news, and is quicker."""
        (event, before, after), add = transition, self._timeline.add
        hero, self._pace = narration.avatar(after, event.seat), _OWN_PACE if chosen else 1
        self.arrange(before)
        match event:
            case events.Started(square=square) | events.WentHome(square=square):
                self._drop(Piece(hero, square), 0.35, chosen)
            case events.Placed(square=square, score=score):
                self._drop(_monster(after, square, score), 0.3, chosen)
            case events.Rolled():
                self._sound("roll")
                add(0.3)
            case events.HeroWalked(path=path):
                self._walk(Piece(hero, ""), path(), after.cube, chosen)
            case events.MonsterWalked(path=path, score=score):
                monster = _monster(after, "", score)
                self._sound(monster.art)
                self._walk(monster, path(), after.cube, chosen)
            case events.Captured(square=square, score=score):
                self.arrange(after)
                monster = _monster(after, square, score)
                self._sound(monster.art)
                self._play(_Leg(0.65, partial(_pop, monster), "capture"))
            case events.WasHit(square=square):
                self.arrange(after)
                self._play(_Leg(0.55, partial(_fly_off, Piece(hero, square)), "hit"))
            case events.Tilted(down=down):
                add(0.55 * self._pace, partial(self._tip, down))
                self._timeline.then(partial(self._sound, "tilt"))
                self._timeline.then(partial(self._camera.lay, down))
            case events.PortalMoved(origin=origin, square=square):
                self._look([origin, square], chosen)
                self._timeline.then(partial(setattr, self, "portals", before.portals - {origin}))
                self._play(_Leg(0.4 * self._pace, partial(_move_portal, origin, square), "portal"))
                self._timeline.then(partial(self.arrange, after))
            case events.Passed(phase=phase) if not chosen:
                add(0.2 if phase == "cube" else 0.6)

    def _play(self, *legs: _Leg) -> None:
        """The legs make one clip, which the browser can play without waiting for Python."""
        starts = [0.0, *accumulate(leg.seconds for leg in legs)]
        whole = starts.pop()

        def clip(progress: float) -> list[Piece]:
            now = progress * whole
            start, leg = [pair for pair in zip(starts, legs, strict=True) if pair[0] <= now][-1]
            return leg.moving(min((now - start) / leg.seconds, 1))

        def advance(start: float, leg: _Leg, t: float) -> None:
            self.clip, self.progress = clip, min((start + t * leg.seconds) / whole, 1)

        self.seconds = 0
        for start, leg in zip(starts, legs, strict=True):
            self._timeline.then(partial(self._begin, leg))
            self.seconds += self._timeline.add(leg.seconds, partial(advance, start, leg))

    def _begin(self, leg: _Leg) -> None:
        if leg.sound:
            self._sound(leg.sound)
        if leg.face:
            self._camera.reveal(leg.face)

    def _look(self, path: list[str], chosen: bool) -> None:
        """The camera sets out for where it happens, and the eye gets time to follow a turn."""
        if chosen:
            self._camera.reveal(path[-1][0])
            return
        was_in_sight = path[0][0] in self._camera.in_sight()
        self._camera.aim(Counter(square[0] for square in [*path, path[0], path[0], path[-1]]))
        self._timeline.add(0.08 if was_in_sight else 0.28)

    def _walk(self, piece: Piece, path: list[str], cube: Cube, chosen: bool) -> None:
        hop, legs = _HOP_SECONDS * self._pace, []
        jumps = [pair for pair in pairwise(path) if pair[1] not in cube.neighbours[pair[0]]]
        portals = [_portal(square)._replace(alpha=0) for jump in jumps for square in jump]
        for here, there in pairwise(path):
            at_here, at_there = piece._replace(square=here), piece._replace(square=there)
            if (here, there) in jumps:
                legs.append(_Leg(1.5 * hop, partial(_whirl, portals, at_here, True), "portal"))
                legs.append(_Leg(2 * hop, partial(_whirl, portals, at_there, False), "", there[0]))
            else:
                legs.append(_Leg(hop, partial(_hop, portals, at_here, there), "step", there[0]))
        self._look(path[:1] if chosen else path, chosen)
        self._timeline.then(lambda: self.standing.pop(path[0], None))
        self._play(*legs)
        self._timeline.then(partial(self._land, piece._replace(square=path[-1])))

    def _drop(self, piece: Piece, seconds: float, chosen: bool) -> None:
        def falling(t: float) -> list[Piece]:
            return [piece._replace(rise=1.2 * (1 - t * t), alpha=min(1, 3 * t))]

        self._look([piece.square], chosen)
        self._play(_Leg(seconds * self._pace, falling))
        self._timeline.then(partial(self._land, piece))

    def _land(self, piece: Piece) -> None:
        self.standing[piece.square], self.clip = piece, None
        self._sound("step")

    def _tip(self, down: str, t: float) -> None:
        """Heaved up onto its edge, and then it falls."""
        heave, fall = min(1, t / 0.62), max(0, (t - 0.62) / 0.38)
        self._camera.tip(down, pi / 2 * (0.4 * ease(heave) + 0.15 * t + 0.45 * fall**2))


def _hop(portals: list[Piece], piece: Piece, toward: str, t: float) -> list[Piece]:
    return [*portals, piece._replace(toward=toward, progress=t, rise=0.3 * sin(pi * t))]


def _whirl(portals: list[Piece], piece: Piece, inwards: bool, t: float) -> list[Piece]:
    gone, wide = ease(t if inwards else 1 - t), _portal(piece.square, 1 + 0.35 * sin(pi * t))
    return [
        *[wide if portal.square == piece.square else portal for portal in portals],
        piece._replace(scale=1 - gone, angle=2 * pi * gone, rise=-0.2 * gone),
    ]


def _pop(monster: Piece, t: float) -> list[Piece]:
    """The points. The monster itself flies to its captor's seat."""
    burst, fade = min(1, 2.5 * t), min(1, 4 * (1 - t))
    return [monster._replace(art="", rise=0.4 + 0.7 * ease(t), scale=0.5 + burst, alpha=fade)]


def _fly_off(hero: Piece, t: float) -> list[Piece]:
    return [hero._replace(rise=3 * t * (2 - t), angle=9 * t, alpha=1 - t**3)]


def _move_portal(origin: str, square: str, t: float) -> list[Piece]:
    return [_portal(origin, 1 - ease(t)), _portal(square, ease(t))]


def _portal(square: str, scale: float = 1) -> Piece:
    return Piece("portal", square, scale=scale, is_flat=True)


def _monster(view: Nachtwacht, square: str, score: int) -> Piece:
    return Piece(narration.monster_art(view, score), square, score)
