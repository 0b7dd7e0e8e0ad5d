"""Looking ahead: each action is played out in the same samples of what the seat cannot know."""

from collections.abc import Sequence
from math import fsum

from gloaming.core.chance import Chance
from gloaming.core.game import State
from gloaming.core.judging import PLAYOUT, SEARCH, Judge, Thought, best_first


class Search:
    """Of one decision. `state` is a sample, and is not changed."""

    def __init__(self, judge: Judge, state: State, chance: Chance) -> None:
        self.judge = judge
        self.state = state
        self.seat = state.to_move
        self.chance = chance

    def best(self, work: int = 1) -> Thought[str]:
        """Successive halving: the better half of the actions goes on to further samples."""
        breadth, playouts = self.judge.effort(self.state)
        actions = (yield from self.judge.ranked(self.state, SEARCH, self.chance))[:breadth]
        if len(actions) == 1:
            return actions[0]
        if not playouts:
            return best_first((yield from self.appraise(actions, 1)))[0]
        rounds = (len(actions) - 1).bit_length()
        totals = dict.fromkeys(actions, 0.0)
        for _round in range(rounds):
            samples = max(1, playouts * work // rounds // len(totals))
            values = yield from self.appraise(list(totals), samples)
            totals = {action: total + values[action] * samples for action, total in totals.items()}
            kept = best_first(totals)[: (len(totals) + 1) // 2]
            totals = {action: totals[action] for action in kept}
        return next(iter(totals))

    def appraise(self, actions: Sequence[str], samples: int) -> Thought[dict[str, float]]:
        """Each action's mean worth. All meet the same luck, so that few samples tell them apart."""
        outcomes: dict[str, list[float]] = {action: [] for action in actions}
        for _sample in range(samples):
            world = self.state.copy()
            world.redeal(self.seat, self.chance)
            self.judge.imagine(world, self.seat, self.chance)
            luck = self.chance.next_seed()
            for action in actions:
                yield
                outcomes[action].append((yield from self._play_out(world, action, Chance(luck))))
        return {action: fsum(values) / samples for action, values in outcomes.items()}

    def _play_out(self, world: State, action: str, chance: Chance) -> Thought[float]:
        judge, state = self.judge, world.copy()
        stage = judge.stage(state)
        state.apply(action)
        while not state.winners and judge.stage(state) == stage:
            state.apply((yield from judge.ranked(state, PLAYOUT, chance))[0])
        return judge.worth(state, self.seat)
