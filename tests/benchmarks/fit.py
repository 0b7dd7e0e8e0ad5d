"""Fits the weights of `hard` by self-play: `python -m tests.benchmarks.fit [GAME…]`.

In the first round the seats play as `normal`, which uses no fitted weight. In any later round they
play by the weights of the round before. Most games are of two seats with the standard box, and the
rest are at mixed tables. The deals are apart from those of the arena.
"""

import json
import sys
from collections import defaultdict
from itertools import chain, combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "py"))

from gloaming.core.evaluation import PLAYOUT, QUICK, network, run_to_end
from gloaming.core.rng import Rng
from gloaming.games import GAMES
from gloaming.house.bot import duel as house
from gloaming.nachtwacht.bot import duel as cube
from tests.benchmarks.fit_learning import SEATS, Duels, fit
from tests.benchmarks.fit_tables import mixed_table, usual_table


class Recipe(NamedTuple):
    signs: object  # The module.
    rounds: int
    usual_games: int
    mixed_games: int
    mixed_repeats: int  # How often each of those is shown in a pass.
    hidden: int
    passes: int


RECIPES = {
    "nachtwacht": Recipe(cube, 3, 40_000, 3000, 1, 48, 8),
    "haunting-house": Recipe(house, 1, 60_000, 2500, 2, 16, 12),
    "second-story": Recipe(house, 1, 20_000, 800, 2, 12, 12),
}
PATIENCE = 400  # Actions for each seat. A game that takes more is left out.


def self_play(game, state, number, purpose=QUICK):
    """The position after each turn or phase, while the game is open; and the winners."""
    dice, rng, positions = Rng(2**40 + number), Rng(2**41 + number), []
    for _action in range(PATIENCE * state.players):
        state.settle(dice)
        before = state.phase
        state.apply(run_to_end(GAMES[game].evaluator().ranked(state, purpose, rng))[0])
        if state.winners:
            return positions, state.winners
        if ends_a_stage(before, state):
            positions.append(state.copy())
    return [], ()


def ends_a_stage(before, state):
    if state.phase == "roll":
        return cube.is_open(state)
    return state.phase in ("deal", "plan") and before in ("random", "chosen")


def lessons(game, games):
    """The arguments of `fit`, from the positions and the winners of each game."""
    rows, to_go, results = defaultdict(list), [], []
    for positions, winners in games:
        for done, state in enumerate(positions, 1):
            order = [(state.to_move + later) % state.players for later in range(state.players)]
            for first, second in combinations(order, 2):
                name, signs, prior = RECIPES[game].signs.duel(state, first, second)
                rows[name].append((len(to_go), first, second, prior, np.float32(signs)))
            to_go.append(len(positions) - done)
            results.append([(seat in winners) / len(winners) for seat in range(SEATS)])
    duels = {name: Duels(*map(np.array, zip(*own, strict=True))) for name, own in rows.items()}
    return duels, np.array(to_go), np.array(results)


def save(game, networks):
    file = RECIPES[game].signs.NETWORKS.file
    rows = json.loads(file.read_bytes()) | {name: n.written() for name, n in networks.items()}
    text = json.dumps(rows, separators=(",", ":"), sort_keys=True)
    file.write_text(text.replace("],", "],\n") + "\n")
    network._read.cache_clear()


def play_a_round(game, purpose):
    recipe = RECIPES[game]
    print(f"{game}: {recipe.usual_games + recipe.mixed_games} games", flush=True)
    usual = (self_play(game, usual_table(game), n, purpose) for n in range(recipe.usual_games))
    mixed = [self_play(game, mixed_table(game, n), n, purpose) for n in range(recipe.mixed_games)]
    games = chain(usual, mixed * recipe.mixed_repeats)
    save(game, fit(*lessons(game, games), recipe.hidden, recipe.passes))


if __name__ == "__main__":
    for game in sys.argv[1:] or RECIPES:
        for done in range(RECIPES[game].rounds):
            play_a_round(game, PLAYOUT if done else QUICK)
