"""The signs that the fitted network reads on the cube, at the end of a turn.

A monster counts for its stake, not its score: late in a game a small one may decide, or none.
Distances are in steps of a usual die, so that the signs mean the same in any box.
"""

from functools import lru_cache
from math import fsum, inf, sqrt
from pathlib import Path

from gloaming.core.evaluation import shares
from gloaming.core.evaluation.network import Duel, Networks
from gloaming.core.state import Ruleset
from gloaming.nachtwacht.bot.attacks import Attacks, distances
from gloaming.nachtwacht.bot.evaluation import next_to_walk, standing_on
from gloaming.nachtwacht.rules.edition import CUBE_DIE, Edition
from gloaming.nachtwacht.rules.geometry import OPPOSITE, TOWN, Cube
from gloaming.nachtwacht.rules.options import EXACT
from gloaming.nachtwacht.rules.state import Nachtwacht

NETWORKS = Networks(Path(__file__).with_name("weights.json"))
BELL = 1.7  # Makes the logistic curve nearly the normal distribution's.
USUAL_ROLL = 3.5

Stakes = dict[str, float]  # By the squares of the monsters that are awake.
Portals = frozenset[str]


def is_open(state: Nachtwacht) -> bool:
    """The set-up is over, and more than one seat can still win."""
    if state.unplaced or state.winners:
        return False
    second, best = sorted(state.scores)[-2:]
    return best <= second + sum(state.monsters.values())


@lru_cache(maxsize=4096)
def _by_lot(lead: int, scores: tuple[int, ...]) -> float:
    """The chance to win if a coin gave away each of the monsters."""
    if not scores or abs(lead) > sum(scores):
        return (lead > 0) + (lead == 0) / 2
    if len(scores) > 4 and (len(scores) > 12 or sum(scores) > 40):  # Too many sums to count.
        return shares([BELL * lead / sqrt(sum([score * score for score in scores])), 0])[0]
    return (_by_lot(lead + scores[0], scores[1:]) + _by_lot(lead - scores[0], scores[1:])) / 2


@lru_cache(maxsize=512)
def _stakes(lead: int, scores: tuple[int, ...]) -> dict[int, float]:
    """For each score, how much it matters who gets such a monster, in log odds."""
    prior, stakes = _by_lot(lead, scores), {}
    for score, index in {score: index for index, score in enumerate(scores)}.items():
        rest = scores[:index] + scores[index + 1 :]
        swing = _by_lot(lead + score, rest) - _by_lot(lead - score, rest)
        stakes[score] = swing / (4 * prior * (1 - prior) or 1)
    return stakes


class _FromPortals(dict[str, float]):
    """The steps from the nearest portal, for each square that is asked about."""

    def __init__(self, cube: Cube, portals: Portals) -> None:
        self._maps = [distances(cube, portal) for portal in portals]

    def __missing__(self, square: str) -> float:
        self[square] = min([away[square] for away in self._maps], default=inf)
        return self[square]


_from_portals = lru_cache(maxsize=64)(_FromPortals)


