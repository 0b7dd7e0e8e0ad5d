"""Devices that cheat, and links that were tampered with on their way."""

from contextlib import suppress
from random import Random

import pytest

import gloaming
from gloaming.core.link import envelope
from gloaming.core.link.coder import ALPHABET
from gloaming.sealed import deck
from gloaming.sealed import link as links
from gloaming.sealed.copy import with_one
from gloaming.sealed.hashes import SHORT, cover
from gloaming.sealed.joining import join
from tests.sealed.tables import NAMES, Table, extended, seeded, signed, sync, twin


def refused(player, link):
    before = player.link()
    with pytest.raises(gloaming.BadLink) as refusal:
        player.receive(link)
    assert player.link() == before
    return refusal.value


@pytest.mark.parametrize(("game", "kind"), [("nachtwacht", "act"), ("haunting-house", "plan")])
def test_a_move_for_another_seat_is_refused(game, kind):
    table = Table(game, seed=1)
    mover = table.until(lambda p: p.is_to_act and p.copy.log.step.kind == kind)
    cheat = table.other(mover)
    cheat.receive(mover.link())
    move = mover.legal_actions()[0] if kind == "act" else None
    link = signed(cheat, extended(cheat.copy, move))
    assert refused(mover, link).code == "forged"
    with pytest.raises(gloaming.BadLink):
        gloaming.join(link, 0)


def test_orders_for_another_seat_are_refused_as_is_a_move_that_they_do_not_prescribe():
    table = Table("haunting-house", seed=1)
    mover = table.until(lambda player: len(player.legal_actions()) > 9)
    cheat, number = table.other(mover), mover.device.number
    cheat.receive(mover.link())
    post = cheat.copy.post(number)._replace(orders=({"random": True},))
    assert refused(mover, signed(cheat, cheat.copy.with_post(number, post))).code == "forged"
    mover.leave_orders({"random": True})
    cheat.receive(mover.link())
    ordered = cheat.copy.ordered_action(cheat.copy.log.script)
    other = next(action for action in mover.legal_actions() if action != ordered)
    assert refused(mover, signed(cheat, extended(cheat.copy, other))).code == "forged"
    mover.receive(signed(cheat, extended(cheat.copy, ordered)))
    assert mover.match.actions[-1] == ordered


def test_a_device_cannot_choose_a_roll():
    table = Table("nachtwacht")
    host, guest = table.players
    cheat = host.device
    heard = guest.copy.with_post(0, host.copy.post(0))
    host.receive(guest.link())
    rolled = host.copy.log.entries[-1].value
    honest = heard.with_post(0, host.copy.post(0))
    assert refused(guest, signed(host, extended(honest, rolled ^ 1))).code == "forged"
    ground = cheat.says(honest, value=bytes(SHORT))
    link = signed(host, extended(ground, ground.outcome(ground.log.step)))
    assert (refused(guest, link).code, NAMES[0] in str(refused(guest, link))) == (
        "false-claim",
        True,
    )


def test_joining_again_brings_no_other_roll():
    table = Table("nachtwacht")
    host, guest = table.players
    sync([host, guest])
    dice, links_so_far = host.view()["dice"], []
    for seed in range(5):
        with seeded(seed + 1):
            again = gloaming.join(table.links[0], 1)
        links_so_far.append(again.link())
        sync([host, again])
        assert (again.seats, again.view()["dice"], host.view()["dice"]) == ([1], dice, dice)
    before = host.link()
    for link in (*links_so_far, guest.link()):
        host.receive(link)
    assert host.link() == before


