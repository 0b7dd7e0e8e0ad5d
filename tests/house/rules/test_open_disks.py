"""The house rule `open_disks`, and how a house rule travels."""

import pickle

import pytest

import gloaming
from gloaming.session.computer import rematch
from gloaming.session.session import Session
from tests.house.houses import doors, legal, marked, play, story

OPEN, FIRST_RULING = {"open_disks": True}, {"open_disks": False}
TWO_DISKS = {"Ga1": marked("ghost"), "Ga2": marked("hold")}


@pytest.mark.parametrize(("rules", "asked"), [(OPEN, 0), (FIRST_RULING, 1)])
def test_a_trade_can_be_answered_with_a_trade(rules, asked):
    match = story("move1", "exit", hands=[["trade"], ["trade", "hold"]], rules=rules)
    play(match, "pass", "disk trade 0")
    assert match.to_move == asked
    assert ("disk trade 1" in legal(match)) == (rules == OPEN)


def test_the_moment_ends_when_every_holder_has_passed_in_a_row():
    match = story("move1", hands=[[], ["cancel"], ["switch", "hold"]], tiles=TWO_DISKS, rules=OPEN)
    play(match, "pass", "pass", "pass", "disk switch Ga1 Ga2")
    assert (match.to_move, legal(match)) == (1, {"disk cancel", "pass"})
    assert play(match, "pass")["slot"]["asked"] == 2
    assert play(match, "pass")["slot"]["moment"] is None


def test_switch_disks_has_a_moment_between_two_steps_even_before_a_pass():
    tiles = TWO_DISKS | {"Gc2": doors("S")}
    match = story("move2", hands=[["hold"], ["switch"]], tiles=tiles, rules=OPEN)
    play(match, *["pass"] * 4, "step Gc2")
    assert (match.to_move, legal(match)) == (0, {"pass"})
    assert gloaming.from_position(match.position()).position() == match.position()
    play(match, "pass")
    assert (match.to_move, legal(match)) == (1, {"disk switch Ga1 Ga2", "pass"})
    position = play(match, "disk switch Ga1 Ga2", "pass")
    assert (position["slot"]["moment"], position["slot"]["steps"]) == (None, 1)
    assert legal(match) == {"pass"}


def test_that_moment_comes_after_the_tile_has_turned_and_not_after_the_second_step():
    match = story("move2", hands=[[], ["switch"]], tiles={"Gc2": marked()}, rules=OPEN)
    assert play(match, "pass", "pass", "step Gc2")["slot"]["moment"] == "mark"
    position = play(match, "pass")
    assert (position["slot"]["moment"], position["tiles"]["Gc2"]["doors"]) == ("step", "NEW")
    assert play(match, "pass", "step Gc1")["slot"]["moment"] == "card"


def test_a_house_rule_travels_in_positions_links_samples_and_pickles():
    match = gloaming.new_match("second-story", seed=1, rules=OPEN)
    others = [
        gloaming.open_link(match.link()),
        match.sample(0, 1),
        pickle.loads(pickle.dumps(match)),
    ]
    others.append(gloaming.open_link(gloaming.from_position(match.position()).link()))
    assert [other.view(0)["rules"] for other in others] == [OPEN] * 4


def test_it_holds_unless_it_is_turned_off_and_a_position_always_says_which():
    match = gloaming.new_match("second-story", seed=1)
    assert match.link() == gloaming.new_match("second-story", seed=1, rules=OPEN).link()
    assert match.position()["rules"] == story("move1").position()["rules"] == OPEN
    assert story("move1", rules={"random_phase": False}).position()["rules"]["open_disks"]
    old = gloaming.new_match("second-story", seed=1, rules=FIRST_RULING)
    assert old.record.identity() != match.record.identity()
    for same in (gloaming.open_link(old.link()), gloaming.from_position(old.position())):
        assert same.position()["rules"] == FIRST_RULING


def test_a_rematch_leaves_the_first_ruling_behind():
    old = Session(gloaming.new_match("second-story", rules=FIRST_RULING | {"random_phase": False}))
    assert rematch(old).match.position()["rules"] == OPEN | {"random_phase": False}


@pytest.mark.parametrize("rules", [{"open": True}, {"open_disks": 1}, ["open_disks"]])
def test_an_unknown_or_malformed_rule_is_refused(rules):
    with pytest.raises(gloaming.BadOptions, match=r"^rules"):
        gloaming.new_match("second-story", rules=rules)
