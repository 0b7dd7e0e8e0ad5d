"""All that the game's screen shows at one moment, as one value."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, Literal, NamedTuple

from gloaming.core.spec import Remark
from gloaming.session.acts import Act
from gloaming.session.scene import Scene


class Button(NamedTuple):
    command: str
    label: str
    icon: str = ""
    style: str = ""
    argument: object = None
    pictures: tuple[str, ...] = ()
    is_wordless: bool = False  # Only a screen reader gets the label.


class Notice(NamedTuple):
    """A message that does not stop the game. A later one on its topic takes its place."""

    topic: str
    sentence: str
    buttons: tuple[Button, ...] = ()
    needs_answer: bool = False  # It has no button to close it.


class Note(NamedTuple):
    """The line beside the board. It shows the first of these that there is."""

    remark: Remark | None = None
    legend: Remark | None = None
    recap: str = ""
    two_rows: bool = False  # The legend has a row of its own.


class Curtain(NamedTuple):
    """A cloth that hides the board, and the button that lifts it."""

    button: Button
    warning: str


class Log(NamedTuple):
    earlier: tuple[Remark, ...] = ()
    news: tuple[Remark, ...] = ()  # Told since then. A screen reader says each as it comes.


class Hint(NamedTuple):
    """The board ticks the action each time that it gets another `Hint` object."""

    action: str
    reason: str = ""
    in_words: str = ""  # The action itself, for when the prompt does not name it.


class Pointing(NamedTuple):
    """A hand comes when nothing is tapped for a while. An arrow is there at once."""

    by: Literal["hand", "arrow"]
    action: str | None = None  # None for anything that can be picked.


class Place(NamedTuple):
    """What it takes to open a screen again."""

    command: str = "home"
    argument: str = ""
    key: str = ""  # Of the saved game, if there is one.
    link: str = ""  # In the address bar.


class Course(NamedTuple):
    title: str
    number: int
    done: int
    total: int


class Goal(NamedTuple):
    level: int
    day: date
    sentence: str
    picture: str


class Analysis(NamedTuple):
    """A stop is a ply at which something can be seen to happen."""

    stops: int
    stop: int
    chances: Sequence[Sequence[float]]  # By stop and seat.
    colours: Mapping[str, str]  # By avatar.
    tips: Sequence[int] | None  # Their stops; None while they are looked for.
    progress: float
    tip: tuple[int, str, str] | None  # Its index, the action played and the better one.
    dice: Sequence[str] = ()  # Pictures.


class Attendee(NamedTuple):
    name: str
    state: str
    in_words: str


class Presence(NamedTuple):
    """Who is at a live table."""

    state: str
    heading: str
    people: tuple[Attendee, ...]


class Table(NamedTuple):
    turn: str  # The kind of the next step; or acting, tap, review or making.
    prompt: Remark
    scene: Scene[Any] | None = None
    act: Act | None = None  # The board acts it out, and arrives at `scene`.
    acts_to_come: int = 0
    seconds: float = 0  # How long the board rests after the act.
    reading: float = 0  # The least that the act lasts, so that its sentence can be read.
    hint: Hint | None = None
    buttons: tuple[Button, ...] = ()
    menu: tuple[Button, ...] = ()  # Beyond what the menu has at every table.
    tools: frozenset[str] = frozenset()  # Which of undo and hint are enabled.
    note: Note = Note()
    curtain: Curtain | None = None
    log: Log = Log()
    panel: Course | Goal | Analysis | None = None
    presence: Presence | None = None
    notices: tuple[Notice, ...] = ()
    speech: tuple[str, ...] = ()  # Each sentence is spoken as it appears here.
    reads_aloud: bool | None = None  # The state of that switch, where there is one.
    pointing: Pointing | None = None
    cheer: Remark | None = None
    is_own_turn: bool = False  # For the tab's title.

    def with_scene(self, **changes: Any) -> "Table":
        return self._replace(scene=self.scene and self.scene._replace(**changes))


class Picking(NamedTuple):
    """What the board reports: how far someone has got with a choice."""

    question: Remark | None = None
    legend: Remark | None = None
    is_begun: bool = False  # There is something to take back.
    is_armed: bool = False  # It waits for Confirm.
    is_suggested: bool = False  # A hint armed it, and not a tap.
    ticked: str | None = None  # The whole action, once it is one.
