"""How many points each hero can look forward to, and what that makes of its chance to win."""

from math import fsum, sqrt
from operator import mul
from typing import NamedTuple

from gloaming.core.evaluation import final_shares, shares
from gloaming.nachtwacht.bot.attacks import Attacks, distances
from gloaming.nachtwacht.rules.geometry import OPPOSITE
from gloaming.nachtwacht.rules.state import Nachtwacht


class Signs(NamedTuple):
    """What tells a good place on the cube from a bad one."""

    catch: float
    sure_catch: float
    pull: float
    asleep: float
    may_fall_asleep: float = 0.0  # By the next tilt.
    exposed: float = 0.0  # The sure catch, times the chance of being sent home first.


# The points that each sign is worth to the hero who walks next, and to the others. They are rounded
# from a fit to the scores of games between bots (least-squares temporal differences).
WEIGHTS_NEXT = Signs(catch=0.96, sure_catch=0.17, pull=0.43, asleep=-1.2)
WEIGHTS_LATER = Signs(0.13, 0.54, 0.37, asleep=-1.1, may_fall_asleep=-0.55, exposed=-0.4)
SHARPNESS = 1.3


def pull(state: Nachtwacht, square: str) -> float:
    """The monsters' scores, each weighed by how near to `square` it is."""
    away = distances(state.cube, square)
    return fsum(
        [
            score / (2 + away[lair]) * (0.5 if lair[0] == state.down else 1)
            for lair, score in state.monsters.items()
        ]
    )


def standing_on(state: Nachtwacht, seat: int) -> str:
    """A hero that is off the cube is about to take the best start square."""
    return state.heroes[seat] or max(state.free_starts(), key=lambda start: pull(state, start))


def _catches(attacks: Attacks, seat: int, square: str) -> tuple[float, float]:
    """The score to expect from the next roll: as things stand, and with the best prey moved off."""
    total, rolls = 0, attacks.of_hero(seat, square)
    at_stake: dict[str, int] = {}
    for ends in rolls:
        if ends & attacks.monsters:
            prey = attacks.prey(ends)
            score, lair = prey.pop()
            total += score
            at_stake[lair] = at_stake.get(lair, 0) + score - (prey[-1][0] if prey else 0)
    return total / len(rolls), (total - max(at_stake.values(), default=0)) / len(rolls)


def signs(state: Nachtwacht, attacks: Attacks, seat: int, is_next: bool) -> Signs:
    square = standing_on(state, seat)
    catch, sure_catch = _catches(attacks, seat, square)
    left = points_left(state)
    turn_worth = left / (left + 6)
    return Signs(
        catch,
        sure_catch,
        pull(state, square),
        asleep=turn_worth * (square[0] == state.down),
        may_fall_asleep=turn_worth * (square[0] not in (state.down, OPPOSITE[state.down])),
        exposed=sure_catch * attacks.danger(square) if sure_catch and not is_next else 0.0,
    )


def next_to_walk(state: Nachtwacht) -> int:
    if state.phase in ("start", "place"):
        return 0
    return state.turn if state.phase in ("roll", "hero") else (state.turn + 1) % state.players


def prospects(state: Nachtwacht) -> list[float]:
    """Each seat's score, plus the points that its place on the cube is worth."""
    first, attacks, totals = next_to_walk(state), Attacks(state), []
    for seat, score in enumerate(state.scores):
        weights = WEIGHTS_NEXT if seat == first else WEIGHTS_LATER
        seen = signs(state, attacks, seat, seat == first)
        totals.append(score + fsum(map(mul, weights, seen)))
    return totals


def points_left(state: Nachtwacht) -> int:
    return sum(state.monsters.values()) + sum(state.unplaced)


def chances_from(state: Nachtwacht, totals: list[float]) -> list[float]:
    if state.winners:
        return final_shares(state.winners, state.players)
    left, top = points_left(state), max(state.scores)
    running = [seat for seat, score in enumerate(state.scores) if score + left >= top]
    spread = sqrt(sum([score * score for score in (*state.monsters.values(), *state.unplaced)]))
    odds = shares([SHARPNESS * totals[seat] / spread for seat in running])
    return [odds[running.index(seat)] if seat in running else 0.0 for seat in range(state.players)]
