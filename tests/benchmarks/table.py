"""How many links a game by chat takes, and how often a shared screen stops to ask about disks."""

from statistics import median

from tests.table.sittings import links_needed, turns_at_one_screen

GAMES = 101
MOST_LINKS = {"nachtwacht": 35, "haunting-house": 15, "second-story": 32}


def measure():
    figures = []
    for game, target in MOST_LINKS.items():
        for with_orders in (False, True):
            links = median(links_needed(game, seed, with_orders) for seed in range(GAMES))
            how = "with standing orders" if with_orders else "without orders"
            figures.append((f"{game}: median links {how}", links, target if with_orders else None))
    prompts = median(turns_at_one_screen("second-story", seed)["ask"] for seed in range(GAMES))
    return [*figures, ("second-story: median disk prompts, two at one screen", prompts, 12)]
