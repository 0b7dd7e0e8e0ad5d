"""What sealing costs: the links of a game between `greedy` seats, their length and their time."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, product
from statistics import median, quantiles
from time import process_time

from gloaming.games import GAMES
from gloaming.sealed import curve
from tests.sealed.native import native_curve
from tests.sealed.tables import Table, twin

MOST_LINKS = {"nachtwacht": 48, "haunting-house": 44, "second-story": 95}
LONGEST = {"nachtwacht": 900, "haunting-house": 900, "second-story": 1100}
ORDERS = {"home and random phase": {"home": "Tb2", "random": True}}
ORDERS["all orders"] = ORDERS["home and random phase"] | {"steps": True}


def lengths(game, players, orders, seed):
    with native_curve():
        table = Table(game, players, seed, orders=orders)
        table.finish()
    return [len(link) for link in table.links]


def milliseconds(game, players, seed):
    """For each link of a game: receiving it, with nothing remembered of another device's work."""
    table, times = Table(game, players, seed), []
    while not table.holder.copy.is_open:
        if table.holder.waiting_for:
            link, player = table.holder.link(), twin(table.players[table.holder.waiting_for[0]])
            curve.is_signed.cache_clear()
            began = process_time()
            player.receive(link)
            player.view(), player.link()
            times.append(1000 * (process_time() - began))
        table.step()
    return times


def measure(games_each=101):
    figures = []
    with ProcessPoolExecutor() as pool:

        def played(game, players, orders=None, count=games_each):
            return list(pool.map(partial(lengths, game, players, orders), range(count)))

        for game in GAMES:
            name, most = f"{game}, sealed", GAMES[game].players[-1]
            two, full = played(game, 2), [*chain(*played(game, most, count=games_each // 10))]
            figures += [
                (f"{name}: median links", median(map(len, two)), MOST_LINKS[game]),
                (f"{name}: median characters", median(chain(*two)), LONGEST[game]),
                (f"{name}, {most} seats: median characters", median(full), 2000),
                (f"{name}, {most} seats: most characters", max(full), 2000),
            ]
            for label, orders in ORDERS.items():
                links = median(map(len, played(game, 2, orders, games_each // 2)))
                figures.append((f"{name}: median links, {label}", links, None))
            for players, label in product(GAMES[game].players[1:], ("no orders", "all orders")):
                links = median(map(len, played(game, players, ORDERS.get(label), 7)))
                figures.append((f"{name}: median links, {players} devices, {label}", links, None))
            for players in (2, most):
                slow = quantiles(milliseconds(game, players, 1), n=20)[-1]
                figures.append((f"{name}, {players} seats: ms to receive, 95th", slow, None))
    return figures
