"""All that can happen on the cube, in the order of a game."""

from collections.abc import Callable
from dataclasses import dataclass

from gloaming.core.state import Event

# Gives the squares of a walk, from its origin on. Most events are never read, and this is work.
Path = Callable[[], list[str]]


@dataclass(slots=True)
class Started(Event):
    kind = "start"
    square: str


@dataclass(slots=True)
class Placed(Event):
    kind = "place"
    square: str
    score: int


@dataclass(slots=True)
class Rolled(Event):
    kind = "roll"
    dice: tuple[int, int, str]


@dataclass(slots=True)
class HeroWalked(Event):
    kind = "hero"
    path: Path


@dataclass(slots=True)
class Captured(Event):
    kind = "capture"
    square: str
    score: int


@dataclass(slots=True)
class MonsterWalked(Event):
    kind = "monster"
    path: Path
    score: int


@dataclass(slots=True)
class WasHit(Event):
    kind = "hit"
    square: str


@dataclass(slots=True)
class WentHome(Event):
    kind = "home"
    square: str


@dataclass(slots=True)
class Tilted(Event):
    kind = "tilt"
    was: str
    down: str


@dataclass(slots=True)
class PortalMoved(Event):
    kind = "portal"
    origin: str
    square: str


@dataclass(slots=True)
class Passed(Event):
    kind = "pass"
    phase: str
    asleep: bool  # The hero could not walk for that reason.
    die: str  # The dark blue one.
