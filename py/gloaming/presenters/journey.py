"""What the journey says and offers: its map, a night's card, and the end of an attempt."""

from collections.abc import Collection
from typing import NamedTuple

from gloaming.core.i18n import _
from gloaming.core.match import Match
from gloaming.core.rivals import portrait
from gloaming.core.spec import Remark
from gloaming.games import GAMES
from gloaming.journey import NIGHTS, night_of
from gloaming.journey.goals import PERSON
from gloaming.journey.night import STARS, Night
from gloaming.presenters.ending import Ending
from gloaming.presenters.rivals import introduction
from gloaming.presenters.table import Button
from gloaming.session.players.book import Book
from gloaming.session.players.progress import Progress
from gloaming.session.session import Session


class Stop(NamedTuple):
    key: str
    label: str  # All that the stop shows, in words.
    picture: str
    rival: str
    stars: int
    is_open: bool
    is_next: bool


class Star(NamedTuple):
    goal: str
    picture: str
    is_earned: bool


class Card(NamedTuple):
    title: str
    story: Remark
    greeting: Remark
    stars: list[Star]
    helping_hand: tuple[Button, str] | None  # An offer, and the rule that comes with it.


def stops(progress: Progress) -> list[Stop]:
    def stop(night: Night) -> Stop:
        stars, is_open = len(progress.stars(night)), night in progress.open
        state = stars_in_words(stars, STARS) if is_open else _("not open yet")
        is_next = night is progress.open[-1] and not stars
        label, rival = f"{_title(night)}, {state}", portrait(night.rivals[0])
        return Stop(night.key, label, night.picture, rival, stars, is_open, is_next)

    return [stop(night) for night in NIGHTS]


def stars_in_words(stars: int, most: int = STARS * len(NIGHTS)) -> str:
    return _("{stars} of {most} stars", stars=stars, most=most)


def card(night: Night, progress: Progress) -> Card:
    rival = night.rivals[0]
    return Card(
        _title(night),
        (_(night.words.story), night.picture),
        introduction(rival),
        _stars(night, progress.stars(night)),
        _helping_hand(night, progress),
    )


def player_of(session: Session, book: Book) -> str | None:
    """Whom an attempt counts for; None if it is no attempt, or that player has been deleted."""
    result = night_of(session.match) and book.counted(session)
    return result.seats[PERSON].name if result else None


def ending(end: Ending, session: Session, book: Book) -> tuple[Ending, list[Star]]:
    """A night ends with the stars of this attempt, or with a tip; and it leads on."""
    night, name = night_of(session.match), player_of(session, book)
    if night is None or name is None:
        return end, []
    earned, progress = night.earned(session.match), Progress(name, book.results())
    onward = progress.open[NIGHTS.index(night) + 1 :][:1]
    buttons = [Button("night", _("Next night"), "next", argument=one.key) for one in onward]
    again = Button("attempt", _("Play again") if earned else _("Try again"), "replay")
    buttons.insert(len(buttons) if earned else 0, again._replace(argument=night.key))
    buttons += [Button("journey", _("Map"), "route"), Button("review", _("Review"), "chart")]
    buttons[0] = buttons[0]._replace(style="primary")
    end = end._replace(
        title=_("The sun is up!") if earned and night is NIGHTS[-1] else end.title,
        best_moment=None,
        kind_words=end.kind_words + [(_(night.words.tip), "lantern")] * (not earned),
        helping_hand=_helping_hand(night, progress),
        buttons=buttons,
    )
    return end, _stars(night, earned) if earned else []


def title_of(match: Match) -> str | None:
    night = night_of(match)
    return _title(night) if night else None


def _title(night: Night) -> str:
    return _("Night {number}: {title}", number=NIGHTS.index(night) + 1, title=night.title)


def _stars(night: Night, earned: Collection[int]) -> list[Star]:
    pictures = ["trophy", *(extra.picture for extra in night.extras)]
    return [Star(goal, pictures[n], n in earned) for n, goal in enumerate(night.goals)]


def _helping_hand(night: Night, progress: Progress) -> tuple[Button, str] | None:
    hand = GAMES[night.deal.game].variants.helping_hand
    if not (hand and progress.needs_help(night)):
        return None
    label = _("Try with a helping hand")
    offer = Button("attempt-helped", label, argument=night.key, pictures=("helping-hand",))
    return offer, _(hand.label)
