"""From the choices before a game to its session, its length and what a friend is told."""

import pytest

import gloaming
from gloaming.core.layout import fair_layout
from gloaming.core.rng import Rng
from gloaming.games import GAMES
from gloaming.session import computer
from gloaming.session.family.length import FACTORS, MINUTES, minutes
from gloaming.session.family.table import Seat, SetUp, young_seats
from gloaming.session.family.variants import differences
from gloaming.session.saving.entry import read_entry, write_entry

TWO = [Seat(), Seat()]


def test_the_quick_form_adds_to_the_house_rules_and_to_those_of_the_page():
    table = SetUp("second-story", TWO, {"rules": {"any_two_tiles": True}}, quick=True)
    position = table.session().match.position()
    assert position["rules"] == {"any_two_tiles": True, "random_phase": False, "open_disks": True}
    assert position["pawns"] == ["Uc3"] * 2


def test_a_young_seat_and_its_helping_hand_outlast_saving_a_rematch_and_a_branch():
    seats = [Seat(hero="wilko"), Seat("Mia", hero="keelin", young=True, helped=True)]
    session = SetUp("nachtwacht", seats, {}).session()
    for later in (read_entry(write_entry(session)), computer.rematch(session), session.branch(14)):
        assert (young_seats(later), later.match.position()["helped"]) == ([1], [1])
        assert later.match.names == ["Wilko", "Mia"]


def test_the_pages_set_up_takes_away_the_edge_of_the_first_seat():
    evaluator, edges = GAMES["nachtwacht"].evaluator(), {"fair": 0, "random": 0}
    for seed in range(10):
        matches = {way: gloaming.new_match("nachtwacht", 3, seed) for way in edges}
        rng = Rng(seed)
        for action in fair_layout(matches["fair"], rng):
            matches["fair"].play(action)
            matches["random"].play(rng.pick(matches["random"].legal_actions()))
        for way, match in matches.items():
            state = match.state.copy()
            state.phase = "roll"
            edges[way] += abs(evaluator.win_chances(state)[0] - 1 / 3)
    assert edges["fair"] < 0.75 * edges["random"]


@pytest.mark.parametrize("game", GAMES)
def test_the_minutes_follow_seats_and_options_and_the_quick_form_takes_about_ten(game):
    spec, two = GAMES[game], SetUp(game, TWO, {})
    assert len(MINUTES[game]) == len(spec.players)
    rules = {rule.key for rule in spec.variants.house_rules} - {"open_disks"}
    assert set(FACTORS[game]) == {"quick", "helped", *rules}
    assert 7 <= minutes(two._replace(quick=True)) <= 12
    with_a_bot, three = [Seat(), Seat(kind="easy")], [Seat(young=True)] * 3
    assert (
        minutes(two._replace(seats=with_a_bot)) < minutes(two) < minutes(two._replace(seats=three))
    )
    assert minutes(two._replace(seats=[Seat(), Seat(kind="link")])) is None


def test_the_differences_from_the_sheet_are_told_and_the_usual_game_has_none():
    assert not any(differences(SetUp(game, TWO, {}).session().match) for game in GAMES)
    options = {"rules": {"exact": False}, "edition": {"dark_red": [1]}}
    match = SetUp("nachtwacht", [Seat("Mia", helped=True), Seat()], options, True).session().match
    for each in (gloaming.open_link(match.link()), gloaming.from_position(match.position())):
        told = " ".join(sentence for sentence, _picture in differences(each))
        assert all(words in told for words in ("stop early: the", "helping hand", "Dark red die"))
    assert "Mia has" in str(differences(match)) and "fewer monsters" in str(differences(match))
