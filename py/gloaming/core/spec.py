"""The one seam between a game and the rest: a `GameSpec` names all that a game provides.

A part that is a Protocol is usually a module, and mypy checks it like any other value.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from gloaming.core.album import Album
from gloaming.core.errors import IllegalAction
from gloaming.core.evaluation import Evaluator, SlicedTask
from gloaming.core.goal import Setter
from gloaming.core.link.coder import Decoder, Encoder
from gloaming.core.options import Box, Group, Option, Variants
from gloaming.core.rng import Rng
from gloaming.core.state import Event, Json, Ruleset, S, State, Transition
from gloaming.core.teaching import ForYoung, Guide, Lesson, Rulebook
from gloaming.core.validation import Field

if TYPE_CHECKING:
    from gloaming.core.diagram import Diagram
    from gloaming.core.evaluation.tensor import Tensor
    from gloaming.core.finale import Finale
    from gloaming.core.script import Script

T = TypeVar("T")
S_contra = TypeVar("S_contra", bound=State, contravariant=True)

# A heavy part loads late: the spec holds a function that imports the part and returns it.
Late = Callable[[], T]
Remark = tuple[str, str]  # A translated sentence, and the name of its picture.


class ActionCodec(Protocol[S_contra]):
    """How a link spells actions. Frozen once released."""

    def write_action(self, state: S_contra, action: str, coder: Encoder) -> None: ...

    def read_action(self, state: S_contra, coder: Decoder, legal: Sequence[str] = ()) -> str:
        """Any action, legal or not: the rules check it. `legal` saves listing those again."""

    def every_action(self, state: S_contra) -> set[str]:
        """All that could be legal at some time in a game that begins with this state."""


class Policy(Protocol[S_contra]):
    """How a session runs the game at one device, beyond its rules."""

    def reveals(self, event: Event) -> bool:
        """Whether it cannot be unseen: undo asks before crossing it."""

    def question(self, state: S_contra) -> str | None:
        """Names the moment, if the seat is only being asked whether it wants to interrupt.

        Two moments have the same name only if something is revealed between them.
        """

    def is_tense(self, state: S_contra) -> bool:
        """Whether that question is worth stopping for. May not depend on a secret."""

    def is_fleeting(self, state: S_contra) -> bool:
        """Whether it comes unforeseen, so that someone alone who could answer it is waited for."""

    def coming(self, state: S_contra, seat: int) -> Sequence[State]:
        """The later questions to a seat that everyone can foresee, as they would stand now."""

    def is_secret(self, state: S_contra) -> bool:
        """Whether others should look away while the seat decides."""

    def is_setting_up(self, state: S_contra) -> bool: ...

    def is_decided(self, state: S_contra) -> bool:
        """Whether the leader can no longer be caught."""

    def possible_orders(self, state: S_contra) -> Sequence[Option]:
        """The standing orders that a seat can leave: each a Flag or a Choice."""

    def is_delegated(self, state: S_contra, orders: Json) -> bool:
        """Whether the seat's standing orders leave this decision to the computer."""

    def ordered_action(self, state: S_contra, orders: Json) -> str | None:
        """The action that the seat's standing orders prescribe, if any."""


class Narrator(Protocol[S_contra]):
    """The game in words and pictures. Every state that it is handed is a view."""

    def narrate(self, event: Event, view: S_contra, names: Sequence[str]) -> Remark:
        """What happened."""

    def why_forced(self, view: S_contra) -> str:
        """Goes after the sentence for a move that was the only one."""

    def recap(self, transitions: Sequence[Transition[Any]], names: Sequence[str], seat: int) -> str:
        """In few words, and first what happened to that seat, which may be ONLOOKER.

        An event that it leaves out even for the event's own seat stays on the screen to be read.
        """

    def describe(self, action: str, view: S_contra, names: Sequence[str]) -> str:
        """What an action would do."""

    def waiting(self, view: S_contra, names: Sequence[str]) -> Remark:
        """What is going on while no person chooses."""

    def standing(self, view: S_contra, seat: int) -> str:
        """Where a seat has got to, for the result."""

    def progress(self, view: S_contra, seat: int) -> float:
        """The same as a number, to rank the seats by: the highest comes first."""

    def avatar(self, view: S_contra, seat: int) -> str: ...

    def board_text(self, view: S_contra, names: Sequence[str]) -> list[str]: ...


class Looks(NamedTuple):
    """How the page introduces a game. The texts are untranslated; the pictures are in `static/`."""

    title: str
    blurb: str
    emblem: str
    avatars: Mapping[str, str]  # Each seat's picture and colour, in their usual order.
    aid: tuple[str, str]  # The label and the icon of the switch that shows odds or routes.
    style_sheet: str
    # The class that draws it, as `module:name`. An import would point from a game to the page.
    board: str
    box_editor: str = ""  # The same for the function that builds the editor of its box.


class QuickForm(NamedTuple):
    """Options with which two people finish in about ten minutes."""

    label: str  # Untranslated.
    options: Json


def _open_script() -> "type[Script[Any]]":
    from gloaming.core.script import Script

    return Script


class GameSpec(NamedTuple, Generic[S]):
    name: str
    number: int  # Stands for the game in links.
    rules_version: int  # That of a new match. Every lower one stays playable, for old links.
    players: range
    has_secrets: bool
    options: Group
    variants: Variants
    looks: Looks

    # From the number of seats, and the options that differ from their defaults.
    set_up: Callable[[int, Json, Ruleset], S]
    default_names: Callable[[S], list[str]]
    read_position: Callable[[Field, Ruleset], S]
    write_position: Callable[[S], Json]
    # Says why an action is not among the legal ones, given the seats' names.
    refuse: Callable[[S, str, Sequence[str]], IllegalAction]
    codec: ActionCodec[S]
    policy: Policy[S]

    narrator: Late[Narrator[S]]
    evaluator: Late[Evaluator[S]]
    greedy: Late[Callable[[S, Rng], str]]  # A fixed, simple player to measure the levels against.
    explain_hint: Late[Callable[[S, str, list[str]], SlicedTask[str]]]
    lessons: Late[Sequence[Lesson]]
    rulebook: Callable[[S], Rulebook]  # For the options and rules of a state before the set-up.
    diagram: Late[Callable[[S], "Diagram"]]  # Of a view.
    tensor: Late[Callable[[S, int], "Tensor"]]  # Of a view, and the seat whose it is.

    album: Late[Album[S]] | None = None
    # What a first action achieves that a second does not; nothing, if no such thing can be named.
    explain_tip: Late[Callable[[S, str, str, list[str]], SlicedTask[str]]] | None = None
    dice: Callable[[S], Sequence[str]] = lambda view: ()  # Pictures of the roll in play.
    puzzles: Late[Setter[S]] | None = None
    script: Late["type[Script[S]]"] = _open_script  # A game with secrets needs its own.
    respell: Callable[[str], str] = str  # The listed spelling of an action that has several.
    quick_form: QuickForm | None = None
    for_young: ForYoung = ForYoung()
    guide: Late[Guide[S]] | None = None
    finale: Late[Callable[[Sequence[S]], "Finale"]] | None = None  # From all states of a match.

    @property
    def box(self) -> Box | None:
        return next((one for one in self.options.members.values() if isinstance(one, Box)), None)

    def position(self, state: S) -> Json:
        return self.write_position(state) | self.variants.of(state.ruleset)
