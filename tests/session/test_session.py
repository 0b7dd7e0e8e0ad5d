"""The flow of a turn at one device."""

from statistics import median

import pytest

import gloaming
from gloaming.core.state import ONLOOKER
from gloaming.house.rules.geometry import GRID
from gloaming.session import computer
from gloaming.session.session import Session
from tests.session.simulation import ALL_ORDERS, links_needed, turns_at_one_screen

OPEN = {"open_disks": True}


def house(cards, hands, seats=("here", "here"), pawns=("Gb2", "Gd4"), rules=None, **tiles):
    """The Second Story, all crossings, as a slot's cards are turned up."""
    plain = {"doors": "NESW", "trapdoor": False, "mark": None, "disk": None}
    match = gloaming.from_position(
        {
            "game": "second-story",
            "tiles": {place: plain | tiles.get(place, {}) for place in GRID},
            "pawns": list(pawns),
            "exit": "Gf6",
            "rules": rules,
            "stairs": 1,
            "first": 0,
            "hands": hands,
            "phase": "random",
            "cards": [[card, "turn90"] for card in cards],
        },
        seed=1,
    )
    match.record = match.record._replace(seats=list(seats))
    return Session(match)


def settle(session):
    """Up to the next thing that can be seen."""
    while (next_step := session.next_step()).kind == "now" or (
        next_step.kind == "forced" and session.policy.question(session.match.state)
    ):
        session.play(next_step.actions[0])
    return next_step


def offers(session, seat):
    return [(chance.when, *chance.actions) for chance in session.disks.chances(seat)]


def cube(seats=("here", "here")):
    session = Session(gloaming.new_match("nachtwacht", seed=3, seats=seats))
    computer.lay_out(session)
    return session


def test_picking_a_target_passes_for_everyone_here():
    session = house(["move1", "move1"], [["cancel"], ["trade"]])
    next_step = session.next_step()
    assert (next_step.kind, next_step.seat, session.match.actions) == ("choose", 0, [])
    session.choose("step Gb3")
    settle(session)
    assert session.match.actions == ["pass"] * 4 + ["step Gb3"]


def test_an_illegal_target_says_why_and_passes_for_nobody():
    session = house(["move1", "move1"], [["cancel"], ["trade"]])
    with pytest.raises(gloaming.IllegalAction) as refusal:
        session.choose("step Gf1")
    assert (refusal.value.code, session.match.actions) == ("too-far", [])


def test_a_bot_that_cancels_overrules_the_picked_target():
    session = house(["move1", "move1"], [["trade"], ["cancel"]], seats=["here", "easy"])
    session.choose("step Gb3")
    assert settle(session).kind == "think"
    session.play("disk cancel")
    settle(session)
    assert session.match.position()["pawns"][0] == "Gb2"


def test_a_seat_interrupts_behind_the_curtain():
    session = house(["move1", "move1"], [["trade"], ["cancel"]])
    session.speak(1)
    assert (session.next_step().kind, session.viewer) == ("curtain", ONLOOKER)
    session.lift_curtain()
    assert (session.next_step(), session.viewer) == (("speak", 1, ("disk cancel",)), 1)
    session.choose("disk cancel")
    assert session.viewer == ONLOOKER
    # That would end the moment for Trade Card, so the other holder is asked first.
    assert (settle(session).kind, session.announcer, session.match.actions) == ("ask", 1, [])
    session.go_on()
    settle(session)
    assert session.match.actions == ["pass"] * 3 + ["disk cancel"]


def interrupt(session, seat, action):
    session.speak(seat)
    session.lift_curtain()
    session.choose(action)
    while settle(session).kind == "ask" and session.announcer is not None:
        session.go_on()


def test_whoever_speaks_first_the_others_can_still_answer():
    disks = {place: {"mark": "left", "disk": "hold"} for place in ("Ga1", "Ga2")}
    hands, pawns = [[], ["cancel"], ["switch"]], ["Gf6", "Gb2", "Gd4"]
    session = house(["move1"] * 3, hands, ["here"] * 3, pawns, OPEN, **disks)
    interrupt(session, 2, "disk switch Ga1 Ga2")
    assert (session.next_step().kind, offers(session, 1)[0]) == ("ask", ("now", "disk cancel"))


def test_a_trade_stops_the_table_so_that_it_can_be_answered():
    session = house(["move1", "exit"], [["trade"], ["trade"]], rules=OPEN)
    interrupt(session, 1, "disk trade 0")
    assert (session.next_step().kind, offers(session, 0)) == ("ask", [("now", "disk trade 1")])


def test_going_on_after_a_trade_keeps_the_chance_to_cancel_the_card_that_follows():
    session = house(["mirrors", "move1"], [["trade"], ["cancel"]], pawns=["Gf6", "Ga1"])
    interrupt(session, 0, "disk trade 1")
    session.go_on()
    assert (settle(session).kind, offers(session, 1)[0]) == ("ask", ("now", "disk cancel"))


