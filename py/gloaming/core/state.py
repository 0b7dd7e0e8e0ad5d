"""What every game's rules are made of: a state, and the events that it emits as it changes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import (
    Any,
    ClassVar,
    Generic,
    NamedTuple,
    Self,
    TypeVar,
    TypeVarTuple,
    dataclass_transform,
)

from gloaming.core.rng import Rng

Json = dict[str, Any]
S = TypeVar("S", bound="State")
T = TypeVar("T")
Facts = TypeVarTuple("Facts")

HIDDEN = "hidden"
ONLOOKER = -1  # In place of a seat: someone who knows only what everyone knows.
PASS = ("pass",)


class Ruleset(NamedTuple):
    """Which rules a match is played under, for good. A corrected rule asks for the `version`."""

    version: int = 1
    house_rules: frozenset[str] = frozenset()  # The keys of those that differ from their default.
    helped: frozenset[int] = frozenset()  # The seats that play with a helping hand.


FIRST_RULES = Ruleset()


@dataclass_transform()
def event_class(cls: type[T]) -> type[T]:
    """A dataclass that inherits `==` and `repr`: making each its own slows the start."""
    return dataclass(cls, eq=False, repr=False)


@event_class
class Event:
    """Something that happened, for the log, the animation and the sound."""

    kind: ClassVar[str]  # Its name in JSON.
    seat: int

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        facts = ", ".join(f"{name}={fact!r}" for name, fact in vars(self).items())
        return f"{type(self).__name__}({facts})"

    def redacted(self) -> "Event":
        """As the other seats see it."""
        return self

    def seen_by(self, seat: int) -> "Event":
        return self if seat == self.seat else self.redacted()

    def as_json(self) -> tuple[str, int, Json]:
        """A fact that takes work to find is held as a function, and a redacted one as None."""
        facts = {key: fact() if callable(fact) else fact for key, fact in vars(self).items()}
        return self.kind, facts.pop("seat"), {k: v for k, v in facts.items() if v is not None}


@event_class
class GameOver(Event):
    kind = "over"
    winners: tuple[int, ...]


class Transition(NamedTuple, Generic[S]):
    """An event, between the positions just before and just after it."""

    event: Event
    before: S
    after: S


class State(ABC):
    """A game at one decision or chance node: plain data, cheap to copy, changed in place."""

    __slots__ = ("_snapshots", "events", "is_watched", "players", "ruleset", "winners")

    def __init__(self, players: int, ruleset: Ruleset) -> None:
        self.players = players
        self.ruleset = ruleset
        self.winners: tuple[int, ...] = ()
        self.events: list[Event] = []  # Since this state was copied.
        self.is_watched = True  # If not, it saves the time of making events. A copy is watched.
        self._snapshots: list[Any] | None = None

    def copy(self) -> Self:
        """Without the events. Each game adds its own attributes."""
        twin = object.__new__(type(self))
        twin.players = self.players
        twin.ruleset = self.ruleset
        twin.winners = self.winners
        twin.events = []
        twin.is_watched = True
        twin._snapshots = None
        return twin

    @property
    @abstractmethod
    def to_move(self) -> int:
        """The seat that decides; meaningless at a chance node and once there are winners."""

    @abstractmethod
    def legal_actions(self) -> Sequence[str]: ...

    @abstractmethod
    def apply(self, action: str) -> None:
        """Plays one of the legal actions, unchecked, up to the next decision or chance node."""

    @abstractmethod
    def chances(self) -> int:
        """How many equally likely outcomes this chance node has; 0 if it is none."""

    @abstractmethod
    def resolve(self, outcome: int) -> None: ...

    def view(self, seat: int) -> Self:
        """A copy with HIDDEN in place of each thing that `seat` may not know."""
        return self.copy()

    def resample_hidden(self, seat: int, rng: Rng) -> None:  # noqa: B027 (some games hide nothing)
        """Replaces all that `seat` may not know, without looking at it."""

    def settle(self, rng: Rng) -> None:
        """Rolls and shuffles until a seat has to decide."""
        while outcomes := self.chances():
            self.resolve(rng.below(outcomes))

    def emit(self, kind: Callable[[*Facts], Event], *facts: *Facts) -> None:
        """Call it just after the change that the event is about, and before the next one."""
        if self.is_watched:
            self.events.append(kind(*facts))
            if self._snapshots is not None:
                self._snapshots.append(self.copy())

    def trace(
        self, action: str, deal: Callable[[Self], object] | None = None
    ) -> list[Transition[Self]]:
        """All that an action would lead to, event by event; with `deal`, the dice after it too."""
        ahead, positions = self.copy(), [self]
        ahead._snapshots = positions
        ahead.apply(action)
        if deal:
            deal(ahead)
        return list(map(Transition, ahead.events, positions, positions[1:]))