class _Hero:
    def __init__(self, attacks: Attacks, seat: int, stakes: Stakes, portals: Portals) -> None:
        state = attacks.state
        square = standing_on(state, seat)
        self.square, self.stakes = square, stakes
        self.asleep = state.is_asleep(square)
        # For each side of the die, the monsters that it could capture: the best last.
        self.prey = [
            [lair for _score, lair in attacks.prey(ends)] for ends in attacks.of_hero(seat, square)
        ]
        direct = distances(state.cube, square)
        to_portal = min([direct[portal] for portal in portals], default=9)
        beyond = _from_portals(state.cube, portals)
        self.step = step = USUAL_ROLL * len(die := state.edition.light_blue) / sum(die)
        self.to_portal = to_portal * step
        self.away = {lair: min(direct[lair], to_portal + beyond[lair]) * step for lair in stakes}

    def catch(self, without: str = "") -> float:
        """The stake that it can expect from its next roll, with one monster gone."""
        total = 0.0
        for prey in self.prey:
            if prey and prey[-1] != without:
                total += self.stakes[prey[-1]]
            elif len(prey) > 1:
                total += self.stakes[prey[-2]]
        return total / len(self.prey)

    def targets(self) -> list[str]:
        return [prey[-1] for prey in self.prey if prey]

    def signs(self, attacks: Attacks, usual: float, asleep: Stakes) -> list[float]:
        state, stakes, sides = attacks.state, self.stakes, len(self.prey)
        catch, top = self.catch(), OPPOSITE[state.down]
        left = sorted([self.catch(lair) for lair in set(self.targets())]) + [catch] * 2
        pull = fsum([stakes[lair] / (2 + away) for lair, away in self.away.items()])
        direct, danger = distances(state.cube, self.square), attacks.danger(self.square)
        may_fall_asleep = not self.asleep and self.square[0] != top
        return [
            catch,
            left[0],
            left[1],
            fsum([stakes[lair] for prey in self.prey for lair in prey]) / sides,
            usual * len(self.targets()) / sides,
            pull,
            fsum([stakes[lair] / (away * away) for lair, away in self.away.items()]),
            fsum([stakes[lair] for lair, away in self.away.items() if away <= 4]) / 2,
            fsum([stake / (2 + direct[lair] * self.step) for lair, stake in asleep.items()]),
            fsum([stakes[lair] for lair in self.targets() if lair[0] == top]) / sides,
            usual / (1 + self.to_portal),
            usual * self.asleep,
            pull * self.asleep,
            usual * may_fall_asleep,
            left[0] * may_fall_asleep,
            usual * danger,
            left[0] * danger,
            pull * danger,
        ]


@lru_cache(maxsize=8)
def _kind_of_game(edition: Edition, ruleset: Ruleset, players: int) -> list[float]:
    """All are 0 for two seats with the standard box and rules."""
    roll = sum(edition.light_blue) / len(edition.light_blue)
    return [
        players - 2,
        not EXACT.holds(ruleset),
        roll / USUAL_ROLL * 5 / edition.size - 1,
        *[edition.dark_blue.count(side) / len(edition.dark_blue) - 1 / 3 for side in CUBE_DIE[:2]],
    ]


def duel(state: Nachtwacht, first: int, second: int) -> Duel:
    lead, scores = (
        state.scores[first] - state.scores[second],
        tuple(sorted(state.monsters.values())),
    )
    by_score, attacks = _stakes(lead, scores), Attacks(state)
    awake: Stakes = {}
    asleep: Stakes = {}
    for lair, score in state.monsters.items():
        (asleep if state.is_asleep(lair) else awake)[lair] = by_score[score]
    usual = fsum([by_score[score] for score in scores]) / len(scores)
    portals = state.portals - state.cube.faces[state.down]
    one, other = (_Hero(attacks, seat, awake, portals) for seat in (first, second))
    targets, sides = one.targets(), len(one.prey)
    spoiled, onward, catch = [], [], other.catch()
    for target in set(targets):
        away, often = distances(state.cube, target), targets.count(target)
        spoiled.append(often * (catch - other.catch(target)))
        onward += [
            often * stake / (2 + away[lair] * one.step)
            for lair, stake in awake.items()
            if lair != target
        ]
    town = distances(state.cube, state.edition.starts[0])
    prior = _by_lot(lead, scores)
    signs = [
        *one.signs(attacks, usual, asleep),
        *other.signs(attacks, usual, asleep),
        fsum(spoiled) / sides,
        fsum(onward) / sides,
        fsum(
            [s * one.away[lair] / (one.away[lair] + other.away[lair]) for lair, s in awake.items()]
        ),
        fsum(awake.values()) / 2,
        fsum([stake / (2 + town[lair] * one.step) for lair, stake in awake.items()]),
        usual * (state.down == TOWN),
        usual,
        1 / len(scores),
        prior - 0.5,
        len(scores) == 1,
        len(scores) == 2,
        len(awake) == 0,
        len(awake) == 1,
        usual * (first in state.ruleset.helped),
        usual * (second in state.ruleset.helped),
        (first in state.ruleset.helped) - (second in state.ruleset.helped),
        first != next_to_walk(state),
        *_kind_of_game(state.edition, state.ruleset, state.players),
    ]
    return Duel("cube", signs, prior)