def test_a_late_tap_winds_back_to_the_card_that_was_on_the_screen():
    session = house(["turn90", "move1"], [[], ["cancel"]], ["easy", "here"])
    settle(session)
    session.propose("turn Ga1 left")
    turned = session.count
    assert settle(session).kind == "choose"
    assert offers(session, 1) == [("past", "disk cancel"), ("now", "disk cancel")]
    session.speak(1, turned)
    assert (session.shown().state.card, session.count) == ("turn90", turned)
    session.choose("disk cancel")
    settle(session)
    assert session.match.actions[:2] == ["pass", "disk cancel"]


def test_who_picks_up_a_disk_at_a_shared_screen_is_shown_it_alone():
    session = house(["move1", "move1"], [[], []], Gb3={"mark": "left", "disk": "hold"})
    session.choose("step Gb3")
    assert (settle(session)[:2], session.has_found, session.viewer) == (
        ("curtain", 0),
        True,
        ONLOOKER,
    )
    session.lift_curtain()
    assert (session.next_step(), session.viewer) == (("speak", 0, ("disk hold",)), 0)
    session.go_on()
    assert (settle(session).kind, session.viewer) == ("choose", ONLOOKER)
    assert offers(session, 0) == [("past", "disk hold")]


def test_a_look_at_your_own_disks_does_not_take_the_device_from_a_planner():
    position = house(["move1"] * 2, [["hold"], ["hold"]]).match.position()
    session = Session(gloaming.from_position(position | {"phase": "plan", "cards": [[], []]}))
    session.lift_curtain()
    for seat, afterwards in ((0, "choose"), (1, "curtain")):
        session.speak(seat)
        assert session.viewer == (0 if seat == 0 else ONLOOKER)
        session.go_on()
        assert session.next_step()[:2] == (afterwards, 0)


def test_alone_the_game_waits_for_no_rotation():
    session = house(["move1"] * 2, [["hold"], []], ["here", "easy"], Gb3={"mark": "left"})
    settle(session)
    session.choose("step Gb3")
    assert settle(session) == ("ask", 0, ("disk hold",))


def test_looking_at_your_disks_passes_for_nobody():
    session = house(["move1", "move1"], [["trade"], ["cancel"]])
    session.speak(1)
    session.lift_curtain()
    session.go_on()
    assert (settle(session).kind, session.match.actions, session.viewer) == ("choose", [], ONLOOKER)


@pytest.mark.parametrize("disk", ["trade", "cancel", "switch", "hold"])
def test_with_others_watching_the_stops_never_depend_on_the_disk(disk):
    ghost, mark = {"mark": "left", "disk": "ghost"}, {"mark": "left"}
    hands = [[], [disk]]
    assert settle(house(["mirrors", "move1"], hands)).kind == "forced"
    assert house(["move1", "move1"], hands, pawns=["Gf6", "Ga1"]).next_step().kind == "ask"
    assert house(["move2", "move1"], hands, pawns=["Gf5", "Ga1"]).next_step().kind == "ask"
    for tile, kind in ((ghost, "ask"), (mark, "choose")):
        session = house(["move1", "move1"], hands, Gb3=tile)
        session.choose("step Gb3")
        assert settle(session)[:2] == (kind, 1)


def test_alone_a_useless_disk_stops_nothing():
    session = house(["move1", "move1"], [[], ["hold"]], ["easy", "here"], pawns=["Gf6", "Ga1"])
    assert settle(session).kind == "think"


def test_alone_a_stop_offers_the_disks_at_once():
    session = house(["move1", "move1"], [[], ["cancel"]], ["easy", "here"], pawns=["Gf6", "Ga1"])
    assert session.next_step() == ("ask", 1, ("disk cancel",))


def test_the_setting_stops_at_every_moment():
    session = house(["move1", "move1"], [["hold"], []])
    session.stop_at_every_moment = True
    for moment in ("slot", "card"):
        assert (settle(session).kind, session.match.state.moment) == ("ask", moment)
        session.go_on()
    assert settle(session).kind == "choose"


def test_a_friend_without_orders_is_asked_by_link_even_with_a_useless_disk():
    session = house(["move1", "move1"], [[], ["hold"]], seats=["here", "link"])
    assert session.next_step() == ("send", 1, ())


@pytest.mark.parametrize(("pawn", "played"), [("Gf6", "disk cancel"), ("Gb2", "pass")])
def test_disk_orders_cancel_only_a_card_that_could_win(pawn, played):
    session = house(["move1", "move1"], [[], ["cancel"]], ["here", "link"], pawns=[pawn, "Ga1"])
    session.leave_orders(1, {"disks": True})
    for _moment in ("slot", "card"):
        session.play(session.next_step().actions[0])
    assert session.match.actions == ["pass", played]


