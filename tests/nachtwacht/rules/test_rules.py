"""One test for each rule and ruling of Nachtwacht."""

from collections import Counter

import pytest

import gloaming
from gloaming.nachtwacht.rules.edition import standard_edition
from gloaming.nachtwacht.rules.geometry import cube_of
from tests.nachtwacht.cubes import PORTALS, cube_turn, ends, hero_turn, monster_turn, monsters

STARTS = {"Tb2", "Td2", "Tb4", "Td4"}
LAIRS = {"Nb2", "Nd4", "Eb4", "Ed2", "Sb2", "Sd4", "Wb4", "Wd2", "Ub2", "Ud2", "Ub4", "Ud4"}


def set_up(players=2, **options):
    match = gloaming.new_match("nachtwacht", players, seed=1, **options)
    while match.position()["dice"] is None:
        match.play(match.legal_actions()[0])
    return match


# The cube


@pytest.mark.parametrize(
    ("square", "neighbours"),
    [("Ta1", "Ta2 Tb1 Na5 We1"), ("Na1", "Na2 Nb1 Wa1 Ua5"), ("Ee1", "Ed1 Ee2 Ne1 Ue5")],
)
def test_corners_touch_across_two_edges(square, neighbours):
    assert set(cube_of(5).neighbours[square]) == set(neighbours.split())


@pytest.mark.parametrize("pair", ["Uc5 Nc1", "Sc5 Uc1", "Ua2 Wa4", "Ue2 Ee4"])
def test_the_far_face_touches_the_four_sides(pair):
    one, other = pair.split()
    assert other in cube_of(5).neighbours[one]


@pytest.mark.parametrize("size", range(3, 10))
def test_every_square_has_four_neighbours_that_have_it_too(size):
    neighbours = cube_of(size).neighbours
    assert len(neighbours) == 6 * size * size
    for square, near in neighbours.items():
        assert len(set(near)) == 4
        assert all(square in neighbours[other] for other in near)


# Set-up


def test_heroes_pick_free_start_squares_in_seat_order():
    match, free = gloaming.new_match("nachtwacht", 3), set(STARTS)
    for seat, square in enumerate(["Td4", "Tb2", "Td2"]):
        assert (match.to_move, match.position()["phase"], ends(match)) == (seat, "start", free)
        match.play(f"start {square}")
        free.remove(square)
    assert match.position()["heroes"] == ["Td4", "Tb2", "Td2"]


def test_monsters_of_choice_go_on_empty_lairs_round_and_round():
    match = gloaming.new_match("nachtwacht")
    match.play("start Tb2")
    match.play("start Td2")
    assert set(match.legal_actions()) == {f"place {n} {at}" for n in range(1, 6) for at in LAIRS}
    match.play("place 5 Nb2")
    left = {f"place {n} {at}" for n in range(1, 5) for at in LAIRS - {"Nb2"}}
    assert (match.to_move, set(match.legal_actions())) == (1, left)
    match.play("place 1 Nd4")
    assert match.to_move == 0


@pytest.mark.parametrize("players", [2, 3])
def test_the_first_turn_has_all_monsters_out_and_the_town_up(players):
    position = set_up(players).position()
    assert set(position["monsters"]) == LAIRS
    assert sorted(position["monsters"].values()) == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5]
    assert set(position["portals"]) == set(PORTALS)
    assert (position["down"], position["turn"], position["phase"]) == ("U", 0, "hero")


def test_the_short_game_has_five_monsters_and_still_starts_with_seat_0():
    position = set_up(short=True).position()
    assert (sorted(position["monsters"].values()), position["turn"]) == ([1, 2, 3, 4, 5], 0)


def test_seats_may_choose_their_heroes():
    assert gloaming.new_match("nachtwacht", heroes=["wilko", "Keelin"]).names == ["Wilko", "Keelin"]


# A turn


def test_every_roll_of_the_three_dice_is_equally_likely():
    sides = range(1, 7)
    faces = ("tilt", "portal", "blank")
    rolls = {(hero, monster, cube): 2 for hero in sides for monster in sides for cube in faces}
    assert Counter(standard_edition().rolls) == rolls


def test_one_roll_serves_hero_monster_and_cube_and_then_the_next_seat_rolls():
    match = hero_turn(1, heroes=["Tc3", "Ta1", "Te5"], turn=2)
    for phase in ("hero", "monster", "cube"):
        position = match.position()
        assert (match.to_move, position["phase"], position["dice"]) == (2, phase, [1, 1, "blank"])
        match.play(match.legal_actions()[0])
    assert (match.to_move, match.position()["phase"]) == (0, "hero")


# The hero


def test_a_hero_walks_exactly_the_roll_and_not_back_to_where_it_began():
    assert ends(hero_turn(2)) == {"Tc1", "Tc5", "Ta3", "Te3", "Tb2", "Td2", "Tb4", "Td4"}


def test_a_hero_may_retrace_its_steps():
    walls = monsters("Tb3", "Td3", "Tc4", "Tb2", "Td2", "Tc1")
    assert "Tc2" in ends(hero_turn(3, monsters=walls))


