"""The flow of a turn at one device."""

from statistics import median

import pytest

import gloaming
from gloaming.core.game import ONLOOKER
from gloaming.house.tiles import GRID
from gloaming.table import computer
from gloaming.table.flow import Table
from tests.table.sittings import ALL_ORDERS, BASIC_ORDERS, links_needed, turns_at_one_screen


def house(cards, hands, seats=("here", "here"), pawns=("Gb2", "Gd4"), **tiles):
    """The Second Story, all crossings, as a slot's cards are turned up."""
    plain = {"doors": "NESW", "trapdoor": False, "mark": None, "disk": None}
    match = gloaming.from_position(
        {
            "game": "second-story",
            "tiles": {place: plain | tiles.get(place, {}) for place in GRID},
            "pawns": list(pawns),
            "exit": "Gf6",
            "stairs": 1,
            "first": 0,
            "hands": hands,
            "phase": "random",
            "cards": [[card, "turn90"] for card in cards],
        },
        seed=1,
    )
    match.record = match.record._replace(seats=list(seats))
    return Table(match)


def settle(table):
    while (turn := table.turn()).kind == "now":
        table.play(turn.actions[0])
    return turn


def cube(seats=("here", "here")):
    table = Table(gloaming.new_match("nachtwacht", seed=3, seats=seats))
    computer.lay_out(table)
    return table


def test_picking_a_target_passes_for_everyone_here():
    table = house(["move1", "move1"], [["cancel"], ["trade"]])
    turn = table.turn()
    assert (turn.kind, turn.seat, table.match.actions) == ("choose", 0, [])
    table.choose("step Gb3")
    settle(table)
    assert table.match.actions == ["pass"] * 4 + ["step Gb3"]


def test_an_illegal_target_says_why_and_passes_for_nobody():
    table = house(["move1", "move1"], [["cancel"], ["trade"]])
    with pytest.raises(gloaming.IllegalAction) as refusal:
        table.choose("step Gf1")
    assert (refusal.value.code, table.match.actions) == ("too-far", [])


def test_a_bot_that_cancels_overrules_the_picked_target():
    table = house(["move1", "move1"], [["trade"], ["cancel"]], seats=["here", "easy"])
    table.choose("step Gb3")
    assert settle(table).kind == "think"
    table.play("disk cancel")
    settle(table)
    assert table.match.position()["pawns"][0] == "Gb2"


def test_a_seat_interrupts_behind_the_curtain():
    table = house(["move1", "move1"], [["trade"], ["cancel"]])
    table.speak(1)
    assert (table.turn().kind, table.viewer) == ("curtain", ONLOOKER)
    table.lift_curtain()
    assert (table.turn(), table.viewer) == (("speak", 1, ("disk cancel",)), 1)
    table.choose("disk cancel")
    assert table.viewer == ONLOOKER
    settle(table)
    assert table.match.actions == ["pass"] * 3 + ["disk cancel"]


def test_looking_at_your_disks_passes_for_nobody():
    table = house(["mirrors", "move1"], [["trade"], ["cancel"]])
    table.speak(1)
    table.lift_curtain()
    table.go_on()
    assert (settle(table).kind, table.match.actions, table.viewer) == ("beat", [], ONLOOKER)


@pytest.mark.parametrize("disk", ["trade", "cancel", "switch", "hold"])
def test_with_others_watching_the_stops_never_depend_on_the_disk(disk):
    ghost, mark = {"mark": "left", "disk": "ghost"}, {"mark": "left"}
    hands = [[], [disk]]
    assert house(["mirrors", "move1"], hands).turn().kind == "beat"
    assert house(["move1", "move1"], hands, pawns=["Gf6", "Ga1"]).turn().kind == "ask"
    assert house(["move2", "move1"], hands, pawns=["Gf5", "Ga1"]).turn().kind == "ask"
    for tile, kind in ((ghost, "ask"), (mark, "beat")):
        table = house(["move1", "move1"], hands, Gb3=tile)
        table.choose("step Gb3")
        assert settle(table) == (kind, 1, ())


def test_alone_a_useless_disk_stops_nothing():
    table = house(["move1", "move1"], [[], ["hold"]], ["easy", "here"], pawns=["Gf6", "Ga1"])
    assert settle(table).kind == "think"


def test_alone_a_stop_offers_the_disks_at_once():
    table = house(["move1", "move1"], [[], ["cancel"]], ["easy", "here"], pawns=["Gf6", "Ga1"])
    assert table.turn() == ("ask", 1, ("disk cancel",))


def test_the_setting_stops_at_every_moment():
    table = house(["move1", "move1"], [["hold"], []])
    table.stop_at_every_moment = True
    for moment in ("slot", "card"):
        assert (settle(table).kind, table.match.state.moment) == ("ask", moment)
        table.go_on()
    assert settle(table).kind == "choose"


def test_a_friend_without_orders_is_asked_by_link_even_with_a_useless_disk():
    table = house(["move1", "move1"], [[], ["hold"]], seats=["here", "link"])
    assert table.turn() == ("send", 1, ())