def test_an_undo_is_no_way_to_another_roll_or_another_plan():
    table = Table("haunting-house", seed=1)
    cheat = table.until(lambda p: p.view()["phase"] == "chosen" and len(p.legal_actions()) > 1)
    cheat.play(cheat.legal_actions()[0])
    cheat.ask_to_undo()
    copy, number = cheat.copy, cheat.device.number
    commitments = tuple(one._replace(rest=bytes(SHORT)) for one in copy.post(number).commitments)
    lies = [{}, {"value": bytes(SHORT)}, {"commitments": commitments}, {"commitments": ()}]
    for lie in lies:
        vote = cheat.device.vote(cheat.device.says(copy, **lie), copy.motion)
        motion = copy.motion._replace(votes=with_one(copy.motion.votes, number, vote))
        honest = twin(table.other(cheat))
        honest.receive(links.write(copy._replace(motion=motion)))
        assert bool(honest.question) == (not lie)


def test_coming_back_from_a_stand_in_is_no_way_to_another_chain():
    table = Table("nachtwacht", seed=1)
    cheat = table.until(lambda player: len(player.legal_actions()) > 1)
    honest = table.other(cheat)
    honest.receive(cheat.link())
    honest.leave_orders({"home": "Tb2"})  # It signs the roll, which then needs no proof.
    cheat.receive(honest.link())
    with seeded(9):
        sync([honest, join(honest.link(), cheat.seat, is_stand_in=True)])
    cheat.play(cheat.legal_actions()[0])
    link = signed(cheat, cheat.device.says(cheat.copy, value=bytes(SHORT)))
    assert refused(twin(honest), link).code == "false-claim"
    honest.receive(cheat.link())
    assert honest.match.actions == cheat.match.actions


def test_a_swapped_card_is_refused_at_once_and_named():
    table = Table("haunting-house", seed=1)
    honest = table.until(lambda player: player.copy.log.step.kind == "open")
    cheat = table.other(honest)
    cheat.receive(honest.link())
    (commitment,) = cheat.copy.post(cheat.device.number).commitments
    card = next(card for card in ("move1", "move2") if card != commitment.opened[0])
    copy = honest.copy.with_post(cheat.device.number, cheat.copy.post(cheat.device.number))
    copy = cheat.device.says(copy, commitments=(commitment._replace(opened=(card,)),))
    error = refused(honest, signed(cheat, extended(copy, copy.outcome(copy.log.step))))
    assert (error.code, NAMES[cheat.seat] in str(error)) == ("false-claim", True)


def test_a_plan_with_the_same_card_twice_gets_no_further_than_the_first():
    table = Table("haunting-house", seed=1)
    cheat = table.until(lambda player: player.is_to_act and player.copy.log.step.kind == "plan")
    honest = table.other(cheat)
    cheat.play(cheat.legal_actions()[0])
    (commitment,) = cheat.copy.post(cheat.device.number).commitments
    cards, salt = ("move2",) * 4, bytes(SHORT)
    laid = commitment._replace(rest=cover(cheat.copy.terms.record.seed, cards, salt))
    honest.receive(signed(cheat, cheat.device.says(cheat.copy, commitments=(laid,))))
    honest.play(honest.legal_actions()[0])
    shown = commitment._replace(opened=cards, rest=salt)
    error = refused(honest, signed(cheat, cheat.device.says(honest.copy, commitments=(shown,))))
    assert (error.code, NAMES[cheat.seat] in str(error)) == ("false-claim", True)


def after_a_false_disk(monkeypatch):
    table = Table("second-story", seed=3, short=True)

    def could_lie(player):
        hand = player.view()["hands"][player.seat]
        may_cancel = player.is_to_act and "disk cancel" in player.copy.log.possible
        return may_cancel and "cancel" not in hand

    cheat = table.until(could_lie)
    drawn = cheat.device.drawn
    lie = {min(drawn(cheat.copy)): "cancel"}
    monkeypatch.setattr(cheat.device, "drawn", lambda copy: drawn(copy) | lie)
    cheat.leave_orders({"random": True})
    cheat.play("disk cancel")
    return table, cheat


