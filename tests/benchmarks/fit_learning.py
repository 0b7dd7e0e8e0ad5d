"""Networks learn to predict their own later values and the result (temporal differences, TD(λ))."""

from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from gloaming.core.evaluation.network import ONE

SEATS = 6
LAMBDA, BATCH, RATE, DECAY = 0.5, 512, 0.004, 0.02


class Duels(NamedTuple):
    """All that one network reads, a row for each."""

    step: np.ndarray  # The index of its position, among those of all games.
    first: np.ndarray
    second: np.ndarray
    prior: np.ndarray
    signs: np.ndarray


class Network:
    """One hidden layer, and a direct way from the signs to the output. It learns by AdamW."""

    def __init__(self, duels, hidden, parent=None):
        """It starts as its `parent`, if it has one, and keeps that one's hidden layer."""
        self.mean = parent.mean if parent else duels.signs.mean(axis=0)
        self.scale = parent.scale if parent else duels.signs.std(axis=0) + 0.05
        scaled = (duels.signs - self.mean) / self.scale
        self.inputs = np.insert(scaled, 0, 1, axis=1).astype(np.float32)
        self.offsets = logit(np.clip(duels.prior, 1e-9, 1 - 1e-9)).astype(np.float32)
        self.random, width = np.random.default_rng(0), self.inputs.shape[1]
        self.weights = np.zeros(hidden * width + width + hidden, np.float32)
        rows, self.direct, self.output = np.split(self.weights, [hidden * width, -hidden])
        self.rows = rows.reshape(hidden, width)
        self.rows += self.random.normal(0, 0.5 / width**0.5, self.rows.shape)
        self.is_free = np.ones(len(self.weights), bool)
        if parent:
            self.weights[:], self.is_free[: rows.size] = parent.weights, False
        self.drift, self.noise = np.zeros_like(self.weights), np.ones_like(self.weights) / 1000

    def forward(self, inputs, offsets):
        units = np.maximum(inputs @ self.rows.T, 0)
        return units, expit(offsets + inputs @ self.direct + units @ self.output)

    def chances(self):
        return self.forward(self.inputs, self.offsets)[1].astype(float).clip(1e-9, 1 - 1e-9)

    def learn(self, wins, losses, rate):
        """One pass, down the cross-entropy. A duel counts as far as one of its seats wins."""
        order = self.random.permutation(len(wins))
        wins, stakes = wins.astype(np.float32), (wins + losses).astype(np.float32)
        for batch in np.array_split(order, len(order) // BATCH + 1):
            inputs = self.inputs[batch]
            units, chances = self.forward(inputs, self.offsets[batch])
            errors = (chances * stakes[batch] - wins[batch]) / len(batch)
            rows = ((units > 0) * np.outer(errors, self.output)).T @ inputs
            gradient = np.concatenate([rows.ravel(), errors @ inputs, errors @ units])
            self.drift += (gradient - self.drift) / 10
            self.noise += (gradient * gradient - self.noise) / 200
            step = self.drift / np.sqrt(self.noise + 1e-12) + DECAY * self.weights
            self.weights -= rate * step * self.is_free

    def written(self):
        """For signs as they come, in the form that `core/evaluation/network.py` reads."""
        rows = np.vstack([self.rows, self.direct]).astype(float)
        rows[:, 1:] /= self.scale
        rows[:, 0] -= rows[:, 1:] @ self.mean
        *hidden, direct, output = (
            np.rint(ONE * r).astype(int).tolist() for r in (*rows, self.output)
        )
        return [*hidden, direct + output]


def fit(duels, to_go, results, hidden, passes, parent=None):
    """A network for each name in `duels`.

    For each position, `to_go` says how many more its game has, and `results` has each seat's share
    of that game's win.
    """
    networks = {name: Network(own, hidden, parent) for name, own in duels.items()}
    by_to_go = np.split(np.argsort(to_go, kind="stable"), np.cumsum(np.bincount(to_go))[:-1])
    for done in range(passes):
        values, targets = _values(duels, networks, len(to_go)), results.copy()
        trust = (1 - LAMBDA) * (done > 0)  # The first values tell nothing.
        for steps in by_to_go[1:]:
            targets[steps] = (1 - trust) * targets[steps + 1] + trust * values[steps + 1]
        for name, own in duels.items():
            wins, losses = targets[own.step, own.first], targets[own.step, own.second]
            networks[name].learn(wins, losses, RATE * (1 - done / passes) ** 2)
    return networks


def _values(duels, networks, steps):
    """Each seat's chance at each position: the odds against it add up, as they do in play."""
    against = np.zeros(steps * SEATS)
    for name, own in duels.items():
        odds = 1 / networks[name].chances() - 1
        against += np.bincount(own.step * SEATS + own.first, odds, len(against))
        against += np.bincount(own.step * SEATS + own.second, 1 / odds, len(against))
    chances = ((against > 0) / (1 + against)).reshape(steps, SEATS)
    return chances / chances.sum(axis=1, keepdims=True)
