"""A site's own bot, the stand-in for it, and the links of seats that the first release lacks."""

import pytest

import gloaming
from gloaming.bots import site_bot
from gloaming.core.evaluation import run_to_end
from gloaming.core.link import contents
from gloaming.session import computer
from gloaming.session.session import Session


def think(monkeypatch, bot):
    monkeypatch.setattr(site_bot, "choose", bot)
    match = gloaming.new_match("nachtwacht", seed=1, seats=["custom", "here"])
    link, warnings = match.link(), []
    action = run_to_end(computer.think(Session(match), warnings.append))
    assert action in match.legal_actions() and match.link() == link
    return action, warnings


def test_the_sites_bot_plays_its_seat_on_a_sample(monkeypatch):
    class Meddler:
        def choose(self, match):
            match.play("start Tb2")
            return "start Td4"

    assert think(monkeypatch, Meddler) == ("start Td4", [])


@pytest.mark.parametrize(
    ("bot", "warning"),
    [
        (None, "this site lacks"),
        (lambda match: 1 / 0, "Keelin raised an error (ZeroDivisionError"),
        (lambda match: exit(), "SystemExit"),
        (lambda match: "start Ua1", "Keelin chose 'start Ua1'"),
        (lambda match: None, "chose None"),
        (7, "no function"),
    ],
)
def test_the_computer_stands_in_with_a_warning(bot, warning, monkeypatch):
    (said,) = think(monkeypatch, bot)[1]
    assert warning in said


def test_a_reader_that_skips_the_real_seats_finds_released_levels(monkeypatch):
    seats = ["casual", "custom", "link", "hard"]
    link = gloaming.new_match("haunting-house", 4, seats=seats).link()
    assert gloaming.open_link(link).seats == seats
    monkeypatch.setattr(contents, "_REAL_SEATS", 31)
    assert gloaming.open_link(link).seats == ["easy", "normal", "link", "hard"]


def test_a_level_of_a_later_release_keeps_its_stand_in(monkeypatch):
    match = gloaming.new_match("nachtwacht", 3)
    match.record = match.record._replace(seats=["grandmaster", "casual", "here"])
    monkeypatch.setitem(contents._STAND_INS, "grandmaster", "hard")
    link = match.link()
    monkeypatch.undo()
    assert gloaming.open_link(link).seats == ["hard", "casual", "here"]
