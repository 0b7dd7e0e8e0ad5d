"""One night of the journey: how an attempt is dealt, and what it earns."""

from typing import Any, NamedTuple

from gloaming.core.errors import BadOptions
from gloaming.core.i18n import N_, _
from gloaming.core.match import Match
from gloaming.core.rivals import RIVALS
from gloaming.core.rng import Rng
from gloaming.core.state import Json
from gloaming.games import GAMES, from_position, new_match
from gloaming.journey.goals import PERSON, Goal

STARS = 3

_TO_WIN = {
    "nachtwacht": N_("Win: capture the monsters that are worth the most points."),
    "haunting-house": N_("Win: be the first to reach the Exit."),
    "second-story": N_("Win: be the first to reach the Exit."),
}


class Words(NamedTuple):
    """Untranslated."""

    title: str
    story: str
    tip: str  # After a loss.


class Deal(NamedTuple):
    game: str
    options: Json  # For `new_match`.
    changes: Json  # To the position that the game's own set-up gives.


class Night(NamedTuple):
    key: str  # In links and records, so it never changes.
    picture: str
    words: Words
    rivals: tuple[str, ...]  # For the seats from 1 on.
    deal: Deal
    extras: tuple[Goal, Goal]  # For the second star and the third.

    def __repr__(self) -> str:
        return f"<Night {self.key}>"

    @property
    def title(self) -> str:
        return _(self.words.title)

    @property
    def goal(self) -> str:
        return _(_TO_WIN[self.deal.game])

    @property
    def goals(self) -> list[str]:
        """One for each star."""
        return [self.goal, *(extra.in_words() for extra in self.extras)]

    def match(self, seed: int | None = None, *, helped: bool = False) -> Match:
        """A fresh attempt. Seat 0 is the person's."""
        game, options, changes = self.deal
        more: dict[str, Any] = {"helped": [PERSON]} if helped else {}
        dealt = new_match(game, 1 + len(self.rivals), seed, **options, **more)
        rng = Rng(Rng(dealt.record.seed).next_seed())
        while GAMES[game].policy.is_setting_up(dealt.state):
            dealt.play(rng.pick(dealt.legal_actions()))
        match = from_position(dealt.position() | changes, rng.next_seed())
        own = dealt.names[PERSON] if game == "nachtwacht" else N_("Explorer")
        names = [own, *(RIVALS[rival].name for rival in self.rivals)]
        return match.relabelled(names=names, seats=["here", *self.rivals], night=self.key)

    def stars(self, match: Match) -> int | None:
        """None until the attempt is decided; then 0 to 3."""
        earned = self.earned(match)
        return None if match.result is None else len(earned)

    def earned(self, match: Match) -> tuple[int, ...]:
        """Which of `goals` were met. None of them is without a win."""
        if not isinstance(match, Match) or match.record.night != self.key:
            raise BadOptions("other-night", _("That match is not an attempt at this night."))
        if PERSON not in match.state.winners:
            return ()
        return (0, *(n for n, extra in enumerate(self.extras, 1) if extra.is_met(match)))
