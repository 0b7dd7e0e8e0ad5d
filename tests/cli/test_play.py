"""`gloaming play`, with its input typed ahead."""

import io
import sys

import pytest

import gloaming
from gloaming.cli import main
from gloaming.cli.play import offer


@pytest.fixture
def play(capsys, monkeypatch):
    def play(line, *typed, terminal=False):
        keyboard = io.StringIO("".join(f"{entry}\n" for entry in typed))
        keyboard.isatty = lambda: terminal
        monkeypatch.setattr(sys, "stdin", keyboard)
        assert main(["play", *line.split(), "--seed=3"]) == 0
        out = capsys.readouterr().out
        return out, gloaming.open_link(out.splitlines()[-1])

    return play


@pytest.mark.parametrize("game", ["nachtwacht", "haunting-house", "second-story"])
def test_a_person_finishes_a_game_by_numbers(game, play):
    out, match = play(f"{game} here normal", *["1"] * 3000)
    assert match.result and match.seats == ["here", "normal"]
    assert match.text() in out


def test_a_refusal_says_why_and_the_game_goes_on(play):
    out, match = play(
        "nachtwacht here here", " START  tb2", "start tb2", "9", "\x1b[2J", "", "1", "q"
    )
    assert "Keelin is in the way." in out and "numbers 1 to 3" in out and "\x1b" not in out
    assert match.actions == ["start Tb2", "start Td2"]


def test_undo_takes_back_the_bots_moves_with_ones_own(play):
    out, match = play("nachtwacht here greedy", "undo", "start Tb2", "undo", "start Td4")
    assert "nothing to take back" in out
    assert (match.actions[0], len(match.actions)) == ("start Td4", 2)


def test_a_hint_can_be_typed_back(play):
    out, match = play("nachtwacht here here", "hint")
    assert out.split("Keelin> ")[1].split(":")[0] in match.legal_actions()


def test_people_at_one_terminal_get_a_curtain_and_a_bots_plan_stays_secret(play):
    out, _match = play("haunting-house here here", "", "1", terminal=True)
    assert "may look now" in out
    out, match = play("haunting-house normal here", *["1"] * 12)
    assert any(action.startswith("plan") for action in match.actions)
    theirs = [line for line in out.splitlines() if line.startswith("@0") and "next" in line]
    assert theirs and all(set(line.split("next ")[1]) <= set("? ") for line in theirs)


def test_hundreds_of_actions_are_offered_in_a_few_lines():
    plans = gloaming.new_match("haunting-house", rules={"random_phase": False}).legal_actions()
    assert len("\n".join(offer(plans)).splitlines()) <= 3
    places = "\n".join(offer([f"place {n} T{c}1" for n in range(8) for c in "abcde"] + ["pass"]))
    assert "place 7: Ta1 Tb1 Tc1 Td1 Te1\npass\n" in places
