"""Looking ahead: each action is played out in the same samples of what the seat cannot know."""

from collections.abc import Sequence
from math import fsum
from typing import Any

from gloaming.core.evaluation import PLAYOUT, SEARCH, Effort, Evaluator, SlicedTask, best_first
from gloaming.core.rng import Rng
from gloaming.core.state import State

FINALISTS = 12
CLOSE = 0.03  # In chance to win: an action further behind is no finalist.
FIRST_LOOK = 12  # How many rolls a line's worth before the roll counts for.


class Search:
    """Of one decision. `state` is a sample, and is not changed."""

    def __init__(self, evaluator: Evaluator[Any], state: State, rng: Rng) -> None:
        self.evaluator = evaluator
        self.state = state
        self.seat = state.to_move
        self.rng = rng
        self._samples = 0

    def best(self, work: int = 1) -> SlicedTask[str]:
        effort = self.evaluator.effort(self.state)
        actions = (yield from self.evaluator.ranked(self.state, SEARCH, self.rng))[: effort.actions]
        if len(actions) == 1:
            return actions[0]
        if effort.playouts:
            return (yield from self._best_in_samples(actions, effort.playouts * work))
        return (yield from self._best_over_dice(actions, effort, work))

    def _best_in_samples(self, actions: list[str], playouts: int) -> SlicedTask[str]:
        """Successive halving: the better half of the actions goes on to further samples."""
        rounds = min((len(actions) - 1).bit_length(), playouts)
        totals = dict.fromkeys(actions, 0.0)
        for _round in range(rounds):
            samples = max(1, playouts // rounds // len(totals))
            values = yield from self.appraise(list(totals), samples)
            totals = {action: total + values[action] * samples for action, total in totals.items()}
            kept = best_first(totals)[: (len(totals) + 1) // 2]
            totals = {action: totals[action] for action in kept}
        return next(iter(totals))

    def _best_over_dice(self, actions: list[str], effort: Effort, work: int) -> SlicedTask[str]:
        """Expectimax: the best few lines go on through the next roll and the reply to it.

        After a third of the rolls, only the best third of them goes on.
        """
        lines: dict[float, tuple[str, State]] = {}  # One of each worth: the rest are much alike.
        for action in actions:
            end = yield from self._play_out(self.state, action)
            lines.setdefault(self._worth(end, effort), (action, end))
        worths = sorted(lines, reverse=True)[: FINALISTS * work]
        worths = [worth for worth in worths if worth > worths[0] - CLOSE * work]
        rolls = effort.outcomes or range(max(end.chances() for _action, end in lines.values()))
        totals, count = {worth: worth * FIRST_LOOK for worth in worths}, FIRST_LOOK
        for batch in (rolls[: len(rolls) // 3], rolls[len(rolls) // 3 :]):
            if len(worths) == 1:
                break
            for worth in worths:
                totals[worth] += yield from self._total_after(lines[worth][1], batch, effort)
            count += len(batch)
            worths = sorted(worths, key=totals.__getitem__, reverse=True)[: FINALISTS * work // 3]
            best = totals[worths[0]]
            worths = [w for w in worths if best - totals[w] < CLOSE / 2 * work * count]
        return lines[worths[0]][0]

    def _worth(self, end: State, effort: Effort) -> float:
        return (effort.worth or self.evaluator.worth)(end, self.seat)

    def _total_after(self, node: State, rolls: Sequence[int], effort: Effort) -> SlicedTask[float]:
        if not node.chances():
            return self._worth(node, effort) * len(rolls)
        worths = []
        for outcome in rolls:
            rolled = node.copy()
            rolled.resolve(outcome)
            reply = (yield from self.evaluator.ranked(rolled, effort.reply, self.rng))[0]
            end = yield from self._play_out(rolled, reply, outcome, effort.reply)
            worths.append(self._worth(end, effort))
        return fsum(worths)

    def appraise(self, actions: Sequence[str], samples: int) -> SlicedTask[dict[str, float]]:
        """Each action's mean worth. All meet the same luck, so that few samples tell them apart."""
        worths: dict[str, list[float]] = {action: [] for action in actions}
        for _sample in range(samples):
            world = self.state.copy()
            world.resample_hidden(self.seat, self.rng)
            # People and bots often do the obvious, so every other sample has them do just that.
            yield from self.evaluator.imagine(world, self.seat, self.rng, self._samples % 2 == 0)
            self._samples += 1
            luck = self.rng.next_seed()
            for action in actions:
                end = yield from self._play_out(world, action, luck)
                worths[action].append(self.evaluator.worth(end, self.seat))
        return {action: fsum(values) / samples for action, values in worths.items()}

    def _play_out(
        self, start: State, action: str, luck: int = 0, purpose: int = PLAYOUT
    ) -> SlicedTask[State]:
        """Everyone takes the best at a quick look, to the end of the evaluator's stage."""
        yield
        evaluator, state, rng = self.evaluator, start.copy(), Rng(luck)
        stage, state.is_watched = evaluator.stage(state), False
        state.apply(action)
        while not state.winners and evaluator.stage(state) == stage:
            state.apply((yield from evaluator.ranked(state, purpose, rng))[0])
        return state
