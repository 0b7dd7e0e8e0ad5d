"""Taps as a small child makes them."""

import pytest

from gloaming.web.canvas.fingers import Finger, Fingers


def press(fingers, number, spot, now, width=30):
    fingers.press(number, Finger(spot, now, None, is_mouse=False), width)


def taps(fingers, number):
    return [finger.start for finger in fingers.lift(number)]


@pytest.mark.parametrize(("slide", "counts"), [(0, True), (20, True), (40, False)])
def test_a_tap_may_wobble_and_counts_where_it_came_down(slide, counts):
    fingers = Fingers()
    press(fingers, 1, (50, 50), 0)
    assert bool(fingers.move(1, (50 + slide, 50))) != counts
    assert taps(fingers, 1) == [(50, 50)] * counts


@pytest.mark.parametrize("slid", [0, 60])
def test_a_resting_finger_stops_no_tap_and_makes_none(slid):
    fingers = Fingers()
    press(fingers, 1, (300, 300), 0)
    fingers.move(1, (300 + slid, 300))
    for number in (2, 3):
        press(fingers, number, (50, 50), number)
        assert not fingers.move(1, (302 + slid, 300 + number))
        assert taps(fingers, number) == [(50, 50)]
    assert taps(fingers, 1) == []


def test_a_resting_finger_may_leave_during_the_tap():
    fingers = Fingers()
    press(fingers, 1, (300, 300), 0)
    press(fingers, 2, (50, 50), 1)
    assert (taps(fingers, 1), taps(fingers, 2)) == ([], [(50, 50)])


def test_two_fingers_at_once_make_one_tap_at_either_spot():
    fingers = Fingers()
    press(fingers, 1, (50, 50), 0)
    press(fingers, 2, (90, 50), 0.05)
    assert (taps(fingers, 1), taps(fingers, 2)) == ([(50, 50), (90, 50)], [])


def test_a_palm_is_no_finger():
    fingers = Fingers()
    press(fingers, 1, (300, 300), 0, width=160)
    assert (fingers.down, taps(fingers, 1)) == ({}, [])


def test_neither_finger_of_a_pinch_taps():
    fingers = Fingers()
    press(fingers, 1, (50, 50), 0)
    press(fingers, 2, (110, 50), 1)
    assert fingers.move(2, (170, 50)) == (110, 50)
    assert (taps(fingers, 2), taps(fingers, 1)) == ([], [])
