"""What a game at one device says and offers."""

import pytest

import gloaming
from gloaming.presenters.local import LocalPlay
from gloaming.session.saving.merge import from_link
from gloaming.session.session import Session
from tests.presenters.sitting import (
    GAMES,
    LANGUAGES,
    FakeDevice,
    Sitting,
    sentences,
    sit,
    sit_at,
    speaking,
)

TABLES = [("here", "easy"), ("here", "here", "easy")]
each_game = pytest.mark.parametrize("game", GAMES)


def is_choosing(table):
    return table.turn == "choose"


@each_game
@pytest.mark.parametrize("seats", TABLES)
def test_a_game_is_played_to_its_result_and_always_offers_a_way_on(game, seats):
    sitting = sit(game, *seats).play()
    for table in sitting.tables:
        assert table.prompt[0]
        if table.turn in ("ask", "speak", "curtain", "over"):
            assert table.buttons
        assert (table.turn == "curtain") == bool(table.curtain)
        assert ("hint" in table.tools) == bool(table.scene.actions)
    assert " win" in sitting.table.prompt[0] and sitting.labels == ["Result"]
    assert sitting.device.ran == [("result",)] and sitting.device.sounds == ["win"]
    (key,) = sitting.device.saves.all_keys()
    assert sitting.device.saves.load(key).session.match.actions == sitting.session.match.actions
    assert sitting.presenter.place.link == sitting.session.link()


@each_game
def test_every_event_is_acted_out_once_with_its_sentence_and_logged_then(game):
    sitting = sit(game, "here", "easy")
    first = sitting.session.count + 1
    acting = {id(t.act): t for t in sitting.play().tables if t.act}.values()
    history = sitting.session.match.history[first:]
    assert [t.act.transition.event.kind for t in acting] == [
        event.kind for ply in history for event in ply.state.events
    ]
    assert all(table.prompt == table.act.remark == table.log.news[-1] for table in acting)
    assert not any(table.buttons or table.scene.actions for table in acting)


@each_game
@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_sentence_stays_english(game, language):
    def said():
        tables = sit(game, "here", "here", "easy").play(most=150).tables
        return {sentence for table in tables for sentence in sentences(table)}

    with speaking(language):
        translated = said()
    assert len(translated) > 20 and not translated & said()


@each_game
def test_another_language_takes_over_in_the_middle_of_a_move(game):
    sitting = sit(game, "here", "easy").play(is_choosing)
    english = sitting.pick(sitting.table.scene.actions[0]).table
    with speaking("nl"):
        sitting.presenter.refresh()
        table = sitting.draw().table
    assert english.act and not table.act
    assert not set(table.log.earlier) & {*english.log.earlier, *english.log.news}


@pytest.mark.parametrize("game", GAMES[1:])
def test_a_shared_screen_shows_a_plan_only_behind_its_own_curtain(game):
    sitting = sit(game, "here", "here").play(lambda table: table.turn == "curtain")
    assert sitting.table.prompt[0] == "Pass the device to Ann."
    assert sitting.table.scene.viewer == -1 and not sitting.table.scene.actions
    assert sitting.press("Board").table.curtain is None and sitting.table.scene.viewer == -1
    assert sitting.press("Back").press("I am Ann").table.scene.viewer == 0
    plan = sitting.table.scene.actions[7]
    table = sitting.pick(plan).wait().press("I am Bo").table
    assert table.scene.viewer == 1 and set(table.scene.view.cards[0]) == {"hidden"}


@each_game
def test_a_reason_is_shown_only_with_its_own_move(game):
    sitting = sit(game, "here", "easy").play(is_choosing)
    hint = sitting.run("hint").wait().table.hint
    assert sitting.choice.ticked == hint.action and sitting.table.note.remark[0].endswith(
        hint.reason
    )
    own = sitting.choice.keys_towards(hint.action) if sitting.choice.options() else []
    others = [key for key in sitting.choice.options() if key not in own] or sitting.choice.cards
    assert sitting.touch(others[0]).table.note.remark is None
    assert sitting.run("hint").wait().table.note.remark[0].endswith(hint.reason)
    assert sitting.choice.ticked == hint.action


@each_game
def test_every_hint_names_its_move(game):
    sitting, kinds = sit(game, "here", "easy"), set()
    while len(kinds) < 3:
        table = sitting.play(is_choosing).run("hint").wait().table
        hint, said = table.hint, f"{table.prompt[0]} {table.note.remark[0]}"
        assert hint.in_words.rstrip(".") in said or sitting.choice.can_go_back
        kinds.add(hint.action.split()[0])
        sitting.pick(hint.action).wait()


def test_a_hint_that_is_let_go_of_names_its_move():
    sitting = sit("nachtwacht", "here", "easy").run("hint").wait()
    sitting.choice.back()
    hint, said = sitting.table.hint, sitting.draw().table.note.remark[0]
    assert said.startswith(hint.in_words.rstrip(".")) and said.endswith(hint.reason)


def test_a_switch_does_not_cancel_a_hint_that_is_being_worked_out():
    sitting = sit("nachtwacht", "here", "easy").run("hint")
    sitting.device.settings["aids"] = True
    sitting.presenter.refresh()
    assert sitting.wait().table.hint and sitting.table.scene.aids


