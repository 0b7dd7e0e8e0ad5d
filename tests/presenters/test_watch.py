"""Games with friends go on while they are not on the screen."""

from time import time

import pytest

from gloaming.session.remote.consent import agreed_games
from gloaming.session.remote.watch import Watch, summons_of
from gloaming.session.saving.listing import standing_of
from tests.presenters.friends import Friend, Room
from tests.sealed.tables import seeded
from tests.session.mailbox.world import DAY, World


def at_home(friend, watch=None):
    friend.close()
    watch = watch or Watch(friend.saves, friend.network.office)
    list(watch.follow(lambda: agreed_games(friend.saves, time())))
    return watch


def reasons(watch):
    return [one.reason for one in map(summons_of, watch.lines.values()) if one]


def test_a_move_is_saved_and_summons_whoever_is_next():
    room = Room("nachtwacht", "here", "link")
    mover = room.chooser()
    (other,) = set(room.friends) - {mover}
    watch = at_home(other)
    room.wait()
    assert reasons(watch) == []
    mover.play_on()
    room.wait()
    assert reasons(watch) == ["turn"]
    (key,) = watch.lines
    assert standing_of(other.saves.load(key).session) == "here"

    other.saves.remove(key)
    assert at_home(other, watch).lines == {}
    room.wait(60)
    assert other.saves.all_keys() == []


@pytest.mark.parametrize(
    ("game", "seats"), [("nachtwacht", ["easy"]), ("haunting-house", []), ("second-story", [])]
)
def test_your_turn_means_a_choice_since_all_else_is_played_from_the_home_screen(game, seats):
    with seeded(2):
        room = Room(game, "here", "link", *seats)
        watches = {}

        def summoned():
            for _look in range(40):
                for friend in room.friends:
                    watches[friend] = at_home(friend, watches.get(friend))
                room.wait(20)
                for friend in room.friends:
                    if reasons(at_home(friend, watches[friend])):
                        return friend
            raise AssertionError("The game stands still.")

        for _visit in range(6):
            friend = summoned().resume()
            assert friend.session.next_step().kind in ("choose", "ask")
            friend.play_on()


def test_a_rematch_that_is_called_off_leaves_the_list_of_someone_who_had_accepted():
    room = Room("nachtwacht", "here", "link")
    ann, bob = room.friends
    bob.do("resign").asked[1]()
    room.wait().friends[1].do("rematch")
    room.wait().friends[1].do("call-off")
    watch = at_home(ann.do("rematch"))
    room.wait()
    assert (reasons(at_home(ann, watch)), [*watch.lines]) == ([], ann.saves.all_keys())
    assert len(watch.lines) == 1


def test_a_finished_game_listens_for_a_rematch_for_a_while():
    room = Room("nachtwacht", "here", "link")
    ann, bob = room.friends
    room.chooser()
    bob.session.party.resign()
    bob.session.catch_up()
    bob.do("live-news")
    room.wait()
    watch = at_home(ann)
    bob.do("rematch")
    room.wait()
    assert reasons(watch) == ["rematch"]
    assert agreed_games(ann.saves, time() + 15 * DAY) == []


def test_a_game_by_hand_is_not_watched():
    world = World()
    ann = Friend(world).host("nachtwacht", "here", "link")
    assert ann.saves.all_keys() and at_home(ann).lines == {}
    world.run(60)
    assert world.relays[0].attempts == 0
