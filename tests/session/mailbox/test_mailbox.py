"""The carriers, against relays and networks that misbehave."""

from itertools import combinations

import pytest

from gloaming.session.mailbox.room import KEPT_SECONDS
from tests.session.mailbox.world import DAY, World

ROOM = "0123456789abcdef"


class Person:
    def __init__(self, world, name, text=None, attends=True, **options):
        self.device, self.heard, self.told = world.device(**options), [], []
        self.box = self.device.office.open(ROOM, name, self._hear, self._changed)
        self.box.attend(attends)
        self.box.post(text or f"{name} 0", "echo")

    def _hear(self, name, text):
        self.heard.append((name, text))

    def _changed(self):
        self.told.append((self.box.delivery, self.box.trouble))

    def latest(self, name):
        return dict(self.heard).get(name)


def seated(world, names="AB", **options):
    people = [Person(world, name, **options) for name in names]
    world.run(100)
    return people


def events(world):
    return sum(len(relay.received) for relay in world.relays)


def test_an_office_with_no_room_asks_nothing():
    world = World()
    office = world.device().office
    office.wake()
    office.hurry()
    world.run(600)
    assert world.relays[0].attempts == 0


def test_two_who_are_never_there_together_hear_each_other():
    world = World(relays=3)
    for turn in range(1, 9):
        me, other = "AB" if turn % 2 else "BA"
        person = Person(world, me)
        world.run(0.5)
        assert person.box.has_looked
        assert person.latest(other) == (f"move {turn - 1}" if turn > 1 else None)
        assert not person.box.present
        person.box.post(f"move {turn}", "hand-over")
        assert person.box.delivery == "sending"
        world.run(0.2)
        assert person.told[-1] == ("delivered", None)
        person.device.close()
        world.run(DAY)
    for relay in world.relays:
        assert len(relay.kept) == 2
        assert {e["expiry"] - e["stamp"] for _time, e in relay.received} == {KEPT_SECONDS}


def test_visits_in_quick_succession_leave_the_allowance_to_the_hand_overs():
    world = World()
    for turn in range(40):
        name = "AB"[turn % 2]
        person = Person(world, name)
        for step, kind in enumerate(["move", "move", "move", "hand-over"]):
            world.run(1.2)
            person.box.post(f"{turn} {step}", kind)
        world.run(0.2)
        assert person.box.delivery == "delivered"
        person.device.close()


@pytest.mark.parametrize("has_webrtc", [True, False])
@pytest.mark.parametrize("names", ["AB", "ABCDEF"])
def test_all_find_each_other_and_then_write_nothing(names, has_webrtc):
    world = World(relays=2)
    people = seated(world, names, has_webrtc=has_webrtc)
    for name, person in zip(names, people, strict=True):
        assert person.box.present == set(names) - {name}
        assert person.box.room.calls.connected == (person.box.present if has_webrtc else set())
    before = events(world)
    world.run(3600)
    assert events(world) == before
    assert max(relay.busiest_minute() for relay in world.relays) <= 20
    assert {trouble for person in people for _delivery, trouble in person.told} == {None}


def test_direct_moves_need_no_relay_but_the_last_is_left_there():
    world = World()
    ann, bob = seated(world)
    before = events(world)
    for move in range(30):
        ann.box.post(f"move {move}", "hand-over")
        world.run(0.1)
        assert (bob.latest("A"), ann.box.delivery) == (f"move {move}", "delivered")
    assert events(world) == before
    ann.device.close()
    world.run(1)
    assert not bob.box.present
    bob.device.close()
    later = Person(world, "B")
    world.run(1)
    assert later.latest("A") == "move 29"


def test_direct_moves_are_delivered_when_every_relay_has_gone():
    world = World()
    ann, bob = seated(world)
    world.relays[0].stop()
    world.run(5)
    ann.box.post("move", "hand-over")
    world.run(0.1)
    assert (bob.latest("A"), ann.box.delivery) == ("move", "delivered")
    assert "failed" not in dict(ann.told)


def test_whoever_is_said_to_have_come_needs_no_relay_any_more():
    world = World()
    ann, bob = Person(world, "A"), Person(world, "B")
    while not (ann.box.present and bob.box.present):
        world.run(0.005)
    world.relays[0].stop()
    ann.box.post("move", "hand-over")
    world.run(1)
    assert bob.latest("A") == "move"


