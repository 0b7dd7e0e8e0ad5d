"""All that can happen on the cube, in the order of a game."""

from collections.abc import Callable

from gloaming.core.state import Event, event_class

# Gives the squares of a walk, from its origin on. Most events are never read, and this is work.
Path = Callable[[], list[str]]


@event_class
class Started(Event):
    kind = "start"
    square: str


@event_class
class Placed(Event):
    kind = "place"
    square: str
    score: int


@event_class
class Rolled(Event):
    kind = "roll"
    dice: tuple[int, int, str]


@event_class
class HeroWalked(Event):
    kind = "hero"
    path: Path


@event_class
class Captured(Event):
    kind = "capture"
    square: str
    score: int


@event_class
class MonsterWalked(Event):
    kind = "monster"
    path: Path
    score: int


@event_class
class WasHit(Event):
    kind = "hit"
    square: str


@event_class
class WentHome(Event):
    kind = "home"
    square: str


@event_class
class Tilted(Event):
    kind = "tilt"
    was: str
    down: str


@event_class
class PortalMoved(Event):
    kind = "portal"
    origin: str
    square: str


@event_class
class Passed(Event):
    kind = "pass"
    phase: str
    asleep: bool  # The hero could not walk for that reason.
    die: str  # The dark blue one.