def test_a_disk_that_was_never_held_is_found_after_a_resignation_too(monkeypatch):
    table, cheat = after_a_false_disk(monkeypatch)
    honest = table.other(cheat)
    honest.receive(cheat.link())
    honest.resign()
    cheat.receive(honest.link())
    honest.receive(cheat.link())
    assert (honest.result, honest.cheats) == (None, [cheat.seat])


def test_a_disk_that_was_never_held_is_found_at_the_end_and_named(monkeypatch):
    table, cheat = after_a_false_disk(monkeypatch)
    with pytest.raises(gloaming.BadLink, match=NAMES[cheat.seat]):
        table.finish()
    honest = table.other(cheat)
    assert (honest.result, honest.cheats) == (None, [cheat.seat])


def test_a_stacked_deck_is_found_at_the_end_and_named(monkeypatch):
    shuffle, shuffles = deck._shuffle, []

    def stacking(cards, secret):
        shuffles.append(secret)
        return shuffle(cards, secret)[:: -1 if len(shuffles) == 2 else 1]

    monkeypatch.setattr(deck, "_shuffle", stacking)
    table = Table("second-story", seed=3, short=True, rules={"random_phase": False})
    table.finish()
    assert (table.players[0].result, table.players[0].cheats) == (None, [1])


def test_a_deck_with_one_disk_many_times_is_refused_and_named(monkeypatch):
    shuffle, shuffles = deck._shuffle, []

    def copying(cards, secret):
        shuffles.append(secret)
        return shuffle(cards[:1] * len(cards) if len(shuffles) == 2 else cards, secret)

    monkeypatch.setattr(deck, "_shuffle", copying)
    table = Table("second-story", seed=3)
    with pytest.raises(gloaming.BadLink) as refusal:
        table.finish()
    assert NAMES[table.other(table.holder).seat] in str(refusal.value)


def test_a_spoiled_disk_is_refused_when_it_is_looked_at(monkeypatch):
    table = Table("second-story", seed=3)
    monkeypatch.setattr(deck, "worked", lambda copy, step, secret: copy.deck)
    with pytest.raises(gloaming.BadLink) as refusal:
        table.finish()
    assert NAMES[table.other(table.holder).seat] in str(refusal.value)


def test_whoever_withholds_at_the_end_leaves_a_result_that_is_unchecked():
    table = Table("second-story", seed=3, short=True, rules={"random_phase": False})
    winner = table.until(lambda player: player.copy.log.step.kind == "over")
    assert (winner.result, winner.waiting_for) == (None, [table.other(winner).seat])
    assert gloaming.open_link(winner.link()).result.winners == winner.match.result.winners


def test_a_stranger_cannot_put_a_key_in_a_seat():
    table = Table("nachtwacht", 3)
    sync(table.players)
    with seeded(9):
        thief = gloaming.join(table.players[0].link(), 1)
    motion = thief.copy.motion
    posts = [thief.copy.post(d)._replace(length=motion.base) for d in (0, 2)]
    terms, _keys = thief.copy.next_era(motion)
    posts = (posts[0], motion.votes[1], posts[1])
    log = type(thief.copy.log).replayed(terms, thief.copy.log.entries)
    link = links.write(thief.copy._replace(log=log, posts=posts, motion=None))
    assert {refused(player, link).code for player in table.players} == {"forged"}


@pytest.mark.parametrize("game", ["nachtwacht", "second-story"])
def test_no_altered_character_gets_through_even_with_a_new_checksum(game):
    table, random = Table(game, seed=2), Random(1)
    sender = table.until(lambda player: len(table.links) > 14 and player.waiting_for)
    contents, receiver = envelope.unwrap(sender.link()), twin(table.other(sender))
    for _try in range(60):
        at = random.randrange(len(contents))
        other = random.choice(ALPHABET.replace(contents[at], ""))
        link = envelope.wrap(contents[:at] + other + contents[at + 1 :])
        refused(receiver, link)
        with suppress(gloaming.BadLink):
            gloaming.open_link(link).text()
