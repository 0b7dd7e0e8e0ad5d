import pytest

import gloaming
from tests.nachtwacht.cubes import cube, cube_turn, hero_turn, monster_turn, monsters

STARTING = {"phase": "start", "dice": None, "monsters": {}, "heroes": ["Tb2", None], "turn": 1}
PLACING = {"phase": "place", "dice": None, "monsters": {"Nb2": 5}}
HUNT = {"heroes": ["Tb2", "Sb2"], "monsters": monsters("Sb3")}

REFUSALS = [
    ("unknown-action", cube(), "fly Tc2"),
    ("unknown-action", cube(), "hero Tc2 Tc1"),
    ("unknown-action", cube_turn("tilt"), "tilt X"),
    ("must-play", cube(), "pass"),
    ("must-play", cube_turn("tilt"), "pass"),
    ("wrong-phase", cube(), "tilt N"),
    ("wrong-phase", cube_turn("blank"), "portal Nc3 Na1"),
    ("no-such-square", cube(), "hero Tf1"),
    ("not-a-start", cube(**STARTING), "start Tc3"),
    ("hero-in-the-way", cube(**STARTING), "start Tb2"),
    ("not-a-lair", cube(**PLACING), "place 1 Na1"),
    ("monster-in-the-way", cube(**PLACING), "place 1 Nb2"),
    ("no-such-monster", cube(**PLACING), "place 5 Nd4"),
    ("wrong-distance", cube(), "hero Tc1"),
    ("ends-at-origin", hero_turn(2), "hero Tc3"),
    ("ends-on-portal", cube(portals=["Tc2", "Sc3"]), "hero Tc2"),
    ("monster-in-the-way", hero_turn(2, monsters=monsters("Tc2")), "hero Tc1"),
    ("face-down", cube(heroes=["Nc1", "Tc3"]), "hero Uc5"),
    ("face-down", cube(turn=1), "hero Ua2"),
    ("face-down", monster_turn(1), "monster Ue5 Ue4"),
    ("face-down", cube_turn("portal"), "portal Nc3 Uc3"),
    ("no-monster", monster_turn(1), "monster Ta1 Ta2"),
    ("own-hero", monster_turn(1, monsters=monsters("Tc2")), "monster Tc2 Tc3"),
    ("portal-in-the-way", monster_turn(2, monsters=monsters("Nc4")), "monster Nc4 Nc2"),
    ("town-asleep", monster_turn(1, down="T", **HUNT), "monster Sb3 Sb2"),
    ("no-free-start", monster_turn(1, portals=["Td2", "Tb4", "Td4"], **HUNT), "monster Sb3 Sb2"),
    ("not-a-quarter-turn", cube_turn("tilt"), "tilt T"),
    ("no-portal", cube_turn("portal"), "portal Na1 Na2"),
    ("hero-in-the-way", cube_turn("portal"), "portal Nc3 Tc3"),
]


@pytest.mark.parametrize(("code", "match", "action"), REFUSALS, ids=[r[0] for r in REFUSALS])
def test_an_illegal_action_says_why_and_changes_nothing(code, match, action):
    before = match.position(), match.link()
    with pytest.raises(gloaming.IllegalAction) as refusal:
        match.play(action)
    assert refusal.value.code == code
    assert (match.position(), match.link()) == before


def test_the_hero_in_the_way_is_named():
    with pytest.raises(gloaming.IllegalAction, match="Vladimir is in the way"):
        hero_turn(2, heroes=["Tc3", "Tc2"]).play("hero Tc1")


@pytest.mark.parametrize(("names", "named"), [(None, "Keelin"), (["Mum", "Dad"], "Mum")])
def test_a_refusal_names_the_player_who_is_in_the_way(names, named):
    match = gloaming.new_match("nachtwacht", names=names)
    match.play("start Tb2")
    with pytest.raises(gloaming.IllegalAction, match=f"^{named} is in the way"):
        match.play("start Tb2")
