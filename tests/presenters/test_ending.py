"""What the end screen says and offers, and the picture on it."""

from functools import cache

import pytest

import gloaming
from gloaming.core.finale import HEIGHT, WIDTH
from gloaming.presenters import ending
from gloaming.session.family.table import Seat
from gloaming.session.session import Session
from tests.catalogues import ROOT
from tests.presenters.sitting import GAMES, FakeDevice, sit

each_game = pytest.mark.parametrize("game", GAMES)


@cache
def won(game):
    sittings = (sit(game, "here", "easy", seed=seed).play() for seed in range(9))
    return next(one for one in sittings if one.session.match.result.winners == (0,))


@each_game
def test_someone_alone_is_told_you_win_and_is_shown_their_new_stickers(game):
    sitting = won(game)
    end = ending.of(sitting.session, sitting.device)
    assert end.title == sitting.table.prompt[0] == "You win!" and end.has_confetti
    assert [one.label for one in end.stickers] == ["New in your album"]
    assert [one.label for one in end.buttons] == ["Rematch", "Stronger opponent", "Review", "Home"]
    assert not end.kind_words


@each_game
def test_at_a_shared_screen_the_winner_is_named_and_a_child_is_praised(game):
    sitting = sit(game, Seat("Mia", young=True), "here").play()
    end = ending.of(sitting.session, sitting.device)
    assert next(one.name for one in end.standings if one.has_won) in end.title
    assert len(end.kind_words) == 1 and "Mia" in end.kind_words[0][0]


@each_game
@pytest.mark.parametrize("seed", range(3))
def test_the_picture_holds_the_whole_game_and_its_best_moment_happened(game, seed):
    players = (2, 3, 3 if game == "nachtwacht" else 6)[seed]
    match, bot = gloaming.new_match(game, players, seed), gloaming.bot("greedy", seed)
    while not match.result:
        match.play(bot.choose(match))
    finale = ending.of(Session(match), FakeDevice()).finale
    points = [one.centre for one in finale.figures] + [p for w in finale.ways for p in w.points]
    assert all(0 < x < WIDTH and 0 < y < HEIGHT for x, y in points)
    assert all((ROOT / f"static/art/{one.picture}.svg").exists() for one in finale.figures)
    event, state = finale.best_moment
    assert event in state.events and any(ply.state is state for ply in match.history)
    assert event.seat in match.result.winners
    if game == "nachtwacht":
        totals = [sum(gain for _due, gain in tally.gains) for tally in finale.tallies]
        assert totals == sorted(match.state.scores, reverse=True)
    else:
        (way_out,) = [one.centre for one in finale.figures if one.picture == "exit"]
        assert len(finale.ways) == players and finale.ways[-1].seat in match.result.winners
        assert finale.ways[-1].points[-1] == pytest.approx(way_out, abs=3)
