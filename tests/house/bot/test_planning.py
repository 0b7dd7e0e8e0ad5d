"""What `hard` expects of a rival, and what a search remembers."""

import gloaming
from gloaming.core.evaluation import PLAYOUT, run_to_end
from gloaming.core.rng import Rng
from gloaming.house.bot import evaluator
from tests.bots.matches import choices, played


def test_the_obvious_plan_is_the_one_that_normal_makes():
    planning = [m for m in choices(played("haunting-house", seed=2)) if m.state.phase == "plan"]
    assert planning
    for match in planning:
        state = match.state.copy()
        run_to_end(evaluator.imagine(state, 1 - match.to_move, Rng(1), obvious=True))
        plan = run_to_end(evaluator.ranked(state, PLAYOUT, Rng(1)))
        assert plan == [gloaming.bot("normal", 1).choose(match)]


def test_remembered_choices_change_no_choice(monkeypatch):
    class Forgetful(dict):
        def get(self, key):
            return None

    matches = choices(played("second-story", seed=3))[20:60:10]
    remembering = [gloaming.bot("hard", 1).choose(match) for match in matches]
    monkeypatch.setattr(evaluator, "_known_choices", Forgetful())
    monkeypatch.setattr(evaluator, "_known_worths", Forgetful())
    assert [gloaming.bot("hard", 1).choose(match) for match in matches] == remembering
