import json
from pathlib import Path

import pytest

import gloaming
from gloaming.session import computer
from gloaming.session.live.peers import GONE_AFTER_SECONDS, MESSAGES_A_SECOND
from gloaming.session.live.status import MAX_CHARACTERS, MAX_PEERS
from gloaming.session.live.ticket import VALID_SECONDS, read_ticket
from gloaming.session.saving.merge import from_link, merge
from gloaming.session.session import Session
from tests.session.live.network import SECRET, Network, ends_as_one, stormy_game


def table(game="nachtwacht", kinds=("here", "link", "link"), seats=([0], [1], [2]), seed=1):
    session = Session(gloaming.new_match(game, len(kinds), seed, seats=kinds))
    computer.lay_out(session)
    network = Network(session.match, seats)
    network.wait(5)
    return network


def play_until(network, is_there):
    for _tick in range(3000):
        if is_there():
            return
        network.play()
    pytest.fail("The game never got there.")


def at_a_choice(network, seat):
    device = network.devices[seat]
    play_until(network, lambda: device.session.next_step().kind == "choose")
    return device


def said_by(device, /, **changes):
    """What that device would say next, with some fields changed."""
    texts, device.broadcast = [], lambda text: texts.append(text)
    device.room.publish(again=True)
    del device.broadcast
    return json.dumps(json.loads(texts[0]) | changes)


@pytest.mark.parametrize("seed", (1, 2, 3))
def test_a_stormy_game_ends_as_one_record(seed):
    assert ends_as_one(stormy_game(seed))


def test_the_secret_travels_in_the_link_but_not_into_another_game():
    session = table().devices[0].session
    invitation = gloaming.open_link(session.link())
    assert invitation.delivery.room == SECRET
    plain = invitation.copy()
    plain.delivery = plain.delivery._replace(room=None)
    assert merge(Session(plain, 1), from_link(invitation)).session.match.delivery.room == SECRET
    assert session.branch(0).match.delivery.room is None
    assert computer.rematch(session).match.delivery.room is None


def test_the_golden_invitation_opens_as_it_always_did():
    link = (Path(__file__).parents[2] / "golden" / "live-1.link").read_text("utf-8").strip()
    match = gloaming.open_link(link)
    assert match.delivery.room == "00112233445566778899aabbccddeeff"
    assert (match.names, len(match.actions), match.link()) == (["Ann", "Bob"], 12, link)


def test_a_ticket_runs_out_and_a_damaged_one_is_no_ticket():
    ticket = table().devices[0].room.ticket
    assert read_ticket(ticket.text(), ticket.time + 60) == ticket
    assert read_ticket(ticket.text(), ticket.time + VALID_SECONDS) is None
    assert [read_ticket(text, ticket.time) for text in (None, "[]", ticket.text()[:-3])] == [
        None
    ] * 3


def test_the_earlier_of_two_claims_keeps_the_seat():
    network = table(seats=([0], [], []))
    first, second, third = network.devices
    assert (first.room.presence(1), first.room.state) == ("free", "connecting")
    third.room.take(1)
    network.now += 0.01
    second.room.take(1)
    network.wait(10)
    assert (second.session.local, third.session.local) == ([], [1])
    assert [news.kind for news in second.room.news] == ["seat-lost"]
    assert first.room.state == "connecting"
    second.room.take(2)
    network.wait()
    assert first.room.state == "connected"


def test_a_move_for_another_seat_is_refused_everywhere():
    network = table()
    honest = at_a_choice(network, 0)
    before, forger = honest.session.match.actions, network.devices[1]
    forger.session.play(forger.session.match.legal_actions()[0])
    network.devices[2].room.hear(forger.address, said_by(forger))
    assert network.devices[2].session.match.actions == before
    network.wait(2)
    assert [device.session.match.actions for device in network.devices] == [before] * 3
    assert [news.kind for news in honest.room.news] == ["vetoed"]


def test_a_bad_message_leaves_no_trace():
    network = table()
    one, other, _third = network.devices
    link = other.session.link()
    stranger = gloaming.new_match("second-story", 3, seats=["here", "link", "link"]).link()
    changes = [{"link": text} for text in (link[:-9], stranger, link + " " * MAX_CHARACTERS)]
    changes += [{key: bad} for key in json.loads(said_by(other)) for bad in (None, [[99, -1]], 1.5)]
    texts = [None, b"", "", "[]", "{}", "[" * 9000, *(said_by(other, **c) for c in changes)]
    before = network.records()
    for text in texts:
        one.room.hear("stranger", text)
        assert len(one.room.peers.present) == 2, text
    assert network.records() == before
    one.room.hear("stranger", said_by(other))
    assert len(one.room.peers.present) == 3


def test_a_late_message_does_not_bring_back_a_seat_that_was_given_up():
    one, other, _third = table().devices
    late = said_by(other)
    other.room.give_up(1)
    one.room.hear(other.address, said_by(other))
    one.room.hear(other.address, late)
    assert one.room.presence(1) == "gone"


def test_a_device_cannot_choose_for_a_seat_elsewhere():
    network = table()
    match = at_a_choice(network, 0).session.match
    with pytest.raises(gloaming.IllegalAction, match=f"the turn of {match.names[0]}"):
        network.devices[1].session.choose(match.legal_actions()[0])


