"""How often each level beats the one below: two seats, rotated, on deals not used for tuning."""

from gloaming.cli import arena
from gloaming.games import GAMES
from tests.benchmarks.family import percent

PAIRS = (
    ("easy", "random"),
    ("greedy", "easy"),
    ("normal", "greedy"),
    ("casual", "easy"),
    ("normal", "casual"),
    ("hard", "normal"),
)
SEED, GAMES_EACH, MOST_ACTIONS = 77, 400, 20_000


def measure(pairs=PAIRS):
    for game in GAMES:
        for pair in pairs:
            games = list(
                arena.play(arena.Contest(game, pair, SEED, MOST_ACTIONS, {}), GAMES_EACH, None)
            )
            assert all(any(one.shares) for one in games), "A game did not end."
            wins = sum(one.shares[0] for one in games)
            yield percent(f"{game}: {pair[0]} beats {pair[1]}", wins, GAMES_EACH)
