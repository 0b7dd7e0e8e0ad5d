import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts

import gloaming.openspiel

GAMES = ["gloaming_nachtwacht", "gloaming_haunting_house", "gloaming_second_story"]


def first_decision(game, seed):
    pick, state = random.Random(seed).choice, game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(pick(state.legal_actions()))
    return state


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("players", [2, 3])
def test_passes_the_random_simulation(name, players):
    game = pyspiel.load_game(name, {"players": players, "max_actions": 150})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_a_whole_game_pays_its_winner():
    game = pyspiel.load_game("gloaming_haunting_house", {"players": 3, "max_actions": 10**5})
    pick, state = random.Random(1).choice, game.new_initial_state()
    while not state.is_terminal():
        last = state.current_player()
        state.apply_action(pick(state.legal_actions()))
    assert state.returns() == [1 if seat == last else -0.5 for seat in range(3)]


def test_a_plan_is_in_the_information_state_of_its_own_seat_alone():
    state = first_decision(pyspiel.load_game("gloaming_haunting_house"), 1)
    while not state.action_to_string(state.legal_actions()[0]).startswith("plan"):
        state.apply_action(state.legal_actions()[0])
    one, other = (state.child(action) for action in state.legal_actions()[:2])
    assert one.information_state_string(0) != other.information_state_string(0)
    assert one.information_state_string(1) == other.information_state_string(1)


def test_the_information_state_recalls_what_the_observation_forgets():
    state = first_decision(pyspiel.load_game("gloaming_nachtwacht"), 1)
    ends = []
    for lairs in (["Nb2", "Nd4"], ["Nd4", "Nb2"]):
        ends.append(end := state.clone())
        for action in ["start Tb2", "start Td2", *(f"place 1 {lair}" for lair in lairs)]:
            end.apply_action(end.string_to_action(action))
    assert ends[0].observation_string(0) == ends[1].observation_string(0)
    assert ends[0].information_state_string(0) != ends[1].information_state_string(0)


def test_an_illegal_action_is_refused():
    state = first_decision(pyspiel.load_game("gloaming_nachtwacht"), 1)
    with pytest.raises(gloaming.IllegalAction):
        state.apply_action(0)


@pytest.mark.parametrize("name", GAMES)
def test_states_can_go_to_another_process(name):
    state = first_decision(pyspiel.load_game(name), 1)
    assert str(pickle.loads(pickle.dumps(state))) == str(state)


def test_tree_search_runs_on_the_cube():
    game = pyspiel.load_game("gloaming_nachtwacht(max_actions=30)")
    rng = np.random.RandomState(1)
    bot = mcts.MCTSBot(game, 2, 8, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    state = first_decision(game, 1)
    assert bot.step(state) in state.legal_actions()