def test_a_hero_walks_over_the_edges():
    assert ends(hero_turn(1, heroes=["Ta1", "Ua1"])) == {"Ta2", "Tb1", "Na5", "We1"}


def test_a_hero_does_not_pass_over_a_monster():
    assert "Tc1" not in ends(hero_turn(2, monsters=monsters("Tc2")))


def test_a_hero_does_not_pass_over_a_hero():
    assert "Tc1" not in ends(hero_turn(2, heroes=["Tc3", "Tc2"]))


def test_a_hero_does_not_end_on_a_hero():
    assert ends(hero_turn(1, heroes=["Tc3", "Tc2"])) == {"Tb3", "Td3", "Tc4"}


def test_ending_on_a_monster_captures_it():
    match = hero_turn(2, monsters={"Tc1": 3, "Ue5": 5}, scores=[1, 0])
    match.play("hero Tc1")
    position = match.position()
    assert (position["heroes"][0], position["scores"]) == ("Tc1", [4, 0])
    assert position["monsters"] == {"Ue5": 5}


@pytest.mark.parametrize("steps", range(2, 7))
def test_a_hero_with_no_walk_passes(steps):
    match = hero_turn(steps, monsters=monsters("Tb3", "Td3", "Tc2", "Tc4"))
    assert match.legal_actions() == ["pass"]


@pytest.mark.parametrize("steps", [1, 2])
def test_a_hero_on_the_down_face_stays_but_its_player_uses_the_other_dice(steps):
    match = hero_turn(steps, heroes=["Uc5", "Tc3"], monsters=monsters("Ta1"))
    assert match.legal_actions() == ["pass"]
    match.play("pass")
    assert (match.to_move, ends(match)) == (0, {"Ta2", "Tb1", "Na5", "We1"})


def test_a_hero_neither_enters_nor_crosses_the_down_face():
    assert ends(hero_turn(1, heroes=["Nc1", "Tc3"])) == {"Nb1", "Nd1", "Nc2"}
    around = monsters("Na2", "Nb1", "Wa1")
    assert hero_turn(3, heroes=["Na1", "Tc3"], monsters=around).legal_actions() == ["pass"]


# Portals


def test_a_jump_costs_no_step_and_all_other_steps_are_taken():
    reached = ends(hero_turn(3, heroes=["Nc4", "Ua1"]))
    assert {"Sc1", "Ea3", "Wb2"} <= reached
    assert "Tc5" not in reached


def test_a_hero_may_walk_over_a_portal_without_jumping():
    assert "Nc2" in ends(hero_turn(2, heroes=["Nc4", "Ua1"]))


def test_one_walk_may_use_several_portals():
    # Nb2 is two steps from Nc3. Four steps reach it only if one is spent between two jumps.
    fence = monsters("Tc2", "Tb3", "Td3")
    assert "Nb2" in ends(hero_turn(4, monsters=fence, portals=["Tc4", "Sc3", "Sc4", "Nc3"]))
    assert "Nb2" not in ends(hero_turn(4, monsters=fence, portals=["Tc4", "Sc3", "Nc3"]))


def test_a_last_step_onto_a_portal_ends_next_to_another_portal():
    match = hero_turn(1, heroes=["Nc4", "Ua1"], portals=["Nc3", "Sc3"])
    assert ends(match) == {"Nb4", "Nd4", "Nc5", "Sc2", "Sc4", "Sb3", "Sd3"}


def test_coming_out_of_a_portal_onto_a_monster_captures_it():
    match = hero_turn(1, heroes=["Nc4", "Ua1"], monsters={"Sc2": 4, "Ue5": 1})
    match.play("hero Sc2")
    assert match.position()["scores"] == [4, 0]


def test_nobody_comes_out_onto_a_hero_or_a_portal():
    match = hero_turn(1, heroes=["Nc4", "Sc2"], portals=["Nc3", "Sc3", "Sc4"])
    assert not {"Sc2", "Nc3", "Sc3", "Sc4"} & ends(match)


def test_nobody_comes_out_where_the_walk_began():
    assert "Tc3" not in ends(hero_turn(1, portals=["Tc2", "Tc4"]))


def test_with_no_square_to_come_out_on_the_last_step_is_not_legal():
    match = hero_turn(1, heroes=["Nc4", "Ua1"], portals=["Nc3"])
    assert ends(match) == {"Nb4", "Nd4", "Nc5"}


def test_nobody_comes_out_onto_the_down_face():
    assert "Uc1" not in ends(hero_turn(1, heroes=["Nc4", "Ua1"], portals=["Nc3", "Sc5"]))


@pytest.mark.parametrize("steps", [1, 2])
def test_portals_on_the_down_face_are_out_of_use(steps):
    match = hero_turn(steps, heroes=["Nc4", "Ua1"], portals=["Nc3", "Uc1"])
    assert "Sc5" not in ends(match)


# The monster


