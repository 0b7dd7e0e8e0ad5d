"""Bots against bots, over a pool of processes."""

import os
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from functools import partial
from importlib import import_module
from itertools import islice
from typing import NamedTuple

from gloaming.bots import make_player
from gloaming.core.errors import BadOptions, IllegalAction
from gloaming.core.match import Match
from gloaming.core.rng import Rng
from gloaming.core.state import Json
from gloaming.core.validation import Field, quote
from gloaming.games import GAMES, new_match

Chooser = Callable[[Match], str]

BATCH = 1000  # Games handed to the pool at once, so that a million take no more memory.


class BotFailed(Exception):
    """A bot raised an error, or chose an illegal action."""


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


def check(contest: Contest) -> None:
    """Raises `BadOptions` now for whatever would fail every game."""
    game, count = GAMES[contest.game], len(contest.bots)
    if count not in game.players:
        seats = f"{game.players[0]} to {game.players[-1]}"
        raise BadOptions("invalid", f"{game.name} needs {seats} bots, not {count}")
    Field(contest.options, BadOptions, "options").entries(
        [*game.options.members, *game.variants.members]
    )
    new_match(game.name, count, **contest.options)
    with redirect_stdout(sys.stderr):
        for name in contest.bots:
            _chooser(name, 0)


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
    match = new_match(contest.game, count, dealer.next_seed(), **contest.options)
    rng = Rng(Rng(dealer.next_seed(), rotation).next_seed())
    seated = [(seat + rotation) % count for seat in range(count)]
    seconds, actions = [0.0] * count, 0
    with redirect_stdout(sys.stderr):  # What a bot prints must not spoil the report.
        choosers = [_chooser(name, rng.next_seed()) for name in contest.bots]
        while (seat := match.to_move) is not None and actions < contest.limit:
            bot, began = seated[seat], time.process_time()
            _move(match, contest.bots[bot], choosers[bot])
            seconds[bot] += time.process_time() - began
            actions += 1
    winners = [seated[seat] for seat in match.state.winners]
    shares = [(bot in winners) / (len(winners) or 1) for bot in range(count)]
    return Outcome(shares, seconds, actions)


def _move(match: Match, name: str, choose: Chooser) -> None:
    try:
        action = choose(match)
    except (Exception, SystemExit) as error:
        problem = f"{name} raised an error:\n{traceback.format_exc().rstrip()}"
        raise BotFailed(f"{problem}\nThe game so far: {match.link()}") from error
    try:
        match.play(action)
    except IllegalAction as error:
        problem = f"{name} chose {quote(action)}: {error}"
        raise BotFailed(f"{problem}\nThe game so far: {match.link()}") from error


def _chooser(name: str, seed: int) -> Chooser:
    if ":" not in name:
        return make_player(name, seed).choose
    choose, rng = _imported(name), Rng(seed)
    return lambda match: choose(match.sample(match.state.to_move, rng.next_seed()))


def _imported(path: str) -> Chooser:
    """`module:name` is a function of a match, or a class or object with such a `choose`."""
    module, _colon, name = path.partition(":")
    if os.getcwd() not in sys.path:  # As under `python -m`.
        sys.path.insert(0, os.getcwd())
    try:
        found = getattr(import_module(module), name)
        found = found() if isinstance(found, type) else found
    except (Exception, SystemExit) as error:
        raise BadOptions(
            "no-bot", f"cannot load {path}: {type(error).__name__}: {error}"
        ) from error
    choose: Chooser = getattr(found, "choose", found)
    if not callable(choose):
        raise BadOptions("no-bot", f"{path} is no function, and has no method `choose`")
    return choose