def test_a_move_for_a_frozen_peer_goes_to_the_relay_at_once():
    world = World()
    ann, bob = seated(world)
    bob.device.freeze()
    ann.box.post("move", "hand-over")
    world.run(0.2)
    assert ann.box.delivery == "sending"
    world.run(0.3)
    assert ann.box.delivery == "delivered"


def test_without_webrtc_a_move_every_four_seconds_never_waits():
    world = World()
    people = seated(world, has_webrtc=False)
    for move in range(100):
        mover = move // 3 % 2
        people[mover].box.post(f"move {move}", "hand-over" if move % 3 == 2 else "move")
        world.run(0.2)
        assert people[1 - mover].latest("AB"[mover]) == f"move {move}"
        world.run(3.8)


def test_an_aside_rides_along_with_the_next_move_unless_the_table_is_quiet():
    world = World()
    ann, bob = seated(world, has_webrtc=False)
    ann.box.post("a roll", "aside")
    world.run(1.2)
    assert bob.latest("A") == "a roll"
    for move in range(8):
        bob.box.post(f"move {move}", "hand-over")
        world.run(1)
    before = events(world)
    ann.box.post("another roll", "aside")
    world.run(5)
    ann.box.post("a move", "move")
    world.run(0.2)
    assert (bob.latest("A"), events(world)) == ("a move", before + 1)


def test_a_page_that_closes_does_not_wait_for_a_receipt_to_send_its_last_move_and_goodbye():
    world = World()
    ann, bob = seated(world, has_webrtc=False)
    ann.box.post("move", "move")
    world.run(0.001)
    ann.box.post("last move", "hand-over")
    ann.device.close()
    world.run(1)
    assert (bob.latest("A"), bob.box.present) == ("last move", set())


@pytest.mark.parametrize("has_webrtc", [True, False])
def test_a_hidden_page_says_goodbye_unless_a_direct_connection_will_tell(has_webrtc):
    world = World()
    ann, bob = seated(world, has_webrtc=has_webrtc)
    ann.device.office.hurry()
    world.run(1)
    assert bob.box.present == ({"A"} if has_webrtc else set())
    ann.device.office.wake()
    world.run(1)
    assert (ann.box.present, bob.box.present) == ({"B"}, {"A"})


def test_someone_who_vanishes_without_a_word_is_there_for_two_minutes():
    world = World()
    ann, bob = seated(world, has_webrtc=False)
    ann.box.post("move", "hand-over")
    world.run(0.1)
    ann.device.freeze(loses_sockets=True)
    world.run(119)
    assert bob.box.present == {"A"}
    world.run(2)
    assert bob.box.present == set()


def test_an_echo_costs_no_event():
    world = World()
    ann, _bob = seated(world, has_webrtc=False)
    before = events(world)
    ann.box.post("what B said", "echo")
    world.run(600)
    assert (events(world), ann.box.delivery) == (before, "delivered")


@pytest.mark.parametrize("seed", range(12))
def test_a_hasty_table_with_reloads_and_bad_routes_keeps_to_twenty_events_a_minute(seed):
    world = World(relays=2, seed=seed)
    dice, names = world.random, "ABCDEF"[: 2 + seed % 5]
    people, said = {}, {name: f"{name} 0" for name in names}

    def arrive(name):
        people[name] = Person(world, name, said[name])
        pairs = combinations((person.device for person in people.values()), 2)
        world.no_route |= {frozenset(pair) for pair in pairs if dice.random() < 0.4}

    for name in names:
        arrive(name)
    for move in range(250):
        name = dice.choice(names)
        if dice.random() < 0.05:
            people[name].device.close()
            arrive(name)
        said[name] = f"{name} {move + 1}"
        people[name].box.post(said[name], dice.choice(["move", "hand-over"]))
        world.run(dice.expovariate(1))
    world.run(180)
    assert max(relay.busiest_minute() for relay in world.relays) <= 20
    for name, person in people.items():
        assert person.box.delivery == "delivered"
        assert all(person.latest(other) == said[other] for other in names if other != name)


def test_three_who_have_just_met_find_each_other_again_after_a_reload():
    world, people = World(), {}
    for name in "ABC":
        people[name] = Person(world, name)
        for answer in range(
            6 * len(people) - 4
        ):  # As when seats are taken, and the disks are dealt.
            world.random.choice([*people.values()]).box.post(f"{name} {answer}", "hand-over")
            world.run(0.3)
    people["B"].device.close()
    world.run(3)
    again = Person(world, "B")
    world.run(2)
    assert again.box.room.calls.connected == {"A", "C"}


