"""One test for each rule, disk and ruling of The Second Story."""

from collections import Counter

import pytest

import gloaming
from gloaming.core.state import FIRST_RULES
from gloaming.house.rules.edition import standard_edition
from gloaming.house.rules.geometry import GRID, Tile
from gloaming.house.rules.second_story import SecondStory
from tests.house.houses import doors, legal, marked, play, steps, story, trapdoors


def asked_in_turn(match, count):
    """Who is asked, when everyone passes."""
    seats = []
    for _question in range(count):
        seats.append(match.to_move)
        match.play("pass")
    return seats


# The rule sheet's examples


def test_example_a_ghost_sends_move_two_back_and_its_last_step_goes_elsewhere():
    match = story("move2", tiles={"Gc2": marked("ghost")})
    assert play(match, "step Gc2")["pawns"][0] == "Gc3"
    assert (match.to_move, legal(match)) == (0, steps("Gb3", "Gd3", "Gc4"))
    match.play("step Gd3")
    assert match.to_move == 1


def test_example_trade_card_lets_the_start_player_move_the_exit_first():
    match = story("trapdoor", "exit", hands=[["trade"], []], tiles=trapdoors("Gb5"))
    match.play("disk trade 1")
    assert match.to_move == 0
    position = play(match, "exit Gf1", "fall Gb5")
    assert (position["exit"], position["pawns"]) == ("Gf1", ["Gc3", "Gb5"])


# Set-up


def test_set_up_mixes_both_boxes_and_hides_a_disk_on_each_marked_tile():
    floors = set()
    for seed in range(20):
        position = gloaming.new_match("second-story", 2, seed).position()
        tiles = position["tiles"]
        marks = Counter((t["mark"], len(t["doors"])) for t in tiles.values() if t["mark"])
        assert marks == {
            (way, n): k for way in ("left", "right", "half") for n, k in ((3, 1), (2, 3))
        }
        disks = Counter(tile["disk"] for tile in tiles.values() if tile["mark"])
        assert disks == {"ghost": 4, "trade": 2, "cancel": 2, "switch": 2, "hold": 2}
        assert sum(tile["trapdoor"] for tile in tiles.values()) == 8
        assert (position["pawns"], position["exit"], position["stairs"]) == (["Ua5"] * 2, "Gf6", 1)
        assert not tiles["Ua5"]["trapdoor"]
        floors |= {place[0] for place, tile in tiles.items() if tile["mark"]}
    assert floors == {"G", "U"}


@pytest.mark.parametrize(
    ("holes", "solid"),
    [("Ua5", "Ua4"), ("Ua5 Ua4", "Ub5"), ("Ua5 Ua4 Ub5", "Ua3"), ("Ua5 Ua4 Ub5 Ua3", "Ub4")],
)
def test_a_trapdoor_under_the_pawns_is_exchanged_with_the_nearest_other_tile(holes, solid):
    state = SecondStory(standard_edition(), 2, FIRST_RULES)
    state.box = tuple(Tile("N", place in holes) for place in GRID)
    for _place in GRID:
        state.resolve(0)
    after = {place for place, tile in state.tiles.items() if tile.trapdoor}
    assert after == {*holes.split(), solid} - {"Ua5"}


def test_starting_on_a_marked_tile_is_not_stepping_on_it():
    matches = (gloaming.new_match("second-story", 2, seed) for seed in range(99))
    position = next(p for match in matches if (p := match.position())["tiles"]["Ua5"]["mark"])
    assert position["tiles"]["Ua5"]["disk"]
    assert position["hands"] == [[], []]


# The Stairs


def test_the_stairs_join_their_row_of_both_floors():
    assert legal(story("move1", pawns=["stairs"] * 2, stairs=3)) == steps("Ue3", "Ga3")
    assert legal(story("move1", pawns=["Ue3"] * 2, stairs=3)) == steps(
        "Ue2", "Ue4", "Ud3", "stairs"
    )
    assert legal(story("move1", pawns=["Ga1"] * 2, stairs=3)) == steps("Ga2", "Gb1")


