"""Old links, stale tabs and cheats that would undo what the seats have signed."""

import pytest

import gloaming
from gloaming.sealed import curve, motions
from gloaming.sealed import link as links
from gloaming.sealed.copy import Claim, Motion, with_one
from gloaming.sealed.device import Device
from gloaming.sealed.joining import arrive
from gloaming.sealed.log import Log
from tests.sealed.tables import Table, at_a_choice, code_of, extended, newcomer, signed, sync, twin


def stand_in_for(player, keeper):
    stand_in = newcomer(keeper.link(), player.seat, is_stand_in=True)
    request = stand_in.link()
    sync([keeper, stand_in])
    return stand_in, request


def test_a_stale_tab_does_not_oust_a_stand_in_that_came_in_later():
    table, mover = at_a_choice()
    other, stale = table.other(mover), twin(mover)
    table.until(lambda player: len(table.links) > 12)
    sync(table.players)
    stand_in_for(mover, other)
    before = other.link()
    stale.play(stale.legal_actions()[-1])
    other.receive(stale.link())
    assert (other.link(), other.given_up) == (before, [])


def test_a_move_that_was_undone_does_not_oust_a_stand_in():
    table, mover = at_a_choice()
    other = table.other(mover)
    mover.play(mover.legal_actions()[0])
    undone = mover.link()
    mover.ask_to_undo()
    sync(table.players)
    other.agree()
    stand_in_for(mover, other)
    before = other.link()
    other.receive(undone)
    assert (other.link(), other.given_up) == (before, [])


def test_the_request_of_an_ousted_stand_in_holds_nobody_up():
    table, mover = at_a_choice()
    other = table.other(mover)
    _stand_in, request = stand_in_for(mover, other)
    mover.play(mover.legal_actions()[0])
    other.receive(mover.link())
    other.receive(request, asks_first=True)
    assert (other.copy.terms.era, other.has_voted, other.question) == (0, False, None)


@pytest.mark.parametrize("players", [2, 3])
def test_a_stale_tab_cannot_take_a_resignation_back(players):
    table, mover = at_a_choice(players=players)
    others, stale = [one for one in table.players if one is not mover], twin(mover)
    mover.resign()
    sync(table.players)
    if players > 2:
        sync([*others, newcomer(others[0].link(), mover.seat, is_stand_in=True)])
    stale.play(stale.legal_actions()[0])
    assert code_of(others[0], stale.link()) == code_of(stale, mover.link()) == "split"
    stale.give_way(mover.link())
    assert stale.copy.resigned == [mover.seat]


def test_an_undo_goes_back_no_further_than_the_askers_last_choice():
    table, cheat = at_a_choice(links=9)
    copy = cheat.device.sign(cheat.copy)
    for base in (copy.log.last_choice(cheat.seat), 20):
        motion = Motion(base, (None, None), (), cheat.seat)
        votes = with_one(motion.votes, cheat.seat, cheat.device.vote(copy, motion))
        honest = twin(table.other(cheat))
        honest.receive(links.write(copy._replace(motion=motion._replace(votes=votes))))
        assert bool(honest.question) == (base != 20)


def test_a_takeover_is_no_way_to_another_past():
    table, cheat = at_a_choice(links=9)
    honest = table.other(cheat)
    accomplice = Device(bytes(32), honest.seat)
    past = cheat.copy._replace(log=Log.replayed(cheat.copy.terms, cheat.copy.log.entries[:20]))
    motion = motions.takeover(past, [Claim(accomplice.number, accomplice.key)])
    devices = sorted((cheat.device, accomplice), key=lambda device: device.number)
    motion = motion._replace(votes=tuple(device.vote(past, motion) for device in devices))
    assert code_of(honest, links.write(motions.carried(past, motion))) == "split"
    assert honest.seats


