"""The fitted networks, and the script that fits them."""

import json

import numpy as np
import pytest
from scipy.special import expit

from gloaming.core.evaluation.network import ONE, Duel, Networks
from gloaming.nachtwacht.bot import evaluator
from tests.benchmarks import fit
from tests.benchmarks.fit_tables import mixed_table, usual_table


def games_of(game, count):
    return [fit.self_play(game, usual_table(game), number) for number in range(count)]


@pytest.mark.parametrize("game", fit.RECIPES)
def test_the_weights_fit_todays_signs_and_foresee_the_winner(game):
    signs, foreseen = fit.RECIPES[game].signs, []
    weights = json.loads(signs.NETWORKS.file.read_bytes())
    for positions, winners in games_of(game, 8):
        for state in positions:
            duel = signs.duel(state, state.to_move, 1 - state.to_move)
            assert len(weights[duel.network][0]) == 1 + len(duel.signs)
        share = (positions[-1].to_move in winners) / len(winners)
        foreseen.append(1 - abs(signs.NETWORKS.chance(duel) - share))
    assert np.mean(foreseen) > 0.6


def test_a_fit_repeats_and_the_package_reads_it_as_the_script_does(tmp_path):
    lessons = fit.lessons("nachtwacht", games_of("nachtwacht", 3))
    network, again = (fit.fit(*lessons, hidden=3, passes=20)["cube"] for _run in range(2))
    assert network.written() == again.written()
    (tmp_path / "weights.json").write_text(json.dumps({"cube": network.written()}))
    rows, read = lessons[0]["cube"], Networks(tmp_path / "weights.json")
    duels = map(Duel, ["cube"] * len(rows.prior), rows.signs.tolist(), rows.prior.tolist())
    assert list(map(read.chance, duels)) == pytest.approx(network.chances(), abs=0.01)
    assert network.chances() != pytest.approx(rows.prior, abs=0.02)


@pytest.mark.parametrize("game", fit.RECIPES)
def test_the_packed_sums_are_those_of_plain_arithmetic_at_any_table(game):
    signs, weights = fit.RECIPES[game].signs, {}
    for name, rows in json.loads(signs.NETWORKS.file.read_bytes()).items():
        units = len(rows[-1]) - len(rows[0])
        weights[name] = np.array(rows[:units]) / ONE, np.array(rows[units:]) / ONE
    positions = [s for n in range(3) for s in fit.self_play(game, mixed_table(game, n), n)[0]]
    assert positions
    for state in positions:
        duel = signs.duel(state, 0, 1)._replace(prior=0.5)
        (hidden, outputs), inputs = weights[duel.network], np.array([1, *duel.signs], float)
        log_odds = outputs @ np.append(inputs, np.maximum(hidden @ inputs, 0))
        chances = [signs.NETWORKS.chance(duel, output) for output in range(len(outputs))]
        assert chances == pytest.approx(expit(log_odds), abs=0.005)


def test_the_better_player_has_the_better_chance_whoever_walks_next():
    for state in games_of("nachtwacht", 1)[0][0][:6]:
        equals = evaluator.win_chances(state)
        for seat in range(2):
            assert evaluator.worth(state, seat) == pytest.approx(equals[seat], abs=0.002)
            assert evaluator.worth(state, seat, is_better=True) > equals[seat] + 0.05


def test_uneven_games_fit_two_more_outputs_on_the_same_hidden_layer(tmp_path):
    lessons = fit.lessons("nachtwacht", games_of("nachtwacht", 3))
    parent = fit.fit(*lessons, hidden=3, passes=5)["cube"]
    child = fit.fit(*lessons, hidden=3, passes=5, parent=parent)["cube"]
    assert child.written()[:-1] == parent.written()[:-1]
    rows = fit.with_uneven_outputs("nachtwacht", parent, 2)
    (tmp_path / "weights.json").write_text(json.dumps({"cube": rows}))
    read, duel = Networks(tmp_path / "weights.json"), lessons[0]["cube"]
    start = Duel("cube", duel.signs[0].tolist(), duel.prior[0])
    assert read.chance(start) == pytest.approx(parent.chances()[0], abs=0.01)
    assert len({read.chance(start, output) for output in range(3)}) == 3
