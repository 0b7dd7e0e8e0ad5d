"""A year of puzzles: whether each works, who solves it, and how long it takes to make."""

import json
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from functools import partial
from statistics import fmean, quantiles
from time import process_time

import gloaming
from gloaming.bots import make_player
from gloaming.games import GAMES
from gloaming.puzzles import LEVELS
from gloaming.puzzles.solver import luck
from tests.puzzles.test_puzzles import brute_force, played

YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]
GREEDY_TRIES = 3
SEARCHED = 4  # Days of each game and level.


def greedy_solves(puzzle, seed):
    match, bot = puzzle.match, make_player("greedy", seed)
    while puzzle.outcome(match) is None:
        match.play(bot.choose(match))
    return puzzle.solved(match)


def examine(game, level, day):
    began = process_time()
    puzzle = gloaming.puzzle(game, day, level)
    seconds = process_time() - began
    works = puzzle.solved(played(puzzle.match, puzzle.solution))
    if day in YEAR[:SEARCHED]:
        lines = brute_force(puzzle, puzzle.match, len(puzzle.solution))
        works &= sorted(lines) == sorted(puzzle.solutions)
    greedy = fmean(greedy_solves(puzzle, seed) for seed in range(GREEDY_TRIES))
    by_lot = luck(puzzle.aim.start, puzzle.solutions)
    return json.dumps(puzzle.match.position()), works, by_lot, greedy, seconds


def measure():
    starts, faulty = [], 0
    with ProcessPoolExecutor() as pool:
        for game in GAMES:
            for level in LEVELS:
                rows = pool.map(partial(examine, game, level), YEAR)
                start, works, by_lot, greedy, seconds = zip(*rows, strict=True)
                starts, faulty = [*starts, *start], faulty + works.count(False)
                name = f"{game}, level {level}"
                yield f"{name}: solved by random play, %", 100 * fmean(by_lot), 5.0
                yield f"{name}: solved by greedy, %", 100 * fmean(greedy), None
                yield (
                    f"{name}: seconds to make, 95th percentile",
                    quantiles(seconds, n=20)[-1],
                    None,
                )
    yield "puzzles whose solution fails, or where brute force disagrees", faulty, 0
    yield "puzzles that repeat another", len(starts) - len(set(starts)), 0