def test_the_stairs_need_a_door_beside_them():
    assert legal(story("move1", pawns=["stairs"] * 2, tiles={"Ga1": doors("NES")})) == steps("Ue1")


def test_no_passage_or_switched_tile_crosses_between_floors():
    walled = {"Ue1": doors("")}
    assert legal(story("passage", pawns=["Ue1"] * 2, tiles=walled)) == steps("Ue2", "Ud1")
    assert legal(story("passage", pawns=["stairs"] * 2, tiles=walled)) == {"pass"}
    assert all(action[6] == action[10] for action in legal(story("tiles")))


def test_switch_places_works_on_the_stairs():
    assert legal(story("places", pawns=["stairs", "Ue1", "Ga1"])) == {"swap 1", "swap 2"}
    assert legal(story("places", pawns=["Ue1", "Ga1"])) == {"pass"}


@pytest.mark.parametrize(("row", "rows"), [(1, [2]), (3, [2, 4]), (5, [4])])
def test_move_exit_moves_the_exit_to_the_far_corner_or_the_stairs_one_row(row, rows):
    match = story("exit", stairs=row)
    assert legal(match) == {"exit Gf1", *(f"stairs {other}" for other in rows)}
    position = play(match, f"stairs {rows[0]}")
    assert (position["stairs"], position["exit"]) == (rows[0], "Gf6")


def test_the_stairs_stay_while_a_pawn_is_on_them():
    assert legal(story("exit", pawns=["Gc3", "stairs"])) == {"exit Gf1"}


def test_trap_door_looks_only_at_the_pawns_own_floor():
    assert legal(story("trapdoor", pawns=["Ue1"] * 2, tiles=trapdoors("Ga1", "Ua5"))) == {
        "fall Ua5"
    }
    assert legal(story("trapdoor", pawns=["Ue1"] * 2, tiles=trapdoors("Ga1"))) == {"pass"}


def test_from_the_stairs_trap_door_looks_at_the_ground_floor():
    match = story("trapdoor", pawns=["stairs"] * 2, stairs=4, tiles=trapdoors("Ue4", "Ga1", "Gc4"))
    assert legal(match) == {"fall Gc4"}


# Marked tiles


@pytest.mark.parametrize(("mark", "after"), [("right", "NEW"), ("left", "ESW"), ("half", "NES")])
@pytest.mark.parametrize("card", ["move1", "move2"])
def test_a_marked_tile_turns_with_whoever_is_on_it(card, mark, after):
    match = story(card, pawns=["Gc3", "Gc2"], tiles={"Gc2": marked(mark=mark)})
    position = play(match, "step Gc2")
    assert (position["tiles"]["Gc2"]["doors"], position["pawns"]) == (after, ["Gc2", "Gc2"])


def test_a_marked_tile_turns_on_every_step_and_before_the_next():
    match = story("move2", "move1", pawns=["Gc3", "Gc1"], tiles={"Gc2": marked()})
    match.play("step Gc2")
    assert legal(match) == steps("Gc1", "Gb2", "Gd2")
    assert play(match, "step Gd2", "step Gc2")["tiles"]["Gc2"]["doors"] == "NES"


def test_secret_passage_steps_on_a_marked_tile():
    position = play(story("passage", tiles={"Gc2": marked("trade", doors="N")}), "step Gc2", "pass")
    assert (position["tiles"]["Gc2"]["doors"], position["hands"][0]) == ("E", ["trade"])


@pytest.mark.parametrize(("card", "action"), [("places", "swap 1"), ("trapdoor", "fall Gc2")])
def test_switch_places_and_trap_door_do_not_step(card, action):
    match = story(card, pawns=["Gc3", "Gc2"], tiles={"Gc2": marked("ghost") | {"trapdoor": True}})
    before, after = match.position(), play(match, action)
    assert (after["pawns"][0], after["tiles"]) == ("Gc2", before["tiles"])


