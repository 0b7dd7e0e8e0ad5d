import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import gloaming
from gloaming.games import GAMES
from gloaming.pettingzoo import env

# PettingZoo warns of every observation with a mask, unless the game is on its own list.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (space for each agent|is not a NumPy)")


@pytest.mark.parametrize("game", GAMES)
def test_passes_pettingzoos_own_tests(game):
    api_test(env(game, 3, max_actions=60), num_cycles=100)
    seed_test(lambda: env(game, max_actions=40), num_cycles=30)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("nachtwacht", {"edition": {"size": 6}, "short": True, "helped": [1]}),
        ("second-story", {"rules": {"any_two_tiles": True}}),
    ],
)
def test_a_whole_game_is_that_of_new_match_and_pays_its_winner(game, options):
    table, bot, paid = env(game, 3, render_mode="ansi", **options), gloaming.bot("normal", 1), {}
    table.reset(seed=5)
    match = gloaming.new_match(game, 3, 5, **options)
    for agent in table.agent_iter():
        seen, paid[agent], is_over, _is_cut_off, _info = table.last()
        allowed = [table.actions[number] for number in np.flatnonzero(seen["action_mask"])]
        assert sorted(allowed) == sorted(match.legal_actions())
        if is_over:
            table.step(None)
        else:
            assert agent == f"player_{match.to_move}"
            match.play(bot.choose(match))
            table.step(table.actions.index(match.actions[-1]))
    (winner,) = match.result.winners
    assert paid == {f"player_{seat}": 1 if seat == winner else -0.5 for seat in range(3)}
    assert (table.match.link(), table.render()) == (match.link(), match.text())


def test_only_the_agent_to_move_has_a_mask_and_an_illegal_action_changes_nothing():
    table = env("nachtwacht")
    table.reset(seed=1)
    assert not table.observe("player_1")["action_mask"].any()
    for action in (0, -1, 10**9, None, "start Tb2"):
        with pytest.raises(gloaming.IllegalAction):
            table.step(action)
    assert (table.match.actions, table.agent_selection) == ([], "player_0")


def test_the_observer_comes_first_in_its_own_observation():
    table = env("nachtwacht")
    table.reset(seed=1)
    table.step(table.actions.index("start Tb2"))
    row = table.match.state.cube.squares.index("Tb2")
    squares = [
        table.blocks(table.observe(agent)["observation"])["squares"] for agent in table.agents
    ]
    assert [list(each[row, -2:]) for each in squares] == [[1, 0], [0, 1]]


def test_a_game_that_is_too_long_is_cut_off_without_reward():
    table = env("nachtwacht", max_actions=1)
    table.reset()
    table.step(table.actions.index("start Tb2"))
    assert table.last()[1:4] == (0, False, True)


@pytest.mark.parametrize("options", [{"players": 9}, {"render_mode": "3d"}, {"colour": "red"}])
def test_a_bad_option_is_named(options):
    with pytest.raises(gloaming.BadOptions, match=next(iter(options))):
        env("nachtwacht", **options)


@pytest.mark.parametrize("method", ["observe", "action_space", "observation_space", "blocks"])
@pytest.mark.parametrize("agent", ["player_9", 0, None, ["player_0"]])
def test_a_bad_agent_or_observation_is_bad_input(method, agent):
    table = env("nachtwacht")
    table.reset(seed=1)
    with pytest.raises(gloaming.BadOptions):
        getattr(table, method)(agent)


def test_an_action_after_the_end_is_illegal():
    table = env("nachtwacht", max_actions=1)
    table.reset()
    table.step(table.actions.index("start Tb2"))
    with pytest.raises(gloaming.IllegalAction):
        table.step(table.actions.index("start Td2"))