def test_a_pair_without_a_route_is_present_and_in_no_trouble():
    world = World()
    ann, bob, cy = (Person(world, name) for name in "ABC")
    world.no_route.add(frozenset({ann.device, cy.device}))
    world.run(60)
    ann.box.post("move", "hand-over")
    world.run(0.1)
    assert bob.latest("A") == cy.latest("A") == "move"
    assert (cy.box.present, cy.box.room.calls.connected) == ({"A", "B"}, {"B"})
    assert cy.box.trouble is None
    ann.box.close()
    world.run(1)
    assert cy.box.present == {"B"}


@pytest.mark.parametrize(
    ("reason", "trouble"),
    [
        ("rate-limited: slow down", "rate-limited"),
        ("pow: difficulty 0 is less than 28", "proof-of-work"),
        ("blocked: not on the list", "refused"),
        ("auth-required: who are you", "refused"),
        ("invalid: event creation date is too far off", "clock"),
        ("error", "refused"),
    ],
)
@pytest.mark.parametrize("what", ["refusal", "read_refusal"])
def test_a_refusal_is_named_and_respected_and_the_move_arrives_later(what, reason, trouble):
    world = World()
    relay = world.relays[0]
    setattr(relay, what, reason)
    ann = Person(world, "A", "move")
    world.run(1)
    assert ann.told[-1] == ("failed", trouble)
    for _wakes in range(60):
        ann.device.office.wake()
        world.run(10)
    assert len(relay.received) + relay.attempts <= 7
    setattr(relay, what, None)
    world.run(901)
    assert ann.told[-1] == ("delivered", None)


def test_one_good_relay_among_bad_ones_is_enough():
    world = World(relays=4)
    down, mining, mute, _good = world.relays
    down.is_up, mining.refusal, mute.answers = False, "pow: 28", False
    ann, bob = seated(world, has_webrtc=False)
    ann.box.post("move", "hand-over")
    world.run(0.1)
    assert (bob.latest("A"), ann.box.delivery) == ("move", "delivered")
    assert {trouble for _delivery, trouble in ann.told} == {None}


def test_a_relay_that_takes_an_event_in_silence_has_not_delivered_it():
    world = World()
    world.relays[0].answers = False
    ann = Person(world, "A")
    world.run(20)
    assert ann.told[-1] == ("failed", "no-relay")
    assert "delivered" not in dict(ann.told)
    world.relays[0].answers = True
    ann.device.office.wake()
    world.run(0.5)
    assert ann.told[-1] == ("delivered", None)


@pytest.mark.parametrize("fault", ["no-relay", "offline", "library"])
def test_what_cannot_be_reached_is_named_and_tried_again(fault):
    world = World()
    ann = Person(world, "A")
    relay, device = world.relays[0], ann.device
    relay.is_up, device.is_online = fault != "no-relay", fault != "offline"
    device.has_library = fault != "library"
    world.run(600)
    assert ann.told[-1] == ("failed", "no-relay" if fault == "no-relay" else "offline")
    assert relay.attempts < 20
    relay.is_up = device.is_online = device.has_library = True
    device.office.wake()
    world.run(0.5)
    assert ann.told[-1] == ("delivered", None)


def test_a_copy_is_put_back_where_a_relay_has_forgotten_it():
    world = World(relays=2)
    (ann,) = seated(world, "A")
    forgetful, faithful = world.relays
    before = len(faithful.received)
    forgetful.kept.clear()
    world.run(60)
    assert len(forgetful.kept) == 1
    ann.device.close()
    forgetful.kept.clear()
    Person(world, "A", attends=False)
    world.run(4)
    assert (len(forgetful.kept), len(faithful.received)) == (1, before)


def test_a_relay_that_keeps_nothing_is_not_written_to_for_ever():
    world = World()
    world.relays[0].keeps = False
    Person(world, "A")
    world.run(3600)
    assert events(world) == 2


def test_a_move_that_never_left_goes_at_the_next_visit():
    world = World()
    (ann,) = seated(world, "A")
    ann.device.freeze(loses_sockets=True)
    Person(world, "A", "move", attends=False)
    bob = Person(world, "B")
    world.run(4)
    assert bob.latest("A") == "move"


