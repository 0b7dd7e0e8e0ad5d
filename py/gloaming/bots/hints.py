"""A hint: what the best bot would do, and why."""

from typing import Any, NamedTuple

from gloaming.bots.players import known_to_mover, make_bot
from gloaming.core.evaluation import SlicedTask
from gloaming.core.i18n import _
from gloaming.core.match import Match
from gloaming.core.spec import GameSpec
from gloaming.core.state import State

SEED = 0  # Fixed, so that asking twice gives the same hint.


class Hint(NamedTuple):
    action: str
    reason: str


def suggest(match: Match) -> SlicedTask[Hint]:
    """For `match.to_move`, from what that seat knows."""
    state, _rng = known_to_mover(match, SEED)
    choice = make_bot("hard", SEED).think(match)
    return _explained(choice, match.record.game, state, match.names)


def _explained(
    choice: SlicedTask[str], game: GameSpec[Any], state: State, names: list[str]
) -> SlicedTask[Hint]:
    action = yield from choice
    if len(state.legal_actions()) == 1:
        return Hint(action, _("There is no other choice."))
    yield
    return Hint(action, (yield from game.explain_hint()(state, action, names)))
