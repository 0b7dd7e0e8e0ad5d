"""The `gloaming` command. It exits with 0, with 1 if a bot fails, and with 2 for bad input."""

import argparse
import io
import json
import os
import sys
from collections.abc import Callable, Sequence
from typing import Any

from gloaming.bots import PLAYERS
from gloaming.cli import arena, replay, report
from gloaming.cli.terminal import harmless, with_progress
from gloaming.core.errors import GloamingError
from gloaming.core.rng import MAX_SEED
from gloaming.games import GAMES, open_link

BOT_FAILED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    given = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may not fit the terminal's encoding.
    try:
        given.run(given)
        sys.stdout.flush()
    except (GloamingError, arena.BotFailed) as error:
        for line in f"gloaming: {error}".splitlines():
            print(harmless(line), file=sys.stderr)
        return BAD_INPUT if isinstance(error, GloamingError) else BOT_FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # As after `| head`. Python would complain when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return 0


def _arena(given: argparse.Namespace) -> None:
    contest = arena.Contest(given.game, tuple(given.bots), given.seed, given.limit, given.options)
    arena.check(contest)
    outcomes = list(with_progress(arena.play(contest, given.games, given.jobs), given.games))
    summary = report.summarise(contest, outcomes)
    print(json.dumps(summary, indent=2) if given.json else report.as_text(summary))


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

    about = "play bots against each other, and report their win rates"
    command = commands.add_parser("arena", help=about, description=about)
    command.set_defaults(run=_arena)
    option = command.add_argument
    option("game", choices=GAMES)
    option("bots", nargs="+", metavar="bot", help=f"one a seat: {', '.join(PLAYERS)}, module:name")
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
