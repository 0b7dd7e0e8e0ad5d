"""The camera, the cube and the net, and what a tap on them hits."""

from itertools import product
from math import dist, pi

import pytest

from gloaming.nachtwacht.rules.geometry import FACES, OPPOSITE, bordering, cube_of
from gloaming.web.boards.nachtwacht.camera import Camera
from gloaming.web.boards.nachtwacht.geometry import Box, cube_view, net_view, split

PHONE = Box(0, 0, 360, 400)
LANDSCAPE = Box(0, 0, 506, 390)


def still_camera(down="U"):
    camera = Camera()
    camera.still = True
    camera.lay(down)
    return camera


def run_out(camera, start=0):
    frames = 0
    while camera.advance(start + frames / 60):
        frames += 1
        assert frames < 120, "the camera never comes to rest"
    return frames


@pytest.mark.parametrize("size", range(3, 10))
def test_every_square_can_be_brought_into_sight_and_hit(size):
    for down, face in product("UTE", FACES):
        camera = still_camera(down)
        camera.reveal(face)
        assert face in camera.in_sight()
        for view in (
            cube_view(PHONE, size, camera),
            net_view(PHONE, size),
            net_view(LANDSCAPE, size),
        ):
            for square in cube_of(size).faces[face]:
                assert view.box.holds(view.centre(square))
                assert view.square_under(view.centre(square)) == square


@pytest.mark.parametrize("down", FACES)
def test_a_hop_over_an_edge_has_no_jolt(down):
    view = cube_view(PHONE, 5, still_camera(down))
    for square, neighbours in cube_of(5).neighbours.items():
        for other in neighbours:
            assert dist(view.stand(square, other, 0.4999), view.stand(square, other, 0.5)) < 0.1
            assert view.stand(square, other, 1) == pytest.approx(view.stand(other))


@pytest.mark.parametrize(("box", "edge"), [(PHONE, ("Sc5", "Uc1")), (LANDSCAPE, ("Ee4", "Ue2"))])
def test_squares_that_meet_on_the_net_are_neighbours(box, edge):
    net, cube = net_view(box, 5), cube_of(5)
    meeting = {
        (one, other)
        for one, other in product(cube.squares, repeat=2)
        if 0 < dist(net.centre(one), net.centre(other)) < 1.2 * net.cell
    }
    assert edge in meeting
    assert all(other in cube.neighbours[one] for one, other in meeting)


def test_a_tilt_ends_where_its_animation_does():
    camera = still_camera()
    for down in "NTESUW":
        camera.tip(down, pi / 2)
        tipped = cube_view(PHONE, 5, camera)
        camera.lay(down)
        for face, pane in cube_view(PHONE, 5, camera).panes.items():
            assert pane.matrix == pytest.approx(tipped.panes[face].matrix)
        assert camera.on_table()[down][0] == (0, 0, -1)
        assert OPPOSITE[down] in camera.in_sight()


def test_the_camera_shows_two_neighbouring_faces_at_once():
    for face in "NESW":
        for other in set(bordering(face)) - {"U"}:
            camera = still_camera()
            camera.aim({face: 5, other: 1})
            assert {face, other} <= set(camera.in_sight())


def test_the_camera_glides_and_then_rests():
    camera = Camera()
    before = camera.pose
    camera.reveal("N")
    assert camera.pose == before
    assert run_out(camera) > 10
    assert cube_view(PHONE, 5, camera).shows("N")


@pytest.mark.parametrize(
    ("still", "let_go_at", "coasts"),
    [(False, 0.03, True), (False, 0.5, False), (True, 0.03, False)],
)
def test_a_flick_coasts(still, let_go_at, coasts):
    camera = Camera()
    camera.still = still
    camera.drag(0.1, 0, 0)
    camera.drag(0.1, 0, 0.02)
    camera.release(let_go_at)
    released = camera.pose
    run_out(camera, let_go_at)
    assert (camera.pose[0] > released[0]) == coasts


def test_the_camera_leaves_a_held_cube_alone():
    camera = still_camera()
    camera.drag(0, -5, 0)
    camera.aim({"T": 1})
    assert "U" in camera.in_sight()


def test_a_near_miss_snaps_but_the_middle_of_a_square_does_not():
    view = cube_view(PHONE, 5, still_camera())
    top = view.panes["T"]
    assert view.hit(top.at(2.05, 1.5), ["Tb2"], []) == "Tb2"
    assert view.hit(top.at(2.4, 1.5), ["Tb2"], []) == "Tc2"
    assert view.hit((1, 1), ["Tb2"], []) is None


def test_a_hidden_square_is_never_hit():
    view = cube_view(PHONE, 5, still_camera())
    assert view.hit(view.centre("Nc3"), ["Nc3"], ["Nc3"])[0] in "TES"


def test_a_piece_is_hit_where_it_stands_in_front_of_another_square():
    view = cube_view(PHONE, 5, still_camera())
    x, y, _facing = view.stand("Tc3")
    head = (x, y - 0.35 * view.cell)
    assert view.square_under(head) != "Tc3"
    assert view.hit(head, ["Tc3"], ["Tc3"]) == "Tc3"


def test_only_a_wide_stage_shows_both():
    assert [split(*size) for size in ((360, 400), (506, 390), (768, 710))] == [None] * 3
    cube, net = split(900, 800)
    assert (cube.left, cube.width, net.left + net.width) == (0, net.left, 900)
