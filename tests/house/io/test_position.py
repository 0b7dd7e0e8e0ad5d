"""Positions and editions of the house, good and bad."""

import re
from collections import Counter

import pytest

import gloaming
from tests.house.houses import house, legal, marked, position, story

PLAN = ["move1", "move2", "tiles", "places"]


@pytest.mark.parametrize(
    ("key", "changes"),
    [
        ("tiles.Ga1", {"tiles": {}}),
        ("tiles", {"tiles": {"Gz9": {}}}),
        ("pawns", {"pawns": ["Ga1"]}),
        ("pawns[0]", {"pawns": ["entrance", "Ga1"]}),
        ("pawns", {"pawns": ["exit", "Ga1"]}),
        ("pawns", {"phase": "over"}),
        ("exit", {"exit": "Ga6"}),
        ("stairs", {"stairs": 6}),
        ("first", {"first": 2}),
        ("hands[0][0]", {"hands": [["ghost"], []]}),
        ("phase", {"phase": "deal"}),
        ("cards", {"cards": [["move1"], []]}),
        ("cards[0][0]", {"cards": [["hidden"], ["move1"]]}),
        ("cards", {"phase": "plan", "cards": [[], PLAN]}),
        ("known_ghosts[0]", {"known_ghosts": ["Ga1"]}),
        ("slot.moment", {"slot": {"cards": PLAN[:2], "actor": 0, "moment": "card", "asked": 0}}),
    ],
)
def test_a_bad_position_names_the_key_at_fault(key, changes):
    with pytest.raises(gloaming.BadPosition, match=f"^{re.escape(key)}: "):
        gloaming.from_position(position("second-story") | changes)


@pytest.mark.parametrize(
    ("key", "changes"),
    [
        ("tiles.Ga1.doors", {"tiles": {"Ga1": {"doors": "NN"}}}),
        ("tiles.Ga1.trapdoor", {"tiles": {"Ga1": {"trapdoor": 1}}}),
        ("tiles.Ga1.mark", {"tiles": {"Ga1": marked()}}),
        ("tiles.Ga1.disk", {"tiles": {"Ga1": {"disk": "hold"}}}),
        ("stairs", {"stairs": 1}),
        ("hands[0]", {"hands": [["hold"], []]}),
    ],
)
def test_the_base_game_takes_only_its_own_tiles(key, changes):
    with pytest.raises(gloaming.BadPosition, match=f"^{re.escape(key)}: "):
        house("move1", **changes)


@pytest.mark.parametrize(
    ("phase", "cards", "then", "seat"),
    [
        ("random", [[], []], "plan", 0),
        ("plan", [PLAN, []], "plan", 1),
        ("plan", [PLAN, PLAN], "chosen", 0),
        ("chosen", [[], []], "random", 1),
    ],
)
def test_a_position_goes_on_to_its_next_decision(phase, cards, then, seat):
    match = story(*cards, phase=phase)
    assert (match.position()["phase"], match.to_move) == (then, seat)
    assert gloaming.open_link(match.link()).position() == match.position()


def test_a_position_may_hold_more_disks_than_the_box():
    match = story("move1", hands=[["trade"] * 9, ["hold"] * 9], tiles={"Ga1": marked("trade")})
    assert "disk trade 1" in legal(match)
    assert match.sample(0, 1).view(0) == match.view(0)


def test_an_edition_corrects_single_counts_and_travels_in_the_link():
    edition = {"disks": {"ghost": 6, "hold": 0}, "base": {"plain": {"crossing": 6, "dead_end": 0}}}
    match = gloaming.new_match("second-story", seed=1, edition=edition)
    tiles = gloaming.open_link(match.link()).position()["tiles"].values()
    disks = Counter(tile["disk"] for tile in tiles if tile["disk"])
    assert disks == {"ghost": 6, "trade": 2, "cancel": 2, "switch": 2}
    assert sum(tile["doors"] == "NESW" for tile in tiles) == 9


@pytest.mark.parametrize(
    ("key", "edition"),
    [
        ("edition", {"tiles": {}}),
        ("edition.base", {"base": {"plain": {"corner": 9}}}),
        ("edition.base", {"base": {"left": {"corner": 1}}}),
        ("edition.expansion.half.corner", {"expansion": {"half": {"corner": -1}}}),
        ("edition.disks", {"disks": {"ghost": 3}}),
    ],
)
def test_a_bad_edition_names_the_key_at_fault(key, edition):
    with pytest.raises(gloaming.BadOptions, match=f"^{re.escape(key)}: "):
        gloaming.new_match("second-story", edition=edition)
