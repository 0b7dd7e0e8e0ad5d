"""What follows from results and solved puzzles: wins, streaks, the album, the next level."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from gloaming.core.record import BOT_LEVELS, LADDER
from gloaming.session.players.entries import Player, folded
from gloaming.session.players.results import Result

_LAST_GAMES, _WINS_FOR_NEXT_LEVEL = 4, 3


class Score(NamedTuple):
    games: int = 0
    wins: int = 0


class Tally(NamedTuple):
    by_game: dict[str, Score]
    by_level: dict[str, Score]  # A game counts for each level and each person at its table.
    by_rival: dict[str, Score]
    stickers: Counter[str]  # In how many games each was earned.


def tally(name: str, results: Iterable[Result]) -> Tally:
    counted, spellings = Tally({}, {}, {}, Counter()), dict[str, str]()
    for result in results:
        own = [seat for seat in result.seats if seat.is_of(name)]
        counted.stickers.update({sticker for seat in own for sticker in seat.stickers})
        if not own or not result.is_finished:
            continue
        others = [seat for seat in result.seats if not seat.is_of(name)]
        rivals = {spellings.setdefault(folded(s.name), s.name) for s in others if s.name}
        for scores, keys in (
            (counted.by_game, {result.game}),
            (counted.by_level, {seat.kind for seat in others if seat.kind in BOT_LEVELS}),
            (counted.by_rival, rivals),
        ):
            for key in keys:
                games, wins = scores.get(key, Score())
                scores[key] = Score(games + 1, wins + any(seat.won for seat in own))
    return counted


def first_earned(game: Result, seat: int, results: Iterable[Result]) -> list[str]:
    """The stickers of that seat which its player had from no earlier game."""
    name, stickers = game.seats[seat].name, game.seats[seat].stickers
    if name is None:
        return []
    had = tally(name, (one for one in results if one.id != game.id and one.order <= game.order))
    return [sticker for sticker in stickers if not had.stickers[sticker]]


class Streak(NamedTuple):
    """Days in a row that each have a solved puzzle. It may have been solved on another day."""

    current: int
    best: int


def streak(player: Player, today: date) -> Streak:
    """A day counts once it has come. A clock that is set back does not take that away."""
    last = max(today.isoformat(), player.reached)
    runs: dict[int, int] = {}  # By day, the length of the run up to it.
    for day in sorted({p.day.toordinal() for p in player.puzzles() if p.day.isoformat() <= last}):
        runs[day] = runs.get(day - 1, 0) + 1
    # Today's puzzle may still be to come, and in another time zone it may be tomorrow already.
    current = max(runs.get(today.toordinal() + days, 0) for days in (-1, 0, 1))
    return Streak(current, max(runs.values(), default=0))


class Promotion(NamedTuple):
    name: str
    game: str
    level: str


def next_level(results: Iterable[Result]) -> Promotion | None:
    """For the winner of the last game, who mostly beats its level and has met no higher one."""
    games = sorted((r for r in results if r.is_finished), key=lambda result: result.order)
    if not games or not 0 <= (level := _top_level(games[-1])) < len(LADDER) - 1:
        return None
    last = games[-1]
    name = next((seat.name for seat in last.seats if seat.won and seat.kind == "here"), None)
    if name is None:
        return None
    own = [r for r in games if r.game == last.game and any(s.is_of(name) for s in r.seats)]
    recent = [result for result in own if _top_level(result) == level][-_LAST_GAMES:]
    wins = sum(any(seat.won and seat.is_of(name) for seat in result.seats) for result in recent)
    is_due = wins >= _WINS_FOR_NEXT_LEVEL and max(map(_top_level, own)) == level
    return Promotion(name, last.game, LADDER[level + 1]) if is_due else None


def _top_level(result: Result) -> int:
    """-1 without one of the ladder's bots."""
    kinds = {seat.kind for seat in result.seats}
    return max((n for n, level in enumerate(LADDER) if level in kinds), default=-1)
