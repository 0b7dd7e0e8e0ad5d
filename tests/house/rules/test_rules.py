"""One test for each rule, card and ruling of The Haunting House."""

from collections import Counter

import pytest

import gloaming
from gloaming.house.rules.geometry import GROUND
from tests.house.houses import doors, house, legal, play, steps, trapdoors

CHOOSABLE = {"move1", "move2", "passage", "places", "turn90", "turn180", "tiles"}
PLAN = "plan turn180 turn90 tiles places"


def shape(tile):
    return "straight" if tile["doors"] in ("NS", "EW") else len(tile["doors"])


# Set-up and the round


def test_set_up_lays_the_36_tiles_any_way_round():
    positions = [gloaming.new_match("haunting-house", 3, seed).position() for seed in range(9)]
    plain = {4: 3, 3: 10, "straight": 7, 2: 8, 1: 3}
    with_trapdoor = {4: 1, 3: 2, "straight": 1, 2: 1}
    for position in positions:
        tiles = position["tiles"].values()
        assert Counter(shape(tile) for tile in tiles if not tile["trapdoor"]) == plain
        assert Counter(shape(tile) for tile in tiles if tile["trapdoor"]) == with_trapdoor
        assert (position["pawns"], position["exit"]) == (["entrance"] * 3, "Gf6")
        assert (position["first"], position["phase"], position["stairs"]) == (0, "random", None)
    assert len({tile["doors"] for each in positions for tile in each["tiles"].values()}) == 15


def test_the_random_phase_deals_four_different_cards_of_all_ten():
    seen = set()
    for seed in range(9):
        position = gloaming.new_match("haunting-house", 2, seed).position()
        for shown, hidden in zip(position["shown"], position["cards"], strict=True):
            assert len({*shown, *hidden}) == 4
            seen |= {*shown, *hidden}
    assert seen == CHOOSABLE | {"trapdoor", "mirrors", "exit"}


def test_nobody_sees_a_random_card_before_it_is_turned_up():
    assert gloaming.new_match("haunting-house").view(0)["cards"] == [["hidden"] * 3] * 2


def test_a_plan_is_four_different_cards_of_seven_in_order():
    match = planning()
    plans = [action.split()[1:] for action in match.legal_actions()]
    assert len(plans) == 7 * 6 * 5 * 4
    assert all(len(set(plan)) == 4 and set(plan) <= CHOOSABLE for plan in plans)


def planning(**changes):
    return house([], [], [], phase="plan", **changes)


def test_seats_plan_in_secret_from_the_start_player():
    match = planning(first=2)
    assert match.to_move == 2
    match.play(PLAN)
    assert match.to_move == 0
    assert match.view(2)["cards"] == [[], [], PLAN.split()[1:]]
    assert match.view(0)["cards"] == [[], [], ["hidden"] * 4]


def test_cards_act_slot_by_slot_from_the_start_player():
    match, acted = planning(first=1), []
    play(match, PLAN, PLAN, PLAN)
    while match.position()["phase"] == "chosen":
        acted.append((match.to_move, match.legal_actions()[0].split()[0]))
        match.play(match.legal_actions()[0])
    assert acted == [(seat, do) for do in ("turn", "turn", "tiles", "pass") for seat in (1, 2, 0)]


def test_planning_follows_the_random_phase_with_all_cards_back():
    match = house("turn180")
    position = play(match, "turn Ga1 half", "pass")
    assert (position["phase"], position["first"], match.to_move) == ("plan", 0, 0)
    assert PLAN in legal(match)


def test_after_the_chosen_phase_the_next_seat_starts_a_round():
    match = house("places", "places", phase="chosen")
    position = play(match, "pass", "pass")
    assert (position["phase"], position["first"], match.to_move) == ("random", 1, 1)


def test_a_card_must_be_played_even_to_its_players_harm():
    assert "pass" not in legal(house("exit", pawns=["Gf6", "Ga1"]))


# Move One


def test_move_one_needs_a_door_on_both_sides():
    tiles = {"Gc3": doors("NES"), "Gc2": doors("NEW")}
    assert legal(house("move1", tiles=tiles)) == steps("Gd3", "Gc4")


def test_move_one_passes_when_walled_in():
    assert legal(house("move1", tiles={"Gc3": doors("")})) == {"pass"}


def test_pawns_may_share_a_place():
    assert play(house("move1", pawns=["Gc3", "Gc2"]), "step Gc2")["pawns"] == ["Gc2", "Gc2"]


def test_the_entrance_is_a_place_and_needs_a_door_beside_it():
    assert legal(house("move1", pawns=["entrance"] * 2)) == steps("Ga1")
    assert legal(house("move1", pawns=["Ga1"] * 2)) == steps("entrance", "Ga2", "Gb1")
    assert legal(house("move1", pawns=["entrance"] * 2, tiles={"Ga1": doors("NES")})) == {"pass"}


@pytest.mark.parametrize(("corner", "side"), [("Gf6", "E"), ("Gf1", "E"), ("Ga6", "W")])
def test_the_exit_needs_a_door_beside_it(corner, side):
    def at_the_exit(sides):
        return house("move1", pawns=[corner] * 2, exit=corner, tiles={corner: doors(sides)})

    assert legal(at_the_exit(side)) == steps("exit")
    assert "step exit" not in legal(at_the_exit("NESW".replace(side, "")))


