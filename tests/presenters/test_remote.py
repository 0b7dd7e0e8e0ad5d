"""What a game with friends elsewhere says and offers, by hand and through the mailbox."""

import json

import pytest

import gloaming
from gloaming.core.evaluation import run_to_end
from gloaming.presenters import ending
from gloaming.sealed.joining import moving_link
from gloaming.session.remote.line import Line
from gloaming.session.saving import backup
from gloaming.session.saving.listing import Listing
from tests.presenters.friends import Friend, Room
from tests.presenters.sitting import GAMES, LANGUAGES, sentences, sit, speaking
from tests.sealed.native import native_curve
from tests.sealed.tables import seeded
from tests.session.mailbox.world import World


@pytest.fixture(autouse=True)
def same_secrets():
    with seeded(1), native_curve():
        yield


def by_hand(game, *kinds, **options):
    ann = Friend(World()).host(game, *(kinds or ("here", "link")), **options)
    return ann, Friend(World()).open(ann.send()).do("claim", str(ann.session.free_seats[0]))


def pass_the_link(one, other, until=lambda friend: False):
    """Each closes the page in between. Returns whoever has the link then, and the other."""
    while not until(one):
        if not one.move():
            if not one.session.owes_link():
                break
            one, other = other.open(one.send()), one
    return one, other


def standings(friend):
    return [game.standing for game in run_to_end(Listing(friend.saves).scan())]


def chooses(friend):
    return friend.table.turn == "choose"


@pytest.mark.parametrize(("game", "language"), [*zip(GAMES, LANGUAGES, strict=True)])
def test_two_finish_a_game_by_hand_and_see_only_their_own_secrets(game, language):
    with speaking(language):
        ann, bo = by_hand(game)

        def look(friend):
            friend.sitting.wait()
            for table in friend.sitting.tables if not friend.session.match.result else ():
                assert all(sentences(table))
                if game != "nachtwacht":
                    view, rival = table.scene.view, 1 - friend.session.me
                    assert {*view.cards[rival], *view.hands[rival]} <= {"hidden"}

        pass_the_link(bo, ann, look)
    whole = gloaming.open_link(ann.session.link())
    for friend in (ann, bo):
        assert (friend.table.turn, friend.session.match.actions) == ("over", whole.actions)
        assert (friend.session.is_whole, standings(friend)) == (True, ["finished"])
        assert friend.book.counted(friend.session).is_finished


def test_by_hand_it_says_who_needs_the_link_as_does_the_list_of_games():
    ann = Friend(World()).host("nachtwacht", "here", "link")
    assert (ann.table.prompt[0], ann.sitting.labels) == ("Bo has not joined yet.", ["Invite"])
    bo = Friend(World()).open(ann.send())
    assert (bo.table.buttons[0].command, bo.saves.all_keys()) == ("who", [])
    bo.do("claim", "1")
    assert bo.table.prompt[0] == "Not yet sent: Ann needs the link."
    assert (standings(ann), standings(bo)) == (["elsewhere"], ["unsent"])
    ann.open(bo.send())
    assert (bo.table.prompt[0], ann.table.turn) == ("Waiting for a link from Ann.", "choose")
    assert (standings(ann), standings(bo), ann.table.presence) == (["here"], ["elsewhere"], None)


@pytest.mark.parametrize("game", ["nachtwacht", "second-story"])
def test_every_event_is_acted_out_once_though_a_ply_waits_for_its_draw(game):
    room = Room(game, "here", "link").play()
    for seat, friend in enumerate(room.friends):
        acts = {id(table.act): table.act for table in friend.sitting.tables if table.act}.values()
        match, first = friend.session.match, min(act.ply for act in acts)
        events = [
            e for ply in range(first + 1, len(match.history)) for e in match.events_at(ply, seat)
        ]
        assert [act.transition.event.kind for act in acts if act.ply > first] == [
            event.kind for event in events
        ]


def test_three_devices_and_a_bot_play_the_second_story_with_two_people_at_the_host():
    room = Room("second-story", "here", "link", "easy", "link", "here")
    assert {friend.table.presence.state for friend in room.friends} == {"connected"}
    room.play(
        until=lambda: any(room.host.session.match.state.hands) and room.host.session.count > 90
    )
    assert len({friend.session.link() for friend in room.wait(60).friends}) == 1


