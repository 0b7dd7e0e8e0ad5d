"""Thousands of sealed games on a bad network, each replayed on the plain rules."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from gloaming.games import GAMES
from tests.sealed.native import native_curve
from tests.sealed.network import play


def one(seed):
    with native_curve():
        return play([*GAMES][seed % 5 % 3], 2 + seed // 5 % 2, seed)


def measure(games=2000):
    """A game that goes wrong raises."""
    with ProcessPoolExecutor() as pool:
        tally = sum(pool.map(one, range(games), chunksize=10), Counter())
    counts = {"games": games} | {what: tally[what] for what in ("takeovers", "undos", "splits")}
    return [(f"sealed, on a bad network: {what}", count, None) for what, count in counts.items()]
