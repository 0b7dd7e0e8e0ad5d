"""A sealed game through the public names."""

import copy
import json
import pickle
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

import gloaming
from gloaming.core.script import Script
from gloaming.games import GAMES
from tests.sealed.tables import Table, replayed, seeded, sync

PY = Path(gloaming.__file__).parents[1]


@cache
def finished(game):
    table = Table(game, seed=3)
    return table, table.finish()


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_game_opens_whole_and_the_plain_rules_accept_it(game):
    table, match = finished(game)
    assert "hidden" not in json.dumps([match.position(), match.actions])
    assert replayed(match).position() == match.position()
    assert gloaming.open_link(match.link()).position() == match.position()
    for seat, player in enumerate(table.players):
        assert (player.result, player.view()) == (match.result, match.view(seat))
        assert (player.legal_actions(), player.waiting_for) == ([], [])


@pytest.mark.parametrize("game", GAMES)
def test_an_old_or_repeated_link_changes_nothing(game):
    table, _match = finished(game)
    player = copy.copy(table.players[1])
    for link in table.links[::4]:
        player.receive(f"Your turn! https://example.org/#{link}")
        assert player.link() == table.players[1].link()


def test_at_each_decision_a_player_sees_what_its_seat_sees_in_the_whole_match():
    table, seen = Table("second-story", seed=4, short=True), {}
    while not table.holder.copy.is_open:
        if (player := table.holder).is_to_act:
            assert player.sample(1).view(player.seat) == player.view()
            seen[len(player.match.actions)] = player.seat, player.view(), player.legal_actions()
        table.step()
    match = table.finish()
    for ply, (seat, view, legal) in seen.items():
        then = match.until(ply)
        assert (then.to_move, then.view(seat), then.legal_actions()) == (seat, view, legal)


def test_an_onlooker_can_do_nothing_and_sees_no_secret():
    table = Table("second-story", seed=1)
    planner = table.until(lambda player: player.view()["phase"] == "plan" and player.is_to_act)
    planner.play("plan tiles places turn180 move1")
    assert planner.view()["cards"][planner.seat] == ["tiles", "places", "turn180", "move1"]
    match = gloaming.open_link(planner.link())
    for each in (match, match.copy(), pickle.loads(pickle.dumps(match))):
        assert each.actions[-1] == "plan hidden hidden hidden hidden"
        assert each.position() == each.view(0) == each.view(1)
        assert each.position()["cards"][planner.seat] == ["hidden"] * 4
        assert {tile["disk"] for tile in each.position()["tiles"].values()} == {None, "hidden"}
        assert (each.legal_actions(), each.result, each.link()) == ([], None, planner.link())
        with pytest.raises(gloaming.IllegalAction):
            each.play("plan move1 move2 passage places")


@pytest.mark.parametrize("game", GAMES)
def test_every_link_on_the_way_can_be_looked_at(game):
    table, _match = finished(game)
    for link in table.links[:-1:3]:
        match = gloaming.open_link(link)
        assert match.text(0) == match.text()
        assert match.sample(0, 1).to_move is not None or match.result
        if last := len(match.actions):
            assert [step.event.kind for step in match.transitions_to(last, 0)] == [
                event.kind for event in match.events_at(last, 0)
            ]


def test_nothing_is_drawn_until_all_have_joined_in_whatever_order():
    with seeded(1):
        host = gloaming.invite("nachtwacht", 3)
        third = gloaming.join(host.link(), 2)
        sync([host, third])
        assert (host.waiting_for, third.waiting_for, host.view()["dice"]) == ([1], [1], None)
        assert not any(post and post.released for post in host.copy.posts)
        second = gloaming.join(host.link(), 1)
    sync([host, second, third])
    assert host.legal_actions() and host.view()["dice"] == second.view()["dice"]


def test_a_pickle_keeps_the_seat_and_its_secrets():
    table = Table("second-story", seed=3)
    player = table.until(lambda p: p.is_to_act and p.view()["hands"][p.seat] and p.copy.log.plans)
    again = table.players[player.seat] = table.holder = pickle.loads(pickle.dumps(player))
    assert (again.view(), again.legal_actions()) == (player.view(), player.legal_actions())
    assert table.finish().actions == finished("second-story")[1].actions


def test_the_host_plays_the_bots_and_each_of_its_seats_has_its_own_view():
    with seeded(2):
        host = gloaming.invite("haunting-house", 3, seats=["easy", "here", "link"])
        guest = gloaming.join(host.link(), 2)
    planned = set()
    while len(planned) < 2:
        sync([host, guest])
        player = host if host.legal_actions() else guest
        if player is host and host.view()["phase"] == "plan":
            assert all(set(host.view()["cards"][seat]) == {"hidden"} for seat in planned)
            planned.add(host.seat)
        player.play(player.legal_actions()[0])
    assert (planned, guest.seats) == ({0, 1}, [2])


