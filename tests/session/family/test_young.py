"""Chores that are done for a seat, and the offer of a helping hand."""

import pytest

import gloaming
from gloaming.core.evaluation import run_to_end
from gloaming.core.match import Match
from gloaming.games import GAMES
from gloaming.presenters.young import advice
from gloaming.session import computer
from gloaming.session.family import streaks
from gloaming.session.family.table import Seat, SetUp
from gloaming.session.saving.saves import Saves
from tests.nachtwacht.cubes import cube
from tests.session.family.test_boxes import Store


@pytest.mark.parametrize("game", ["nachtwacht", "haunting-house"])
def test_chores_are_the_computers_and_undo_passes_over_them(game):
    session = SetUp(game, [Seat(young=True, chores=True), Seat(kind="easy")], {}).session(1)
    verbs, last_choice = {"choose": set(), "think": set()}, None
    while (step := session.next_step()).kind != "over":
        action = run_to_end(computer.think(session))
        if step.seat == 0 and step.kind in verbs:
            verbs[step.kind].add(action.split()[0])
            last_choice = session.count if step.kind == "choose" else last_choice
        session.play(action)
        assert session.undo_point() == last_choice
    chores = {"monster", "portal", "pass", "turn", "tiles"}
    assert verbs["think"] and verbs["think"] <= chores and not verbs["choose"] & chores


def second_story_choices(seat):
    """Plays a game in which disks are held, and stops at each choice on the board."""
    session = SetUp("second-story", [seat, Seat(kind="easy")], {}).session(0)
    while (step := session.next_step()).kind != "over":
        if step.kind == "choose":
            yield session, step
            session.choose(run_to_end(advice(session)))
        elif step.kind == "ask":
            session.go_on()
        else:
            session.play(run_to_end(computer.think(session)))


def test_advice_is_for_the_choice_on_the_screen_also_beyond_a_moment_for_disks():
    beyond = 0
    for session, step in second_story_choices(Seat(young=True)):
        assert run_to_end(advice(session)) in step.actions
        beyond += session.decision() is not session.match
    assert beyond


def test_chores_are_done_while_disks_are_held_too():
    choices = second_story_choices(Seat(young=True, chores=True))
    verbs = {step.actions[0].split()[0] for _session, step in choices}
    assert "step" in verbs and not verbs & {"turn", "tiles"}


def test_advice_outlasts_the_end_of_its_game():
    session = SetUp("haunting-house", [Seat(young=True), Seat()], {}, quick=True).session(1)
    session.lift_curtain()
    thinking, plans = advice(session), session.match.legal_actions()
    run_to_end(computer.play_out(session))
    assert run_to_end(thinking) in plans


def finished(seed, scores, **options):
    record = gloaming.new_match("nachtwacht", len(scores), seed, **options).record
    heroes = ["Ta1", "Ta2", "Ta3"][: len(scores)]
    end = cube(heroes=heroes, monsters={}, scores=scores, phase="over").state
    end.ruleset = record.ruleset()
    return Match(record, end)


def test_the_rematch_offers_a_helping_hand_once_after_three_last_places_in_a_row():
    saves = Saves(Store(), {})
    ends = [[9, 1], [9, 1], [1, 9], [9, 1], [9, 1], [9, 1], [9, 1], [1, 9], [1, 9], [1, 9]]
    matches = [finished(seed, scores) for seed, scores in enumerate(ends)]
    offers = [[streaks.offer(saves, match) for _shown in range(2)] for match in matches]
    assert offers == [[None, None]] * 5 + [[1, 1]] + [[None, None]] * 4


def test_no_helping_hand_is_offered_to_a_bot_or_twice_or_after_a_tie():
    assert streaks.last_of(finished(1, [5, 1, 9])) == 1
    assert streaks.last_of(finished(1, [9, 1], seats=["here", "easy"])) is None
    assert streaks.last_of(finished(1, [9, 1], helped=[1])) is None
    assert streaks.last_of(finished(1, [5, 5])) is None


@pytest.mark.parametrize("game", GAMES)
def test_a_rematch_adds_the_helping_hand_to_what_was_there(game):
    old = SetUp(game, [Seat(helped=True), Seat(), Seat()], {}, quick=True).session()
    new = gloaming.open_link(computer.rematch(old, helped=2).link()).position()
    assert (new["helped"], new.get("rules")) == ([0, 2], old.match.position().get("rules"))
