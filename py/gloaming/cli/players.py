"""The bots that the command knows: ours by name, and anyone's as `module:name`."""

import os
import sys
import traceback
from importlib import import_module

from gloaming.bots import make_player
from gloaming.bots.custom import BotFailed, Chooser, as_chooser, ask
from gloaming.core.errors import BadOptions
from gloaming.core.match import Match
from gloaming.core.rng import Rng


def load(name: str, seed: int) -> Chooser:
    """It gives a legal action, or raises `BotFailed` with all that its author needs."""
    if ":" not in name:
        return make_player(name, seed).choose
    bot, rng = _imported(name), Rng(seed)

    def choose(match: Match) -> str:
        try:
            return ask(name, bot, match, rng.next_seed())
        except BotFailed as failure:
            cause = traceback.format_exception(failure.__cause__) if failure.__cause__ else []
            report = f"{failure}\n{''.join(cause)}The game so far: {match.link()}"
            raise BotFailed(report) from None

    return choose


def _imported(path: str) -> Chooser:
    module, _colon, name = path.partition(":")
    if os.getcwd() not in sys.path:  # As under `python -m`.
        sys.path.insert(0, os.getcwd())
    try:
        return as_chooser(getattr(import_module(module), name))
    except (Exception, SystemExit) as error:
        problem = f"cannot load {path}: {type(error).__name__}: {error}"
        raise BadOptions("no-bot", problem) from error
