"""The house rules of both houses, and their helping hand."""

import random
from itertools import combinations

import pytest

import gloaming
from gloaming.house.rules.geometry import GRID
from tests.house.houses import doors, house, legal, play, steps, story

ANY_TWO = {"any_two_tiles": True}


def test_any_two_tiles_without_pawns_on_one_floor_can_be_switched():
    match = story("tiles", rules=ANY_TWO, tiles={"Ga1": doors("N")})
    free = [place for place in GRID if place not in ("Gc3", "Ga5")]
    assert legal(match) == {f"tiles {a} {b}" for a, b in combinations(free, 2) if a[0] == b[0]}
    for action, code in [("tiles Ga1 Ua1", "not-one-floor"), ("tiles Ga1 Gc3", "pawn-on-tile")]:
        with pytest.raises(gloaming.IllegalAction) as refusal:
            match.play(action)
        assert refusal.value.code == code
    assert play(match, "tiles Gf6 Ga1")["tiles"]["Gf6"]["doors"] == "N"
    assert gloaming.open_link(match.link()).actions == ["tiles Ga1 Gf6"]


@pytest.mark.parametrize("game", ["haunting-house", "second-story"])
def test_without_the_random_phase_a_round_is_the_chosen_phase_alone(game):
    match, rng = gloaming.new_match(game, 3, 1, rules={"random_phase": False}), random.Random(1)
    seen = []
    while len(seen) < 7:
        if (now := (match.position()["phase"], match.position()["first"])) not in seen[-1:]:
            seen.append(now)
        match.play(rng.choice(match.legal_actions()))
    assert seen == [*[(phase, n) for n in range(3) for phase in ("plan", "chosen")], ("plan", 0)]


@pytest.mark.parametrize("card", ["move1", "move2", "passage"])
def test_a_helped_pawn_walks_through_walls_and_doors_alike(card):
    cell = {"tiles": {"Gc3": doors("N")}}
    assert legal(house(card, **cell, helped=[0])) == steps("Gc2", "Gd3", "Gc4", "Gb3")
    assert legal(house(card, **cell, helped=[1])) == legal(house(card, **cell))


def test_a_helped_pawn_still_may_not_step_back():
    match = house("move2", tiles={"Gc3": doors("N")}, helped=[0])
    match.play("step Gd3")
    assert legal(match) == steps("Gd2", "Ge3", "Gd4")


@pytest.mark.parametrize(
    ("pawn", "tile", "side", "goal"),
    [("Gf6", "Gf6", "E", "exit"), ("Ue1", "Ue1", "E", "stairs"), ("stairs", "Ga1", "W", "Ga1")],
)
def test_a_helped_pawn_needs_a_door_for_the_exit_and_the_stairs(pawn, tile, side, goal):
    for sides in ("N", side):
        match = story("move1", pawns=[pawn, "Ga5"], tiles={tile: doors(sides)}, helped=[0])
        assert (f"step {goal}" in legal(match)) == (sides == side)


def test_the_short_second_story_starts_nearer_to_the_exit_and_never_on_a_trapdoor():
    for seed in range(30):
        position = gloaming.new_match("second-story", 3, seed, short=True).position()
        assert (position["pawns"], position["exit"]) == (["Uc3"] * 3, "Gf1")
        assert not position["tiles"]["Uc3"]["trapdoor"]