def test_the_rate_and_the_number_of_peers_are_limited():
    one, other, _third = table().devices
    for serial in range(1000):
        one.room.hear("chatty", said_by(other, serial=serial))
    assert one.room.peers.present[-1].status.serial == 3 * MESSAGES_A_SECOND - 1
    for address in range(40):
        one.room.hear(str(address), said_by(other))
    assert len(one.room.peers.present) == MAX_PEERS


def test_one_device_runs_the_bots_and_another_takes_over():
    network = table(kinds=("here", "link", "easy"), seats=([0], [1], []))
    first, second, watcher = network.devices
    assert [first.session.runs_bots, second.session.runs_bots] == [True, False]
    first.leave()
    network.wait(GONE_AFTER_SECONDS + 1)
    assert (second.room.presence(0), second.room.state) == ("gone", "lost")
    watcher.room.stand_in(0)
    play_until(network, lambda: watcher.session.count > 40)
    first.come_back()
    network.wait(2)
    assert len(network.records()) == 1
    assert first.session.count > 40
    assert not second.session.stand_ins
    assert [news.kind for news in first.room.news] == ["stood-in"]


def test_all_plan_at_once_and_the_record_keeps_its_order():
    match = gloaming.new_match("haunting-house", 3, 1, seats=["here", "link", "link"])
    while match.state.phase != "plan":
        match.play(match.legal_actions()[0])
    network = Network(match, ([0], [1], [2]))
    network.wait(5)
    start, plans = network.devices[0].session.count, []
    for seat in (2, 0, 1):
        session = network.devices[seat].session
        step = session.next_step()
        assert (step.kind, step.seat, session.count) == ("choose", seat, start)
        plans.append(step.actions[seat + 5])
        session.choose(plans[-1])
        while (step := session.next_step()).kind == "now":
            session.play(step.actions[0])
        network.wait()
        if seat == 0:
            assert [device.room.thinking() for device in network.devices] == [[1]] * 3
    play_until(network, lambda: network.devices[0].session.count >= start + 3)
    assert network.devices[0].session.match.actions[start:][:3] == [*plans[1:], plans[0]]


def test_a_waiting_plan_outlasts_a_reload_but_never_its_round():
    match = gloaming.new_match("haunting-house", 2, 1, seats=["here", "link"])
    while match.state.phase != "plan":
        match.play(match.legal_actions()[0])
    network = Network(match, ([0], [1]))
    second, plan = network.devices[1], match.legal_actions()[9]
    second.session.choose(plan)
    second.leave()
    old_ticket = second.saved[1]
    second.come_back()
    assert second.session.drafts == {1: plan}

    while match.state.first == 0 or match.state.phase != "plan":
        match.play(match.legal_actions()[0])
    second.saved = match.link(), old_ticket
    second.come_back()
    assert (second.session.drafts, second.session.next_step().kind) == ({}, "choose")


@pytest.mark.parametrize("disk", ["trade", "cancel", "switch", "hold"])
def test_the_stop_is_the_same_whatever_the_disk(disk):
    position = gloaming.new_match("second-story", 3, 1).position()
    position["hands"] = [["hold"], ["trade"], [disk]]
    match = gloaming.from_position(position, seed=1)
    match.record = match.record._replace(seats=["here", "link", "link"])
    while match.state.moment != "card":
        match.play(match.legal_actions()[-1])
    network = Network(match, ([0], [1], [2]))
    assert [device.session.next_step().kind for device in network.devices][1:] == ["ask"] * 2
    network.wait()
    assert network.devices[0].room.thinking() == []
    network.devices[2].session.speak(2)
    network.wait()
    assert network.devices[0].room.thinking() == [2]


@pytest.mark.parametrize("agrees", [True, False])
def test_undo_needs_everyone(agrees):
    network = table()
    asker = at_a_choice(network, 0)
    before = asker.session.count
    asker.act()
    assert asker.room.ask_to_undo()
    for device, answer in zip(network.devices[1:], (True, agrees), strict=True):
        network.wait()
        assert device.session.count == before + 1
        assert device.room.undo_asker().device == asker.name
        device.room.answer(answer)
    network.wait()
    assert {device.session.count for device in network.devices} == {before + (not agrees)}
    assert [news.kind for news in asker.room.news] == ["undone" if agrees else "undo-refused"]


def test_moves_that_are_dropped_without_an_undo_are_handed_over_to_be_kept():
    network = table()
    one, other, _third = network.devices
    start = one.session.match.link()
    play_until(network, lambda: one.session.count > 30)
    before = one.session.match.actions
    one.room.hear(other.address, said_by(other, link=start, version=[0, 5]))
    assert [news.replaced.actions for news in one.room.news] == [before]


def test_two_rematches_at_once_become_one_in_the_same_room():
    network = table()
    old = network.records()
    for device in network.devices[:2]:
        device.room.rematch(computer.rematch(device.session).match)
    network.wait(2)
    assert len(network.records() - old) == len(network.records()) == 1
    assert [device.session.local for device in network.devices] == [[0], [1], [2]]
    assert network.devices[2].session.match.delivery.room == SECRET
