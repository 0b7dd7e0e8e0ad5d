"""Looking back on a game: who was ahead, and which choices mattered. All of it is an estimate."""

from collections.abc import Collection, Generator
from typing import NamedTuple, TypeVar

from gloaming.bots.players import judge_of, known_to_mover
from gloaming.bots.search import Search
from gloaming.core.judging import GLANCE, Thought, best_first
from gloaming.core.match import Match

T = TypeVar("T")

SEED = 0  # Fixed, so that a game's review is the same each time.
MOST_SKIMMED = 150
MOST_STUDIED = 6
MOST_TOLD = 3
SKIMMING_SAMPLES, STUDYING_SAMPLES = 8, 64  # Divided by the seats, which lengthen a playout.
SMALLEST_LOSS = 0.01
SKIMMING_SHARE = 0.4  # Of the progress.


class TurningPoint(NamedTuple):
    step: int  # In `match.history`, of the state before the choice.
    seat: int
    played: str
    better: str
    loss: float  # In chance to win.


def standings(match: Match) -> Thought[list[list[float]]]:
    """For each step of the history, each seat's chance to win."""
    judge, chances = judge_of(match.record.game.name), []
    for step in match.history.copy():
        chances.append(judge.win_chances(step.state))
        yield
    return chances


def turning_points(
    match: Match, seats: Collection[int], since: int = 0
) -> Generator[float, None, list[TurningPoint]]:
    """The choices of `seats` that cost most, the worst first. Yields its progress, from 0 to 1."""
    match = match.copy()
    steps = yield from _reporting(_choices(match, seats, since), 0)
    suspects = []
    for done, step in enumerate(steps):
        progress = SKIMMING_SHARE * done / len(steps)
        suspects.append((yield from _reporting(_skim(match, step), progress)))
    suspects = _worst(suspects, MOST_STUDIED)
    points = []
    for done, suspect in enumerate(suspects):
        progress = SKIMMING_SHARE + (1 - SKIMMING_SHARE) * done / len(suspects)
        points.append((yield from _reporting(_study(match, suspect.step), progress)))
    yield 1.0
    return _worst(points, MOST_TOLD)


def _reporting(thought: Thought[T], progress: float) -> Generator[float, None, T]:
    try:
        while True:
            next(thought)
            yield progress
    except StopIteration as end:
        result: T = end.value
        return result


def _worst(points: list[TurningPoint], most: int) -> list[TurningPoint]:
    costly = [point for point in points if point.loss >= SMALLEST_LOSS]
    return sorted(costly, key=lambda point: -point.loss)[:most]


def _choices(match: Match, seats: Collection[int], since: int) -> Thought[list[int]]:
    """The steps at which `seats` had a choice; of a very long game, the last ones."""
    steps: list[int] = []
    for step in reversed(range(since, len(match.history) - 1)):
        state = match.history[step].state
        if state.to_move in seats and len(state.legal_actions()) > 1:
            steps.append(step)
        if len(steps) == MOST_SKIMMED:
            break
        yield
    return steps[::-1]


def _search_at(match: Match, step: int) -> Search:
    return Search(judge_of(match.record.game.name), *known_to_mover(match.until(step), SEED))


def _skim(match: Match, step: int) -> Thought[TurningPoint]:
    search = _search_at(match, step)
    others = yield from search.judge.ranked(search.state, GLANCE, search.chance)
    return (yield from _compare(match, step, search, others[:2], SKIMMING_SAMPLES))


def _study(match: Match, step: int) -> Thought[TurningPoint]:
    """The loss is measured in fresh samples: those that picked the better action flatter it."""
    search = _search_at(match, step)
    better = yield from search.best()
    return (yield from _compare(match, step, search, [better], STUDYING_SAMPLES))


def _compare(
    match: Match, step: int, search: Search, others: list[str], samples: int
) -> Thought[TurningPoint]:
    played = match.history[step + 1].action
    actions = list(dict.fromkeys([played, *others]))
    luck_counts = search.judge.effort(search.state).playouts and len(actions) > 1
    values = yield from search.appraise(
        actions, samples // search.state.players if luck_counts else 1
    )
    better = best_first(values)[0]
    return TurningPoint(step, search.seat, played, better, min(1, values[better] - values[played]))
