"""How strong a player is at a game, and which rival is a match for them.

A rating is never stored. It follows from the results, so it merges as they do.
"""

from collections.abc import Iterable, Sequence
from math import log

from gloaming.core.record import LADDER
from gloaming.core.rivals import RIVALS
from gloaming.session.players.results import Result

# Elo ratings of the four levels, and of the rivals. `docs/journey.md` says how they were found.
_MEASURED = {
    "nachtwacht": ((0, 355, 720, 1080), (0, 160, 285, 400, 560, 700, 880, 1080)),
    "haunting-house": ((0, 260, 445, 880), (0, 80, 190, 250, 320, 460, 590, 880)),
    "second-story": ((0, 365, 610, 1100), (0, 120, 260, 340, 420, 590, 800, 1100)),
}
RATINGS = {
    game: dict(zip((*LADDER, *RIVALS), (*levels, *rivals), strict=True))
    for game, (levels, rivals) in _MEASURED.items()
}
_LAST_GAMES = 16  # People get better.
_SPREAD = 800  # Of newcomers' ratings, round `easy`. With less, the strong climb too slowly.

Duel = tuple[int, bool]  # The opponent's rating, and whether the player won.


def chance(own: float, other: float) -> float:
    return float(1 / (1 + 10 ** ((other - own) / 400)))


def rating(duels: Sequence[Duel]) -> int:
    """The likeliest one, given the last games."""

    def likelihood(own: int) -> float:
        chances = (chance(own, o) if won else chance(o, own) for o, won in duels[-_LAST_GAMES:])
        return sum(map(log, chances)) - (own / _SPREAD) ** 2 / 2

    return max(range(-200, 1500, 10), key=likelihood)


def duels_of(name: str, game: str, results: Iterable[Result]) -> list[Duel]:
    """Against one computer player, oldest first. A night does not count: its odds are uneven."""
    ratings, duels = RATINGS[game], []
    for result in sorted(results, key=lambda result: (result.order, result.id)):
        if result.game == game and result.is_finished and not result.night:
            own = [seat for seat in result.seats if seat.is_of(name)]
            bots = [seat for seat in result.seats if seat.kind in ratings]
            if own and bots and len(result.seats) == 2:
                duels.append((ratings[bots[0].kind], own[0].won))
    return duels


def even_rival(game: str, duels: Sequence[Duel]) -> str:
    own = rating(duels)
    return min(RIVALS, key=lambda rival: abs(RATINGS[game][rival] - own))


def rival_for(name: str, game: str, results: Iterable[Result]) -> str:
    return even_rival(game, duels_of(name, game, results))


def met(results: Iterable[Result]) -> set[str]:
    """The rivals who have sat at a table of this device."""
    return {seat.kind for result in results for seat in result.seats if seat.kind in RIVALS}
