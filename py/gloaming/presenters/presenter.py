"""The two sides of a presenter: what the screen asks of it, and what it may ask of the device."""

from collections.abc import Callable, Generator, Mapping
from typing import Protocol

from gloaming.core.spec import Remark
from gloaming.presenters.table import Button, Picking, Place, Table
from gloaming.session.players.book import Book
from gloaming.session.saving.saves import Saves
from gloaming.session.session import Session

# What goes on by itself. It yields None between slices of thought, or the seconds to wait.
Work = Generator[float | None, None, None]
Commands = Mapping[str, Callable[..., object]]


class Presenter(Protocol):
    """The screen asks for a new table after each of these calls, and whenever the work waits."""

    kind: str  # local, remote, lesson, puzzle or review.
    work: Work | None  # The screen runs it, until it ends or another takes its place.
    remark: Remark | None  # An answer to a tap. The screen takes it away once it has been read.

    @property
    def session(self) -> Session: ...

    @property
    def place(self) -> Place: ...

    def table(self, picking: Picking) -> Table: ...

    def commands(self) -> Commands: ...

    def open(self) -> None: ...

    def refresh(self) -> None:
        """A setting or the language has changed, or a dialog has closed."""

    def close(self) -> None: ...

    def next_act(self) -> None:
        """The board has finished the table's act."""

    def hurry(self, is_watched: bool = True) -> None:
        """Cuts the acting short."""

    def touch(self, picking: Picking) -> None:
        """Someone has changed the half-made choice."""

    def pick(self, action: str) -> None:
        """Plays the action; if it is not legal, says why not."""

    def speak(self, seat: int, disk: str = "") -> None:
        """A seat has tapped its disks."""


class Device(Protocol):
    saves: Saves
    book: Book

    @property
    def speed(self) -> float:
        """How many times faster than usual the game is shown."""

    @property
    def is_covered(self) -> bool:
        """By a dialog."""

    @property
    def has_focus(self) -> bool: ...

    @property
    def has_voice(self) -> bool: ...

    @property
    def offers_live(self) -> bool: ...

    def setting(self, name: str) -> bool: ...

    def sound(self, name: str) -> None: ...

    def notify(self, topic: str, sentence: str, *buttons: Button) -> None: ...

    def confirm(self, title: str, sentence: str, yes: str, then: Callable[[], object]) -> None: ...

    def run(self, command: str, *arguments: object) -> object:
        """As if its button had been pressed."""

    def show(self, presenter: Presenter) -> None: ...
