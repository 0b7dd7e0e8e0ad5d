"""The levels, the rivals, and the two baselines that they are measured against."""

from binascii import crc32
from collections.abc import Callable
from typing import Any

from gloaming.bots import habits
from gloaming.bots.search import Search
from gloaming.core.errors import BadOptions, IllegalAction
from gloaming.core.evaluation import QUICK, SlicedTask, run_to_end
from gloaming.core.i18n import _
from gloaming.core.match import Match
from gloaming.core.record import LADDER
from gloaming.core.rivals import RIVALS, Rival
from gloaming.core.rng import MAX_SEED, Rng
from gloaming.core.spec import GameSpec
from gloaming.core.state import State
from gloaming.core.validation import Field
from gloaming.games import random_seed

CARELESS = 50  # Percent of `casual`'s choices.

# From a game, a sample of its state and a source of chance to an action.
Style = Callable[[GameSpec[Any], State, Rng], SlicedTask[str]]


def known_to_mover(match: Match, seed: int) -> tuple[State, Rng]:
    """A sample, and chance that follows from `seed` and the seat's view alone.

    A bot takes nothing else from a match, except whether it has stalled.
    """
    if not isinstance(match, Match):
        raise BadOptions("not-a-match", _("A bot needs a match to choose in."))
    seat = match.to_move
    if seat is None:
        raise IllegalAction("game-over", _("The game is over."))
    sample = match.sample(seat, seed)
    rng = Rng(Rng(seed).next_seed() ^ crc32(repr(sample.view(seat)).encode()))
    sample.state.resample_hidden(seat, rng)
    return sample.state, rng


class Bot:
    """Keeps nothing between decisions, so one bot can play any number of seats and matches."""

    __slots__ = ("_seed", "_style", "level")

    def __init__(self, level: str, style: Style, seed: int | None) -> None:
        self.level = level
        self._style = style
        given = random_seed() if seed is None else seed
        self._seed = Field(given, BadOptions, "seed").number(0, MAX_SEED)

    def __repr__(self) -> str:
        return f"<Bot {self.level}>"

    def choose(self, match: Match) -> str:
        """An action for `match.to_move`."""
        return run_to_end(self.think(match))

    def think(self, match: Match) -> SlicedTask[str]:
        """`choose` in slices. The match may change as soon as this returns."""
        state, rng = known_to_mover(match, self._seed)
        style = self._style
        if _is_stalled(match):
            # The same position may come round again, so the luck must not follow from it alone.
            rng = Rng(rng.next_seed() ^ len(match.history))
            style = _greedy if rng.below(5) else _random
        return _decide(style, match.record.game, state, rng)


def _is_stalled(match: Match) -> bool:
    progress, history = match.record.game.evaluator().progress, match.history
    mark, patience = progress(history.working)
    return len(history) > patience and progress(history[-patience].state).mark == mark


def _decide(style: Style, game: GameSpec[Any], state: State, rng: Rng) -> SlicedTask[str]:
    actions = state.legal_actions()
    if len(actions) == 1:
        return actions[0]
    yield
    return (yield from style(game, state, rng))


def _easy(game: GameSpec[Any], state: State, rng: Rng) -> SlicedTask[str]:
    evaluator = game.evaluator()
    percent, blind = evaluator.blunder_rate(state)
    blunders = rng.below(100) < percent
    if blunders and blind:
        return rng.pick(state.legal_actions())
    plausible = yield from evaluator.ranked(state, QUICK, rng)
    return rng.pick(plausible) if blunders else plausible[0]


def _casual(game: GameSpec[Any], state: State, rng: Rng) -> SlicedTask[str]:
    """Halfway between the two in the arena: a few careless choices already cost a lot."""
    return (_easy if rng.below(100) < CARELESS else _normal)(game, state, rng)


def _normal(game: GameSpec[Any], state: State, rng: Rng) -> SlicedTask[str]:
    return (yield from game.evaluator().ranked(state, QUICK, rng))[0]


def searching(work: int) -> Style:
    return lambda game, state, rng: Search(game.evaluator(), state, rng).best(work)


def _greedy(game: GameSpec[Any], state: State, rng: Rng) -> SlicedTask[str]:
    yield
    return game.greedy()(state, rng)


def _random(game: GameSpec[Any], state: State, rng: Rng) -> SlicedTask[str]:
    yield
    return rng.pick(state.legal_actions())


def _in_character(rival: Rival) -> Style:
    lower, percent = divmod(rival.skill, 100)

    def style(game: GameSpec[Any], state: State, rng: Rng) -> SlicedTask[str]:
        level = ("easy", "normal", "hard")[lower + (rng.below(100) < percent)]
        action = yield from PLAYERS[level](game, state, rng)
        yield
        if not rival.habit or (rival.lapses and rng.below(100) < rival.lapses):
            return action
        return habits.amend(rival.habit, state, action, rng)

    return style


PLAYERS: dict[str, Style] = {
    "easy": _easy,
    "casual": _casual,
    "normal": _normal,
    "hard": searching(1),
    "hard-x10": searching(10),
    "greedy": _greedy,
    "random": _random,
    **{key: _in_character(rival) for key, rival in RIVALS.items()},
}


def make_bot(level: str, seed: int | None = None) -> Bot:
    return make_player(
        Field(level, BadOptions, "level").one_of((*LADDER, "greedy", "random", *RIVALS)), seed
    )


def make_player(name: str, seed: int | None = None) -> Bot:
    """Also those that only the command offers."""
    return Bot(name, PLAYERS[Field(name, BadOptions, "player").one_of(PLAYERS)], seed)
