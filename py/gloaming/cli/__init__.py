"""The `gloaming` command. It exits with 1 if a bot or the output fails, and 2 for bad input."""

import argparse
import io
import json
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from gloaming import open_link
from gloaming.bots import PLAYERS
from gloaming.bots.custom import BotFailed
from gloaming.cli import arena, play, players, replay, report
from gloaming.cli.terminal import with_progress
from gloaming.core.diagram.text import harmless
from gloaming.core.errors import GloamingError
from gloaming.core.record import LADDER
from gloaming.core.rng import MAX_SEED, Rng
from gloaming.games import GAMES, new_match

FAILED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # The shell has closed it.
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    try:
        try:
            return _run(_parser().parse_args(arguments))
        finally:
            sys.stdout.flush()
            sys.stderr.flush()
    except OSError as error:  # As after `| head`, or on a full disk.
        is_closed = isinstance(error, BrokenPipeError)
        if not is_closed:
            with suppress(OSError):
                print(f"gloaming: {error.strerror or error}", file=sys.stderr, flush=True)
        for stream in (sys.stdout, sys.stderr):  # Python would complain when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return PIPE_CLOSED if is_closed else FAILED


def _run(given: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may not fit the terminal's encoding.
    if isinstance(sys.stdin, io.TextIOWrapper) and given.run is _play:
        sys.stdin.reconfigure(errors="replace")
    try:
        given.run(given)
    except (GloamingError, BotFailed) as error:
        for line in f"gloaming: {error}".splitlines():
            print(harmless(line), file=sys.stderr)
        return BAD_INPUT if isinstance(error, GloamingError) else FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _arena(given: argparse.Namespace) -> None:
    contest = arena.Contest(given.game, tuple(given.bots), given.seed, given.limit, given.options)
    arena.check(contest)
    outcomes = list(with_progress(arena.play(contest, given.games, given.jobs), given.games))
    if given.json:
        print(json.dumps(report.summarise(contest, outcomes), indent=2))
    else:
        print(report.as_text(contest, outcomes))


def _play(given: argparse.Namespace) -> None:
    seats, options = given.seats, given.options
    arena.check_table(given.game, len(seats), options)
    kinds = [seat if seat in ("here", *LADDER) else "custom" for seat in seats]
    match = new_match(given.game, len(seats), given.seed, seats=kinds, **options)
    seeds = Rng(match.record.seed ^ MAX_SEED)  # Apart from the dice.
    bots = {
        n: players.load(seat, seeds.next_seed()) for n, seat in enumerate(seats) if seat != "here"
    }
    try:
        play.Game(match, bots).play()
    except EOFError:
        print()
    finally:
        print(f"The link to this game: {match.link()}")


def _replay(given: argparse.Namespace) -> None:
    text = sys.stdin.buffer.read().decode(errors="replace") if given.link == "-" else given.link
    print(*replay.lines(open_link(text), given.seat), sep="\n")


def _whole(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) <= 20 and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(f"expected a whole number from {lowest} to {highest}")
        return int(text)

    return read


def _options(text: str) -> dict[str, Any]:
    try:
        options = json.loads(text)
    except (ValueError, RecursionError):
        options = None
    if not isinstance(options, dict):
        raise argparse.ArgumentTypeError('expected a JSON object, such as {"short": true}')
    return options


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="gloaming", description="Three spooky board games.")
    commands = parser.add_subparsers(required=True, metavar="command")

    bots = f"{', '.join(PLAYERS)}, module:name"

    about = "play a game in the terminal"
    command = commands.add_parser("play", help=about, description=about)
    command.set_defaults(run=_play)
    option = command.add_argument
    option("game", choices=GAMES)
    option("seats", nargs="+", metavar="seat", help=f"here for a person, or a bot: {bots}")
    option("--seed", type=_whole(0, MAX_SEED), help="the same seed, the same dice (random)")
    option("--options", type=_options, default={}, help="the game's options, as a JSON object")

    about = "play bots against each other, and report their win rates"
    command = commands.add_parser("arena", help=about, description=about)
    command.set_defaults(run=_arena)
    option = command.add_argument
    option("game", choices=GAMES)
    option("bots", nargs="+", metavar="bot", help=f"one a seat: {bots}")
    option("--games", type=_whole(1, 10**6), default=100, help="how many (100)")
    option("--seed", type=_whole(0, MAX_SEED), default=0, help="the same seed, the same games (0)")
    option("--limit", type=_whole(1, 10**7), default=20_000, help="actions in a game (20000)")
    option("--jobs", type=_whole(1, 61), help="processes (one a core)")
    option("--options", type=_options, default={}, help="the game's options, as a JSON object")
    option("--json", action="store_true", help="print JSON, not a table")

    about = "print a link's log and board"
    command = commands.add_parser("replay", help=about, description=about)
    command.set_defaults(run=_replay)
    command.add_argument("link", help="any text that holds a link; - reads standard input")
    command.add_argument(
        "--seat", type=_whole(0, 99), help="also show this seat's secrets (from 0)"
    )
    return parser
