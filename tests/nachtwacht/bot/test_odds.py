"""The odds on the cube agree with trying every roll through the public API."""

from fractions import Fraction
from itertools import product

import pytest

import gloaming
from gloaming.core.evaluation import run_to_end
from gloaming.nachtwacht.bot.odds import odds
from tests.bots.matches import choices, played
from tests.nachtwacht.cubes import hero_turn, monster_turn


def counted(match, action):
    seat, square = match.to_move, action.split()[1]
    after = match.copy()
    after.play(action)
    if after.result:
        return 0, 0
    position = after.position()
    edition = position.get("edition", {})
    light, red = (edition.get(die, range(1, 7)) for die in ("light_blue", "dark_red"))

    def ends(turn, phase, dice):
        resumed = gloaming.from_position(position | {"turn": turn, "phase": phase, "dice": dice})
        return {legal.split()[-1] for legal in resumed.legal_actions()}

    captures = [
        bool(ends(seat, "hero", [steps, 1, "blank"]) & position["monsters"].keys())
        for steps in light
    ]
    hits = [
        [square in ends(rival, "monster", [1, steps, "blank"]) for steps in red]
        for rival in range(len(position["heroes"]))
        if rival != seat
    ]
    rolls = [any(roll) for roll in product(*hits)]
    return Fraction(sum(captures), len(captures)), Fraction(sum(rolls), len(rolls))


def check(match):
    expected = {
        action.split()[1]: tuple(map(float, counted(match, action)))
        for action in match.legal_actions()
    }
    assert run_to_end(odds(match.state)) == expected
    return expected


@pytest.mark.parametrize(
    ("players", "edition"), [(2, {}), (3, {}), (3, {"light_blue": [1, 1, 4], "dark_red": [2, 7]})]
)
def test_the_odds_of_played_games(players, edition):
    match = played("nachtwacht", "greedy", players, edition=edition)
    walks = [before for before in choices(match) if before.state.phase == "hero"]
    found = {both for before in [*walks[::6], walks[-1]] for both in check(before).values()}
    assert len(found) > 5


def test_a_monster_on_the_next_square():
    found = check(hero_turn(1, monsters={"Tc3": 2}, portals=[], heroes=["Tc1", "Sc4"]))
    assert found["Tc2"] == (1 / 2, 1 / 2)  # Either reaches the other with a 1, a 3 or a 5.


def test_nobody_is_sent_home_while_the_town_sleeps():
    found = check(hero_turn(2, down="T", heroes=["Uc3", "Na1"], monsters={"Uc1": 1, "Ub1": 1}))
    assert {sent_home for _capture, sent_home in found.values()} == {0}


def test_no_odds_unless_a_hero_can_walk():
    assert run_to_end(odds(monster_turn(1).state)) == {}
    assert run_to_end(odds(hero_turn(1, heroes=["Ua1", "Tc3"]).state)) == {}
