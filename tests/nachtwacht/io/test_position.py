"""Positions, options and editions of the cube, good and bad."""

import re

import pytest

import gloaming
from tests.nachtwacht.cubes import cube, position

SMALL = {
    "size": 3,
    "starts": ["Ta1", "Tb2", "Tc3"],
    "portals": ["Nb2", "Sb2"],
    "lairs": ["Eb2", "Wb2"],
    "scores": [7, 9],
    "short_scores": [9],
    "light_blue": [1, 2],
    "dark_red": [3],
    "dark_blue": ["tilt"],
}


@pytest.mark.parametrize(
    ("key", "changes"),
    [
        ("game", {"game": "chess"}),
        ("down", {"down": "TN"}),
        ("heroes", {"heroes": ["Tc3"], "scores": [0]}),
        ("heroes[1]", {"heroes": ["Tc3", "Tc3"]}),
        ("heroes[1]", {"heroes": ["Tc3", "Tc6"]}),
        ("heroes", {"heroes": ["Tc3", None]}),
        ("heroes", {"phase": "home"}),
        ("heroes", {"phase": "home", "heroes": ["Sa1", None], "down": "T"}),
        ("heroes", {"phase": "home", "heroes": ["Tb2", None], "portals": ["Td2", "Tb4", "Td4"]}),
        ("monsters.Tc3", {"monsters": {"Tc3": 1}}),
        ("monsters.Ta1", {"monsters": {"Ta1": True}}),
        ("monsters", {"monsters": {}}),
        ("monsters", {"phase": "over"}),
        ("portals[0]", {"portals": ["Tc3"]}),
        ("scores", {"scores": [0]}),
        ("scores[0]", {"scores": [-1, 0]}),
        ("turn", {"turn": 2}),
        ("phase", {"phase": "roll"}),
        ("dice", {"dice": None}),
        ("dice", {"phase": "place"}),
        ("dice[0]", {"dice": [7, 1, "tilt"]}),
        ("dice[2]", {"dice": [1, 1, 1]}),
    ],
)
def test_a_bad_position_names_the_key_at_fault(key, changes):
    with pytest.raises(gloaming.BadPosition, match=f"^{re.escape(key)}: "):
        cube(**changes)


def test_a_standard_game_needs_no_keys_but_the_documented_ones():
    match = gloaming.new_match("nachtwacht", seed=1)
    for _action in range(20):
        assert match.position().keys() == position().keys()
        match.play(match.legal_actions()[-1])


@pytest.mark.parametrize(
    ("key", "options"),
    [
        ("heroes", {"heroes": ["wilko", "wilko"]}),
        ("heroes[1]", {"heroes": ["wilko", "dracula"]}),
        ("short", {"short": "yes"}),
        ("edition", {"edition": []}),
        ("edition", {"edition": {"sise": 5}}),
        ("edition.size", {"edition": {"size": 10}}),
        ("edition.starts[1]", {"edition": {"size": 3, "starts": ["Tb2", "Td2", "Ta1"]}}),
        ("edition.starts", {"edition": {"starts": ["Ta1", "Ta2", "Na1"]}}),
        ("edition.lairs[0]", {"edition": {"lairs": ["Nc3"]}}),
        ("edition.scores", {"edition": {"scores": [1] * 13}}),
        ("edition.light_blue[0]", {"edition": {"light_blue": [0]}}),
        ("edition.dark_blue", {"edition": {"dark_blue": ["blank"]}}),
    ],
)
def test_a_bad_option_names_the_key_at_fault(key, options):
    with pytest.raises(gloaming.BadOptions, match=f"^{re.escape(key)}: "):
        gloaming.new_match("nachtwacht", **options)


def test_an_edition_changes_the_game_and_travels_in_links_and_positions():
    match = gloaming.new_match("nachtwacht", seed=1, edition=SMALL)
    for action in ("start Ta1", "start Tc3", "place 9 Eb2", "place 7 Wb2"):
        match.play(action)
    assert match.position()["dice"][1:] == [3, "tilt"]
    for again in (gloaming.open_link(match.link()), gloaming.from_position(match.position())):
        assert again.position() == match.position()
        assert again.legal_actions() == match.legal_actions()


def test_an_edition_is_taken_as_people_type_it():
    typed = SMALL | {"size": 3.0, "lairs": ["eb2", " WB2 "], "dark_blue": ["Tilt"]}
    links = {gloaming.new_match("nachtwacht", seed=1, edition=e).link() for e in (typed, SMALL)}
    assert len(links) == 1
