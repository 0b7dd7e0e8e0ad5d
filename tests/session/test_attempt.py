"""A try at a puzzle, as the page runs it."""

from datetime import date

import pytest

import gloaming
from gloaming.games import GAMES
from gloaming.session.acts import acts_of
from gloaming.session.attempt import Attempt, belongs_to_puzzle


def run(attempt, choose):
    while (step := attempt.next_step()).kind != "over":
        assert step.seat == 0 or step.kind == "now"
        attempt.play(choose(attempt) if step.kind == "choose" else step.actions[0])
    return attempt


@pytest.mark.parametrize("game", GAMES)
def test_hints_and_the_demonstration_solve_it_and_a_wrong_try_ends(game):
    puzzle = gloaming.puzzle(game, date(2027, 1, 1), 2)
    assert run(Attempt(puzzle), Attempt.next_good_action).outcome
    assert run(Attempt(puzzle, is_demonstration=True), None).match.actions == puzzle.solution

    def wrongly(attempt):
        return max(attempt.match.legal_actions(), key=lambda a: a != attempt.next_good_action())

    failed = run(Attempt(puzzle), wrongly)
    assert (failed.outcome, failed.next_good_action()) == (False, None)
    acts = filter(belongs_to_puzzle, acts_of(failed.match, range(1, failed.count + 1), 0))
    assert {act.transition.event.seat for act in acts} == {0}
    with pytest.raises(gloaming.IllegalAction):
        failed.play(failed.match.legal_actions()[0])
    failed.undo()
    assert failed.next_step().kind == "choose"
