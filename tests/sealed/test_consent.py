"""Takeovers, stand-ins, undo and splits: no move goes without a yes, or without a copy."""

import pytest

import gloaming
from tests.sealed.tables import (
    Table,
    at_a_choice,
    code_of,
    has_a_choice,
    newcomer,
    replayed,
    seeded,
    sync,
    twin,
)


def after_a_turn(table):
    return table.until(lambda player: len(table.links) > 8 and player.copy.log.step.kind == "draw")


def play_again(players, actions):
    while len((match := players[0].match).actions) < len(actions):
        next(player for player in players if player.is_to_act).play(actions[len(match.actions)])
        sync(players)


def test_a_lost_device_gets_its_seat_back_from_the_invitation_and_only_secrets_are_new():
    table = Table("second-story", seed=3)

    def holds_secrets(player):
        view = player.view()
        return view["hands"][player.seat] and view["phase"] == "chosen" and view["slot"]

    lost = table.until(lambda player: player.is_to_act and holds_secrets(player))
    seat, other = lost.seat, table.other(lost)
    other.receive(lost.link())
    before, actions = other.view(), len(other.match.actions)
    found = table.players[seat] = table.holder = newcomer(table.links[0], seat)
    assert found.legal_actions() == []
    sync([found, other])
    assert found.legal_actions()[0].startswith("plan")
    found.play("plan tiles turn180 places turn90")
    sync([found, other])
    unplayed = [
        c for c in ("tiles", "turn180", "places", "turn90") if c not in before["shown"][seat]
    ]
    assert found.view()["cards"][seat] == unplayed[: len(before["cards"][seat])]
    assert len(other.match.actions) == actions
    assert other.view() | {"hands": None} == before | {"hands": None}
    assert list(map(len, other.view()["hands"])) == list(map(len, before["hands"]))
    assert "hidden" not in found.view()["hands"][seat]
    lost.receive(other.link())
    assert (lost.seats, lost.legal_actions(), lost.given_up) == ([], [], [])
    assert replayed(table.finish()).result == found.result


def test_a_takeover_goes_through_by_passing_one_link_to_whoever_is_waited_for():
    table = Table("haunting-house", 3, seed=2, rules={"random_phase": False})
    table.until(lambda player: len(table.links) > 8)
    table.lose(1, table.links[0])
    assert table.finish().result == table.players[1].result
    assert table.players[1].copy.terms.takeovers


def test_a_takeover_needs_every_other_seat_and_one_no_ends_it():
    table, _mover = at_a_choice(players=3)
    host, old, third = table.players
    new = newcomer(host.link(), 1)
    host.receive(new.link())
    third.receive(host.link(), asks_first=True)
    assert (third.question, host.waiting_for, new.seats) == (("takeover", 1), [2], [])
    third.refuse()
    sync([host, old, third, new])
    assert (old.seats, new.seats, new.is_newcomer, host.copy.motion) == ([1], [], False, None)


def test_two_lost_devices_come_back_at_once():
    table, _mover = at_a_choice(players=3)
    host, actions = table.players[0], table.players[0].match.actions
    guests = [newcomer(table.links[0], seat, seed=seat + 50) for seat in (1, 2)]
    sync([host, *guests])
    assert [(guest.seats, guest.match.actions) for guest in guests] == [
        ([1], actions),
        ([2], actions),
    ]


def test_of_two_who_take_one_free_seat_the_first_to_reach_the_host_has_it():
    with seeded(1):
        host = gloaming.invite("haunting-house", 3)
        first, second, third = (gloaming.join(host.link(), seat) for seat in (1, 1, 2))
    third.receive(second.link())
    host.receive(first.link())
    host.receive(third.link(), asks_first=True)
    assert host.question == ("takeover", 1)
    host.refuse()
    sync([host, first, second, third])
    assert [player.seats for player in (first, second, third)] == [[1], [], [2]]


def test_the_computer_cannot_stand_in_for_someone_who_never_came():
    with pytest.raises(gloaming.BadOptions):
        newcomer(gloaming.invite("nachtwacht").link(), 1, is_stand_in=True)


def test_peoples_moves_beat_those_of_stand_ins_and_the_other_game_is_kept():
    table, mover = at_a_choice(players=3)
    alone = table.players[(mover.seat + 2) % 3]
    friends = [player for player in table.players if player is not alone]
    apart = [alone, *(newcomer(alone.link(), p.seat, True, seed=p.seat + 50) for p in friends)]
    for group, moves in ((apart, 12), (friends, 2)):
        for _move in range(moves):
            sync(group)
            player = next(player for player in group if player.is_to_act)
            player.play(player.legal_actions()[-1 if group is apart else 0])
    sync(friends)
    longer, theirs = alone.link(), mover.match.actions
    sync([*friends, alone])
    assert all(player.match.actions == theirs for player in table.players)
    assert alone.given_up == [longer]


