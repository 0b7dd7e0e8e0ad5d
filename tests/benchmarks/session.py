"""How many links a game by chat takes, and how often a shared screen stops to ask about disks."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from statistics import median

from gloaming.games import GAMES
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
            for devices, orders in product(GAMES[game].players[1:], ("no orders", "all orders")):
                count = partial(links_needed, game, orders=ORDERS[orders], devices=devices)
                links = median(pool.map(count, SEEDS[:21]))
                figures.append((f"{game}: median links, {devices} devices, {orders}", links, None))
        turns = pool.map(partial(turns_at_one_screen, "second-story"), SEEDS)
        prompts = median(tally["ask"] for tally in turns)
    return [*figures, ("second-story: median disk prompts, two at one screen", prompts, 4)]