def test_a_home_order_takes_another_square_when_its_own_is_taken():
    position = cube().match.position() | {"phase": "home", "heroes": ["Td4", None]}
    session = Session(gloaming.from_position(position))
    session.match.record = session.match.record._replace(seats=["here", "link"])
    for ordered, taken in (("Tb4", "Tb4"), ("Td4", "Tb2")):
        session.leave_orders(1, {"home": ordered})
        assert session.next_step() == ("forced", 1, (f"home {taken}",))


def test_the_curtain_hides_each_plan_and_comes_back_after_undo():
    position = gloaming.new_match("haunting-house", seed=1).position()
    session = Session(gloaming.from_position(position | {"phase": "plan", "cards": [[], []]}))
    assert session.next_step()[:2] == ("curtain", 0)
    session.lift_curtain()
    session.choose(session.next_step().actions[0])
    assert (session.next_step()[:2], session.viewer) == (("curtain", 1), ONLOOKER)
    assert not session.undo_would_unsee()
    session.undo()
    assert (session.next_step()[:2], session.viewer) == (("curtain", 0), ONLOOKER)


def test_one_person_never_sees_a_curtain():
    assert "curtain" not in turns_at_one_screen("second-story", 1, seats=["here", "easy"])


def test_undo_is_free_until_the_next_roll_and_skips_bots_and_forced_moves():
    session = cube(["here", "easy"])
    laid_out = session.count
    assert session.undo_point() is None
    while session.match.to_move == 0:
        assert not session.undo_would_unsee()
        if session.next_step().kind == "choose":
            last_choice = session.count
        session.play(session.match.legal_actions()[0])
    while session.match.to_move == 1:
        session.play(session.match.legal_actions()[0])
    assert session.undo_would_unsee()
    session.undo()
    assert session.count == last_choice > laid_out


def test_undo_gives_back_the_chance_to_interrupt():
    session = house(["move1", "move1"], [["cancel"], ["trade"]])
    session.choose("step Gb3")
    settle(session)
    session.undo()
    assert offers(session, 1) == [("now", "disk trade 0")]


def test_undo_never_crosses_a_link_that_was_sent():
    session = cube(["here", "link"])
    while session.next_step().kind != "send":
        session.play(session.match.legal_actions()[0])
    assert session.owes_link()
    assert session.undo_point() is not None
    session.mark_sent()
    assert (session.owes_link(), session.undo_point()) == (False, None)
    arrived = Session(gloaming.open_link(session.link()))
    assert (arrived.match.delivery.sender, arrived.addressee()) == (0, 1)


def test_playing_on_is_a_new_match_with_the_same_past():
    session = cube(["here", "link"])
    branch = session.branch(5)
    assert branch.match.actions == session.match.actions[:5]
    assert branch.match.seats == ["here", "normal"]
    assert gloaming.open_link(branch.link()).record.identity() != session.match.record.identity()


@pytest.mark.parametrize(
    ("level", "stronger"),
    [("easy", "casual"), ("casual", "normal"), ("hard", None), ("custom", None)],
)
def test_whoever_beats_the_computer_is_offered_a_stronger_one(level, stronger):
    end = cube().match.position() | {"phase": "over", "monsters": {}}
    for scores, offered in (([9, 1], stronger), ([1, 9], None), ([5, 5], None)):
        session = Session(gloaming.from_position(end | {"scores": scores}))
        session.match.record = session.match.record._replace(seats=["here", level])
        assert computer.stronger_level(session) == offered


def test_a_rematch_is_set_up_as_the_last_game_was():
    again = computer.rematch(cube(["here", "easy"]), "normal")
    assert (again.match.seats, again.match.position()["phase"]) == (["here", "normal"], "hero")
    by_hand = Session(cube().match)
    assert computer.rematch(by_hand).match.position()["phase"] == "start"


def test_playing_on_remembers_that_the_pieces_were_placed_by_hand():
    assert computer.rematch(Session(cube().match).branch(14)).match.position()["phase"] == "start"


def test_two_at_one_screen_get_few_disk_prompts():
    assert 0 < median(turns_at_one_screen("second-story", seed)["ask"] for seed in range(9)) <= 15


@pytest.mark.parametrize("game", ["nachtwacht", "haunting-house", "second-story"])
def test_standing_orders_save_links(game):
    def links(orders):
        seeds = range(12 if game == "nachtwacht" else 2)  # There, orders save only a few.
        return sum(links_needed(game, seed, orders) for seed in seeds)

    assert links(ALL_ORDERS) < links(())


@pytest.mark.parametrize(("card", "kind"), [("move2", "think"), ("turn90", "send")])
def test_the_steps_order_leaves_only_walking_to_the_computer(card, kind):
    position = house([card, card], [[], []]).match.position() | {"phase": "chosen"}
    session = Session(gloaming.from_position(position))
    session.match.record = session.match.record._replace(seats=["link", "here"])
    session.leave_orders(0, {"random": True})
    assert session.next_step().kind == "send"
    session.leave_orders(0, {"steps": True})
    assert session.next_step().kind == kind
