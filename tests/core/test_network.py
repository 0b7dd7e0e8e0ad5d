"""The fitted networks, and the script that fits them."""

import json

import numpy as np
import pytest
from scipy.special import expit

from gloaming.core.evaluation.network import ONE, Duel, Networks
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
    for name, (*hidden, output) in json.loads(signs.NETWORKS.file.read_bytes()).items():
        weights[name] = np.array(hidden) / ONE, np.array(output) / ONE
    positions = [s for n in range(3) for s in fit.self_play(game, mixed_table(game, n), n)[0]]
    assert positions
    for state in positions:
        duel = signs.duel(state, 0, 1)._replace(prior=0.5)
        (hidden, output), inputs = weights[duel.network], np.array([1, *duel.signs], float)
        log_odds = output @ np.append(inputs, np.maximum(hidden @ inputs, 0))
        assert signs.NETWORKS.chance(duel) == pytest.approx(expit(log_odds), abs=0.005)
