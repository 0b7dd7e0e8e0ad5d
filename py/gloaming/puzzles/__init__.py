"""The puzzle of a day: the first of a game's drafts that the solver finds good.

A released puzzle never changes. So all here, and in each game's `puzzles`, depends on nothing but
the first version of the rules and `core.rng`: not on the bots, and not on the order of a set.
"""

from datetime import date
from typing import Any

from gloaming.core.errors import BadOptions
from gloaming.core.evaluation import SlicedTask
from gloaming.core.goal import Goal, Line
from gloaming.core.i18n import _
from gloaming.core.match import Match
from gloaming.core.record import Record
from gloaming.core.rng import Rng
from gloaming.core.spec import GameSpec
from gloaming.core.state import FIRST_RULES
from gloaming.core.validation import Field
from gloaming.games import GAMES
from gloaming.puzzles.solver import luck, solve

LEVELS = range(1, 4)
MOST_LUCK = 1 / 25


class Puzzle:
    """Made by `puzzle`."""

    def __init__(self, record: Record, aim: Goal[Any], solutions: list[Line]) -> None:
        self.record, self.aim, self.solutions = record, aim, solutions

    def __repr__(self) -> str:
        return f"<Puzzle of {self.record.game.name}: {self.goal}>"

    @property
    def match(self) -> Match:
        """A fresh one, at the puzzle's start."""
        return Match(self.record, self.aim.start.copy())

    @property
    def goal(self) -> str:
        return self.aim.sentence(self.record.game.default_names(self.aim.start))

    @property
    def solution(self) -> list[str]:
        return list(self.solutions[0])

    def solved(self, match: Match) -> bool:
        """Whether a match that began at this puzzle's start has met the goal, in any way."""
        if not isinstance(match, Match):
            raise BadOptions("not-a-match", _("Only a match can solve a puzzle."))
        began_here = match.record.start == self.record.start
        return began_here and match.record.ruleset() == FIRST_RULES and bool(self.outcome(match))

    def outcome(self, match: Match) -> bool | None:
        """None while the try goes on. What is played after it has ended does not count."""
        outcomes = (self.aim.outcome(ply.state) for ply in match.history)
        return next((outcome for outcome in outcomes if outcome is not None), None)


def make(game: str, day: date, level: int) -> SlicedTask[Puzzle]:
    setters = {name: spec.puzzles for name, spec in GAMES.items() if spec.puzzles}
    spec = GAMES[Field(game, BadOptions, "game").one_of(setters)]
    Field(day, BadOptions, "day").expect(isinstance(day, date), "datetime.date")
    level = Field(level, BadOptions, "level").number(LEVELS[0], LEVELS[-1])
    rng = Rng(Rng(day.toordinal() << 16 | spec.number << 8 | level).next_seed())
    drafts = setters[game]()(level, day.toordinal(), rng)
    while True:
        yield
        if goal := next(drafts):
            solutions = yield from solve(goal)
            if _is_good(goal, solutions, level):
                return Puzzle(_record(spec, goal, rng.next_seed()), goal, solutions)


def _is_good(goal: Goal[Any], solutions: list[Line], level: int) -> bool:
    return (
        0 < len(solutions) <= goal.most_solutions
        and len({len(solution) for solution in solutions}) == 1  # No short cut.
        and all(goal.is_worthy(solution) for solution in solutions)
        and luck(goal.start, solutions) <= MOST_LUCK
        and (level == 1 or not any(goal.is_obvious(solution[0]) for solution in solutions))
    )


def _record(game: GameSpec[Any], goal: Goal[Any], seed: int) -> Record:
    start = game.write_position(goal.start)
    return Record(game, FIRST_RULES.version, goal.start.players, seed, start=start)
