"""How many links a game by chat takes, and how often a shared screen stops to ask about disks."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from tests.session.simulation import ALL_ORDERS, BASIC_ORDERS, links_needed, turns_at_one_screen

SEEDS = range(201)
MOST_LINKS = {"nachtwacht": 35, "haunting-house": 15, "second-story": 32}
ORDERS = {"no orders": (), "home, disks and random phase": BASIC_ORDERS, "all orders": ALL_ORDERS}


def measure():
    figures = []
    with ProcessPoolExecutor() as pool:
        for game, target in MOST_LINKS.items():
            for name, orders in ORDERS.items():
                links = median(pool.map(partial(links_needed, game, orders=orders), SEEDS))
                figures.append((f"{game}: median links, {name}", links, target if orders else None))
        turns = pool.map(partial(turns_at_one_screen, "second-story"), SEEDS)
        prompts = median(tally["ask"] for tally in turns)
    return [*figures, ("second-story: median disk prompts, two at one screen", prompts, 12)]
