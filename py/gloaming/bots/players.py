"""The levels, and the two baselines that they are measured against."""

from binascii import crc32
from collections.abc import Callable

from gloaming.bots.search import Search
from gloaming.core.chance import MAX_SEED, Chance
from gloaming.core.errors import BadOptions, IllegalAction
from gloaming.core.field import Field
from gloaming.core.game import State
from gloaming.core.judging import GLANCE, Judge, Thought, conclude
from gloaming.core.match import Match
from gloaming.core.record import BOT_LEVELS
from gloaming.core.words import _
from gloaming.games import part_of, random_seed

# From a game's name, a sample of its state and a source of chance to an action.
Style = Callable[[str, State, Chance], Thought[str]]


def judge_of(game: str) -> Judge:
    judge: Judge = part_of(game, "judge")
    return judge


def known_to_mover(match: Match, seed: int) -> tuple[State, Chance]:
    """A sample, and chance that follows from `seed` and the seat's view alone.

    This is all that any bot takes from a match.
    """
    if not isinstance(match, Match):
        raise BadOptions("not-a-match", _("A bot needs a match to choose in."))
    seat = match.to_move
    if seat is None:
        raise IllegalAction("game-over", _("The game is over."))
    sample = match.sample(seat, seed)
    chance = Chance(Chance(seed).next_seed() ^ crc32(repr(sample.view(seat)).encode()))
    sample.state.redeal(seat, chance)
    return sample.state, chance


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
        return conclude(self.think(match))

    def think(self, match: Match) -> Thought[str]:
        """`choose` in slices. The match may change as soon as this returns."""
        state, chance = known_to_mover(match, self._seed)
        return self._decide(match.record.game.name, state, chance)

    def _decide(self, game: str, state: State, chance: Chance) -> Thought[str]:
        actions = state.legal_actions()
        if len(actions) == 1:
            return actions[0]
        yield
        return (yield from self._style(game, state, chance))


def _easy(game: str, state: State, chance: Chance) -> Thought[str]:
    judge = judge_of(game)
    percent, blind = judge.slips(state)
    slips = chance.below(100) < percent
    if slips and blind:
        return chance.pick(state.legal_actions())
    plausible = yield from judge.ranked(state, GLANCE, chance)
    return chance.pick(plausible) if slips else plausible[0]


def _normal(game: str, state: State, chance: Chance) -> Thought[str]:
    return (yield from judge_of(game).ranked(state, GLANCE, chance))[0]


def searching(work: int) -> Style:
    return lambda game, state, chance: Search(judge_of(game), state, chance).best(work)


def _greedy(game: str, state: State, chance: Chance) -> Thought[str]:
    yield
    action: str = part_of(game, "greedy").choose(state, chance)
    return action


def _random(game: str, state: State, chance: Chance) -> Thought[str]:
    yield
    return chance.pick(state.legal_actions())


PLAYERS: dict[str, Style] = {
    "easy": _easy,
    "normal": _normal,
    "hard": searching(1),
    "hard-x10": searching(10),
    "greedy": _greedy,
    "random": _random,
}


def make_bot(level: str, seed: int | None = None) -> Bot:
    return make_player(Field(level, BadOptions, "level").one_of(BOT_LEVELS), seed)


def make_player(name: str, seed: int | None = None) -> Bot:
    """A level, or one of the players that only the arena offers."""
    return Bot(name, PLAYERS[Field(name, BadOptions, "player").one_of(PLAYERS)], seed)
