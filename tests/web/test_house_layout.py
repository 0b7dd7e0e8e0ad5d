"""Where the house lies on the canvas."""

from itertools import combinations

import pytest

from gloaming.house.rules.geometry import BESIDE, OFFSETS
from gloaming.web.boards import FINGER
from gloaming.web.boards.house.layout import Layout, fit
from gloaming.web.boards.house.viewport import Viewport

CANVASES = [(266, 468), (296, 672), (360, 330), (506, 390), (640, 980), (900, 800), (2180, 1400)]


def laid_out(width, height, two_floors, ratio=1):
    return Layout(*fit(width, height, two_floors), two_floors, ratio)


@pytest.fixture(params=[(size, floors) for size in CANVASES for floors in (False, True)], ids=str)
def layout(request):
    size, two_floors = request.param
    return laid_out(*size, two_floors, ratio=2.625)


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
        centres = laid_out(*size, two_floors=True).centres
        for row in range(1, 6):
            middle = [
                (a + b) / 2 for a, b in zip(centres[f"Ue{row}"], centres[f"Ga{row}"], strict=True)
            ]
            assert centres[f"stairs {row}"] == pytest.approx(middle, abs=1)


@pytest.mark.parametrize("size", CANVASES)
@pytest.mark.parametrize("two_floors", [False, True])
def test_the_whole_house_is_on_the_stage_at_whatever_size_it_was_painted(size, two_floors):
    (tile, turned), viewport = fit(*size, two_floors), Viewport()
    layout = Layout(1.3 * tile, turned, two_floors)
    viewport.fit(*size, layout, tile)
    for x, y in map(viewport.to_stage, layout.centres.values()):
        assert 0.39 * tile < x < size[0] - 0.39 * tile and 0.39 * tile < y < size[1] - 0.39 * tile


@pytest.mark.parametrize("size", CANVASES)
def test_upstairs_is_above_or_beside(size):
    centres = laid_out(*size, two_floors=True).centres
    assert centres["Ue3"][1] <= centres["Ga3"][1]


def test_on_a_phone_held_upright_the_tiles_fit_a_finger():
    tile, turned = fit(298, 632, two_floors=True)
    assert turned and tile >= FINGER


def test_the_house_does_not_swing_round_for_a_small_gain():
    assert not fit(360, 330, False)[1]
    assert fit(360, 330, False, was_turned=True)[1]
    assert fit(360, 280, False, was_turned=True)[1]  # Planning, with Way out on.
    assert not fit(360, 200, True, was_turned=True)[1]


def test_a_near_miss_counts_only_where_there_is_no_other_spot():
    layout = laid_out(900, 800, False)
    x, y = layout.centres["exit Gf6"]
    assert layout.spot_at(x, y - layout.tile * 0.7) is None
    assert layout.spot_at(x, y - layout.tile * 0.7, ["exit Gf6"]) == "exit Gf6"
    assert layout.spot_at(*layout.centres["Gf6"], ["exit Gf6"]) == "Gf6"


@pytest.mark.parametrize("crowd", range(2, 7))
def test_pawns_on_one_tile_stand_apart(crowd):
    layout = laid_out(900, 800, False)
    for one, other in combinations(layout.stances(["Gc3"] * crowd), 2):
        assert max(abs(one.x - other.x), abs(one.y - other.y)) > one.size / 2
        assert layout.spot_at(one.x, one.y) == layout.spot_at(other.x, other.y) == "Gc3"


def test_a_pinch_keeps_its_centre_and_a_pan_stops_at_the_edge():
    viewport, layout = Viewport(), Layout(30, False, False)
    viewport.limit(30)
    viewport.fit(300, 500, layout, 30)
    x, y = viewport.to_layout((100, 200))
    viewport.pinch((100, 200), 2)
    assert viewport.to_stage((x + 10, y)) == pytest.approx((120, 200))
    viewport.pan(-1000, 1000)
    assert (viewport.left, viewport.top) == (300, 0)
    seen_at, sharper = viewport.to_stage(layout.centres["Gb5"]), Layout(60, False, False)
    viewport.fit(300, 500, sharper, 30)  # It is painted anew, twice as large.
    assert viewport.to_stage(sharper.centres["Gb5"]) == pytest.approx(seen_at, abs=1)
    viewport.reveal(sharper.centres["Gb5"], margin=50)
    assert viewport.to_stage(sharper.centres["Gb5"]) == pytest.approx((50, 450))
    viewport.pinch((0, 0), 0.1)
    assert (viewport.zoom, viewport.left, viewport.top) == (1, 0, 0)
