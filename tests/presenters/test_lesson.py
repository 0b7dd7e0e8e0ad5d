"""What the coach says and offers."""

import pytest

from gloaming.core.i18n import _
from gloaming.games import GAMES
from gloaming.presenters.lesson import LessonPlay
from tests.presenters.sitting import LANGUAGES, FakeDevice, Sitting, speaking


def take(sitting):
    while cue := sitting.wait().session.cue:
        table = sitting.table
        assert table.prompt[0] == _(cue.sentence) and table.panel.done == table.panel.number
        if table.buttons and table.buttons[-1].command == "go-on":
            sitting.press()
        elif table.turn == "ask":
            sitting.presenter.speak(table.scene.speakers[0])
            sitting.draw()
        else:
            assert bool(table.hint) != cue.unaided and ("hint" in table.tools) == cue.unaided
            assert table.pointing == ("arrow", cue.action)
            sitting.pick(cue.action)
    return sitting


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_course_leads_from_lesson_to_lesson_and_remembers_how_far_it_got(game, language):
    device, lessons = FakeDevice(), GAMES[game].lessons()
    with speaking(language):
        for number, lesson in enumerate(lessons):
            sitting = take(Sitting(LessonPlay(device, game)))
            assert sitting.table.panel == (_(lesson.title), number, number + 1, len(lessons))
            assert sitting.table.prompt[0] == _(lesson.praise) and sitting.table.cheer
            assert not any(t.note.recap or t.speech or "undo" in t.tools for t in sitting.tables)
            sitting.press()
    assert len(device.shown) == len(lessons) - 1 and device.ran == [("graduate", game)]
    assert not device.saves.all_keys()


def test_a_move_that_does_not_help_is_answered_with_the_one_that_does():
    device = FakeDevice()
    lessons = [Sitting(LessonPlay(device, "nachtwacht", number)).wait() for number in range(3)]
    sitting = next(one for one in lessons if not one.session.cue.any_will_do)
    cue = sitting.session.cue
    sitting.pick(next(action for action in sitting.table.scene.actions if action != cue.action))
    assert "does not help" in sitting.table.note.remark[0] and sitting.choice.ticked == cue.action


def test_only_the_coach_is_read_aloud_and_a_missing_voice_is_explained():
    sitting = Sitting(LessonPlay(FakeDevice(), "nachtwacht"))
    sitting.device.has_voice = False
    assert "no voice" in sitting.run("read-aloud").table.note.remark[0]
    tables = take(sitting).tables[1:]
    assert all(table.reads_aloud for table in tables)
    assert not any(table.speech for table in tables if table.act)
    assert all(table.speech == table.prompt[:1] for table in tables if table.turn == "choose")


def test_no_arrow_invites_anyone_to_confirm_a_move_that_does_not_help():
    sitting = Sitting(LessonPlay(FakeDevice(), "second-story")).wait()
    right = sitting.choice.keys_towards(sitting.session.cue.action)
    table = sitting.touch(next(key for key in sitting.choice.options() if key not in right)).table
    assert table.pointing is None and "does not help" in table.note.legend[0]
