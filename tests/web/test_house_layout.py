"""Where the house lies on the canvas."""

from itertools import combinations

import pytest

from gloaming.house.rules.geometry import BESIDE, OFFSETS
from gloaming.web.boards import FINGER
from gloaming.web.boards.house.layout import Layout
from gloaming.web.boards.house.viewport import Viewport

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


def test_on_a_phone_held_upright_the_numbers_run_to_the_right_and_tiles_fit_a_finger():
    layout = Layout(298, 632, two_floors=True, ratio=2)
    across = [layout.centres[f"Ga{row}"][0] for row in range(1, 7)]
    assert layout.turned and across == sorted(set(across))
    assert layout.tile >= FINGER


def test_the_house_does_not_swing_round_for_a_small_gain():
    assert not Layout(360, 330, False).turned
    assert Layout(360, 330, False, was_turned=True).turned
    assert Layout(360, 280, False, was_turned=True).turned  # Planning, with Way out on.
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


def test_a_pinch_keeps_its_centre_and_a_pan_stops_at_the_edge():
    viewport = Viewport()
    viewport.fit(300, 500, tile=30)
    viewport.pinch((100, 200), 2)
    assert (viewport.to_stage((100, 200)), viewport.to_stage((110, 200))) == (
        (100, 200),
        (120, 200),
    )
    viewport.pan(-1000, 1000)
    assert viewport.to_stage((300, 0)) == (300, 0)
    viewport.fit(300, 500, tile=30)  # It is painted anew, twice as large.
    assert viewport.to_layout((300, 0)) == (600, 0)
    viewport.reveal((200, 900), margin=50)
    assert viewport.to_stage((200, 900)) == (50, 450)
    viewport.pinch((0, 0), 0.1)
    assert (viewport.zoom, viewport.left, viewport.top) == (1, 0, 0)
