"""A sample of the daily puzzles, through the public API. The benchmark makes a whole year's."""

import json
from datetime import date, datetime, timedelta
from functools import cache

import pytest

import gloaming
from gloaming.games import GAMES
from gloaming.puzzles import LEVELS, make

FIRST_DAY = date(2027, 1, 1)
EVERY_KIND = [(game, level, day) for game in GAMES for level in LEVELS for day in range(3)]


@cache
def puzzle_of(game, level, day):
    return gloaming.puzzle(game, FIRST_DAY + timedelta(day), level)


def played(match, actions):
    for action in actions:
        match.play(action)
    return match


def brute_force(puzzle, match, depth):
    """Every line of at most that many actions which solves it."""
    if puzzle.solved(match):
        return [tuple(match.actions)]
    lines = []
    for action in match.legal_actions() if depth else []:
        match.play(action)
        lines += brute_force(puzzle, match, depth - 1)
        match.undo()
    return lines


def failed_tries(puzzle):
    """By lot, and by lot after each beginning of the solution."""
    for seed in range(12):
        match = played(puzzle.match, puzzle.solution[: seed % len(puzzle.solution)])
        while puzzle.outcome(match) is None:
            match.play(gloaming.bot("random", seed).choose(match))
        if not puzzle.solved(match):
            yield match


@pytest.mark.parametrize(("game", "level", "day"), EVERY_KIND)
def test_the_solution_works_and_nothing_is_hidden_or_left_to_luck(game, level, day):
    puzzle = puzzle_of(game, level, day)
    start = puzzle.match
    assert start.actions == []
    assert start.view(0) == start.position()
    assert len(puzzle.solutions) <= 6
    others = [start.sample(0, seed) for seed in range(3)]
    others += [gloaming.open_link(start.link()), gloaming.from_position(start.position())]
    for match in (start, *others):
        for action in puzzle.solution:
            assert not puzzle.solved(match)
            assert match.to_move == 0 or match.legal_actions() == [action]
            match.play(action)
        assert puzzle.solved(match)
    assert puzzle.match.actions == []


@pytest.mark.parametrize(("game", "level", "day"), EVERY_KIND)
def test_a_failed_try_is_told_why(game, level, day):
    puzzle = puzzle_of(game, level, day)
    tries = list(failed_tries(puzzle))
    assert tries
    for match in tries:
        sentence, _picture, sequel = puzzle.aim.refute(match.state, match.names)
        assert sentence.endswith((".", "!"))
        if sequel:
            state, action = sequel
            strikes = {"capture", "hit"} & {step.event.kind for step in state.trace(action)}
            assert bool(strikes) == (state.to_move != 0)  # The rival does, and the solver misses.
            assert action in state.legal_actions()
    assert puzzle.aim.hint(puzzle.solutions[0]) != puzzle.goal


# With two cards that change tiles, a search takes from seconds to minutes: the benchmark has those.
SEARCHED = [
    *[("nachtwacht", level, day) for level in LEVELS for day in range(2 + (level == 2))],
    *[(game, level, day) for game in list(GAMES)[1:] for level in (1, 2) for day in range(2)],
    ("second-story", 3, 1),
]


@pytest.mark.parametrize(("game", "level", "day"), SEARCHED)
def test_the_solver_agrees_with_brute_force(game, level, day):
    puzzle = puzzle_of(game, level, day)
    assert sorted(brute_force(puzzle, puzzle.match, len(puzzle.solution))) == sorted(
        puzzle.solutions
    )


def test_greedy_fails_on_the_cube_above_level_one():
    for level, day in [(2, 0), (2, 1), (2, 2), (3, 0), (3, 1)]:
        puzzle = puzzle_of("nachtwacht", level, day)
        first_moves = {gloaming.bot("greedy", seed).choose(puzzle.match) for seed in range(8)}
        assert first_moves.isdisjoint(solution[0] for solution in puzzle.solutions)


def test_a_win_after_the_try_or_in_another_match_solves_nothing():
    puzzle = puzzle_of("haunting-house", 1, 0)
    match = next(failed_tries(puzzle))
    while match.result is None:
        match.play(gloaming.bot("random" if match.to_move else "greedy", 1).choose(match))
    assert match.result.winners == (0,)
    assert not puzzle.solved(match)
    other = puzzle_of("haunting-house", 1, 1)
    assert not puzzle.solved(played(other.match, other.solution))


def test_no_two_are_alike():
    starts = {json.dumps(puzzle_of(*kind).match.position()) for kind in EVERY_KIND}
    assert len(starts) == len(EVERY_KIND)


def test_any_day_will_do_and_the_time_does_not_count():
    for day in (date.min, date.max):
        puzzle = gloaming.puzzle("nachtwacht", day)
        assert puzzle.solved(played(puzzle.match, puzzle.solution))
    late = gloaming.puzzle("nachtwacht", datetime(2027, 1, 1, 23, 59))
    assert late.match.link() == puzzle_of("nachtwacht", 1, 0).match.link()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("chess", FIRST_DAY), "game"),
        (("nachtwacht", "2027-01-01"), "day"),
        (("nachtwacht", FIRST_DAY, 0), "level"),
        (("nachtwacht", FIRST_DAY, True), "level"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(gloaming.BadOptions, match=f"^{cause}: expected"):
        gloaming.puzzle(*arguments)


def test_making_one_pauses_often():
    assert sum(1 for _pause in make("second-story", FIRST_DAY, 3)) > 100
