"""Requests by link: who is asked, and what the asker is told if nothing comes of one."""

import pytest

from tests.presenters.friends import Friend
from tests.sealed.native import native_curve
from tests.sealed.tables import seeded
from tests.session.mailbox.world import World

STAYS = "Your move stays: someone said no, played on, or asked for something else."
TAKEN = "The seat stays as it is: someone said no, or asked for it too."


@pytest.fixture(autouse=True)
def same_secrets():
    with seeded(1), native_curve():
        yield


def tell(friends):
    for one in (*friends, *friends):
        for other in friends:
            other.open(one.send())


def after_a_round(guests=1):
    host = Friend(World()).host("nachtwacht", "here", *["link"] * guests)
    friends = [host, *(claimant(host, seat + 1) for seat in range(guests))]
    for friend in friends:
        tell(friends)
        friend.play_on()
    tell(friends)
    return friends


def claimant(friend, seat):
    return Friend(World()).open(friend.send()).do("claim", str(seat))


def test_a_no_is_told_until_the_askers_next_move_even_after_a_reload():
    ann, bo = after_a_round()
    bo.open(ann.do("undo").send())
    assert ann.open(bo.do("refuse").send()).asks == ann.resume().asks == {"lapsed": STAYS}
    ann.move()
    assert ann.asks == bo.asks == {}


def test_whoever_cancels_a_request_is_told_nothing():
    ann, _bo = after_a_round()
    assert ann.do("undo").do("refuse").asks == {}


def test_an_undo_that_a_takeover_pushes_aside_does_not_wait_for_ever():
    ann, bo = after_a_round()
    stranger = claimant(ann, 1)
    bo.open(ann.do("undo").send())
    assert "on another device" in bo.open(stranger.send()).asks["request"]
    assert ann.open(bo.do("refuse").send()).asks == {"lapsed": STAYS}
    assert (ann.table.turn, stranger.open(bo.send()).asks) == ("choose", {"lapsed": TAKEN})


def test_two_who_ask_to_undo_at_once_are_both_told():
    ann, bo = after_a_round()
    actions = ann.session.match.actions
    bo.do("undo").open(ann.do("undo").send())
    assert ann.open(bo.send()).asks == bo.asks == {"lapsed": STAYS}
    assert (ann.session.match.actions, ann.table.turn) == (actions, "choose")


def test_of_two_who_ask_for_one_seat_the_earlier_is_told():
    ann, bo = after_a_round()
    first, second = claimant(bo, 1), claimant(bo, 1)
    ann.open(first.send()).open(second.send()).do("agree")
    assert (first.open(ann.send()).asks, first.session.local) == ({"lapsed": TAKEN}, [])
    tell([ann, second])
    assert (second.asks, second.session.local) == ({}, [1])


def test_a_stand_in_does_not_give_away_the_seat_of_the_person_who_runs_it():
    ann, _bo = after_a_round()
    assert ann.do("stand-in", "1").session.stand_ins == [1]
    thief = claimant(ann, 0)
    assert "play as Ann" in ann.open(thief.send()).asks["request"]
    assert (ann.session.local, thief.open(ann.send()).session.local) == ([0], [])
    assert thief.open(ann.do("agree").send()).session.local == [0]


def test_asking_for_a_stand_in_is_no_yes_to_a_stranger_in_that_seat():
    ann, bo, _cy = after_a_round(2)
    ann.do("stand-in", "1")
    assert "play as Bo" in ann.open(claimant(bo, 1).send()).asks["request"]
    assert ann.asks["lapsed"] == TAKEN
