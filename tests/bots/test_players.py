"""Every level plays every game, honestly and repeatably."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import gloaming
from gloaming.bots import make_player
from gloaming.bots.players import known_to_mover
from gloaming.core.evaluation import run_to_end
from tests.bots.matches import GAMES, LEVELS, choices, finish, one_of_each_kind, played
from tests.house.houses import doors, house, marked, story, trapdoors
from tests.nachtwacht.cubes import cube, cube_turn, hero_turn, monster_turn

PY = Path(__file__).parents[2] / "py"
SMALL_CUBE = {
    "size": 3,
    "starts": ["Ta1", "Tb2", "Tc3"],
    "portals": [],
    "lairs": ["Nb2", "Sb2", "Ub2"],
    "scores": [1, 2, 99],
    "short_scores": [1],
    "light_blue": [1, 2, 12],
    "dark_red": [3],
    "dark_blue": ["tilt", "portal"],
}


@pytest.mark.parametrize("level", ["easy", "normal", "greedy"])
@pytest.mark.parametrize(
    ("game", "players"), [(game, n) for game in GAMES for n in (2, 3 if game == GAMES[0] else 6)]
)
def test_bots_finish_a_game(game, players, level):
    assert played(game, level, players).result.winners


@pytest.mark.parametrize("level", LEVELS)
def test_bots_finish_a_game_of_another_edition(level):
    assert played("nachtwacht", level, 3, edition=SMALL_CUBE).result.winners


@pytest.mark.parametrize("level", ["casual", "hard"])
@pytest.mark.parametrize("game", GAMES)
def test_the_secrets_and_the_future_dice_do_not_change_a_choice(game, level):
    bot, secrets_differed = gloaming.bot(level, seed=5), 0
    for match in one_of_each_kind(played(game, players=3, seed=2))[:: 1 + (level == "hard")]:
        seat = match.to_move
        twin = gloaming.from_position(match.sample(seat, 77).position(), seed=78)
        assert twin.view(seat) == match.view(seat)
        secrets_differed += twin.position() != match.position()
        assert bot.choose(twin) == bot.choose(match)
    assert secrets_differed or game == "nachtwacht"


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_walks_onto_a_ghost_as_onto_any_disk(level):
    def choice(east, south):
        tiles = {"Gd3": marked(east, doors="NESW"), "Gc4": marked(south, doors="NESW")}
        return gloaming.bot(level, seed=1).choose(story("move1", tiles=tiles))

    assert choice("ghost", "cancel") == choice("cancel", "ghost")


def test_what_a_bot_is_handed_depends_on_no_secret():
    match = choices(played("second-story", players=3, seed=2))[40]
    twin = gloaming.from_position(match.sample(match.to_move, 77).position())
    assert twin.position() != match.position()
    one, other = (match.record.game.position(known_to_mover(m, 1)[0]) for m in (match, twin))
    assert one == other != match.position()


@pytest.mark.parametrize("name", ["greedy", "random"])
def test_the_baselines_are_bots_too(name):
    match = gloaming.new_match("nachtwacht", seed=1)
    assert gloaming.bot(name, 3).choose(match) == make_player(name, 3).choose(match)


def test_a_seeded_bot_repeats_in_every_process():
    code = """if True:
        import gloaming
        for game in ("nachtwacht", "haunting-house", "second-story"):
            match = gloaming.new_match(game, 2, 4)
            while not match.result:
                level = 2 if len(match.actions) % 40 == 39 else match.to_move
                match.play(gloaming.bot(("easy", "normal", "hard")[level], 9).choose(match))
            print(match.link())
    """
    links = {
        subprocess.check_output(
            [sys.executable, "-c", code],
            env=os.environ | {"PYTHONPATH": str(PY), "PYTHONHASHSEED": order},
        )
        for order in "12"
    }
    assert len(links) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_thought_is_apart_from_its_match(game):
    match = choices(played(game))[-3]
    bot, before = gloaming.bot("hard", seed=1), match.position()
    dropped, task = bot.think(match), bot.think(match)
    next(dropped)
    dropped.close()
    expected = bot.choose(match)
    assert match.position() == before
    match.undo()
    assert run_to_end(task) == expected


def test_a_single_action_takes_no_thought():
    with pytest.raises(StopIteration, match="pass"):
        next(gloaming.bot("hard").think(house("mirrors")))


@pytest.mark.parametrize(
    "arguments", [("expert",), ("custom",), (None,), ("easy", -1), ("easy", 2**64), ("easy", "1")]
)
def test_a_bad_level_or_seed_is_refused(arguments):
    with pytest.raises(gloaming.BadOptions):
        gloaming.bot(*arguments)


def test_a_bot_needs_a_match_that_is_not_over():
    with pytest.raises(gloaming.IllegalAction, match="over"):
        gloaming.bot("easy").choose(played("haunting-house"))
    with pytest.raises(gloaming.BadOptions):
        gloaming.bot("easy").choose({"game": "nachtwacht"})


@pytest.mark.parametrize("level", LEVELS)
def test_bots_get_out_of_a_house_of_dead_ends(level):
    walls = dict.fromkeys(house().position()["tiles"], doors("N"))
    match = house(tiles=walls, pawns=["Ge6", "Ga1"], rules={"random_phase": False})
    while not match.result and len(match.actions) < 500:
        idle = match.legal_actions()[0]
        match.play(idle if match.to_move else gloaming.bot(level, 1).choose(match))
    assert match.result.winners == (0,)


@pytest.mark.parametrize("game", GAMES[:2])
@pytest.mark.parametrize(
    ("better", "worse"), [("easy", "random"), ("casual", "easy"), ("normal", "casual")]
)
def test_a_level_beats_the_one_below(game, better, worse):
    wins = 0
    for seed in range(10):
        match, seat = gloaming.new_match(game, 2, seed), seed % 2
        bots = {seat: make_player(better, seed), 1 - seat: make_player(worse, seed)}
        while not match.result:
            match.play(bots[match.to_move].choose(match))
        wins += match.result.winners == (seat,)
    assert wins >= 6


# Positions with one right answer, or a few.
ONE_DOOR_OUT = {"Gf6": doors("WE")}
LESSONS = {
    "capture the richer monster": (
        lambda: hero_turn(1, monsters={"Tc2": 1, "Tc4": 5, "Ue5": 3}),
        {"hero Tc4"},
    ),
    "send the rival home from its prey": (
        lambda: monster_turn(1, heroes=["Ta1", "Sc5"], monsters={"Sb5": 1, "Sd5": 5, "Se4": 5}),
        {"monster Sb5 Sc5", "monster Sd5 Sc5"},
    ),
    "tilt the rival under the cube": (
        lambda: cube_turn("tilt", heroes=["Ta1", "Sb2"], monsters={"Sb3": 5, "Tb1": 5}),
        {"tilt S"},
    ),
    "step out": (lambda: house("move1", pawns=["Gf6", "Ga1"]), {"step exit"}),
    "shut the door on a rival": (
        lambda: house("turn90", "move2", pawns=["Ga1", "Ge6"], tiles=ONE_DOOR_OUT),
        {"turn Gf6 left", "turn Gf6 right"},
    ),
    "move the Exit to the own corner": (
        lambda: house("exit", pawns=["Gf1", "Ga6"]),
        {"exit Gf1"},
    ),
    "cancel a winning step": (
        lambda: _asked_before_the_card(
            story("move1", pawns=["Gf6", "Ge6"], hands=[[], ["cancel"]])
        ),
        {"disk cancel"},
    ),
    "keep a disk that would gain nothing": (
        lambda: _asked_before_the_card(story("mirrors", hands=[[], ["cancel"]])),
        {"pass"},
    ),
    "trade away a long fall": (
        lambda: story(
            "trapdoor", "move2", pawns=["Ge5", "Ge4"], hands=[["trade"], []], tiles=trapdoors("Ga1")
        ),
        {"disk trade 1"},
    ),
}


def _asked_before_the_card(match):
    match.play("pass")
    return match


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("lesson", LESSONS)
def test_a_bot_finds_the_right_action(lesson, level):
    make, right = LESSONS[lesson]
    assert gloaming.bot(level, seed=1).choose(make()) in right


def test_a_bot_hinders_the_leader_of_several_rivals():
    tiles = ONE_DOOR_OUT | {"Gb2": doors("WE")}
    match = house("turn90", "move2", "move1", pawns=["Ga6", "Ga2", "Ge6"], tiles=tiles)
    assert gloaming.bot("normal", seed=1).choose(match).startswith("turn Gf6")


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_that_cannot_win_does_not_drag_the_game_out(level):
    assert len(finish(cube(scores=[0, 30], heroes=["Tc3", "Ta1"]), level).actions) < 150
