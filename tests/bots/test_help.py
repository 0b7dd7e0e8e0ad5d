"""Hints and the review."""

import pytest

import gloaming
from gloaming.bots import review
from gloaming.bots.hints import suggest
from gloaming.bots.review import standings, turning_points
from gloaming.core.evaluation import run_to_end
from gloaming.games import GAMES
from tests.bots.matches import choices, one_of_each_kind, played
from tests.house.houses import doors, house
from tests.nachtwacht.cubes import cube_turn, hero_turn


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_legal_and_gives_no_secret_away(game):
    for match in one_of_each_kind(played(game, seed=3))[::2]:
        advice = run_to_end(suggest(match))
        assert advice.action in match.legal_actions()
        assert run_to_end(suggest(match.sample(match.to_move, 1))) == advice


@pytest.mark.parametrize(
    ("match", "reason"),
    [
        (hero_turn(1, monsters={"Tc4": 5, "Ue5": 3}), "Keelin captures a monster worth 5 points."),
        (hero_turn(1, monsters={"Tc4": 5}), "Keelin captures the last monster and wins."),
        (
            cube_turn("tilt", heroes=["Ta1", "Sb2"], monsters={"Sb3": 5, "Tb1": 5}),
            "Vladimir ends up under the cube, and cannot walk there.",
        ),
        (cube_turn("blank"), "There is no other choice."),
        (house("move1", pawns=["Gf6", "Ga1"]), "Player 1 can then step out and win."),
        (
            house("move1", pawns=["Gc3", "Gd4"]),
            "The way out for Player 1 is then 6 steps, instead of 7 steps.",
        ),
        (
            house("turn90", "move2", pawns=["Ga1", "Ge6"], tiles={"Gf6": doors("WE")}),
            "The way out for Player 2 is then 2 steps and 2 walls, instead of 2 steps.",
        ),
        (
            house([], [], pawns=["Gf5", "Ga1"], phase="plan"),
            "If nobody gets in the way, these cards take Player 1 out of the house.",
        ),
    ],
)
def test_a_hint_names_what_the_action_does(match, reason):
    assert run_to_end(suggest(match)).reason == reason


@pytest.mark.parametrize("game", GAMES)
def test_standings_are_chances_that_end_with_the_result(game):
    match = played(game, players=3)
    chances = run_to_end(standings(match))
    assert len(chances) == len(match.history)
    assert all(min(step) >= 0 and sum(step) == pytest.approx(1) for step in chances)
    assert tuple(seat for seat in range(3) if chances[-1][seat]) == match.result.winners


@pytest.mark.parametrize("game", GAMES)
def test_turning_points_are_the_seats_own_choices_and_the_worst_comes_first(game, monkeypatch):
    monkeypatch.setattr(review, "MOST_SKIMMED", 30)
    monkeypatch.setattr(review, "MOST_STUDIED", 3)
    match, progress = played(game, "easy", seed=2), []

    def watched():
        task = turning_points(match, [1])
        try:
            while True:
                progress.append(next(task))
        except StopIteration as end:
            return end.value

    points = watched()
    assert progress == sorted(progress) and (progress[0], progress[-1]) == (0, 1)
    assert 1 <= len(points) <= 3
    assert points == sorted(points, key=lambda point: -point.loss)
    for step, seat, action, better, loss, chance, reason in points:
        assert reason.endswith(".") and round(100 * chance) > round(100 * (chance - loss)) >= 0
        before = match.until(step)
        assert (seat, before.to_move, action) == (1, 1, match.actions[step])
        assert better != action and better in before.legal_actions() and 0 < loss <= 1


def test_the_review_finds_a_missed_win():
    match = hero_turn(1, monsters={"Tc4": 5}, heroes=["Tc3", "Tb5"])
    match.play("hero Tc2")
    [point] = run_to_end(turning_points(match, [0]))
    assert (point.ply, point.better) == (0, "hero Tc4") and point.loss > 0.3
    assert run_to_end(turning_points(match, [1])) == []


def test_the_review_of_a_long_game_is_of_its_end(monkeypatch):
    monkeypatch.setattr(review, "MOST_SKIMMED", 10)
    match = played("haunting-house", "random")
    points = run_to_end(turning_points(match, [0, 1]))
    assert points and min(point.ply for point in points) >= len(choices(match)[-10].actions)


def test_a_match_without_choices_has_no_turning_points():
    assert run_to_end(turning_points(gloaming.new_match("nachtwacht"), [0, 1])) == []


def test_the_review_looks_past_an_end_that_was_decided_long_before(monkeypatch):
    monkeypatch.setattr(review, "MOST_SKIMMED", 1)
    monsters = {"Tc4": 5, "Ub2": 1}
    match = hero_turn(1, monsters=monsters, heroes=["Tc3", "Tb5"])
    match.play("hero Tc4")
    while len(match.actions) < 20:
        match.play(next(a for a in match.legal_actions() if not a.startswith("hero Ub2")))
    assert run_to_end(review._choices(match, [0], 0)) == [0]
