"""Bots against bots, over a pool of processes."""

import signal
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from functools import partial
from itertools import islice
from typing import NamedTuple

from gloaming.bots.custom import BotFailed
from gloaming.cli import players
from gloaming.core.errors import BadLink, BadOptions
from gloaming.core.record import MAX_NAME
from gloaming.core.rng import Rng
from gloaming.core.state import Json
from gloaming.core.validation import Field
from gloaming.games import GAMES, new_match

BATCH = 1000  # Games handed to the pool at once, so that a million take no more memory.


class Contest(NamedTuple):
    game: str
    bots: tuple[str, ...]
    seed: int
    limit: int
    options: Json


class Outcome(NamedTuple):
    """Of one game. Both lists are in the order of `Contest.bots`, not of the seats."""

    shares: list[float]  # Of the win; all 0 where the game reached the limit.
    seconds: list[float]
    actions: int
    link: str | None  # None for a game that is too long for one.


def check_table(name: str, count: int, options: Json) -> None:
    game = GAMES[name]
    if count not in game.players:
        seats = f"{game.players[0]} to {game.players[-1]}"
        raise BadOptions("invalid", f"{game.name} needs {seats} players, not {count}")
    Field(options, BadOptions, "options").entries([*game.options.members, *game.variants.members])
    new_match(game.name, count, **options)


def check(contest: Contest) -> None:
    """Raises `BadOptions` now for whatever would fail every game."""
    check_table(contest.game, len(contest.bots), contest.options)
    with redirect_stdout(sys.stderr):
        for name in contest.bots:
            players.load(name, 0)


def play(contest: Contest, games: int, jobs: int | None) -> Iterator[Outcome]:
    """In the order of the games' numbers, so that the result does not depend on `jobs`."""
    play_one, numbers = partial(play_game, contest), iter(range(games))
    if jobs == 1:
        yield from map(play_one, numbers)
        return
    # Ctrl-C is for the main process, which then stops the pool.
    pool = ProcessPoolExecutor(jobs, None, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        while batch := list(islice(numbers, BATCH)):
            # Not `pool.map`: it cancels what is left, and Python 3.11 trips over a cancelled game
            # when the pool's processes are ended.
            yield from (game.result() for game in [pool.submit(play_one, n) for n in batch])
    except BrokenProcessPool:
        raise BotFailed("a process ended in the middle of a game") from None
    finally:
        # A bot may be stuck. Python 3.14 has `kill_workers` for this.
        for worker in list(pool._processes.values()):
            worker.kill()
        pool.shutdown()


def play_game(contest: Contest, number: int) -> Outcome:
    """Each deal is played once in every rotation of the seats, which evens out its luck."""
    count = len(contest.bots)
    deal, rotation = divmod(number, count)
    dealer = Rng(Rng(contest.seed, deal).next_seed())
    seated = [(seat + rotation) % count for seat in range(count)]
    names = [_label(contest.bots, bot) for bot in seated]
    match = new_match(contest.game, count, dealer.next_seed(), names=names, **contest.options)
    rng = Rng(Rng(dealer.next_seed(), rotation).next_seed())
    seconds, actions = [0.0] * count, 0
    with redirect_stdout(sys.stderr):  # What a bot prints must not spoil the report.
        choosers = [players.load(name, rng.next_seed()) for name in contest.bots]
        while (seat := match.to_move) is not None and actions < contest.limit:
            bot, began = seated[seat], time.process_time()
            match.play(choosers[bot](match))
            seconds[bot] += time.process_time() - began
            actions += 1
    winners = [seated[seat] for seat in match.state.winners]
    shares = [(bot in winners) / (len(winners) or 1) for bot in range(count)]
    try:
        return Outcome(shares, seconds, actions, match.link())
    except BadLink:
        return Outcome(shares, seconds, actions, None)


def _label(bots: tuple[str, ...], bot: int) -> str:
    """The name of that bot's seat, by which a link shows who won."""
    name = bots[bot][: MAX_NAME - 2]
    return f"{name} {bot + 1}" if bots.count(bots[bot]) > 1 else name
