"""All that can happen in the house, in the order of the rules."""

from dataclasses import dataclass

from gloaming.core.state import Event


@dataclass(slots=True)
class RoundBegan(Event):
    kind = "round"


@dataclass(slots=True)
class PlanningBegan(Event):
    kind = "planning"


@dataclass(slots=True)
class Planned(Event):
    kind = "plan"
    cards: tuple[str, ...] | None

    def redacted(self) -> Event:
        return Planned(self.seat, None)


@dataclass(slots=True)
class CardsTurnedUp(Event):
    kind = "slot"
    cards: tuple[str, ...]  # By seat.
    number: int  # Of the slot, from 1.


@dataclass(slots=True)
class Passed(Event):
    kind = "pass"
    card: str
    steps: int  # Taken before it.


@dataclass(slots=True)
class Stepped(Event):
    kind = "step"
    origin: str
    place: str
    card: str


@dataclass(slots=True)
class SwappedPlaces(Event):
    kind = "swap"
    other: int
    origin: str
    place: str


@dataclass(slots=True)
class Fell(Event):
    kind = "fall"
    origin: str
    place: str


@dataclass(slots=True)
class TileTurned(Event):
    kind = "turn"
    place: str
    way: str
    marked: bool  # By its own mark, not by a card.


@dataclass(slots=True)
class TilesSwitched(Event):
    kind = "tiles"
    places: tuple[str, str]


@dataclass(slots=True)
class ExitMoved(Event):
    kind = "exit"
    origin: str
    place: str


@dataclass(slots=True)
class StairsMoved(Event):
    kind = "stairs"
    was: int
    row: int


@dataclass(slots=True)
class GhostShown(Event):
    kind = "ghost"
    place: str


@dataclass(slots=True)
class Fled(Event):
    kind = "flee"
    origin: str
    place: str


@dataclass(slots=True)
class DiskPickedUp(Event):
    kind = "pick"
    place: str
    disk: str | None

    def redacted(self) -> Event:
        return DiskPickedUp(self.seat, self.place, None)


@dataclass(slots=True)
class CardsTraded(Event):
    kind = "trade"
    other: int
    cards: tuple[str, ...]


@dataclass(slots=True)
class CardCancelled(Event):
    kind = "cancel"
    other: int
    card: str


@dataclass(slots=True)
class DisksSwitched(Event):
    kind = "switch"
    places: tuple[str, str]


@dataclass(slots=True)
class TileHeld(Event):
    kind = "hold"
    place: str


DiskPlayed = CardsTraded | CardCancelled | DisksSwitched | TileHeld
