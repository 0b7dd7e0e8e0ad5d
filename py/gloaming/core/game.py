"""What a game must provide: a `State` that knows its rules, and a `Game` that describes it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from gloaming.core.errors import IllegalAction
from gloaming.core.link.coder import Decoder, Encoder
from gloaming.core.rng import Rng
from gloaming.core.validation import Field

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

    __slots__ = ("_told", "players", "winners")

    # A game's methods by word: `_hero_actions` lists the actions of the decision "hero", and
    # `_play_hero("Tc4")` plays the action "hero Tc4".
    _listers: ClassVar[dict[str, Callable[[Any], Sequence[str]]]]
    _performers: ClassVar[dict[str, Callable[..., None]]]

    def __init_subclass__(cls) -> None:
        def methods(before: str, after: str) -> dict[str, Any]:
            names = [name for name in dir(cls) if name.startswith(before) and name.endswith(after)]
            return {name[len(before) :].removesuffix(after): getattr(cls, name) for name in names}

        cls._listers, cls._performers = methods("_", "_actions"), methods("_play_", "")

    def __init__(self, players: int) -> None:
        self.players = players
        self.winners: tuple[int, ...] = ()
        self._told: list[tuple[str, int, Json]] = []

    def copy(self) -> Self:
        """Without the events. Each game adds its own attributes."""
        twin = object.__new__(type(self))
        twin.players = self.players
        twin.winners = self.winners
        twin._told = []
        return twin

    def tell(self, kind: str, seat: int, **facts: object) -> None:
        """Notes an event. The fact `secret` holds further facts, which only `seat` learns.

        Most events are never read, so a fact that takes work to find may be given as a function.
        """
        self._told.append((kind, seat, facts))

    @property
    def events(self) -> list[Event]:
        """What has happened since this state was copied."""
        events = []
        for kind, seat, told in self._told:
            facts = {name: fact() if callable(fact) else fact for name, fact in told.items()}
            events.append(Event(kind, seat, facts, facts.pop("secret", None)))
        return events

    def settle(self, rng: Rng) -> None:
        """Rolls and shuffles until a seat has to decide."""
        while outcomes := self.chances():
            self.resolve(rng.below(outcomes))

    @property
    @abstractmethod
    def to_move(self) -> int:
        """The seat that decides; meaningless at a chance node and once there are winners."""

    @abstractmethod
    def legal_actions(self) -> Sequence[str]: ...

    def apply(self, action: str) -> None:
        """Plays one of the legal actions, unchecked, up to the next decision or chance node."""
        if action == "pass":  # By far the commonest.
            self._performers[action](self)
        else:
            words = action.split()
            self._performers[words.pop(0)](self, *words)

    @abstractmethod
    def chances(self) -> int:
        """How many equally likely outcomes this chance node has; 0 if it is none."""

    @abstractmethod
    def resolve(self, outcome: int) -> None: ...

    def resample_hidden(self, seat: int, rng: Rng) -> None:  # noqa: B027 (not all games have secrets)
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
    write_action: Callable[[Any, str, Encoder], None]
    # Gives a legal action, or raises BadLink.
    read_action: Callable[[Any, Decoder], str]
    # Why an action is not among the legal ones.
    refuse: Callable[[Any, str], IllegalAction]
    # The listed spelling of an action that has several.
    respell: Callable[[str], str] = str
