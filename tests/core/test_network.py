"""The fitted networks, and the script that fits them."""

import json

import numpy as np
import pytest
from scipy.special import expit

from gloaming.core.evaluation.network import Networks
from tests.benchmarks import fit


def games_of(game, count):
    return [fit.duels_of(game, number, fit.self_play(game, number)) for number in range(count)]


@pytest.mark.parametrize("game", fit.RECIPES)
def test_the_weights_fit_todays_signs_and_foresee_the_winner(game):
    networks, games = fit.RECIPES[game][0].NETWORKS, games_of(game, 6)
    weights, foreseen = json.loads(networks.file.read_bytes()), []
    for steps, share in games:
        for duel, _seat in steps:
            assert len(weights[duel.network][0]) == 1 + len(duel.signs)
        duel, seat = steps[-1]
        foreseen.append(1 - abs(networks.chance(duel) - (1 - share if seat else share)))
    assert np.mean(foreseen) > 0.6


def test_a_fit_repeats_and_the_package_reads_it_as_the_script_does(tmp_path):
    games = games_of("nachtwacht", 3)
    assert fit.fit(games, hidden=2) == fit.fit(games, hidden=2)
    duels = [duel for steps, _share in games for duel, _seat in steps if 0 < duel.prior < 1]
    network = fit.Network(duels, hidden=3)
    network.learn(np.random.default_rng(1).random(len(duels)))
    (tmp_path / "weights.json").write_text(json.dumps({"cube": network.rows()}))
    chances = [Networks(tmp_path / "weights.json").chance(duel) for duel in duels]
    assert chances == pytest.approx(expit(network.forward(network.weights)[1]), abs=0.01)
