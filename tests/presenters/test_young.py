"""What a young player is shown, told and pointed to."""

import pytest

from gloaming.presenters import voices
from gloaming.presenters.voices import Voice
from gloaming.session.family.table import Seat
from tests.presenters.sitting import GAMES, LANGUAGES, sit, speaking

MIA = Seat("Mia", young=True)


@pytest.mark.parametrize("game", GAMES)
def test_every_question_is_spoken_and_pointed_at_and_nothing_else_is(game):
    for table in sit(game, MIA, "easy").play(most=200).tables:
        is_asked = table.turn in ("choose", "ask", "speak", "tap")
        assert table.speech[:1] == table.prompt[:1] * is_asked
        assert bool(table.pointing) == is_asked


@pytest.mark.parametrize("game", GAMES)
def test_dice_and_cards_wait_for_a_tap_and_are_not_logged_before_it(game):
    sitting = sit(game, MIA, "easy").play(lambda table: table.turn == "tap")
    before = sitting.table
    assert before.prompt[0].startswith("Mia, tap to") and not sitting.wait().table.act
    after = sitting.press().table
    assert after.act.transition.event.kind in ("roll", "slot")
    assert after.log.news == (*before.log.news, after.prompt)


def test_hurrying_stops_at_the_next_roll_unless_nobody_is_watching():
    for is_watched, turn in ((True, "tap"), (False, "choose")):
        sitting = sit("nachtwacht", "here", MIA)
        while sitting.session.match.to_move == 0:
            sitting.pick(sitting.session.match.legal_actions()[0])
        sitting.presenter.hurry(is_watched)
        assert sitting.draw().table.turn == turn


def test_only_the_childs_own_captures_are_cheered():
    tables = sit("nachtwacht", MIA, "easy").play().tables
    events = [(t.act.transition.event, t.cheer) for t in tables if t.act]
    assert {(event.kind, event.seat) for event, cheer in events if cheer} == {("capture", 0)}
    assert all(cheer for event, cheer in events if (event.kind, event.seat) == ("capture", 0))


def test_do_it_for_me_plays_what_the_hand_points_at():
    sitting = sit("nachtwacht", MIA, "easy").press().wait()
    pointed, count = sitting.table.pointing.action, sitting.session.count
    assert sitting.press("Do it for me").work().session.match.actions[count] == pointed


def test_a_plan_is_suggested_unless_the_child_has_begun_one():
    sitting = sit("haunting-house", MIA, "easy")
    assert sitting.wait().choice.plan and "Here is a plan" in sitting.table.speech[1]
    sitting = sit("haunting-house", MIA, "easy").touch("move1")
    assert sitting.wait().choice.cards == ["move1"]


def test_a_hint_is_spoken_with_its_move():
    sitting = sit("nachtwacht", MIA, "easy").press().wait().run("hint").wait()
    assert sitting.table.speech == (sitting.table.prompt[0], sitting.table.hint.reason)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES[1:])
def test_what_is_spoken_at_a_shared_screen_does_not_depend_on_a_secret(game, language):
    def heard(cards):
        sitting = sit(game, MIA, "here").press()
        for card in cards:
            sitting.touch(card)
        sitting.presenter.remark = f"About {cards[0]}", ""
        return [table.speech for table in sitting.draw().tables]

    with speaking(language):
        one, other = heard(["move1", "move2", "tiles", "exit"]), heard(["turn90"] * 3 + ["exit"])
    assert one == other and all(one)


def test_a_look_at_the_disks_names_none_of_them():
    sitting = sit("second-story", MIA, Seat("Bo", young=True)).play()
    looks = [table for table in sitting.tables if table.turn == "speak"]
    assert looks and all(table.speech[0].endswith("these are your disks.") for table in looks)


def voice(name, tag, uri="", is_local=True):
    return Voice(name, uri, tag, is_local, is_default=True)


@pytest.mark.parametrize("tag", ["en-US", "en_US", "eng-US-f000", "EN"])
def test_a_voice_is_found_however_its_language_is_written(tag):
    found = [voice("other", "nld-NL-f000"), voice("far", tag, is_local=False), voice("it", tag)]
    assert voices.best(found, "en", []).name == "it"
    assert voices.best(found, "hu", []) is None


def test_a_joke_voice_is_the_last_choice():
    jokes = [voice("Bad News", "en-US"), voice("Opa", "en-US", "com.apple.eloquence.en-US.Grandpa")]
    assert voices.best([*jokes, voice("Daniel", "en-GB")], "en", ["en-US"]).name == "Daniel"


def test_typed_names_can_be_left_out():
    match = sit("nachtwacht", Seat("Mia"), Seat("Mia Rose")).session.match
    said = voices.without_names("Mia, send Mia Rose home from Miami!", match)
    assert said == "Keelin, send Vladimir home from Miami!"
