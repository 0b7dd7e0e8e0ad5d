"""Two copies of a match: their moves, their standing orders, and who is who."""

import pytest

import gloaming
from gloaming.bots import make_player
from gloaming.session import computer
from gloaming.session.saving.merge import from_link, invitee, merge
from gloaming.session.session import Session
from tests.session.saving.devices import after
from tests.session.simulation import carry_on

BY_LINK = ["here", "link"]


def seated(moves, me, orders=(), **options):
    session = after(moves, seats=BY_LINK, **options)
    session.me = me
    session.leave_orders(me, dict(orders))
    return session


def sent(session):
    return from_link(gloaming.open_link(session.link()))


def test_a_longer_link_keeps_my_seat_and_orders_and_changes_neither_copy():
    mine, theirs = seated(6, 1, {"home": "Td4"}), sent(seated(9, 0, {"home": "Tb2"}))
    links = mine.link(), theirs.link()
    relation, merged, _orders = merge(mine, theirs)
    assert (relation, merged.me, merged.count, merged.sent) == ("longer", 1, 9, 9)
    assert merged.match.delivery.orders == [{"home": "Tb2"}, {"home": "Td4"}]
    assert (mine.link(), theirs.link()) == links


@pytest.mark.parametrize("orders", [{}, {"home": "Td2"}])
def test_orders_that_are_withdrawn_or_changed_arrive_without_a_move(orders):
    mine = seated(7, 1, {"home": "Td4"})
    mine.leave_orders(0, {"home": "Tb2"})
    relation, merged, new_orders = merge(mine, sent(seated(7, 0, orders)))
    assert (relation, new_orders) == ("same", True)
    assert merged.match.delivery.orders == [orders, {"home": "Td4"}]


def test_an_older_link_changes_orders_only_if_it_is_the_senders_last_word():
    person = make_player("greedy", 1)
    ada = Session(gloaming.new_match("haunting-house", seed=1, seats=BY_LINK), me=0)
    carry_on(ada, person)
    ada.leave_orders(0, {"random": True})
    with_orders, bo = sent(ada), sent(ada)
    bo.me = 1
    carry_on(bo, person)
    ada.leave_orders(0, {})
    relation, bo, new_orders = merge(bo, sent(ada))
    assert (relation, new_orders, bo.orders(0)) == ("older", True, {})

    ada = merge(ada, sent(bo)).session
    carry_on(ada, person)
    bo = merge(bo, sent(ada)).session
    assert merge(bo, with_orders).session.orders(0) == {}


def test_my_own_link_does_not_count_as_sent():
    merged = merge(seated(6, 0), sent(seated(7, 0))).session
    assert (merged.count, merged.owes_link(), merged.floor) == (7, True, 0)


@pytest.mark.parametrize("other", [{"seats": ["here", "hard"]}, {"names": ["Ada", "Bo"]}])
def test_other_people_in_the_seats_make_another_game(other):
    assert merge(after(6), after(6, **other)).relation == "diverged"


@pytest.mark.parametrize(
    ("seats", "invited"),
    [(BY_LINK, 1), (["here", "here", "link"], 2), (["link", "here"], 0), (["easy", *BY_LINK], 2)],
)
def test_an_invitation_is_never_for_its_sender(seats, invited):
    session = Session(gloaming.new_match("nachtwacht", len(seats), 1, seats=seats))
    session.me = seats.index("here")
    computer.lay_out(session)
    assert invitee(sent(session)) == invited
