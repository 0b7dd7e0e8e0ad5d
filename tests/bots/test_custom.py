"""A site's own bot, the stand-in for it, and its seat in a link."""

import pytest

import gloaming
from gloaming.bots import site_bot
from gloaming.core.evaluation import run_to_end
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
        (lambda match: None, "chose an empty value"),
        (7, "no function"),
    ],
)
def test_the_computer_stands_in_with_a_warning(bot, warning, monkeypatch):
    (said,) = think(monkeypatch, bot)[1]
    assert warning in said


def test_every_kind_of_seat_travels_in_a_link_as_does_one_behind_a_stand_in():
    seats = ["casual", "custom", "link", "hard"]
    link = gloaming.new_match("haunting-house", 4, seats=seats).link()
    with_stand_ins = "gloam1W00YKS00TSteWHNCTIVMjkdJFWS0nKYlMBQ104xX633"
    assert gloaming.open_link(link).seats == gloaming.open_link(with_stand_ins).seats == seats
