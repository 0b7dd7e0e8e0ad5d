"""The length of links of finished games between `normal` bots, at the most seats."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median, quantiles

import gloaming
from gloaming.games import GAMES

GAMES_EACH = 100
NAMES = ["Annelies", "Bálint", "Charlotte", "Daan", "Eszter", "Finn"]


def link_length(game, seed):
    players = GAMES[game].players[-1]
    # Seeds as long as random ones, which is what people's games have.
    match = gloaming.new_match(
        game, players, 2**64 - 1 - seed, names=NAMES[:players], seats=["link"] * players
    )
    bot = gloaming.bot("normal", seed)
    while match.result is None:
        match.play(bot.choose(match))
    return len(match.link())


def measure() -> list[tuple[str, float, float]]:
    figures = []
    with ProcessPoolExecutor() as pool:
        for game in GAMES:
            lengths = list(pool.map(partial(link_length, game), range(GAMES_EACH)))
            worst = quantiles(lengths, n=100, method="inclusive")[-1]
            figures.append((f"{game}: characters in a link, median", median(lengths), 300.0))
            figures.append((f"{game}: characters in a link, 99th percentile", worst, 900.0))
    return figures


if __name__ == "__main__":
    for figure, value, target in measure():
        print(f"{value:6.0f}  (at most {target:.0f})  {figure}")
