import json
import pickle
import random
from binascii import crc32

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts
from open_spiel.python.observation import make_observation

import gloaming.openspiel

GAMES = ["gloaming_nachtwacht", "gloaming_haunting_house", "gloaming_second_story"]
WHOSE = pyspiel.PrivateInfoType
RELEASED = [
    ("gloaming_nachtwacht", 45225, 3321908093),
    ("gloaming_haunting_house", 1098, 2682761627),
    ("gloaming_second_story", 3101, 348064012),
]


def first_decision(game, seed):
    pick, state = random.Random(seed).choice, game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(pick(state.legal_actions()))
    return state


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("players", [2, 3])
def test_passes_the_random_simulation(name, players):
    game = pyspiel.load_game(name, {"players": players, "max_actions": 80})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_a_whole_game_pays_its_winner():
    game = pyspiel.load_game("gloaming_haunting_house", {"players": 3, "max_actions": 10**5})
    pick, state = random.Random(1).choice, game.new_initial_state()
    while not state.is_terminal():
        last = state.current_player()
        state.apply_action(pick(state.legal_actions()))
    assert state.returns() == [1 if seat == last else -0.5 for seat in range(3)]


def test_a_plan_is_in_the_information_state_of_its_own_seat_alone():
    one, other = after_a_plan()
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


def after_a_plan():
    state = first_decision(pyspiel.load_game("gloaming_haunting_house"), 1)
    while not state.action_to_string(state.legal_actions()[0]).startswith("plan"):
        state.apply_action(state.legal_actions()[0])
    return [state.child(action) for action in state.legal_actions()[:2]]


def observer(game, private_info, perfect_recall=False, public_info=True):
    kind = pyspiel.IIGObservationType(
        public_info=public_info, perfect_recall=perfect_recall, private_info=private_info
    )
    return make_observation(game, kind)


def test_a_plan_is_in_the_tensor_of_its_own_seat_alone():
    one, other = after_a_plan()
    assert one.observation_tensor(0) != other.observation_tensor(0)
    assert one.observation_tensor(1) == other.observation_tensor(1)


@pytest.mark.parametrize("perfect_recall", [False, True])
def test_an_observer_without_private_information_sees_no_plan(perfect_recall):
    states = after_a_plan()
    public, seen = observer(states[0].get_game(), WHOSE.NONE, perfect_recall), set()
    for state in states:
        for seat in (0, 1):
            public.set_from(state, seat)
            seen.add((public.string_from(state, seat), perfect_recall or public.tensor.tobytes()))
    assert len(seen) == 1


def test_an_observer_that_cannot_be_honoured_is_refused():
    game = pyspiel.load_game("gloaming_haunting_house")
    with pytest.raises(gloaming.BadOptions, match="one player"):
        observer(game, WHOSE.ALL_PLAYERS)
    with pytest.raises(gloaming.BadOptions, match="public"):
        observer(game, WHOSE.SINGLE_PLAYER, public_info=False)


@pytest.mark.parametrize(
    ("name", "variants"),
    [
        ("gloaming_nachtwacht", {"exact": False, "retrace": False}),
        ("gloaming_second_story", {"any_two_tiles": True, "open_disks": False}),
    ],
)
def test_house_rules_and_helped_seats_are_parameters(name, variants):
    game = pyspiel.load_game(name, variants | {"helped_1": True, "max_actions": 60})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    for each in (game, pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        position = json.loads(str(first_decision(each, 1)))
        assert (position["rules"], position["helped"]) == (variants, [1])
    with pytest.raises(gloaming.BadOptions, match="helped"):
        pyspiel.load_game(name, {"helped_2": True})


@pytest.mark.parametrize(("name", "count", "digest"), RELEASED)
def test_the_actions_keep_their_released_numbers(name, count, digest):
    game = pyspiel.load_game(name)
    assert str(game) == f"{name}(max_actions=3000,players=2)"
    assert game.num_distinct_actions() == count
    variant = {"exact": False} if "nacht" in name else {"any_two_tiles": True}
    for state in (game.new_initial_state(), pyspiel.load_game(name, variant).new_initial_state()):
        actions = [state.action_to_string(0, number) for number in range(count)]
        assert crc32(",".join(actions).encode()) == digest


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


def test_open_disks_is_the_default():
    for name, is_open in (("", True), ("(open_disks=False)", False)):
        state = pyspiel.load_game(f"gloaming_second_story{name}").new_initial_state()
        assert json.loads(str(state))["rules"] == {"open_disks": is_open}


def test_a_player_that_is_not_there_and_a_move_after_the_end_are_bad_input():
    game = pyspiel.load_game("gloaming_nachtwacht(max_actions=1)")
    state = game.new_initial_state()
    for player in (2, -1):
        with pytest.raises(gloaming.BadOptions):
            game.make_py_observer().string_from(state, player)
    first, second = state.legal_actions()[:2]
    state.apply_action(first)
    with pytest.raises(gloaming.IllegalAction):
        state.apply_action(second)