def test_a_ghost_sends_the_pawn_back_and_neither_tile_turns():
    match = story("move1", tiles={"Gc2": marked("ghost"), "Gc3": marked("hold")})
    position = play(match, "step Gc2")
    assert (position["pawns"][0], match.to_move) == ("Gc3", 1)
    assert [position["tiles"][at]["doors"] for at in ("Gc2", "Gc3")] == ["NSW", "NSW"]
    assert [position["tiles"][at]["disk"] for at in ("Gc2", "Gc3")] == [None, "hold"]


def test_a_kept_ghost_counts_as_no_disk():
    match = story("move1", "move1", tiles={"Gc2": marked("ghost")})
    assert play(match, "step Gc2")["hands"] == [[], []]
    assert (match.to_move, "pass" in legal(match)) == (1, False)


def test_a_step_left_over_after_a_ghost_is_lost_with_no_other_way():
    match = story("move2", tiles={"Gc2": marked("ghost"), "Gc3": doors("N")})
    match.play("step Gc2")
    assert (match.to_move, legal(match)) == (0, {"pass"})


def test_a_ghost_on_the_second_step_sends_the_pawn_back_one_step():
    match = story("move2", tiles={"Gc1": marked("ghost")})
    assert (play(match, "step Gc2", "step Gc1")["pawns"][0], match.to_move) == ("Gc2", 1)


def test_a_disk_is_known_only_to_the_seat_that_picked_it_up():
    match = story("move1", tiles={"Gc2": marked("cancel")})
    assert match.view(0)["tiles"]["Gc2"]["disk"] == "hidden"
    match.play("step Gc2")
    assert [match.view(seat)["hands"][0] for seat in (0, 1)] == [["cancel"], ["hidden"]]
    assert "cancel" in str(match.events_at(1, 0))
    assert "cancel" not in str(match.events_at(1, 1))


def test_a_disk_travels_with_its_tile():
    tiles = play(story("tiles", tiles={"Ga1": marked("hold")}), "tiles Ga1 Ga2")["tiles"]
    assert (tiles["Ga1"]["disk"], tiles["Ga2"]["disk"]) == (None, "hold")


# The disks


def test_trade_card_is_open_to_any_seat_and_keeps_the_order_of_play():
    match = story("move1", "turn180", "exit", hands=[[], [], ["trade"]])
    assert (match.to_move, legal(match)) == (2, {"disk trade 0", "disk trade 1", "pass"})
    assert play(match, "disk trade 0")["hands"] == [[], [], []]
    assert (match.to_move, legal(match)) == (0, {"exit Gf1", "stairs 2"})


def test_cancel_card_stops_any_card_and_ends_the_moment():
    match = story("move2", "exit", hands=[[], ["cancel", "cancel"]])
    position = play(match, "pass", "disk cancel")
    assert (position["pawns"][0], position["hands"][1]) == ("Gc3", ["cancel"])
    match.play("pass")
    assert (match.to_move, legal(match)) == (1, {"exit Gf1", "stairs 2"})


def test_no_card_is_cancelled_between_its_two_steps():
    match = story("move2", hands=[[], ["cancel"]])
    play(match, "pass", "pass", "step Gc2")
    assert (match.to_move, legal(match)) == (1, {"pass"})
    match.play("pass")
    assert (match.to_move, legal(match)) == (0, steps("Gc1", "Gb2", "Gd2"))


THREE_DISKS = {
    "Ga1": marked("hold"),
    "Gc2": marked("ghost"),
    "Ub2": marked("ghost"),
    "Ue5": marked(),
}


def test_switch_disks_exchanges_any_two_on_the_board_unseen():
    match = story("move1", hands=[["switch"], []], tiles=THREE_DISKS)
    match.play("pass")
    pairs = ("Ga1 Gc2", "Ga1 Ub2", "Gc2 Ub2")
    assert legal(match) == {"pass", *(f"disk switch {pair}" for pair in pairs)}
    tiles = play(match, "disk switch Ub2 Ga1")["tiles"]
    assert (tiles["Ga1"]["disk"], tiles["Ub2"]["disk"]) == ("ghost", "hold")
    assert match.view(0)["tiles"]["Ga1"]["disk"] == "hidden"


