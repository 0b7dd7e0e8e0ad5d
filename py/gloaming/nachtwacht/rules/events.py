"""All that can happen on the cube, in the order of a game."""

from collections.abc import Callable
from dataclasses import dataclass

from gloaming.core.state import Event

# Gives the squares of a walk, from its origin on. Most events are never read, and this is work.
Path = Callable[[], list[str]]


@dataclass
class Started(Event):
    kind = "start"
    square: str


@dataclass
class Placed(Event):
    kind = "place"
    square: str
    score: int


@dataclass
class Rolled(Event):
    kind = "roll"
    dice: tuple[int, int, str]


@dataclass
class HeroWalked(Event):
    kind = "hero"
    path: Path


@dataclass
class Captured(Event):
    kind = "capture"
    square: str
    score: int


@dataclass
class MonsterWalked(Event):
    kind = "monster"
    path: Path
    score: int


@dataclass
class WasHit(Event):
    kind = "hit"
    square: str


@dataclass
class WentHome(Event):
    kind = "home"
    square: str


@dataclass
class Tilted(Event):
    kind = "tilt"
    was: str
    down: str


@dataclass
class PortalMoved(Event):
    kind = "portal"
    origin: str
    square: str


@dataclass
class Passed(Event):
    kind = "pass"
    phase: str
    asleep: bool  # The hero could not walk for that reason.
    die: str  # The dark blue one.