@pytest.mark.parametrize(("pawn", "played"), [("Gf6", "disk cancel"), ("Gb2", "pass")])
def test_disk_orders_cancel_only_a_card_that_could_win(pawn, played):
    table = house(["move1", "move1"], [[], ["cancel"]], ["here", "link"], pawns=[pawn, "Ga1"])
    table.leave_orders(1, {"disks": True})
    for _moment in ("slot", "card"):
        table.play(table.turn().actions[0])
    assert table.match.actions == ["pass", played]


def test_a_home_order_takes_another_square_when_its_own_is_taken():
    position = cube().match.position() | {"phase": "home", "heroes": ["Td4", None]}
    table = Table(gloaming.from_position(position))
    table.match.record = table.match.record._replace(seats=["here", "link"])
    for ordered, taken in (("Tb4", "Tb4"), ("Td4", "Tb2")):
        table.leave_orders(1, {"home": ordered})
        assert table.turn() == ("forced", 1, (f"home {taken}",))


def test_the_curtain_hides_each_plan_and_comes_back_after_undo():
    position = gloaming.new_match("haunting-house", seed=1).position()
    table = Table(gloaming.from_position(position | {"phase": "plan", "cards": [[], []]}))
    assert table.turn()[:2] == ("curtain", 0)
    table.lift_curtain()
    table.choose(table.turn().actions[0])
    assert (table.turn()[:2], table.viewer) == (("curtain", 1), ONLOOKER)
    assert not table.undo_would_unsee()
    table.undo()
    assert (table.turn()[:2], table.viewer) == (("curtain", 0), ONLOOKER)


def test_one_person_never_sees_a_curtain():
    assert "curtain" not in turns_at_one_screen("second-story", 1, seats=["here", "easy"])


def test_undo_is_free_until_the_next_roll_and_skips_bots_and_forced_moves():
    table = cube(["here", "easy"])
    laid_out = table.count
    assert table.undo_point() is None
    while table.match.to_move == 0:
        assert not table.undo_would_unsee()
        if table.turn().kind == "choose":
            last_choice = table.count
        table.play(table.match.legal_actions()[0])
    while table.match.to_move == 1:
        table.play(table.match.legal_actions()[0])
    assert table.undo_would_unsee()
    table.undo()
    assert table.count == last_choice > laid_out


def test_undo_gives_back_the_chance_to_interrupt():
    table = house(["move1", "move1"], [["cancel"], ["trade"]])
    table.choose("step Gb3")
    settle(table)
    table.undo()
    assert table.offers(1) == ("disk trade 0",)


def test_undo_never_crosses_a_link_that_was_sent():
    table = cube(["here", "link"])
    while table.turn().kind != "send":
        table.play(table.match.legal_actions()[0])
    assert table.owes_link()
    assert table.undo_point() is not None
    table.mark_sent()
    assert (table.owes_link(), table.undo_point()) == (False, None)
    arrived = Table(gloaming.open_link(table.link()))
    assert (arrived.match.record.sender, arrived.addressee()) == (0, 1)


def test_playing_on_is_a_new_match_with_the_same_past():
    table = cube(["here", "link"])
    branch = table.branch(5)
    assert branch.match.actions == table.match.actions[:5]
    assert branch.match.seats == ["here", "normal"]
    assert gloaming.open_link(branch.link()).record.identity() != table.match.record.identity()


@pytest.mark.parametrize(("level", "stronger"), [("easy", "normal"), ("hard", None)])
def test_whoever_beats_the_computer_is_offered_a_stronger_one(level, stronger):
    end = cube().match.position() | {"phase": "over", "monsters": {}}
    for scores, offered in (([9, 1], stronger), ([1, 9], None), ([5, 5], None)):
        table = Table(gloaming.from_position(end | {"scores": scores}))
        table.match.record = table.match.record._replace(seats=["here", level])
        assert computer.stronger_level(table) == offered


def test_a_rematch_is_set_up_as_the_last_game_was():
    again = computer.rematch(cube(["here", "easy"]), "normal")
    assert (again.match.seats, again.match.position()["phase"]) == (["here", "normal"], "hero")
    by_hand = Table(cube().match)
    assert computer.rematch(by_hand).match.position()["phase"] == "start"


def test_two_at_one_screen_get_few_disk_prompts():
    assert 0 < median(turns_at_one_screen("second-story", seed)["ask"] for seed in range(9)) <= 12


@pytest.mark.parametrize("game", ["nachtwacht", "haunting-house", "second-story"])
def test_standing_orders_save_links(game):
    def links(orders):
        return sum(links_needed(game, seed, orders) for seed in range(5))

    assert links(ALL_ORDERS) < links(())


@pytest.mark.parametrize("game", ["haunting-house", "second-story"])
def test_the_orders_save_links_without_the_one_for_steps(game):
    def usual(orders):  # A median, since a few games drag on.
        return median(links_needed(game, seed, orders) for seed in range(21))

    assert usual(BASIC_ORDERS) < usual(())


@pytest.mark.parametrize(("card", "kind"), [("move2", "think"), ("turn90", "send")])
def test_the_steps_order_leaves_only_walking_to_the_computer(card, kind):
    position = house([card, card], [[], []]).match.position() | {"phase": "chosen"}
    table = Table(gloaming.from_position(position))
    table.match.record = table.match.record._replace(seats=["link", "here"])
    table.leave_orders(0, {"random": True})
    assert table.turn().kind == "send"
    table.leave_orders(0, {"steps": True})
    assert table.turn().kind == kind
