"""An exact search for every way to meet a goal, on the game's own rules."""

from typing import Any

from gloaming.core.evaluation import SlicedTask
from gloaming.core.goal import Goal, Line
from gloaming.core.state import State


def solve(goal: Goal[Any]) -> SlicedTask[list[Line]]:
    """Every solution. It stops early, once it has more than the goal allows."""
    return _solutions_from(goal, goal.start)


def _solutions_from(goal: Goal[Any], state: State) -> SlicedTask[list[Line]]:
    found: list[Line] = []
    for alike in goal.choices(state):
        ahead = after(state, alike[0])
        outcome = goal.outcome(ahead)
        if outcome is None:
            rests = yield from _solutions_from(goal, ahead)
        else:
            rests = [()] if outcome else []
        found += [(action, *rest) for action in alike for rest in rests]
        if len(found) > goal.most_solutions:
            break
    yield
    return found


def after(state: State, action: str) -> State:
    ahead = state.copy()
    ahead.apply(action)
    return ahead


def luck(start: State, solutions: list[Line]) -> float:
    """The chance that choosing each action by lot leads to a solution."""
    chance = 0.0
    for solution in solutions:
        state, ways = start, 1
        for action in solution:
            ways *= len(state.legal_actions())
            state = after(state, action)
        chance += 1 / ways
    return chance