def test_standing_orders_save_links_and_an_old_link_does_not_bring_them_back():
    table = Table("haunting-house", seed=3, orders={"random": True, "steps": True})
    by_hand, match = finished("haunting-house")
    actions = len(table.finish().actions)
    assert len(table.links) / actions < 0.8 * len(by_hand.links) / len(match.actions)
    host, guest = Table("haunting-house").players
    guest.leave_orders({"random": True})
    with_orders = guest.link()
    guest.leave_orders({"random": False})
    for link in (guest.link(), with_orders):
        host.receive(link)
        assert not host.copy.orders(1).get("random")


def test_a_holder_of_disks_is_passed_for_unless_it_says_otherwise():
    def times_asked(orders):
        table, asked = Table("second-story", seed=3, orders=orders), 0
        while len(table.holder.copy.log) < 90:
            asked += table.holder.is_to_act and bool(table.holder.copy.log.script.state.moment)
            table.step()
        return asked

    assert 0 < times_asked({}) < times_asked({"disks": False})


def test_a_game_with_secrets_has_a_script_of_its_own():
    assert all((game.script() is not Script) == game.has_secrets for game in GAMES.values())


def test_a_resignation_ends_a_game_of_two():
    host, guest = Table("haunting-house").players
    sync([host, guest])
    host.resign()
    guest.receive(host.link())
    assert host.result == guest.result == gloaming.open_link(guest.link()).result == ((1,),)
    assert (guest.legal_actions(), guest.waiting_for) == ([], [])


def test_a_resignation_opens_the_locks_and_an_honest_deck_passes():
    table = Table("second-story", seed=3)
    loser = table.until(lambda player: player.is_to_act and any(player.view()["hands"]))
    loser.resign()
    sync(table.players)
    for player in table.players:
        assert (player.copy.can_be_audited, player.result) == (True, ((1 - loser.seat,),))


def test_the_last_links_of_a_game_are_no_longer_for_holding_the_secrets():
    table, _match = finished("second-story")
    shut = [link for link in table.links[-6:] if not gloaming.open_link(link).result]
    assert len(table.links[-1]) < len(shut[-1]) + 25


def test_bad_input_is_named_and_changes_nothing():
    table = Table("nachtwacht")
    player = table.until(lambda player: player.is_to_act)
    before, plain = player.link(), gloaming.new_match("nachtwacht").link()
    for call, code in [
        (lambda: player.play("hero Zz9"), "no-such-square"),
        (lambda: player.play(None), "unknown-action"),
        (lambda: table.other(player).play("pass"), "not-your-seat"),
        (lambda: player.receive(plain), "other-game"),
        (lambda: player.receive(gloaming.invite("nachtwacht").link()), "other-game"),
        (lambda: player.receive(7), "no-link"),
        (lambda: player.leave_orders("home"), "invalid"),
        (lambda: player.leave_orders({1: True}), "invalid"),
        (lambda: player.leave_orders({"home" * 200: True}), "invalid"),
        (lambda: player.sample(-1), "invalid"),
        (lambda: gloaming.join(plain, 1), "not-sealed"),
        (lambda: gloaming.join(before, 2), "invalid"),
        (lambda: gloaming.invite("nachtwacht", seed=1), "invalid"),
        (lambda: gloaming.invite("nachtwacht", 4), "invalid"),
    ]:
        with pytest.raises(gloaming.GloamingError) as refusal:
            call()
        assert refusal.value.code == code
    assert player.link() == before


def test_a_plain_game_loads_none_of_this_and_a_sealed_link_opens_without_the_library():
    table, match = finished("second-story")
    program = f"""
import sys, gloaming
sys.modules["ecdsa"] = None
gloaming.open_link(gloaming.new_match("second-story").link())
print([name for name in sys.modules if "sealed" in name or name.endswith(".script")])
print(gloaming.open_link({table.links[9]!r}).result, gloaming.open_link({table.links[-1]!r}).result)
gloaming.invite("nachtwacht")
"""
    said = subprocess.run([sys.executable, "-c", program], cwd=PY, capture_output=True, text=True)
    assert said.stdout == f"[]\nNone {match.result}\n", said.stderr
    assert said.stderr.endswith('pip install ".[sealed]"\n')


@pytest.mark.parametrize("disks", [{"ghost": 12}, {"switch": 12}, {"ghost": 9, "trade": 9}])
def test_a_box_with_odd_disks_plays_through_a_takeover(disks):
    edition = {"disks": dict.fromkeys(("ghost", "trade", "cancel", "switch", "hold"), 0) | disks}
    table = Table("second-story", edition=edition, helped=[0, 1], rules={"random_phase": False})
    table.until(lambda player: len(table.links) > 10)
    table.lose(1, table.holder.link())
    assert replayed(table.finish()).result == table.players[0].result
