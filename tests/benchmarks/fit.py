"""Fits the weights of `hard` by self-play: `python -m tests.benchmarks.fit [GAME…]`.

In the first round the seats play as `normal`, which uses no fitted weight. In any later round they
play by the weights of the round before. Most games are of two seats with the standard box, and the
rest are at mixed tables. On the cube a last round, against `normal`, fits the outputs for a seat
that plays better than its rival. The deals are apart from those of the arena.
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
from gloaming.core.evaluation.network import FIRST_IS_BETTER, SECOND_IS_BETTER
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
    uneven_games: int = 0


RECIPES = {
    "nachtwacht": Recipe(cube, 3, 40_000, 3000, 1, 48, 8, 40_000),
    "haunting-house": Recipe(house, 1, 60_000, 2500, 2, 16, 12),
    "second-story": Recipe(house, 1, 20_000, 800, 2, 12, 12),
}
PATIENCE = 400  # Actions for each seat. A game that takes more is left out.


def self_play(game, state, number, purpose=QUICK, weaker=None):
    """The position after each turn or phase, while the game is open; and the winners.

    The `weaker` seat plays as `normal`.
    """
    dice, rng, positions = Rng(2**40 + number), Rng(2**41 + number), []
    for _action in range(PATIENCE * state.players):
        state.settle(dice)
        before, care = state.phase, QUICK if state.to_move == weaker else purpose
        state.apply(run_to_end(GAMES[game].evaluator().ranked(state, care, rng))[0])
        if state.winners:
            return positions, state.winners
        if ends_a_stage(before, state):
            positions.append(state.copy())
    return [], ()


def ends_a_stage(before, state):
    if state.phase == "roll":
        return cube.is_open(state)
    return state.phase in ("deal", "plan") and before in ("random", "chosen")


def lessons(game, games, is_uneven=False):
    """The arguments of `fit`, from the positions and the winners of each game.

    Uneven games have two seats, which take turns at being the weaker. Their duels go by output.
    """
    rows, to_go, results = defaultdict(list), [], []
    for number, (positions, winners) in enumerate(games):
        for done, state in enumerate(positions, 1):
            order = [(state.to_move + later) % state.players for later in range(state.players)]
            for first, second in combinations(order, 2):
                name, signs, prior = RECIPES[game].signs.duel(state, first, second)
                if is_uneven:
                    name = SECOND_IS_BETTER if first == number % 2 else FIRST_IS_BETTER
                rows[name].append((len(to_go), first, second, prior, np.float32(signs)))
            to_go.append(len(positions) - done)
            results.append([(seat in winners) / len(winners) for seat in range(SEATS)])
    duels = {name: Duels(*map(np.array, zip(*own, strict=True))) for name, own in rows.items()}
    return duels, np.array(to_go), np.array(results)


def save(game, written):
    file = RECIPES[game].signs.NETWORKS.file
    rows = json.loads(file.read_bytes()) | written
    text = json.dumps(rows, separators=(",", ":"), sort_keys=True)
    file.write_text(text.replace("],", "],\n") + "\n")
    network._read.cache_clear()


def play_a_round(game, purpose):
    recipe = RECIPES[game]
    print(f"{game}: {recipe.usual_games + recipe.mixed_games} games", flush=True)
    usual = (self_play(game, usual_table(game), n, purpose) for n in range(recipe.usual_games))
    mixed = [self_play(game, mixed_table(game, n), n, purpose) for n in range(recipe.mixed_games)]
    games = chain(usual, mixed * recipe.mixed_repeats)
    networks = fit(*lessons(game, games), recipe.hidden, recipe.passes)
    written = {name: own.written() for name, own in networks.items()}
    if recipe.uneven_games:  # Until those are played, all outputs are alike.
        written["cube"] += written["cube"][-1:] * 2
    save(game, written)
    return networks


def with_uneven_outputs(game, parent, count):
    """The rows of `parent`, and its two other outputs."""
    games = (self_play(game, usual_table(game), n, PLAYOUT, n % 2) for n in range(count))
    own = fit(*lessons(game, games, True), len(parent.output), RECIPES[game].passes, parent)
    return parent.written() + [own[n].written()[-1] for n in (FIRST_IS_BETTER, SECOND_IS_BETTER)]


if __name__ == "__main__":
    for game in sys.argv[1:] or RECIPES:
        for done in range(RECIPES[game].rounds):
            networks = play_a_round(game, PLAYOUT if done else QUICK)
        if count := RECIPES[game].uneven_games:
            save(game, {"cube": with_uneven_outputs(game, networks["cube"], count)})
