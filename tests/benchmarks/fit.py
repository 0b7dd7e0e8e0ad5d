"""Fits the weights of `hard` by self-play: `python -m tests.benchmarks.fit [GAME…]`.

Two seats play a simple policy that uses no fitted weight, so the same rules and signs give the same
games. At the end of each turn or phase, a network learns to predict its own later values and the
result (temporal differences, TD(λ)). The deals are apart from those of the arena.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "py"))

from gloaming.core.evaluation import PLAYOUT, QUICK, run_to_end
from gloaming.core.rng import Rng
from gloaming.core.state import Ruleset
from gloaming.games import GAMES
from gloaming.house.bot import duel as house
from gloaming.nachtwacht.bot import duel as cube

# The module with the signs, the policy, the number of games, and the hidden units.
RECIPES = {
    "nachtwacht": (cube, PLAYOUT, 4000, 12),
    "haunting-house": (house, QUICK, 8000, 8),
    "second-story": (house, QUICK, 2500, 6),
}
LAMBDA, ROUNDS, STEPS, DECAY = 0.5, 8, 40, 1.5


def set_up(game, number):
    state, dice = GAMES[game].set_up(2, {}, Ruleset(GAMES[game].rules_version)), Rng(2**40 + number)
    state.settle(dice)
    return state, dice


def self_play(game, number):
    evaluator, purpose, rng = GAMES[game].evaluator(), RECIPES[game][1], Rng(2**41 + number)
    (state, dice), actions = set_up(game, number), []
    while not state.winners:
        actions.append(run_to_end(evaluator.ranked(state, purpose, rng))[0])
        state.apply(actions[-1])
        state.settle(dice)
    return actions


def duels_of(game, number, actions):
    """Each with the seat that is first in it; and seat 0's share of the win."""
    (state, dice), duels = set_up(game, number), []
    for action in actions:
        before = state.phase
        state.apply(action)
        if state.phase != before and state.phase in ("roll", "deal", "plan"):
            seat = state.to_move
            duels.append((RECIPES[game][0].duel(state, seat, 1 - seat), seat))
        state.settle(dice)
    return duels, (0 in state.winners) / len(state.winners)


class Network:
    def __init__(self, duels, hidden):
        self.inputs = np.array([[1.0, *duel.signs] for duel in duels])
        self.offsets = logit(np.clip([duel.prior for duel in duels], 1e-9, 1 - 1e-9))
        self.shape = hidden, self.inputs.shape[1]
        rows = np.random.default_rng(0).normal(0, 0.3, self.shape)
        rows[:, 0] -= (self.inputs @ rows.T).mean(axis=0)  # Each unit starts half awake.
        self.weights = np.concatenate([rows.ravel(), np.zeros(sum(self.shape))])

    def parts(self, weights):
        rows, direct, output = np.split(weights, np.cumsum([np.prod(self.shape), self.shape[1]]))
        return rows.reshape(self.shape), direct, output

    def forward(self, weights):
        rows, direct, output = self.parts(weights)
        units = np.maximum(self.inputs @ rows.T, 0)
        return units, self.offsets + self.inputs @ direct + units @ output

    def loss(self, weights, targets):
        """Cross-entropy with weight decay, and its gradient."""
        units, logits = self.forward(weights)
        errors = expit(logits) - targets
        rows = ((units > 0) * np.outer(errors, self.parts(weights)[2])).T @ self.inputs
        gradient = np.concatenate([rows.ravel(), errors @ self.inputs, errors @ units])
        loss = np.sum(np.logaddexp(0, logits) - targets * logits) + DECAY * weights @ weights / 2
        return loss, gradient + DECAY * weights

    def learn(self, targets):
        options = {"maxiter": STEPS}
        self.weights = minimize(
            self.loss, self.weights, (targets,), "L-BFGS-B", True, options=options
        ).x
        return expit(self.forward(self.weights)[1])

    def rows(self):
        rows, direct, output = self.parts(self.weights.round(3))
        return [*rows.tolist(), [*direct.tolist(), *output.tolist()]]


def fit(games, hidden):
    duels = [duel for steps, _result in games for duel, _seat in steps]
    flipped = np.array([seat for steps, _result in games for _duel, seat in steps], dtype=bool)
    members = defaultdict(list)
    for index, duel in enumerate(duels):
        members[duel.network].append(index)
    networks = {name: Network([duels[i] for i in own], hidden) for name, own in members.items()}
    values = np.array([duel.prior for duel in duels])
    for _round in range(ROUNDS):
        for_seat_0, targets = np.where(flipped, 1 - values, values).tolist(), []
        for steps, later in reversed(games):
            for _step in steps:
                targets.append(later)
                later = LAMBDA * later + (1 - LAMBDA) * for_seat_0.pop()
        targets = np.array(targets[::-1])
        targets = np.where(flipped, 1 - targets, targets)
        for name, own in members.items():
            values[own] = networks[name].learn(targets[own])
    return {name: network.rows() for name, network in networks.items()}


def save(game, networks):
    file = RECIPES[game][0].NETWORKS.file
    networks = (json.loads(file.read_bytes()) if file.exists() else {}) | networks
    text = json.dumps(networks, separators=(",", ":"), sort_keys=True)
    file.write_text(text.replace("],", "],\n") + "\n")


if __name__ == "__main__":
    for game in sys.argv[1:] or RECIPES:
        _signs, _policy, count, hidden = RECIPES[game]
        print(f"{game}: {count} games", flush=True)
        save(game, fit([duels_of(game, n, self_play(game, n)) for n in range(count)], hidden))