def ghost_shown(*hand):
    match = story("move1", hands=[[], list(hand)], tiles=THREE_DISKS)
    play(match, "pass", "pass", "step Gc2")
    return match


def test_while_a_ghost_is_shown_the_pawn_stands_on_it_and_only_it_can_be_switched():
    match = ghost_shown("switch", "cancel")
    assert (match.view(1)["pawns"][0], match.view(1)["tiles"]["Gc2"]["disk"]) == ("Gc2", "ghost")
    assert legal(match) == {"pass", "disk switch Ga1 Gc2", "disk switch Gc2 Ub2"}


def test_a_switched_ghost_is_known_to_all_and_the_pawn_stays_with_the_new_disk():
    match = ghost_shown("switch")
    position = play(match, "disk switch Ga1 Gc2")
    assert (position["pawns"][0], position["hands"]) == ("Gc2", [["hold"], []])
    assert [match.view(seat)["tiles"]["Ga1"]["disk"] for seat in (0, 1)] == ["ghost", "ghost"]
    assert play(match, "pass")["tiles"]["Gc2"]["doors"] == "NEW"


def test_a_second_ghost_opens_a_new_moment():
    match = ghost_shown("switch", "switch")
    match.play("disk switch Gc2 Ub2")
    assert "disk switch Ga1 Gc2" in legal(match)
    assert play(match, "pass")["pawns"][0] == "Gc3"
    assert match.view(0)["tiles"]["Ub2"]["disk"] == "ghost"


def test_a_known_ghost_stays_known_when_it_is_switched_again():
    match = ghost_shown("switch", "switch")
    play(match, "disk switch Ga1 Gc2", "pass", "pass", "disk switch Ga1 Ub2")
    assert [match.view(0)["tiles"][at]["disk"] for at in ("Ga1", "Ub2")] == ["hidden", "ghost"]


def test_no_rotation_holds_the_tile_under_anyones_pawn():
    match = story("move1", hands=[[], ["hold"]], tiles={"Gc2": marked()})
    position = play(match, "pass", "pass", "step Gc2", "disk hold")
    assert (position["tiles"]["Gc2"]["doors"], position["hands"]) == ("NSW", [[], []])


def test_no_rotation_may_be_the_disk_just_picked_up():
    match = story("move1", tiles={"Gc2": marked("hold")})
    assert play(match, "step Gc2")["hands"][0] == ["hold"]
    assert play(match, "disk hold")["tiles"]["Gc2"]["doors"] == "NSW"


# The moments


def test_each_moment_goes_once_round_the_seats_with_a_disk_of_use_or_not():
    tiles = {"Ga4": marked("ghost"), "Gb5": marked()}
    match = story("move1", "move2", "move1", hands=[["hold"], ["trade"], ["hold"]], tiles=tiles)
    assert asked_in_turn(match, 6) == [0, 1, 2] * 2  # The slot, then the first card.
    match.play("step Gd3")
    assert asked_in_turn(match, 3) == [1, 2, 0]
    match.play("step Ga4")
    assert asked_in_turn(match, 6) == [1, 2, 0] * 2  # The Ghost, then between the steps.
    match.play("step Gb5")
    assert asked_in_turn(match, 6) == [1, 2, 0, 2, 0, 1]  # The mark, then the last card.
    assert "pass" not in legal(match)


def test_a_slots_question_begins_with_the_start_player_and_skips_empty_hands():
    match = story("move1", "move1", "move1", hands=[["hold"], [], ["hold"]], first=1)
    assert asked_in_turn(match, 4) == [2, 0, 2, 0]


def test_a_seat_that_plays_a_disk_is_asked_again_while_it_holds_more():
    match = story("move1", hands=[["trade", "trade"], ["hold"]])
    match.play("disk trade 1")
    assert (match.to_move, legal(match)) == (0, {"disk trade 1", "pass"})
    match.play("disk trade 1")
    assert (match.to_move, legal(match)) == (1, {"pass"})


def test_passing_on_a_disk_is_no_event():
    match = story("move1", hands=[["trade"], []])
    match.play("pass")
    assert match.state.events == []
