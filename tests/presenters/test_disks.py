"""Disks on the page: a late tap, one chosen beforehand, and being told."""

import gloaming
from gloaming.session.session import Session
from tests.catalogues import ROOT
from tests.presenters.sitting import sentences, sit_at
from tests.session.test_session import house


def test_a_late_tap_goes_back_to_the_tile_before_it_turned():
    session = house(["move1"] * 2, [[], ["hold", "cancel"]], Gb3={"mark": "left", "doors": "NS"})
    sitting = sit_at(session).wait().pick("step Gb3").wait()
    assert (sitting.table.turn, sitting.table.scene.view.tiles["Gb3"].doors) == ("choose", "EW")
    assert sitting.table.scene.playable == ()  # Others are looking.
    sitting.presenter.speak(1, "hold")
    sitting.draw().press("I am Player 2")
    assert sitting.table.scene.view.tiles["Gb3"].doors == "NS"
    assert sitting.table.note.remark[0].startswith("A step back: The marked tile under Player 1")
    assert sitting.labels == ["Earlier", "Later", "Not now"]
    sitting.pick("disk hold").wait()
    assert sitting.table.scene.view.tiles["Gb3"].doors == "NS"
    told = [sentence for sentence, _picture in sum(sitting.table.log, ())]
    assert "does not turn" in told[-1] and not any("a quarter" in sentence for sentence in told)


def test_a_tap_while_the_computer_moves_is_about_that_card():
    sitting = sit_at(house(["turn90", "move1"], [[], ["cancel"]], ["easy", "here"]))
    while not sitting.table.act:
        sitting.work()
    assert sitting.table.act.transition.event.kind == "turn"
    sitting.presenter.speak(1)
    assert sitting.draw().table.prompt[0].startswith("Next, Player 1: Rotate 90.")
    assert sitting.press("Later").table.prompt[0].startswith("Move One comes next")


def armed():
    session = house(["move1", "move2"], [["cancel"], []], ["here", "easy"])
    sitting = sit_at(session).wait()
    sitting.presenter.speak(0)
    sitting.draw().press("Later")
    assert "hint" not in sitting.table.tools and "Still to come" in sitting.table.note.remark[0]
    return sitting.pick("disk cancel").wait()


def test_a_disk_chosen_beforehand_waits_in_sight_and_is_played():
    sitting = armed()
    assert sitting.table.turn == "choose" and "stop Move Two" in sitting.table.note.remark[0]
    assert "disk cancel" in sitting.pick("step Gb3").wait().session.match.actions
    assert "may not use Move Two" in sitting.table.note.recap


def test_it_outlasts_a_reload_and_then_leaves_storage():
    before = armed()
    again = sit_at(Session(gloaming.open_link(before.session.link())), before.device).wait()
    assert "disk cancel" in again.pick("step Gb3").wait().session.match.actions
    assert not before.device.saves.text(f"gloaming.1.armed.{again.session.match.record.identity()}")


def test_it_can_be_taken_back():
    sitting = armed()
    sitting.presenter.speak(0)
    sitting.draw().press("Take back").press("Not now").pick("step Gb3").wait()
    assert "disk cancel" not in sitting.session.match.actions and sitting.table.turn == "ask"


def test_whose_disk_is_overtaken_is_told_until_the_game_goes_on_and_no_disk_is_named():
    sitting = sit_at(house(["move1", "move1"], [["cancel"], ["cancel"]])).wait()
    for seat in (1, 0):
        sitting.presenter.speak(seat)
        sitting.draw().press(f"I am Player {seat + 1}").pick("disk cancel").wait()
    assert sitting.session.match.state.hands == [(), ("cancel",)]
    assert sitting.table.note.remark[0].startswith("Player 2, your disk was not played")
    assert "Cancel" not in sitting.table.note.remark[0]
    sitting.pick("step Gd5").wait()
    assert not any("not played" in sentence for sentence in sentences(sitting.table))


def about_to_win():
    link = (ROOT / "tests" / "session" / "about-to-win.txt").read_text("utf-8")
    return sit_at(Session(gloaming.open_link(link))).wait()


def look(sitting, seat):
    sitting.presenter.speak(seat)
    return sitting.draw().press()


def test_no_later_card_is_offered_while_someone_is_about_to_win():
    assert look(about_to_win(), 0).labels == ["Not now"]


def test_every_go_on_leads_to_another_sentence():
    sitting = look(look(about_to_win(), 0).pick("disk cancel").wait(), 1).pick("disk trade 0")
    prompts = []
    while sitting.wait().table.turn == "ask":
        prompts.append(sitting.table.prompt)
        sitting.press("Go on")
    assert len(set(prompts)) == len(prompts) == 3
