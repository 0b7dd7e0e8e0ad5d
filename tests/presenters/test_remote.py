"""What a live game says and offers."""

import pytest

from gloaming.presenters.remote import RemotePlay
from gloaming.session import computer
from gloaming.session.saving.saves import SavedGame
from tests.presenters.sitting import (
    GAMES,
    LANGUAGES,
    FakeDevice,
    Sitting,
    sentences,
    sit,
    speaking,
)
from tests.session.live.network import Network


class Live:
    def __init__(self, game, seats=([0], [1]), wanted=0):
        self.network = Network(sit(game, "here", "link").session.match, list(seats))
        self.sittings = []
        for room in (device.room for device in self.network.devices):
            device = FakeDevice()
            saved = SavedGame(device.saves, room.session)
            self.sittings.append(Sitting(RemotePlay(device, saved, room, lambda: "nobody", wanted)))
        self.wait()

    def wait(self, seconds=1):
        self.network.wait(seconds)
        for sitting, device in zip(self.sittings, self.network.devices, strict=True):
            if device.room:
                sitting.run("live-news").wait()
        return self.sittings

    def play(self, most=10**6):
        while any(s.table.turn != "over" and s.session.count < most for s in self.sittings):
            for sitting in self.wait(0.25):
                sitting.play(most=most)
        return self.sittings


@pytest.mark.parametrize("game", GAMES)
def test_two_devices_finish_a_game_and_each_is_told_of_its_turns(game):
    ann, bo = Live(game).play()
    assert ann.session.match.result == bo.session.match.result
    assert ann.table.presence.state == "connected"
    assert "yours" in bo.device.sounds and bo.table.scene.seats == ["live", "here"]
    assert all(table.is_own_turn for table in bo.tables if table.turn == "choose")
    assert not any(table.is_own_turn for table in bo.tables if table.turn == "send")
    assert not any(b.command == "skip-to-end" for table in bo.tables for b in table.buttons)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_sentence_stays_english(game, language):
    def said():
        return {text for table in Live(game).play(40)[1].tables for text in sentences(table)}

    with speaking(language):
        translated = said()
    assert not translated & said()


def test_a_guest_takes_the_one_free_seat():
    _ann, guest = Live("nachtwacht", [[0], []], wanted=1).wait()
    assert guest.session.local == [1] and guest.table.note.remark[0] == "You play Bo."


def test_someone_alone_is_told_why_and_can_invite():
    live = Live("nachtwacht", [[0]])
    (ann,) = live.wait(13)
    assert ann.play().table.prompt[0] == "Bo has not joined yet." and ann.labels == ["Invite"]
    assert ann.table.notices[0].sentence.startswith("Nobody else is connected.")


def test_the_computer_can_stand_in_for_someone_who_has_dropped_out():
    live = Live("nachtwacht")
    live.network.devices[1].leave()
    ann = live.wait(20)[0].play()
    assert ann.table.prompt[0] == "Bo has dropped out."
    assert ann.press("Computer plays").wait().table.scene.chooser == 0
    assert ann.table.scene.seats == ["here", "normal"]


def test_a_plan_waits_in_sight_and_can_be_taken_back():
    ann, bo = Live("haunting-house").sittings
    bo.pick(bo.table.scene.actions[0])
    assert bo.table.prompt[0] == "Still planning: Ann." and bo.table.note.legend
    assert "undo" in bo.table.tools and bo.run("undo").table.turn == ann.table.turn == "choose"


@pytest.mark.parametrize(("answer", "outcome"), [(0, "taken back"), (1, "The move stands")])
def test_undo_asks_the_others(answer, outcome):
    live = Live("nachtwacht")
    ann, bo = live.sittings
    ann.pick(ann.table.scene.actions[0]).wait().run("undo")
    live.wait()
    (request,) = bo.table.notices
    assert request.sentence.startswith("Ann asks to take a move back. (") and request.needs_answer
    bo.run(request.buttons[answer].command)
    live.wait()
    assert outcome in ann.table.note.remark[0] and not (ann.table.notices or bo.table.notices)


def test_a_rematch_opens_on_every_device():
    live = Live("haunting-house")
    ann, bo = live.play()
    ann.presenter.follow(ann.presenter.room.rematch, computer.rematch(ann.session).match)
    live.network.wait()
    (theirs,), (mine,) = bo.run("live-news").device.shown, ann.device.shown
    assert theirs.session.match.record.seed == mine.session.match.record.seed
    assert theirs.remark[0] == "A rematch has begun."
