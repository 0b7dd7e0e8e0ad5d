"""Looking ahead: each action is played out in the same samples of what the seat cannot know."""

from collections.abc import Sequence
from math import fsum

from gloaming.core.chance import Chance
from gloaming.core.game import State
from gloaming.core.judging import PLAYOUT, SEARCH, Judge, Thought, best_first

FINALISTS = 3
CLOSE = 0.04  # In chance to win: an action further behind is no finalist.


class Search:
    """Of one decision. `state` is a sample, and is not changed."""

    def __init__(self, judge: Judge, state: State, chance: Chance) -> None:
        self.judge = judge
        self.state = state
        self.seat = state.to_move
        self.chance = chance

    def best(self, work: int = 1) -> Thought[str]:
        breadth, playouts, outcomes = self.judge.effort(self.state)
        actions = (yield from self.judge.ranked(self.state, SEARCH, self.chance))[:breadth]
        if len(actions) == 1:
            return actions[0]
        if playouts:
            return (yield from self._best_in_samples(actions, playouts * work))
        return (yield from self._best_over_dice(actions, outcomes, work))

    def _best_in_samples(self, actions: list[str], playouts: int) -> Thought[str]:
        """Successive halving: the better half of the actions goes on to further samples."""
        rounds = (len(actions) - 1).bit_length()
        totals = dict.fromkeys(actions, 0.0)
        for _round in range(rounds):
            samples = max(1, playouts // rounds // len(totals))
            values = yield from self.appraise(list(totals), samples)
            totals = {action: total + values[action] * samples for action, total in totals.items()}
            kept = best_first(totals)[: (len(totals) + 1) // 2]
            totals = {action: totals[action] for action in kept}
        return next(iter(totals))

    def _best_over_dice(self, actions: list[str], rolls: Sequence[int], work: int) -> Thought[str]:
        """Expectimax: the best few lines go on through the next roll and the reply to it."""
        lines: dict[float, tuple[str, State]] = {}  # One of each worth: the rest are much alike.
        for action in actions:
            end = yield from self._play_out(self.state, action)
            lines.setdefault(self.judge.worth(end, self.seat), (action, end))
        worths = sorted(lines, reverse=True)[: FINALISTS * work]
        worths = [worth for worth in worths if worth > worths[0] - CLOSE * work]
        if len(worths) == 1:
            return lines[worths[0]][0]
        values = {}
        for worth in worths:
            action, end = lines[worth]
            values[action] = (yield from self._expect(end, rolls)) if end.chances() else worth
        return best_first(values)[0]

    def _expect(self, node: State, outcomes: Sequence[int]) -> Thought[float]:
        worths = []
        for outcome in outcomes:
            rolled = node.copy()
            rolled.resolve(outcome)
            reply = (yield from self.judge.ranked(rolled, PLAYOUT, self.chance))[0]
            worths.append(self.judge.worth((yield from self._play_out(rolled, reply)), self.seat))
        return fsum(worths) / len(worths)

    def appraise(self, actions: Sequence[str], samples: int) -> Thought[dict[str, float]]:
        """Each action's mean worth. All meet the same luck, so that few samples tell them apart."""
        worths: dict[str, list[float]] = {action: [] for action in actions}
        for _sample in range(samples):
            world = self.state.copy()
            world.redeal(self.seat, self.chance)
            self.judge.imagine(world, self.seat, self.chance)
            luck = self.chance.next_seed()
            for action in actions:
                end = yield from self._play_out(world, action, luck)
                worths[action].append(self.judge.worth(end, self.seat))
        return {action: fsum(values) / samples for action, values in worths.items()}

    def _play_out(self, start: State, action: str, luck: int = 0) -> Thought[State]:
        """Everyone takes the best at a quick look, to the end of the judge's stage."""
        yield
        judge, state, chance = self.judge, start.copy(), Chance(luck)
        stage = judge.stage(state)
        state.apply(action)
        while not state.winners and judge.stage(state) == stage:
            state.apply((yield from judge.ranked(state, PLAYOUT, chance))[0])
        return state