def test_a_move_ends_a_hint_that_is_being_worked_out():
    sitting = sit("nachtwacht", "here", "here").run("hint")
    table = sitting.pick(sitting.table.scene.actions[0]).wait().table
    assert table.hint is None and table.note.remark is None


def test_back_and_confirm_come_with_a_half_made_choice():
    sitting = sit("nachtwacht", "here", "easy")
    assert sitting.labels == []
    assert sitting.touch(sitting.choice.options()[0]).labels == ["Back", "Confirm"]


@each_game
def test_a_refusal_says_why_and_changes_nothing(game):
    sitting = sit(game, "here", "easy").play(is_choosing)
    before = sitting.session.link()
    assert "nonsense" in sitting.pick("nonsense").table.note.remark[0]
    assert sitting.device.sounds == ["no"] and sitting.session.link() == before


def test_undo_asks_before_it_crosses_a_roll():
    sitting = sit("nachtwacht", "here", "here")
    assert "undo" not in sitting.table.tools
    count = sitting.play(lambda table: table.scene.view.turn == 1).session.count
    sentence, take_back = sitting.run("undo").device.asked
    assert "You have already seen" in sentence and sitting.session.count == count
    take_back()
    assert sitting.draw().table.scene.chooser == 0 and sitting.session.count < count


def test_undo_does_not_name_what_the_board_has_yet_to_show():
    sitting = sit("nachtwacht", "here", "here").play(lambda t: t.scene.view.phase == "cube")
    count = sitting.session.count
    sitting.pick(sitting.session.match.legal_actions()[0])
    assert sitting.session.undo_would_unsee() and sitting.table.act.transition.event.kind != "roll"
    assert sitting.run("undo").device.asked is None and sitting.session.count == count


def test_a_refusal_goes_once_a_choice_is_begun():
    sitting = sit("nachtwacht", "here", "easy").play(is_choosing).pick("nonsense")
    assert sitting.table.note.remark
    assert not sitting.touch(sitting.choice.options()[0]).table.note.remark


def test_the_computer_waits_while_a_dialog_is_open():
    device = FakeDevice()
    device.is_covered = True
    sitting = sit("nachtwacht", "easy", "here", device=device)
    count = sitting.session.count
    assert sitting.wait().session.count == count
    device.is_covered = False
    sitting.presenter.refresh()
    assert sitting.wait().table.scene.chooser == 1


def test_bots_by_themselves_keep_only_a_little_ahead_of_the_board():
    sitting = sit("haunting-house", "easy", "easy")
    while sitting.presenter.work:
        sitting.work()
    assert sitting.table.act and len(sitting.presenter.playback.waiting) < 15


def test_hurrying_skips_the_acting_but_no_line_of_the_log():
    slow, quick = (sit("nachtwacht", "here", "easy") for _ in range(2))
    for sitting in (slow, quick):
        sitting.pick(sitting.table.scene.actions[0])
    assert not quick.run("hurry").table.act
    assert quick.wait().table.log == slow.wait().table.log


def test_the_recap_can_be_shown_again_without_being_logged_again():
    sitting = sit("nachtwacht", "here", "easy").play(lambda table: table.note.recap)
    before = sitting.table
    assert sitting.run("replay").table.act.is_replay
    assert (sitting.wait().table.log, sitting.table.note.recap) == (before.log, before.note.recap)


@each_game
def test_by_link_it_asks_for_the_link_to_be_sent_and_the_friend_is_shown_what_happened(game):
    mine = sit(game, "here", "link").play()
    assert mine.table.prompt[0] == "Moved, not yet sent: Bo needs the link."
    assert mine.labels == ["Play live", "Send"]
    mine.session.mark_sent()
    assert mine.draw().table.prompt[0] == "Waiting for a link from Bo."

    session = from_link(gloaming.open_link(mine.session.link()))
    stranger = sit_at(session, is_saved=False)
    assert stranger.labels == ["Join"] and not stranger.device.saves.all_keys()
    session.me = 1
    friend = sit_at(session, shown=session.last_seen())
    assert friend.table.note.remark[0] == "This is what happened while you were away."
    assert friend.press("Skip").table.note.remark is None and friend.table.scene.chooser == 1


def test_a_second_tab_follows_until_someone_plays_there():
    first = sit("nachtwacht", "here", "easy")
    store, key = first.device.saves.store, first.presenter.saved.key
    device = FakeDevice(store)
    second = Sitting(LocalPlay(device, device.saves.load(key)))
    while first.table.scene.view.turn == 0 and first.session.next_step().kind == "choose":
        first.pick(first.session.next_step().actions[0]).run("hurry")
    (notice,) = second.run("stored", key, store.get(key)).table.notices
    assert notice.sentence == "This game is going on in another tab."
    device.has_focus = False
    assert second.wait().session.count == first.session.count
    assert second.run("play-here").wait().session.count > first.session.count
    assert not second.table.notices


def test_a_decided_game_can_be_finished_and_one_undo_brings_it_back():
    match, player = gloaming.new_match("nachtwacht", seed=1), gloaming.bot("normal", 1)
    while not (match.record.game.policy.is_decided(match.state) and match.legal_actions()[1:]):
        match.play(player.choose(match) if match.to_move else match.legal_actions()[0])
    sitting, count = sit_at(Session(match)), len(match.actions)
    sitting.press("Finish…").device.asked[1]()
    assert sitting.wait().table.turn == "over"
    assert sitting.run("undo").session.count == count and sitting.labels == ["Finish…"]
