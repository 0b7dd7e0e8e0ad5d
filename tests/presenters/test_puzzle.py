"""What a puzzle says and offers."""

from datetime import date
from functools import cache

import pytest

from gloaming.core.evaluation import run_to_end
from gloaming.presenters.puzzle import PuzzlePlay
from gloaming.puzzles import make
from gloaming.session.players.entries import PuzzleName
from tests.presenters.sitting import GAMES, LANGUAGES, FakeDevice, Sitting, sentences, speaking

DAY = date(2026, 3, 1)
each_game = pytest.mark.parametrize("game", GAMES)


@cache
def puzzle_of(game):
    return run_to_end(make(game, DAY, 1))


def sit(game, is_young=False):
    name = PuzzleName(game, DAY, 1)
    return Sitting(PuzzlePlay(FakeDevice(), name, puzzle_of(game), DAY, is_young)).wait()


def solve(sitting):
    while sitting.wait().table.turn == "choose":
        sitting.pick(sitting.session.next_good_action())
    return sitting


def fail(sitting, game):
    good = {action for line in puzzle_of(game).solutions for action in line}
    while sitting.wait().table.turn == "choose":
        sitting.pick(min(sitting.table.scene.actions, key=lambda action: action in good))
    return sitting


@each_game
def test_a_solved_puzzle_is_recorded_and_praised_once(game):
    sitting = solve(sit(game))
    assert (sitting.table.prompt[0], sitting.labels) == ("Solved!", ["Next"])
    assert str(sitting.presenter.name) in sitting.device.book.solver().solved
    sitting.presenter.refresh()
    assert sitting.wait().device.ran == [("result",)]
    assert sitting.presenter.how_it_went() == "I solved it in 1 try."


@each_game
def test_a_failed_try_says_why_and_counts(game):
    sitting = fail(sit(game), game)
    assert sitting.labels == ["Try again"] and not sitting.device.book.solver().solved
    assert solve(sitting.press()).presenter.how_it_went() == "I solved it in 2 tries."


@each_game
def test_help_comes_in_words_then_as_a_move_and_the_solution_earns_nothing(game):
    sitting = sit(game).run("hint")
    assert sitting.table.note.remark and not sitting.table.hint and sitting.labels == ["Solution"]
    assert sitting.run("hint").table.hint.action == sitting.session.next_good_action()
    sitting.run("show-solution").wait()
    assert sitting.table.prompt[0] == "That is how it is done. Now you!"
    assert not sitting.device.book.solver().solved and "hint" not in sitting.table.tools


@each_game
def test_a_young_solver_hears_the_goal_and_is_not_pointed_to_the_answer(game):
    table = sit(game, is_young=True).table
    assert table.speech == (table.panel.sentence, table.prompt[0])
    assert table.pointing == ("hand", None) and not sit(game).table.speech


@each_game
@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_sentence_stays_english(game, language):
    def said():
        tables = solve(fail(sit(game).run("hint"), game).press()).tables
        return {text for table in tables for text in [*sentences(table), table.panel.sentence]}

    with speaking(language):
        translated = said()
    assert not translated & said()