def test_someone_who_comes_back_takes_the_seat_from_the_stand_in():
    table, mover = at_a_choice()
    other = table.other(mover)
    stand_in = newcomer(other.link(), mover.seat, is_stand_in=True)
    sync([other, stand_in])
    stand_in.play(stand_in.legal_actions()[0])
    sync([other, stand_in, mover])
    back = newcomer(mover.link(), mover.seat, seed=5)
    sync([other, stand_in, back])
    assert (back.seats, stand_in.seats, back.copy.terms.stand_ins) == ([mover.seat], [], set())
    assert back.match.actions == other.match.actions


def test_a_move_that_a_replaced_device_loses_is_kept():
    table, old = at_a_choice()
    other = table.other(old)
    sync([other, newcomer(other.link(), old.seat)])
    old.play(old.legal_actions()[0])
    before, lost = other.link(), old.link()
    sync([other, old])
    assert (other.link(), old.seats, old.given_up) == (before, [], [lost])


def test_undo_needs_a_yes_and_the_dice_stay_the_same():
    table = Table("nachtwacht", seed=1)
    asker = after_a_turn(table)
    other = table.other(asker)
    sync(table.players)
    actions, dice = other.match.actions, other.view()["dice"]
    asker.ask_to_undo()
    sync(table.players)
    assert (other.question, other.match.actions) == (("undo", asker.seat), actions)
    other.agree()
    sync(table.players)
    assert len(other.match.actions) == len(asker.match.actions) < len(actions)
    play_again(table.players, actions)
    assert (other.match.actions[: len(actions)], other.view()["dice"]) == (actions, dice)


def test_undo_across_a_look_at_a_disk_leaves_the_same_disk_and_a_deck_that_checks():
    table = Table("second-story", seed=3)
    finder = table.until(lambda player: player.view()["hands"][player.seat])
    hand, actions = finder.view()["hands"][finder.seat], finder.match.actions
    finder.ask_to_undo()
    sync(table.players)
    table.other(finder).agree()
    sync(table.players)
    assert not any(finder.view()["hands"])
    play_again(table.players, actions)
    assert finder.view()["hands"][finder.seat] == hand
    assert table.finish().result == finder.result


def test_playing_on_says_no_to_an_undo():
    table = Table("nachtwacht", seed=1)
    asker = after_a_turn(table)
    other = table.other(asker)
    asker.ask_to_undo()
    other.receive(asker.link())
    while not has_a_choice(other):
        other.play("pass")
    assert other.question
    other.play(other.legal_actions()[0])
    sync(table.players)
    assert (asker.copy.motion, other.question, asker.copy.terms.era) == (None, None, 0)


def test_an_old_yes_to_an_undo_rolls_nothing_back():
    table, mover = at_a_choice(players=3, links=9)
    asker, late = table.players[mover.seat - 1], table.players[mover.seat - 2]
    asker.ask_to_undo()
    mover.receive(asker.link())
    mover.agree()
    late.receive(mover.link())
    mover.refuse()
    mover.play(mover.legal_actions()[0])
    actions = mover.match.actions
    late.agree()
    assert (code_of(mover, late.link()), code_of(late, mover.link())) == ("split", "split")
    assert mover.match.actions == actions


@pytest.mark.parametrize("game", ["nachtwacht", "haunting-house"])
def test_two_tabs_that_play_differently_make_a_split_which_giving_way_ends(game):
    table = Table(game, seed=1)
    wanted = "act" if game == "nachtwacht" else "plan"
    mover = table.until(lambda p: has_a_choice(p) and p.copy.log.step.kind == wanted)
    other, stale = table.other(mover), twin(mover)
    mover.play(mover.legal_actions()[0])
    stale.play(stale.legal_actions()[-1])
    other.receive(mover.link())
    lost = stale.link()
    assert code_of(other, lost) == code_of(stale, other.link()) == "split"
    stale.give_way(other.link())
    assert (stale.given_up, stale.view()) == ([lost], mover.view())
    sync([stale, other])
    for player in (stale, other):
        player.receive(lost)
    assert stale.link() == other.link()


def test_a_stale_tab_catches_up_with_its_own_moves_and_secrets():
    table = Table("haunting-house", seed=1)
    stale = twin(table.players[1])
    table.until(lambda player: player.view()["phase"] == "chosen" and player.is_to_act)
    sync(table.players)
    stale.receive(table.players[0].link())
    assert (stale.view(), stale.link()) == (table.players[1].view(), table.players[1].link())