def test_two_who_are_never_there_together_finish_a_game():
    world = World()
    one = Friend(world).host("haunting-house", "here", "link").agree()
    invitation = one.session.link()
    one.close()
    world.run(60)
    other, one = one, Friend(world).open(invitation).agree()
    for _visit in range(200):
        world.run(60)
        one.play_on()
        world.run(60)
        if one.table.turn == "over":
            break
        assert (one.table.prompt[0][:10], one.sitting.labels) == ("Delivered.", ["Remind"])
        one.close()
        one, other = other.resume(), one
    assert one.session.match.result


def test_the_home_screen_can_fetch_a_move_and_answer_for_a_draw():
    room = Room("nachtwacht", "here", "link")
    ann, bo = room.friends
    bo.close()
    ann.play_on()
    line = Line(bo.saves.load(bo.saves.all_keys()[0]))
    assert standings(bo) == ["elsewhere"]
    line.open(bo.network.office, line.settle, attend=False)
    room.wait(60)
    assert (standings(bo), ann.session.present) == (["here"], set())


def test_with_no_relay_it_says_why_and_offers_the_link():
    room = Room("nachtwacht", "here", "link")
    ann, bo = room.friends
    bo.close()
    room.wait().world.relays[0].stop()
    ann.play_on()
    room.wait(60)
    assert (ann.table.presence.state, ann.sitting.labels) == ("lost", ["Send"])
    assert ann.asks["live"].startswith("No relay answers.")
    assert [button.command for button in ann.table.notices[0].buttons] == ["reconnect"]


def test_without_webrtc_a_choice_every_five_seconds_never_waits_even_in_the_first_minute():
    world = World()
    ann = Friend(world, has_webrtc=False).host("nachtwacht", "here", "link").agree()
    world.run(3)
    bo = Friend(world, has_webrtc=False).open(ann.session.link()).agree()
    world.run(1)
    received = world.relays[0].received
    assert chooses(ann) and len(received) <= 4
    for _choice in range(16):
        mover, other = (ann, bo) if chooses(ann) else (bo, ann)
        assert mover.move()
        made = mover.sitting.wait().presenter.session.count
        world.run(0.2)
        assert other.session.count >= made
        for _step in range(4):
            ann.sitting.draw().wait(), bo.sitting.draw().wait()
            world.run(1.2)
    assert len(received) <= 4 + 16 + 5  # A hit, or a quiet table, takes a few more.


def test_a_guests_own_name_reaches_the_host_the_saved_game_and_a_rematch():
    world = World()
    ann = Friend(world).host("haunting-house", "here", "link").agree()
    guest = Friend(world).open(ann.session.link())
    guest.play.own_name = "Zoë <b>"
    guest.agree()
    world.run(5)
    assert guest.table.note.remark[0] == "You play Zoë <b>."
    assert ann.table.scene.names == guest.resume().table.scene.names == ["Ann", "Zoë <b>"]
    assert gloaming.open_link(ann.session.link()).names == ["Ann", "Zoë <b>"]
    guest.do("resign").asked[1]()
    world.run(5)
    assert ann.do("rematch").session.match.names == ["Ann", "Zoë <b>"]


def test_everyone_plans_at_once_and_a_plan_that_waits_outlasts_a_reload():
    room = Room("haunting-house", "here", "link")
    ann, bo = room.friends
    assert chooses(ann) and chooses(bo)
    bo.sitting.pick("plan tiles places turn90 move1")
    assert (bo.resume().table.turn, bo.table.note.legend[1]) == ("send", "card-back")
    assert "tiles" not in room.wait().host.session.link()
    bo.do("undo")
    view = bo.table.scene.view
    ann.move()
    room.wait()
    assert bo.table.scene.view is view
    bo.sitting.pick("plan move2 places turn90 move1")
    room.wait()
    assert ann.session.match.state.shown[1][0] == "move2"


def test_a_move_is_taken_back_at_once_until_it_is_sent_and_then_only_with_a_yes():
    ann, bo = pass_the_link(*reversed(by_hand("nachtwacht")), chooses)
    before = ann.session.match.actions
    ann.move()
    assert (ann.do("undo").session.match.actions, ann.asks) == (before, {})
    ann.move()
    bo.open(ann.send())
    assert ann.do("undo").asks == {"request": "Waiting for the others to agree…"}
    assert bo.open(ann.send()).asks == {"request": "Ann asks to take a move back."}
    ann.open(bo.do("agree").send())
    assert (ann.session.match.actions, ann.table.turn, ann.asks) == (before, "choose", {})


