"""How the cube lies on the table, and from where it is seen.

The table's axes are those of the cube at set-up: x right, y towards the viewer, z up. The screen's
are x right, y down, z towards the viewer.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import cos, exp, hypot, pi, radians, remainder, sin, tau

from gloaming.nachtwacht.rules.geometry import AXES, FACES, OPPOSITE, bordering

Vector = tuple[float, float, float]
Frame = tuple[Vector, ...]  # A face's three directions: outwards, along a row, down a column.
Pose = tuple[float, float]  # Yaw and pitch, in radians.

IN_SIGHT = 0.3  # A face that looks at the viewer less squarely than this is too thin to play on.

_PITCHES = (radians(-62), radians(72))
_UNDERSIDE = radians(-42)
# The poses that the camera takes by itself all show three faces, so that the cube looks solid.
_GOOD_POSES = [
    (radians(quarter + yaw), radians(pitch))
    for quarter in (0, 90, 180, 270)
    for yaw, pitch in ((45, 33), (30, 28), (60, 28), (36, 42), (54, 42))
]
_GLIDE_RATE = 11.0
_FRICTION = 5.0
_FASTEST_SPIN = 9.0


@lru_cache(maxsize=32)  # A cube at rest has only six directions.
def _seen(direction: Vector, pose: Pose) -> Vector:
    (x, y, z), (yaw, pitch) = direction, pose
    x, y = x * cos(yaw) - y * sin(yaw), x * sin(yaw) + y * cos(yaw)
    return x, y * sin(pitch) - z * cos(pitch), y * cos(pitch) + z * sin(pitch)


def _tipped(direction: Vector, side: Vector, angle: float) -> Vector:
    """Turned so that, after a quarter turn, the level direction `side` points down."""
    x, y, z = direction
    along = x * side[0] + y * side[1]
    shift = along * (cos(angle) - 1) + z * sin(angle)
    return x + shift * side[0], y + shift * side[1], z * cos(angle) - along * sin(angle)


class Camera:
    def __init__(self) -> None:
        self.pose: Pose = (radians(36), radians(42))
        self.down = "U"
        self.still = False  # Reduced motion: no gliding and no coasting.
        self.held = False
        self._resting: dict[str, Frame] = dict(AXES)
        self._tipping: tuple[str, float] | None = None
        self._goal: Pose | None = None
        self._spin = (0.0, 0.0)
        self._time: float | None = None

    # The cube on the table

    def tip(self, face: str, angle: float) -> None:
        """Part of the way to lying on `face`."""
        self._tipping = (face, angle)

    def lay(self, down: str) -> None:
        if down == OPPOSITE[self.down]:
            self.lay(bordering(down)[0])
        if down != self.down:
            self.tip(down, pi / 2)
            self._resting = {
                face: tuple((round(x), round(y), round(z)) for x, y, z in frame)
                for face, frame in self.on_table().items()
            }
        self.down, self._tipping = down, None

    def on_table(self) -> dict[str, Frame]:
        if self._tipping is None:
            return self._resting
        face, angle = self._tipping
        side = self._resting[face][0]
        return {
            face: tuple(_tipped(direction, side, angle) for direction in frame)
            for face, frame in self._resting.items()
        }

    @property
    def lift(self) -> float:
        """How far a tipping cube's centre has risen, in half sides."""
        angle = self._tipping[1] if self._tipping else 0
        return abs(cos(angle)) + abs(sin(angle)) - 1

    @property
    def attitude(self) -> object:
        """Equal for as long as the cube looks the same."""
        return self.pose, self._tipping, self._resting

    def on_screen(self, direction: Vector) -> Vector:
        return _seen(direction, self.pose)

    # Turning by itself

    def in_sight(self) -> str:
        """The faces that can be played on once the camera has arrived."""
        pose = self._goal or self.pose
        return "".join(face for face in FACES if self._facing(face, pose) >= IN_SIGHT)

    def aim(self, interest: Mapping[str, float]) -> None:
        """Turns to where the faces show best, each by its weight; it would rather not turn far."""
        start = self._goal or self.pose

        def merit(pose: Pose) -> float:
            shown = 0.0
            for face, weight in interest.items():
                facing = self._facing(face, pose)
                shown += weight * (1 + facing) if facing >= IN_SIGHT else 0
            turn = hypot(remainder(pose[0] - start[0], tau), pose[1] - start[1])
            return shown / sum(interest.values()) - 0.03 * turn - (0.08 if turn else 0)

        if interest:
            from_below = [(yaw, _UNDERSIDE) for yaw, _pitch in _GOOD_POSES[::5]]
            self._go(max([start, *_GOOD_POSES, *from_below * (self.down in interest)], key=merit))

    def reveal(self, face: str) -> None:
        """Turns only if the face is out of sight."""
        if face not in self.in_sight():
            self.aim({face: 1})

    def _facing(self, face: str, pose: Pose) -> float:
        return _seen(self._resting[face][0], pose)[2]

    def _go(self, pose: Pose) -> None:
        if self.held:
            return
        self.stop()
        if self.still:
            self.pose = pose
        elif pose != self.pose:
            self._goal = pose

    def stop(self) -> None:
        self._goal, self._spin = None, (0.0, 0.0)

    # Turning by hand

    def drag(self, yaw: float, pitch: float, now: float) -> None:
        if not self.held:
            self.stop()
        elif self._time is not None and now > self._time:
            seconds = max(now - self._time, 1 / 120)
            self._spin = (
                (self._spin[0] + yaw / seconds) / 2,
                (self._spin[1] + pitch / seconds) / 2,
            )
        self.held, self._time = True, now
        self._turn(yaw, pitch)

    def release(self, now: float) -> None:
        if not self.held:
            return
        rested = self._time is None or now - self._time > 0.08
        brake = (
            0 if self.still or rested else _FASTEST_SPIN / max(_FASTEST_SPIN, hypot(*self._spin))
        )
        self._spin = (self._spin[0] * brake, self._spin[1] * brake / 3)
        self.held, self._time = False, None

    def _turn(self, yaw: float, pitch: float) -> None:
        self.pose = (self.pose[0] + yaw, min(max(self.pose[1] + pitch, _PITCHES[0]), _PITCHES[1]))

    def advance(self, now: float) -> bool:
        """Glides or coasts up to `now`, in seconds; True while there is further to go."""
        if self.held:
            return False
        seconds = 1 / 60 if self._time is None else max(0, now - self._time)
        if self._goal:
            yaw, pitch = remainder(self._goal[0] - self.pose[0], tau), self._goal[1] - self.pose[1]
            share = 1 - exp(-_GLIDE_RATE * seconds)
            self._turn(yaw * share, pitch * share)
            if hypot(yaw, pitch) * (1 - share) < 0.004:
                self.pose, self._goal = self._goal, None
        elif hypot(*self._spin) > 0.05:
            kept = exp(-_FRICTION * seconds)
            coasted = (1 - kept) / _FRICTION
            self._turn(self._spin[0] * coasted, self._spin[1] * coasted)
            self._spin = (self._spin[0] * kept, self._spin[1] * kept)
        moving = self._goal is not None or hypot(*self._spin) > 0.05
        self._time = now if moving else None
        return moving
