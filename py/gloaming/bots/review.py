"""Looking back on a game: who was ahead, and which choices mattered. All of it is an estimate."""

from collections.abc import Collection, Generator
from typing import NamedTuple, TypeVar

from gloaming.bots.players import known_to_mover
from gloaming.bots.search import Search
from gloaming.core.evaluation import QUICK, SlicedTask, best_first
from gloaming.core.i18n import N_, _
from gloaming.core.match import Match

T = TypeVar("T")

SEED = 0  # Fixed, so that a game's review is the same each time.
MOST_SKIMMED = 150
MOST_STUDIED = 8
MOST_TOLD = 3
SKIMMING_SAMPLES, STUDYING_SAMPLES = 8, 64  # Divided by the seats, which lengthen a playout.
SMALLEST_LOSS = 0.02
SKIMMING_SHARE = 0.4  # Of the progress.


class TurningPoint(NamedTuple):
    ply: int  # In `match.history`, of the state before the choice.
    seat: int
    played: str
    better: str
    loss: float  # In chance to win.
    chance: float  # With the better action.
    reason: str = ""  # What the better action achieves that the one played does not.

    def cost(self, name: str) -> str:
        text = N_("The computer gives {name} {better}% to win with it, and {played}% as played.")
        better = round(100 * self.chance)
        return _(text, name=name, better=better, played=round(100 * (self.chance - self.loss)))


def standings(match: Match) -> SlicedTask[list[list[float]]]:
    """For each ply of the history, each seat's chance to win."""
    evaluator, chances = match.record.game.evaluator(), []
    for ply in match.history.copy():
        chances.append(evaluator.win_chances(ply.state))
        yield
    return chances


def turning_points(
    match: Match, seats: Collection[int], since: int = 0
) -> Generator[float, None, list[TurningPoint]]:
    """The choices of `seats` that cost most, the worst first. Yields its progress, from 0 to 1."""
    match = match.copy()
    plies = yield from _reporting(_choices(match, seats, since), 0)
    suspects = []
    for done, ply in enumerate(plies):
        progress = SKIMMING_SHARE * done / len(plies)
        suspects.append((yield from _reporting(_skim(match, ply), progress)))
    suspects = _worst(suspects, MOST_STUDIED)
    points = []
    for done, suspect in enumerate(suspects):
        progress = SKIMMING_SHARE + (1 - SKIMMING_SHARE) * done / len(suspects)
        points.append((yield from _reporting(_study(match, suspect.ply), progress)))
    yield 1.0
    return _worst([point for point in points if point.reason], MOST_TOLD)


def _reporting(task: SlicedTask[T], progress: float) -> Generator[float, None, T]:
    try:
        while True:
            next(task)
            yield progress
    except StopIteration as end:
        result: T = end.value
        return result


def _worst(points: list[TurningPoint], most: int) -> list[TurningPoint]:
    costly = [point for point in points if point.loss >= SMALLEST_LOSS]
    return sorted(costly, key=lambda point: -point.loss)[:most]


def _choices(match: Match, seats: Collection[int], since: int) -> SlicedTask[list[int]]:
    """The plies at which `seats` had a choice that could matter; of a long game, the last ones."""
    plies: list[int] = []
    is_decided = match.record.game.policy.is_decided
    for ply in reversed(range(since, len(match.history) - 1)):
        state = match.history[ply].state
        if state.to_move in seats and not is_decided(state) and len(state.legal_actions()) > 1:
            plies.append(ply)
        if len(plies) == MOST_SKIMMED:
            break
        yield
    return plies[::-1]


def _search_at(match: Match, ply: int) -> Search:
    return Search(match.record.game.evaluator(), *known_to_mover(match.until(ply), SEED))


def _skim(match: Match, ply: int) -> SlicedTask[TurningPoint]:
    search = _search_at(match, ply)
    others = yield from search.evaluator.ranked(search.state, QUICK, search.rng)
    return (yield from _compare(match, ply, search, others[:2], SKIMMING_SAMPLES))


def _study(match: Match, ply: int) -> SlicedTask[TurningPoint]:
    """The loss is measured in fresh samples: those that picked the better action flatter it."""
    search = _search_at(match, ply)
    better = yield from search.best()
    point = yield from _compare(match, ply, search, [better], STUDYING_SAMPLES)
    game, names = match.record.game, match.names
    if game.explain_tip:
        reason = yield from game.explain_tip()(search.state, point.better, point.played, names)
    else:
        reason = yield from game.explain_hint()(search.state, point.better, names)
    return point._replace(reason=reason)


def _compare(
    match: Match, ply: int, search: Search, others: list[str], samples: int
) -> SlicedTask[TurningPoint]:
    played = match.history[ply + 1].action
    actions = list(dict.fromkeys([played, *others]))
    luck_counts = search.evaluator.effort(search.state).playouts and len(actions) > 1
    values = yield from search.appraise(
        actions, samples // search.state.players if luck_counts else 1
    )
    better = best_first(values)[0]
    chance, left = (min(max(values[action], 0), 1) for action in (better, played))
    return TurningPoint(ply, search.seat, played, better, chance - left, chance)