@pytest.mark.parametrize("card", ["move1", "move2"])
def test_the_first_pawn_on_the_exit_wins_at_once(card):
    match = house(card, card, pawns=["Gf6", "Gf6"], first=1)
    position = play(match, "step exit")
    assert (position["phase"], position["pawns"]) == ("over", ["Gf6", "exit"])
    assert (match.result.winners, match.to_move, match.legal_actions()) == ((1,), None, [])


# Move Two


def test_move_two_is_two_steps_and_the_second_does_not_go_back():
    match = house("move2")
    match.play("step Gc2")
    assert (match.to_move, legal(match)) == (0, steps("Gc1", "Gb2", "Gd2"))
    match.play("step Gc1")
    assert match.to_move == 1


def test_move_two_ends_in_a_dead_end():
    match = house("move2", tiles={"Gc2": doors("S")})
    match.play("step Gc2")
    assert (match.to_move, legal(match)) == (0, {"pass"})


def test_move_two_with_no_first_step_is_a_single_pass():
    match = house("move2", tiles={"Gc3": doors("")})
    match.play("pass")
    assert match.to_move == 1


# Secret Passage, Switch Places, Trap Door and Hall of Mirrors


def test_secret_passage_leads_only_through_a_wall():
    tiles = {"Gc3": doors("NES"), "Gc2": doors("NEW")}
    assert legal(house("passage", tiles=tiles)) == steps("Gb3", "Gc2")
    assert legal(house("passage")) == {"pass"}


@pytest.mark.parametrize(
    ("place", "actions"),
    [("entrance", {"pass"}), ("Ga1", steps("Ga2", "Gb1")), ("Gf6", steps("Gf5", "Ge6"))],
)
def test_secret_passage_never_leaves_or_enters_the_grid(place, actions):
    walled = {"Ga1": doors(""), "Gf6": doors("")}
    assert legal(house("passage", pawns=[place] * 2, tiles=walled)) == actions


def test_switch_places_ignores_walls():
    match = house("places", pawns=["Gc3", "Gd4", "Gc2"], tiles={"Gc3": doors("")})
    assert legal(match) == {"swap 2"}
    assert play(match, "swap 2")["pawns"] == ["Gc2", "Gd4", "Gc3"]


def test_switch_places_reaches_the_entrance():
    assert legal(house("places", pawns=["Ga1", "entrance"])) == {"swap 1"}


def test_a_pawn_on_your_own_place_is_no_neighbour():
    assert legal(house("places", pawns=["Gc3", "Gc3"])) == {"pass"}


def test_trap_door_goes_to_the_nearest_in_rows_plus_columns_and_you_break_a_tie():
    match = house("trapdoor", tiles=trapdoors("Gd4", "Gc1", "Gf3") | {"Gc3": doors("")})
    assert legal(match) == {"fall Gd4", "fall Gc1"}
    assert play(match, "fall Gc1")["pawns"][0] == "Gc1"


def test_the_trapdoor_you_stand_on_does_not_count():
    assert legal(house("trapdoor", tiles=trapdoors("Gc3", "Gf6"))) == {"fall Gf6"}
    assert legal(house("trapdoor", tiles=trapdoors("Gc3"))) == {"pass"}


def test_trap_door_works_from_the_entrance():
    match = house("trapdoor", pawns=["entrance"] * 2, tiles=trapdoors("Ga1", "Ga2"))
    assert legal(match) == {"fall Ga1"}


def test_stepping_on_a_trapdoor_does_nothing():
    assert play(house("move1", tiles=trapdoors("Gc2", "Gf6")), "step Gc2")["pawns"][0] == "Gc2"


def test_hall_of_mirrors_loses_the_action():
    assert legal(house("mirrors")) == {"pass"}


# The cards that change the house

EMPTY = set(GROUND) - {"Gc3", "Ga5"}


def test_rotate_90_turns_any_tile_without_a_pawn_either_way():
    ways = ("left", "right")
    assert legal(house("turn90")) == {f"turn {place} {way}" for place in EMPTY for way in ways}


def test_rotate_180_turns_any_tile_without_a_pawn():
    assert legal(house("turn180")) == {f"turn {place} half" for place in EMPTY}


@pytest.mark.parametrize(
    ("card", "way", "after"),
    [("turn90", "right", "ES"), ("turn90", "left", "NW"), ("turn180", "half", "SW")],
)
def test_right_is_clockwise(card, way, after):
    match = house(card, tiles={"Ga1": doors("NE")})
    assert play(match, f"turn Ga1 {way}")["tiles"]["Ga1"]["doors"] == after


def test_switch_two_tiles_takes_neighbours_without_pawns():
    actions = legal(house("tiles"))
    assert len(actions) == 60 - 4 - 3
    assert not any("Gc3" in action or "Ga5" in action for action in actions)


@pytest.mark.parametrize("action", ["tiles Ga1 Ga2", "tiles Ga2 Ga1"])
def test_switched_tiles_keep_their_facing_and_are_named_in_either_order(action):
    match = house("tiles", tiles={"Ga1": {"doors": "NE", "trapdoor": True}, "Ga2": doors("W")})
    before, after = match.position()["tiles"], play(match, action)["tiles"]
    assert (after["Ga1"], after["Ga2"]) == (before["Ga2"], before["Ga1"])
    assert match.actions == ["tiles Ga1 Ga2"]


def test_move_exit_goes_to_another_corner_but_never_the_entrances():
    match = house("exit", "exit")
    assert legal(match) == {"exit Ga6", "exit Gf1"}
    assert play(match, "exit Ga6")["exit"] == "Ga6"
    assert legal(match) == {"exit Gf1", "exit Gf6"}
