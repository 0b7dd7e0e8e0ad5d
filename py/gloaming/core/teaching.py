"""The shapes of a game's lessons, its rule book, and what it does for a young player."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from gloaming.core.i18n import _
from gloaming.core.options import HouseRule, Variants
from gloaming.core.state import Event, Json, Ruleset, State

View = TypeVar("View", bound=State, contravariant=True)

LEARNER = 0  # The seat that takes the lessons.


class Cue(NamedTuple):
    """One action of a lesson, the learner's or the rival's. Passing at a disk moment needs none."""

    action: str
    sentence: str = ""  # Untranslated. Without one, the page plays the action by itself.
    picture: str = ""
    any_will_do: bool = False  # Every other action of this kind is as good.
    unaided: bool = False  # A hint would make half of the choice, so it waits until it is needed.


class Lesson(NamedTuple):
    title: str
    position: Json
    cues: Sequence[Cue]
    praise: str


class First(NamedTuple):
    """A translated line that explains a thing, the first time that someone meets it."""

    topic: str  # One word, by which a device remembers it.
    sentence: str
    picture: str


class Guide(Protocol[View]):
    def goal(self, view: View) -> tuple[str, str]:
        """How to win, in a sentence and a picture."""

    def firsts(self, view: View, recent: Sequence[Event]) -> Iterator[First]:
        """What could be new to the seat that is to choose, the most pressing first."""


class ByHand(NamedTuple):
    """An event that waits for a young player's tap, as if they rolled the dice themselves."""

    sentence: str  # Untranslated, with {name}.
    pictures: tuple[str, ...]
    # For an event that happens to everyone at once: its number, by which children take turns.
    number: Callable[[Any], int] | None = None


class ForYoung(NamedTuple):
    by_hand: Mapping[str, ByHand] = {}  # By the kind of event.
    feats: frozenset[str] = frozenset()  # The kinds of event that are cheered.
    in_secret: str = ""  # Untranslated, with {name}: asks aloud for a secret choice.


class Chapter(NamedTuple):
    """Translated sentences, kept apart by where they come from."""

    title: str
    pictures: Sequence[str]
    sourced: Sequence[str] = ()
    rulings: Sequence[str] = ()
    reconstructed: Sequence[str] = ()
    variant: Sequence[str] = ()
    table: Sequence[Sequence[str]] = ()  # Reconstructed numbers, headings first.
    pieces: Sequence["Chapter"] = ()  # Cards or disks.
    printed: str | None = None  # The English on a piece, where the title is a translation.


def under_house_rules(
    chapter: Chapter, ruleset: Ruleset, overruled: Mapping[HouseRule, Sequence[str]]
) -> Chapter:
    """The chapter with each house rule that is in force, in place of the sentences it overrules."""
    rules = [rule for rule in overruled if rule.key in ruleset.house_rules]
    gone = {sentence for rule in rules for sentence in overruled[rule]}
    return chapter._replace(
        sourced=[sentence for sentence in chapter.sourced if sentence not in gone],
        rulings=[sentence for sentence in chapter.rulings if sentence not in gone],
        variant=[*chapter.variant, *[_(rule.label) for rule in rules]],
    )


def helping_hand(ruleset: Ruleset, variants: Variants) -> list[Chapter]:
    """A chapter on it, if a seat has one."""
    if not (ruleset.helped and variants.helping_hand):
        return []
    return [Chapter(_("Helping hand"), ["helping-hand"], variant=[_(variants.helping_hand.label)])]


class Rulebook(NamedTuple):
    summary: Sequence[tuple[str, str]]  # The game in three sentences, each with a picture.
    source: str  # What the `sourced` sentences are labelled.
    about_source: str
    chapters: Sequence[Chapter]
    credit: str
    on_screen: Sequence[Chapter] = ()  # How the page goes about it: `sourced` sentences alone.
