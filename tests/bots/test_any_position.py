"""Bots, hints and the review cope with positions that no game would reach."""

from random import Random

import pytest

import gloaming
from gloaming.bots import make_player
from gloaming.bots.hints import suggest
from gloaming.bots.review import standings
from gloaming.core.evaluation import run_to_end
from gloaming.house.rules.geometry import GRID, GROUND
from gloaming.house.rules.state import CARDS
from gloaming.nachtwacht.rules.geometry import cube_of
from tests.bots.matches import GAMES
from tests.house import houses
from tests.nachtwacht import cubes

SEEDS = 4
DISKS = ("trade", "cancel", "switch", "hold")


def odd_cube(dice):
    squares = list(cube_of(5).squares)
    dice.shuffle(squares)
    return cubes.position(
        heroes=[squares.pop() for _hero in range(dice.randint(2, 3))],
        monsters={
            squares.pop(): dice.randint(1, 99) for _monster in range(dice.choice([1, 3, 99]))
        },
        portals=[squares.pop() for _portal in range(dice.choice([0, 1, 12]))],
        down=dice.choice("TNU"),
        phase=dice.choice(["hero", "monster", "cube"]),
        dice=[dice.randint(1, 6), dice.randint(1, 6), dice.choice(["tilt", "portal"])],
    )


def odd_house(game, dice):
    upstairs, seats = game == "second-story", range(dice.randint(2, 6))
    places = GRID if upstairs else GROUND
    tiles = {}
    for place in places:
        tiles[place] = houses.doors("".join(side for side in "NESW" if dice.random() < 0.6))
        tiles[place]["trapdoor"] = dice.random() < 0.05
        if upstairs and dice.random() < 0.5:
            tiles[place] |= {"mark": "half", "disk": dice.choice([None, "ghost", "ghost", *DISKS])}
    phase = dice.choice(["random", "plan", "chosen"])
    count = 0 if phase == "plan" else dice.randint(1, 4)
    return houses.position(
        game,
        [dice.choices(CARDS, k=count) for _seat in seats],
        tiles,
        pawns=[dice.choice([*places, *["stairs" if upstairs else "entrance"] * 9]) for _ in seats],
        hands=[dice.choices(DISKS, k=upstairs * dice.randint(0, 4)) for _seat in seats],
        phase=phase,
    )


@pytest.mark.parametrize("game", GAMES)
def test_every_player_finds_a_legal_action(game):
    for seed in range(SEEDS):
        dice = Random(seed)
        position = odd_cube(dice) if game == "nachtwacht" else odd_house(game, dice)
        match = gloaming.from_position(position, seed)
        match.play(run_to_end(suggest(match)).action)
        for name in ("easy", "normal", "greedy", "normal") * 10:
            if not match.result:
                match.play(make_player(name, seed).choose(match))
        assert all(sum(step) == pytest.approx(1) for step in run_to_end(standings(match)))