def test_old_events_and_rubbish_change_nothing():
    world = World()
    ann, bob = seated(world, has_webrtc=False)
    relay = world.relays[0]
    for move in range(3):
        ann.box.post(f"move {move}", "hand-over")
        world.run(1)
    heard, before = list(bob.heard), events(world)
    genuine = relay.received[-1][1]
    mark = genuine["contents"][:64]
    for _time, event in relay.received:
        relay.serve(event)
    for contents in ("", "rubbish", mark, mark + "[]", mark + '{"name":5}', mark + "[" * 9999):
        relay.serve(genuine | {"contents": contents})
    world.run(60)
    assert (bob.heard, events(world)) == (heard, before)


def test_a_relay_that_lags_does_not_undo_what_another_told():
    world = World(relays=2)
    (ann,) = seated(world, "A")
    old = dict(world.relays[1].kept)
    ann.box.post("move", "hand-over")
    world.run(1)
    ann.device.close()
    world.relays[1].kept = old
    bob = Person(world, "B")
    world.run(100)
    assert bob.latest("A") == "move"


@pytest.mark.parametrize("skew", [-DAY, -120, 120, 800])
def test_a_wrong_clock_changes_nothing_even_if_the_time_cannot_be_asked(skew):
    world = World()
    (bob,) = seated(world, "B")
    for number, wrong in enumerate([0, skew, 0]):
        ann = Person(world, "A", f"move {number}", skew=wrong)
        world.run(2)
        assert (bob.latest("A"), ann.box.present) == (f"move {number}", {"B"})
        ann.device.close()
        world.run(30)


def test_a_clock_that_a_relay_refuses_is_named_and_may_be_put_right():
    world = World()
    ann = Person(world, "A", skew=DAY)
    world.run(1)
    assert ann.told[-1] == ("failed", "clock")
    ann.device.skew = 0
    world.run(20)
    assert ann.told[-1] == ("delivered", None)


@pytest.mark.parametrize("loses_sockets", [False, True])
def test_a_page_that_slept_catches_up_without_an_alarm(loses_sockets):
    world = World()
    (ann,) = seated(world, "A")
    ann.device.freeze(loses_sockets)
    bob = Person(world, "B", "move")
    world.run(60)
    ann.device.thaw()
    ann.device.office.wake()
    world.run(2.5)
    assert ann.latest("B") == "move"
    assert (ann.box.present, bob.box.present) == ({"B"}, {"A"})
    assert {trouble for _delivery, trouble in ann.told} == {None}
    assert len(ann.device.connections) == 1 + loses_sockets


def test_a_socket_that_dies_unnoticed_is_replaced():
    world = World()
    ann, bob = seated(world, has_webrtc=False)
    ann.device.connections[0].is_dead = True
    bob.box.post("move", "hand-over")
    world.run(55)
    assert ann.latest("B") == "move"


def test_a_screen_takes_a_room_over_from_another():
    world = World()
    ann, bob = seated(world)
    heard = []
    box = ann.device.office.open(ROOM, "A", lambda *text: heard.append(text), lambda: None)
    ann.box.close()
    world.run(1)
    assert (heard, box.present) == ([("B", "B 0")], {"B"})
    box.post("move", "move")
    box.close()
    world.run(1)
    assert bob.latest("A") == "move"
    assert any("move" in event["contents"] for event in world.relays[0].kept.values())
    assert all(connection.is_closed for connection in ann.device.connections)


def test_a_second_tab_on_the_home_screen_disturbs_nothing():
    world = World()
    ann, bob = seated(world)
    Person(world, "A", "as the other tab has it", attends=False)
    world.run(100)
    before = events(world)
    world.run(600)
    assert (ann.box.room.calls.connected, bob.box.room.calls.connected) == ({"B"}, {"A"})
    assert events(world) == before


def test_rooms_share_a_socket_and_nothing_else():
    world = World()
    ann, bob = seated(world)
    heard = []
    other = ann.device.office.open("other", "A", lambda *text: heard.append(text), lambda: None)
    other.post("elsewhere", "hand-over")
    world.run(1)
    assert (other.delivery, heard, bob.latest("A")) == ("delivered", [], "A 0")
    assert len(ann.device.connections) == 1
