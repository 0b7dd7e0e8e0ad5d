"""Where the house lies on the canvas."""

from itertools import combinations

import pytest

from gloaming.house.rules.geometry import BESIDE, OFFSETS
from gloaming.web.boards import FINGER
from gloaming.web.boards.house.layout import Layout

CANVASES = [(266, 468), (296, 672), (360, 330), (506, 390), (640, 980), (900, 800), (2180, 1400)]


@pytest.fixture(params=[(size, floors) for size in CANVASES for floors in (False, True)], ids=str)
def layout(request):
    size, two_floors = request.param
    return Layout(*size, two_floors, ratio=2.625)


def test_every_spot_is_on_the_canvas_and_is_hit_where_it_is_drawn(layout):
    reach = layout.tile * 0.39
    for spot, (x, y) in layout.centres.items():
        assert reach < x < layout.width - reach and reach < y < layout.height - reach
        assert {layout.spot_at(x + d, y + d) for d in (-reach, 0, reach)} == {spot}


def test_a_door_points_at_the_neighbour_on_that_side(layout):
    for place in layout.centres.keys() & BESIDE.keys():
        for side, other in BESIDE[place].items():
            (x, y), (dx, dy) = layout.centres[place], OFFSETS[layout.sides(side)]
            assert layout.centres[other] == pytest.approx(
                (x + dx * layout.tile, y + dy * layout.tile)
            )


def test_the_stairs_lie_between_the_tiles_that_they_link():
    for size in CANVASES:
        centres = Layout(*size, two_floors=True).centres
        for row in range(1, 6):
            middle = [
                (a + b) / 2 for a, b in zip(centres[f"Ue{row}"], centres[f"Ga{row}"], strict=True)
            ]
            assert centres[f"stairs {row}"] == pytest.approx(middle, abs=1)


def test_a_phone_held_upright_has_upstairs_on_top_and_tiles_for_a_finger():
    layout = Layout(296, 672, two_floors=True, ratio=2)
    assert layout.centres["Ue1"][1] < layout.centres["Ga1"][1]
    assert layout.tile >= FINGER


def test_the_house_does_not_swing_round_for_a_small_gain():
    assert not Layout(360, 330, False).turned
    assert Layout(360, 330, False, was_turned=True).turned
    assert not Layout(360, 200, True, was_turned=True).turned


def test_a_near_miss_counts_only_where_there_is_no_other_spot():
    layout = Layout(900, 800, False)
    x, y = layout.centres["exit Gf6"]
    assert layout.spot_at(x, y - layout.tile * 0.7) is None
    assert layout.spot_at(x, y - layout.tile * 0.7, ["exit Gf6"]) == "exit Gf6"
    assert layout.spot_at(*layout.centres["Gf6"], ["exit Gf6"]) == "Gf6"


@pytest.mark.parametrize("crowd", range(2, 7))
def test_pawns_on_one_tile_stand_apart(crowd):
    layout = Layout(900, 800, False)
    for one, other in combinations(layout.stances(["Gc3"] * crowd), 2):
        assert max(abs(one.x - other.x), abs(one.y - other.y)) > one.size / 2
        assert layout.spot_at(one.x, one.y) == layout.spot_at(other.x, other.y) == "Gc3"


def test_both_ways_to_turn_a_tile_fit_the_canvas(layout):
    half = layout.bubble / 2
    for place in layout.centres.keys() & BESIDE.keys():
        left, right = layout.bubbles(place).values()
        assert half <= left[0] <= right[0] - layout.bubble <= layout.width - 3 * half
        assert half <= left[1] <= layout.height - half
