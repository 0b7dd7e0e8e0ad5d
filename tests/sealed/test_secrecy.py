"""A device learns nothing of another’s secrets, and the odds are those of the box."""

from collections import Counter
from itertools import permutations

import pytest

import gloaming
from gloaming.core.rng import Rng
from gloaming.house.disk_ledger import DiskLedger
from gloaming.house.rules.state import CARDS
from gloaming.sealed.copy import Copy, Post
from gloaming.sealed.hashes import SHORT, chain_value, digest
from gloaming.sealed.log import Log
from gloaming.sealed.terms import Terms
from tests.sealed.odds import is_likely
from tests.sealed.tables import Table, twin


def without_opaque_values(thing):
    if isinstance(thing, bytes):
        return len(thing)
    if isinstance(thing, Log):
        return [entry for entry in thing.entries if entry.step.kind != "shuffle"]
    return [without_opaque_values(part) for part in thing] if isinstance(thing, tuple) else thing


def all_that_shows(player):
    match, watched = player.match, gloaming.open_link(player.link())
    guesses = [[ply.state for ply in each.history] for each in (match, watched)]
    insides = [[match.record.game.position(state) for state in states] for states in guesses]
    return without_opaque_values(player.copy), player.view(), player.waiting_for, insides


def test_two_games_with_other_plans_look_alike_to_the_rival():
    table = Table("haunting-house", seed=1)
    planner = table.until(lambda player: player.view()["phase"] == "plan" and player.is_to_act)
    seen = []
    for plan in ("plan move1 move2 passage turn90", "plan move1 tiles places turn180"):
        one, rival = twin(planner), twin(table.other(planner))
        one.play(plan)
        rival.receive(one.link())
        before = len(one.link()), all_that_shows(rival)
        rival.play("plan move2 move1 passage tiles")
        one.receive(rival.link())
        rival.receive(one.link())
        assert rival.view()["slot"]["cards"][planner.seat] == "move1"
        seen.append((before, all_that_shows(rival)))
    assert seen[0] == seen[1]


def test_two_games_with_other_disks_look_alike_to_the_rival(monkeypatch):
    def first_disk(order):
        def shuffled(secret, size):
            return order(range(size)) if secret == secrets.setdefault(0, secret) else range(size)

        secrets = {}
        monkeypatch.setattr("gloaming.sealed.deck.shuffled", shuffled)
        table = Table("second-story", seed=3)
        finder = table.until(lambda player: player.view()["hands"][player.seat])
        table.other(finder).receive(finder.link())
        return finder.view()["hands"][finder.seat], all_that_shows(table.other(finder))

    (one, seen), (other, seen_again) = first_disk(list), first_disk(reversed)
    assert one != other
    assert seen == seen_again


@pytest.mark.parametrize("game", ["nachtwacht", "second-story"])
def test_no_value_and_no_card_leaves_a_device_before_it_is_due(game):
    table = Table(game, 3, seed=2)
    while len(table.links) < 25:
        table.step()
        log = table.holder.copy.log
        drawn = sum(entry.step.kind == "draw" for entry in log.entries)
        assert all(p.released <= drawn + (log.step.kind == "draw") for p in table.holder.copy.posts)
        opened = [table.holder.copy.opened(plan) for plan in log.plans.values()]
        assert all(len(cards) <= (log.step.kind == "open") for cards in opened)


def test_whoever_ends_a_turn_does_not_see_the_next_roll():
    table = Table("nachtwacht")
    mover = table.until(lambda player: player.is_to_act and player.view()["phase"] == "cube")
    dice = mover.view()["dice"]
    mover.play(mover.legal_actions()[0])
    for view in (mover.view(), gloaming.open_link(mover.link()).position()):
        assert (view["phase"], view["dice"]) == ("roll", dice)


def outcomes(step, log, count):
    """Of that many draws in a row from two real chains."""
    for number in range(1, count + 1):
        posts = (Post(b"", chain_value(digest(device), number), number) for device in range(2))
        yield Copy(log, tuple(posts)).outcome(step._replace(number=number))


def first_draw(game, **options):
    record = gloaming.new_match(game, seed=1, seats=["here", "link"], **options).record
    log = Log(Terms(record, is_laid_out=True))
    while log.step.kind != "draw":
        log.add(log.possible[0])
    return log


@pytest.mark.parametrize("edition", [None, {"light_blue": [1, 1, 1, 2, 5, 6]}])
def test_the_dice_have_the_odds_of_the_box(edition):
    log, rolls = first_draw("nachtwacht", edition=edition), Counter()
    for outcome in outcomes(log.step, log, 3000):
        script = log.script.copy()
        script.draw(outcome)
        rolls[script.state.dice] += 1
    assert is_likely(rolls, Counter(log.script.state.edition.rolls))


def test_random_cards_are_even_and_independent_and_never_come_twice():
    log, pairs = first_draw("haunting-house"), Counter()
    for outcome in outcomes(log.step, log, 2000):
        script = log.script.copy()
        script.draw(outcome)
        pairs[script.state.slot] += 1
    assert is_likely(pairs, {(one, other): 1 for one in CARDS for other in CARDS})
    log.add(0)
    while log.step.kind != "draw":
        log.add(log.possible[0])
    slots = set()
    for outcome in range(log.step.size):
        script = log.script.copy()
        script.draw(outcome)
        slots.add(script.state.slot)
    assert slots == {(one, other) for one in CARDS[1:] for other in CARDS[1:]}


def test_a_ghost_has_exactly_the_odds_of_what_is_left_in_the_box():
    disks = {"ghost": 7, "trade": 1, "cancel": 3, "switch": 2, "hold": 2}
    table = Table("second-story", seed=3, edition={"disks": disks})
    played = table.until(lambda player: sum(map(len, player.view()["hands"])) == 2).copy.log
    log, odds = Log(played.terms), []
    for entry in played.entries:
        if entry.step.kind == "draw" and entry.step.size <= 15:
            state, ghosts = log.script.state, 0
            for outcome in range(entry.step.size):
                script = log.script.copy()
                script.draw(outcome)
                ghosts += script.holders == log.script.holders
            seen = sum(state.ghosts)
            odds.append(
                ((ghosts, entry.step.size), (7 - seen, 15 - seen - len(log.script.holders)))
            )
        log.add(entry.value)
    assert len(odds) > 2
    assert all(found == expected for found, expected in odds)


def test_every_order_of_the_deck_is_as_likely_whatever_one_device_does():
    log = first_draw("haunting-house")
    orders = Counter()
    for seed in range(2400):
        posts = Post(b"", b"", secret=bytes(SHORT)), Post(b"", b"", secret=digest(seed)[:SHORT])
        orders[tuple(Copy(log, posts, (b"",) * 4).deck_order())] += 1
    assert is_likely(orders, dict.fromkeys(permutations(range(4)), 1))


def test_the_disks_that_nobody_saw_are_laid_evenly_at_the_end():
    box = ("ghost", "ghost", "trade", "hold", "cancel")
    ledger = DiskLedger(box, ("a", "b", "c", "d")).after_a_ghost("b").after_picking(0, "d")
    laid = Counter(tuple(ledger.laid({0: "hold"}, Rng(seed))) for seed in range(900))
    rests = permutations(("ghost", "trade", "cancel"), 2)
    assert is_likely(laid, {(a, "ghost", c, "hold"): 1 for a, c in rests})


def test_the_check_of_the_odds_can_fail():
    assert not is_likely({"heads": 570, "tails": 430}, {"heads": 1, "tails": 1})