def test_a_yes_for_one_seat_is_no_yes_for_another():
    table, _mover = at_a_choice(players=3)
    host = table.players[0]
    cheat = newcomer(host.link(), 2)
    host.receive(cheat.link())
    copy, second = cheat.copy, Device(cheat.device.secret, 1, 99)
    motion = motions.takeover(copy, [Claim(1, second.key), Claim(2, second.key)])
    votes = None, second.vote(copy, motion), cheat.device.vote(copy, motion)
    host.receive(links.write(copy._replace(motion=motion._replace(votes=votes))), asks_first=True)
    assert (host.question, host.copy.terms.era) == (("takeover", 1), 0)


def test_a_forged_move_is_no_split_though_the_seat_has_played_another():
    table, mover = at_a_choice()
    cheat, (own, forged, *_others) = table.other(mover), mover.legal_actions()
    mover.play(own)
    assert code_of(mover, signed(cheat, extended(cheat.copy, forged))) == "forged"


def test_a_signature_has_one_spelling():
    host, guest = Table("nachtwacht").players
    post = guest.copy.post(1)
    mirrored = (curve.ORDER - int.from_bytes(post.signature[32:])).to_bytes(32)
    post = post._replace(signature=post.signature[:32] + mirrored)
    assert code_of(host, links.write(guest.copy.with_post(1, post))) == "forged"


@pytest.mark.parametrize("game", ["haunting-house", "second-story"])
def test_nobody_shuts_a_finished_game_again(game):
    table = Table(game, seed=3, rules={"random_phase": False}, helped=[0, 1])
    result, (honest, cheat) = table.finish().result, table.players
    if game == "haunting-house":
        (was,) = cheat.copy.post(1).commitments
        laid = was._replace(opened=(), rest=was.laid(cheat.copy.terms.record.seed))
        shut = cheat.device.says(cheat.copy, commitments=(laid,))
    else:
        shut = cheat.device.says(cheat.copy, secret=bytes(16))
    honest.receive(signed(cheat, shut))
    assert honest.result == result


def test_those_who_missed_an_undo_call_no_new_plan_a_cheat():
    table = Table("haunting-house", seed=1, rules={"random_phase": False})
    host, guest = table.players
    sync(table.players)
    host.play("plan move1 move2 passage tiles")
    stale, (watcher,) = twin(host), arrive(host.link())
    host.ask_to_undo()
    guest.receive(host.link())
    guest.agree()
    host.receive(guest.link())
    for player in (host, guest):
        player.play("plan tiles places turn90 move1")
        sync(table.players)
    for player in (stale, watcher):
        player.receive(host.link())
        assert player.copy.log.entries == host.copy.log.entries


def test_a_tab_that_planned_otherwise_meets_a_split_however_far_the_game_has_gone():
    table = Table("haunting-house", seed=1, rules={"random_phase": False})
    sync(table.players)
    host, stale = table.players[0], twin(table.players[0])
    stale.play("plan tiles places turn90 turn180")
    table.holder = host
    table.until(lambda player: player is host and len(table.links) > 4)
    assert code_of(stale, host.link()) == "split"
    stale.give_way(host.link())
    assert stale.view() == host.view()


def test_a_device_can_give_way_to_a_link_that_is_shorter_than_its_own():
    table = Table("haunting-house", seed=1, rules={"random_phase": False})
    sync(table.players)
    (host, guest), tab = table.players, twin(table.players[0])
    host.play("plan move1 move2 passage tiles")
    guest.receive(host.link())
    guest.play("plan move1 move2 passage tiles")
    tab.play("plan tiles places turn90 turn180")
    assert code_of(guest, tab.link()) == "split"
    guest.give_way(tab.link())
    assert guest.copy.log.entries == tab.copy.log.entries


def test_a_move_that_is_lost_with_the_race_for_a_seat_is_kept():
    host = gloaming.invite("haunting-house", seats=["link", "here"], rules={"random_phase": False})
    first, second = (gloaming.join(host.link(), 0) for _guest in range(2))
    second.play(second.legal_actions()[0])
    lost = second.link()
    host.receive(first.link())
    second.receive(host.link())
    assert (second.seats, second.given_up) == ([], [lost])