def test_someone_whose_browser_forgot_gets_the_seat_back_and_plans_again():
    room = Room("haunting-house", "here", "link")
    ann, lost = room.friends
    room.play(until=lambda: ann.session.match.state.phase == "chosen")
    lost.close()
    bo = room.friends[1] = Friend(room.world).open(room.invitation).agree()
    room.wait()
    assert (bo.session.local, ("who",) in bo.ran) == ([], True)
    bo.do("claim", "1")
    assert "play as Bo on another device" in room.wait().host.asks["request"]
    ann.do("agree")
    room.wait()
    assert (bo.table.turn, bo.table.scene.view.phase) == ("choose", "plan")
    assert bo.sitting.draw().presenter.session.is_replanning
    assert room.play().host.session.is_whole
    assert lost.resume().session.local == [1]
    room.wait(60)
    assert (lost.session.local, lost.table.turn) == ([], "over")


def test_the_computer_stands_in_with_everyones_yes_until_the_person_is_back():
    room = Room("nachtwacht", "here", "link", "link")
    ann, bo, cy = room.friends
    bo.close()
    ann.do("stand-in", "1")
    assert "the computer play for Bo" in room.wait().friends[2].asks["request"]
    cy.do("agree")
    count = ann.session.count
    room.play(until=lambda: ann.session.count > count + 10)
    bo.resume()
    assert room.wait().friends[1].asks["seat"] == "The computer plays for you."
    bo.do("claim", "1")
    for friend in (ann, cy):
        room.wait(60)
        friend.do("agree")
    room.wait(60)
    assert (bo.session.local, ann.session.stand_ins, len(ann.session.party.players)) == ([1], [], 1)


def test_a_seat_moves_by_a_private_link_or_an_export_and_by_no_other_link():
    ann, bo = by_hand("haunting-house")
    ann.open(bo.send()).move()
    view, secret = ann.session.match.view(0), ann.session.party.players[0].device.secret.hex()
    private = moving_link(ann.session.party.players)
    tablet = Friend(World()).open(private)
    assert (tablet.session.local, tablet.session.match.view(0)) == ([0], view)
    assert tablet.play.place.link == ann.session.link() == gloaming.open_link(private).link()
    laptop, file = Friend(World()), backup.write_backup(ann.saves)
    for _twice in range(2):
        run_to_end(backup.import_file(laptop.saves, laptop.book, file.encode()))
    assert (len(laptop.saves.all_keys()), laptop.resume().session.match.view(0)) == (1, view)
    assert secret in file
    assert secret not in json.dumps(backup.write_backup(bo.open(ann.send()).saves))
    assert Friend(World()).open(ann.session.link()).session.match.view(0) != view


def test_a_split_is_named_and_both_ways_are_kept():
    ann, bo = pass_the_link(*reversed(by_hand("nachtwacht")), chooses)
    tablet = Friend(World()).open(moving_link(ann.session.party.players))
    for friend, index in ((ann, 0), (tablet, -1)):
        friend.sitting.pick(friend.table.scene.actions[index])
    lost = tablet.session.match.actions
    tablet.open(bo.open(ann.send()).session.link())
    assert "two ways" in tablet.asks["split"]
    assert tablet.do("give-way").session.match.actions == ann.session.match.actions
    assert lost in [tablet.saves.load(key).session.match.actions for key in tablet.saves.all_keys()]
    assert (tablet.asks, tablet.open(ann.send()).session.local) == ({}, [0])


def test_a_forged_link_is_refused_with_a_sentence():
    ann, bo = by_hand("nachtwacht")
    copy = bo.session.copy
    bo.session.party.players[0].go_back(copy.with_post(1, copy.post(1)._replace(serial=9)))
    assert "did not come from" in ann.open(bo.session.link()).notices["link"]
    assert ann.session.free_seats == [1]


def test_two_who_take_the_same_seat_at_once_both_get_one():
    world = World()
    ann = Friend(world).host("nachtwacht", "here", "link", "link").agree()
    guests = [Friend(world).open(ann.session.link()).agree() for _guest in range(2)]
    world.run(120)
    assert sorted(guest.session.local for guest in guests) == [[1], [2]]
    assert (ann.asks, ann.table.turn) == ({}, "choose")