def test_one_monster_of_choice_must_move_exactly_the_roll():
    match = monster_turn(1, monsters=monsters("Ta1", "Sb2"))
    assert set(match.legal_actions()) == {
        *(f"monster Ta1 {end}" for end in ("Ta2", "Tb1", "Na5", "We1")),
        *(f"monster Sb2 {end}" for end in ("Sb1", "Sb3", "Sa2", "Sc2")),
    }


def test_a_portal_blocks_a_monster_and_takes_it_nowhere():
    match = monster_turn(2, monsters=monsters("Nc4"))
    assert ends(match) == {"Na4", "Ne4", "Nb3", "Nd3", "Nb5", "Nd5", "Tc1"}
    assert "Nc3" not in ends(monster_turn(1, monsters=monsters("Nc4")))


def test_heroes_block_a_monster():
    match = monster_turn(2, heroes=["Tc4", "Tc2"], monsters=monsters("Tc3"))
    assert not {"Tc1", "Tc5"} & ends(match)


def test_monsters_block_a_monster():
    pair = monsters("Ta3", "Tb3")
    assert "monster Ta3 Tb3" not in monster_turn(1, monsters=pair).legal_actions()
    match = monster_turn(2, heroes=["Te1", "Ua1"], monsters=pair)
    assert "monster Ta3 Tc3" not in match.legal_actions()


def test_a_monster_neither_enters_nor_leaves_the_down_face():
    match = monster_turn(1, monsters=monsters("Nc1", "Uc1"))
    assert ends(match) == {"Nb1", "Nd1", "Nc2"}


def test_a_monster_may_retrace_its_steps_but_not_end_where_it_began():
    cell = {"monsters": monsters("Ta1"), "portals": ["Na5", "We1", "Ta2", "Tb2", "Tc1", "Nb5"]}
    assert monster_turn(3, **cell).legal_actions() == ["monster Ta1 Tb1"]
    assert monster_turn(4, **cell).legal_actions() == ["pass"]


def test_a_rival_that_is_hit_picks_a_free_start_square_itself():
    match = monster_turn(1, heroes=["Tb2", "Sa1"], monsters=monsters("Sa2", "Td2"))
    match.play("monster Sa2 Sa1")
    position = match.position()
    assert (position["phase"], position["heroes"]) == ("home", ["Tb2", None])
    assert (match.to_move, ends(match)) == (1, {"Tb4", "Td4"})
    match.play("home Td4")
    position = match.position()
    assert (match.to_move, position["phase"], position["heroes"]) == (0, "cube", ["Tb2", "Td4"])
    assert "Sa1" in position["monsters"]


def test_a_monster_never_ends_on_the_movers_own_hero():
    assert "Tc3" not in ends(monster_turn(1, monsters=monsters("Tc2")))


def test_nobody_is_hit_while_the_town_is_down():
    match = monster_turn(1, down="T", heroes=["Na1", "Sb2"], monsters=monsters("Sb3"))
    assert "Sb2" not in ends(match)


def test_nobody_is_hit_while_no_start_square_would_be_free():
    match = monster_turn(1, heroes=["Tb2", "Td2"], monsters=monsters("Td1"), portals=["Tb4", "Td4"])
    assert "Td2" not in ends(match)


def test_the_start_square_that_the_monster_leaves_counts_as_free():
    match = monster_turn(1, heroes=["Tb2", "Td1"], monsters=monsters("Td2"), portals=["Tb4", "Td4"])
    match.play("monster Td2 Td1")
    assert match.legal_actions() == ["home Td2"]


# The dark blue die


def test_a_tilt_must_tip_the_cube_a_quarter_turn_and_moves_no_piece():
    match = cube_turn("tilt", down="N")
    assert ends(match) == set("TUEW")
    before = match.position()
    match.play("tilt E")
    after = match.position()
    assert after["down"] == "E"
    assert all(after[key] == before[key] for key in ("heroes", "monsters", "portals"))


def test_a_portal_may_move_to_any_empty_square_that_is_awake():
    match = cube_turn("portal", portals=["Nc3", "Uc3"], monsters=monsters("Sa1"))
    awake = {square for square in cube_of(5).squares if square[0] != "U"}
    moves = {f"portal Nc3 {square}" for square in awake - {"Nc3", "Tc3", "Sa1"}}
    assert set(match.legal_actions()) == {"pass", *moves}
    match.play("portal Nc3 Tb2")
    assert set(match.position()["portals"]) == {"Tb2", "Uc3"}


def test_a_blank_does_nothing():
    assert cube_turn("blank").legal_actions() == ["pass"]


# The end


@pytest.mark.parametrize(("rival", "winners"), [(2, (0,)), (3, (0, 1)), (4, (1,))])
def test_the_last_capture_ends_the_game_and_the_highest_totals_win(rival, winners):
    match = hero_turn(1, monsters={"Tc2": 2}, scores=[1, rival])
    match.play("hero Tc2")
    assert (match.result.winners, match.position()["phase"]) == (winners, "over")
    assert (match.to_move, match.legal_actions()) == (None, [])
