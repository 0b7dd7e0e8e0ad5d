"""What the review says and offers."""

import re
from functools import cache

import pytest

import gloaming
from gloaming.presenters.review import Review
from gloaming.presenters.table import Place
from gloaming.session.session import Session
from tests.presenters.sitting import GAMES, LANGUAGES, FakeDevice, Sitting, sentences, sit, speaking

each_game = pytest.mark.parametrize("game", GAMES)


@cache
def finished(game):
    return sit(game, "here", "casual", seed=2).play().session.link()


def review(game, ply=0):
    session = Session(gloaming.open_link(finished(game)))
    return Sitting(Review(FakeDevice(), session, Place("resume", "", "key", "link"), ply, {}))


@each_game
def test_it_steps_from_the_start_to_the_result(game):
    sitting = review(game)
    sitting.presenter.work = None
    assert sitting.table.prompt[0].startswith("The game begins")
    for stop in range(1, sitting.table.panel.stops):
        assert sitting.labels == ["Play on from here"]
        assert sitting.run("step", "1").table.act and sitting.wait().table.panel.stop == stop
    assert sitting.labels == ["Result"] and not sitting.run("step", "1").table.act
    assert sitting.presenter.place == ("review", str(sitting.session.count), "key", "link")
    assert sitting.run("scrub", "2").table.panel.stop == 2


@each_game
@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_sentence_stays_english(game, language):
    def said():
        sitting = review(game)
        sitting.presenter.work = None
        tables = [sitting.table, *(sitting.run("step", "1").wait().table for _ in range(12))]
        return {sentence for table in tables for sentence in sentences(table)}

    finished(game)
    with speaking(language):
        translated = said()
    assert not translated & said()


def test_a_tips_tick_stays_on_the_move_that_its_reason_is_about():
    sitting = review("nachtwacht").wait()
    assert "chances to win" in sitting.table.note.legend[0] and sitting.table.panel.tips
    better = sitting.run("turning-point", "0").choice.ticked
    assert better == sitting.table.hint.action and "Why it is better" in sitting.table.prompt[0]
    other = next(key for key in sitting.choice.options() if key != sitting.choice.armed)
    assert sitting.touch(other).choice.ticked == better
    assert "Play on from here" in sitting.table.note.remark[0]
    assert sitting.run("act-out", "played").table.act and sitting.wait().choice.ticked == better


@each_game
def test_every_tip_shows_its_cost_and_the_dice_and_says_whose_move_it_was(game):
    sitting = review(game).wait()
    assert sitting.table.panel.tips
    for index in range(len(sitting.table.panel.tips)):
        table = sitting.run("turning-point", str(index)).table
        better, played = map(int, re.findall(r"(\d+)%", table.note.legend[0]))
        assert better > played and table.scene.names[table.scene.chooser] in table.note.legend[0]
        assert "you" not in table.prompt[0].lower()
        assert len(table.panel.dice) == (3 if game == "nachtwacht" else 0)


def test_playing_on_starts_another_game_from_that_stop():
    sitting = review("haunting-house", 9).press("Play on from here")
    ((command, branch),) = sitting.device.ran
    assert command == "start-game" and 0 < branch.count <= 9
    assert branch.match.record.identity() != sitting.session.match.record.identity()
