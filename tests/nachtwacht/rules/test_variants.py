"""Each house rule of the cube, and its helping hand. `test_walks` tries them in every mix."""

import pytest

import gloaming
from tests.nachtwacht.cubes import ends, hero_turn, monster_turn, monsters


def test_retrace_off_enters_no_square_twice():
    pocket = {"monsters": monsters("Tb2", "Td2")}
    assert "Tc2" in ends(hero_turn(3, **pocket))
    assert "Tc2" not in ends(hero_turn(3, **pocket, rules={"retrace": False}))


def test_retrace_off_counts_both_portals_of_a_jump():
    there_and_back = {"portals": ["Tc2", "Sc3"], "monsters": monsters("Tb2", "Td2", "Tb1", "Td1")}
    assert "Tc1" in ends(hero_turn(4, **there_and_back))
    assert "Tc1" not in ends(hero_turn(4, **there_and_back, rules={"retrace": False}))


def test_exact_off_allows_every_shorter_walk():
    shorter = ends(hero_turn(1)) | ends(hero_turn(2)) | ends(hero_turn(3))
    assert ends(hero_turn(3, rules={"exact": False})) == shorter
    match = monster_turn(6, monsters=monsters("Ta1"), rules={"exact": False})
    match.play("monster Ta1 Ta2")
    assert match.state.events[0].path() == ["Ta1", "Ta2"]


def test_monsters_cross_portals_but_neither_jump_nor_stop_there():
    beside = {"monsters": monsters("Nc2")}
    crossing = beside | {"rules": {"monsters_cross_portals": True}}
    assert ends(monster_turn(2, **crossing)) - ends(monster_turn(2, **beside)) == {"Nc4"}
    assert "Nc3" not in ends(monster_turn(1, **crossing))


def test_a_helping_hand_is_for_that_hero_alone():
    far = set().union(*(ends(hero_turn(steps)) for steps in range(1, 7)))
    assert ends(hero_turn(1, helped=[0])) == far
    assert ends(hero_turn(1, helped=[1])) == ends(hero_turn(1))
    one = {"monsters": monsters("Ta1")}
    assert ends(monster_turn(2, **one, helped=[0])) == ends(monster_turn(2, **one))


def test_helped_seats_travel_and_change_no_dice():
    match = gloaming.new_match("nachtwacht", 3, seed=1, helped=(2, 0))
    plain = gloaming.new_match("nachtwacht", 3, seed=1, helped=[])
    assert plain.link() == gloaming.new_match("nachtwacht", 3, seed=1).link()
    while match.position()["dice"] is None:
        action = match.legal_actions()[0]
        match.play(action)
        plain.play(action)
    assert match.position() == plain.position() | {"helped": [0, 2]}
    others = [gloaming.open_link(match.link()), gloaming.from_position(match.position())]
    assert [other.position() for other in (*others, match.sample(0, 1))] == [match.position()] * 3


@pytest.mark.parametrize("helped", [[2], [-1], [True], 0, "0", [0, 1, 1]])
def test_only_seats_at_the_table_can_be_helped(helped):
    with pytest.raises(gloaming.BadOptions, match=r"^helped"):
        gloaming.new_match("nachtwacht", helped=helped)
    with pytest.raises(gloaming.BadPosition, match=r"^helped"):
        hero_turn(1, helped=helped)