def test_resigning_ends_a_game_of_two_and_a_rematch_is_offered_and_accepted():
    room = Room("haunting-house", "here", "link")
    ann, bo = room.friends
    bo.do("resign").asked[1]()
    room.wait()
    assert (ann.table.prompt[0], ann.table.note.remark[0]) == ("You win!", "Bo has resigned.")
    assert gloaming.open_link(ann.session.link()).result.winners == (0,)
    standings = ending.of(ann.session, ann.play.device).standings
    assert [one.place for one in standings] == [1, 2] and standings[1].in_words == "Resigned"
    bo.do("rematch")
    assert room.wait().host.asks == {"rematch": "You are offered a rematch."}
    assert ending.news(ann.table) == "You are offered a rematch." and not ann.table.menu
    assert bo.table.prompt[0] == "Ann has not accepted the rematch yet."
    ann.do("rematch")
    room.wait()
    assert (ann.session.local, bo.session.local) == ([0], [1])
    assert chooses(ann) and chooses(bo) and len(ann.saves.all_keys()) == 2
    late = Friend(room.world).open(room.invitation).agree()
    room.wait()
    assert late.session.match.record.seed == ann.session.match.record.seed


@pytest.mark.parametrize("is_accepted_meanwhile", [False, True])
def test_a_rematch_can_be_called_off_and_offered_again(is_accepted_meanwhile):
    room = Room("nachtwacht", "here", "link")
    ann, bo = room.friends
    bo.do("resign").asked[1]()
    ended = room.wait().host.session.link()
    assert bo.do("rematch").sitting.labels == ["Remind", "Cancel"]
    assert "rematch" in room.wait().host.asks
    bo.do("call-off")
    if is_accepted_meanwhile:
        ann.do("rematch")
    room.wait()
    for friend in room.friends:
        assert (friend.session.link(), friend.asks, len(friend.saves.all_keys())) == (ended, {}, 1)
    bo.resume()
    assert room.wait().friends[1].asks == {}
    bo.do("rematch")
    room.wait(60).host.do("rematch")
    assert room.wait().host.session.link() == bo.session.link() != ended


def test_two_rematches_offered_at_once_become_one():
    room = Room("nachtwacht", "here", "link")
    room.host.do("resign").asked[1]()
    for friend in room.wait().friends:
        friend.do("rematch")
    ann, bo = room.wait(60).friends
    assert ann.session.link() == bo.session.link()
    assert (chooses(ann), len(ann.saves.all_keys()), len(bo.saves.all_keys())) == (True, 2, 2)


def test_with_three_the_game_goes_on_after_a_resignation():
    room = Room("nachtwacht", "here", "link", "link")
    room.host.do("resign").asked[1]()
    room.wait(30).host.close()
    assert room.play().friends[1].session.stand_ins == [0]
    assert room.friends[2].session.is_whole


def test_a_reaction_shows_each_time_that_it_is_sent():
    room = Room("nachtwacht", "here", "link")
    ann, bo = room.friends
    for _twice in range(2):
        ann.play.remark = None
        bo.do("react", "boo")
        assert room.wait().host.table.note.remark == ("Bo: Boo!", "ghost")


def test_a_game_with_a_seed_goes_on_through_the_mailbox_and_its_rematch_is_sealed():
    room, old = (
        Room("nachtwacht", "here", "link"),
        sit("haunting-house", "here", "link", "easy").session,
    )
    ann = Friend(room.world).open(old.link()).do("claim", "0").agree()
    room.wait()
    bo = Friend(room.world).open(ann.session.link()).agree()
    room.friends = [ann, bo]
    assert room.wait().friends[1].session.local == [1]
    room.play()
    assert ann.session.match.actions == bo.session.match.actions
    bo.do("rematch")
    room.wait()
    assert ann.do("rematch").session.private_part["local"] == (0,)


def test_a_link_that_brings_no_choice_says_why():
    ann, bo = by_hand("haunting-house", rules={"random_phase": False})
    ann.open(bo.play_on().send()).play_on()
    told = [ann.table.note.remark, bo.open(ann.send()).table.note.remark]
    assert ["bring no choice" in str(remark) for remark in told] == [False, True]


def test_what_is_forced_after_a_choice_does_not_wait_for_the_page():
    room = Room("nachtwacht", "here", "link", edition={"dark_blue": ["blank"] * 5 + ["tilt"]})
    forced = 0
    for _choice in range(8):
        friend = room.chooser()
        before = friend.session.count
        friend.play.play(friend.session.match.legal_actions()[0], by_script=True)
        assert friend.session.next_step().kind != "forced"
        forced += "pass" in friend.session.match.actions[before + 1 :]
    assert forced
