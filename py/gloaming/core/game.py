"""What a game must provide: a `State` that knows its rules, and a `Game` that describes it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self

from gloaming.core.chance import Chance
from gloaming.core.digits import Reader, Writer
from gloaming.core.errors import IllegalAction
from gloaming.core.field import Field

Json = dict[str, Any]

HIDDEN = "hidden"
ONLOOKER = -1  # In place of a seat: someone who knows only what everyone knows.


class Event(NamedTuple):
    """Something that happened, for the log, the animation and the sound."""

    kind: str
    seat: int
    facts: Json
    secret: Json | None = None  # Further facts that only `seat` learns.

    def seen_by(self, seat: int) -> "Event":
        if self.secret is None:
            return self
        facts = self.facts | self.secret if seat == self.seat else self.facts
        return Event(self.kind, self.seat, facts)


class State(ABC):
    """A game at one decision or chance node: plain data, cheap to copy, changed in place."""

    players: int
    winners: tuple[int, ...] = ()
    events: list[Event]  # What has happened since this state was copied.

    def copy(self) -> Self:
        """A shallow copy; each game adds the containers that its rules change in place."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.events = []
        return twin

    def tell(self, kind: str, seat: int, **facts: object) -> None:
        self.events.append(Event(kind, seat, facts))

    def settle(self, chance: Chance) -> None:
        """Rolls and shuffles until a seat has to decide."""
        while outcomes := self.chances():
            self.resolve(chance.below(outcomes))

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

    def redeal(self, seat: int, chance: Chance) -> None:  # noqa: B027 (not all games have secrets)
        """Replaces all that `seat` may not know, without looking at it."""


class Game(NamedTuple):
    name: str
    number: int  # Stands for the game in links.
    rules_version: int
    players: range
    # Checks the options, and keeps only those that differ from the defaults.
    read_options: Callable[[Field, int], Json]
    set_up: Callable[[int, Json], State]
    default_names: Callable[[Any], list[str]]
    read_position: Callable[[Field], State]
    # The position as a seat knows it; with None, all of it.
    write_position: Callable[[Any, int | None], Json]
    write_action: Callable[[Any, str, Writer], None]
    read_action: Callable[[Any, Reader], str]
    # Why an action is not among the legal ones.
    refuse: Callable[[Any, str], IllegalAction]
    # The listed spelling of an action that has several.
    respell: Callable[[str], str] = str
