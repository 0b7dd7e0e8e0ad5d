"""One line explains each thing, once."""

import pytest

from tests.presenters.sitting import GAMES, FakeDevice, sit


def line_of(table):
    return table.note.legend if table.note.two_rows else table.note.remark


def lines(sitting):
    """By choice. A choice may have been drawn several times."""
    choices = {str(t.scene.key): line_of(t) for t in sitting.tables if t.turn == "choose"}
    return [remark for remark in choices.values() if remark]


@pytest.mark.parametrize("game", GAMES)
def test_each_line_comes_once_on_a_device(game):
    device = FakeDevice(is_new=True)
    first = lines(sit(game, "here", "easy", device=device).play())
    again = FakeDevice(device.saves.store, is_new=True)
    second = lines(sit(game, "here", "easy", seed=2, device=again).play())
    assert len(first) >= 4 and len(set(first + second)) == len(first + second)
    assert not lines(sit(game, "here", "easy").play())


def test_a_line_stays_until_its_choice_is_made():
    device = FakeDevice(is_new=True)
    sitting = sit("nachtwacht", "here", "easy", device=device)
    line = sitting.touch(sitting.choice.options()[0]).table.note.remark
    assert "monster" in line[0]
    assert sit("nachtwacht", "here", "easy", device=device).table.note.remark == line


@pytest.mark.parametrize("game", GAMES[1:])
@pytest.mark.parametrize("seed", range(6))
def test_a_newcomers_first_choice_in_the_house_says_why(game, seed):
    sitting = sit(game, "here", "easy", seed=seed, device=FakeDevice(is_new=True), quick=False)
    table = sitting.play(lambda table: table.turn == "choose").table
    is_dealt = table.scene.view.phase == "random"
    assert not (table.note.remark and table.note.recap)  # A remark would hide the recap.
    assert line_of(table)[0].startswith("You must play this card. " if is_dealt else "Your four")


def test_everyone_is_cheered_for_a_capture_but_the_computer_is_not():
    tables = sit("nachtwacht", "here", "easy").play().tables
    assert {
        (t.act.transition.event.kind, t.act.transition.event.seat) for t in tables if t.cheer
    } == {("capture", 0)}
