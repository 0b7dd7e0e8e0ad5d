"""All that can happen in the house, in the order of the rules."""

from gloaming.core.state import Event, event_class


@event_class
class RoundBegan(Event):
    kind = "round"


@event_class
class PlanningBegan(Event):
    kind = "planning"


@event_class
class Planned(Event):
    kind = "plan"
    cards: tuple[str, ...] | None

    def redacted(self) -> Event:
        return Planned(self.seat, None)


@event_class
class CardsTurnedUp(Event):
    kind = "slot"
    cards: tuple[str, ...]  # By seat.
    number: int  # Of the slot, from 1.


@event_class
class Passed(Event):
    kind = "pass"
    card: str
    steps: int  # Taken before it.


@event_class
class Stepped(Event):
    kind = "step"
    origin: str
    place: str
    card: str


@event_class
class SwappedPlaces(Event):
    kind = "swap"
    other: int
    origin: str
    place: str


@event_class
class Fell(Event):
    kind = "fall"
    origin: str
    place: str


@event_class
class TileTurned(Event):
    kind = "turn"
    place: str
    way: str
    marked: bool  # By its own mark, not by a card.


@event_class
class TilesSwitched(Event):
    kind = "tiles"
    places: tuple[str, str]


@event_class
class ExitMoved(Event):
    kind = "exit"
    origin: str
    place: str


@event_class
class StairsMoved(Event):
    kind = "stairs"
    was: int
    row: int


@event_class
class GhostShown(Event):
    kind = "ghost"
    place: str


@event_class
class Fled(Event):
    kind = "flee"
    origin: str
    place: str


@event_class
class DiskPickedUp(Event):
    kind = "pick"
    place: str
    disk: str | None

    def redacted(self) -> Event:
        return DiskPickedUp(self.seat, self.place, None)


@event_class
class CardsTraded(Event):
    kind = "trade"
    other: int
    cards: tuple[str, ...]


@event_class
class CardCancelled(Event):
    kind = "cancel"
    other: int
    card: str


@event_class
class DisksSwitched(Event):
    kind = "switch"
    places: tuple[str, str]


@event_class
class TileHeld(Event):
    kind = "hold"
    place: str


DiskPlayed = CardsTraded | CardCancelled | DisksSwitched | TileHeld
