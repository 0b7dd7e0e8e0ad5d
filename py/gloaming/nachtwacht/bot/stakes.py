"""How much each monster matters. Late in a game a small one may decide, or none."""

from functools import lru_cache
from math import fsum, sqrt
from typing import NamedTuple

from gloaming.core.evaluation import shares

BELL = 1.7  # Makes the logistic curve nearly the normal distribution's.


class Stakes(NamedTuple):
    prior: float  # The chance to win if a coin gave away each of the monsters.
    by_score: dict[int, float]  # What hangs on who gets such a monster, in log odds.
    usual: float


@lru_cache(maxsize=4096)
def _by_lot(lead: int, scores: tuple[int, ...]) -> float:
    if not scores or abs(lead) > sum(scores):
        return (lead > 0) + (lead == 0) / 2
    if len(scores) > 4 and (len(scores) > 12 or sum(scores) > 40):  # Too many sums to count.
        return shares([BELL * lead / sqrt(sum([score * score for score in scores])), 0])[0]
    return (_by_lot(lead + scores[0], scores[1:]) + _by_lot(lead - scores[0], scores[1:])) / 2


@lru_cache(maxsize=512)
def stakes_of(lead: int, scores: tuple[int, ...]) -> Stakes:
    """Between two seats. `scores` are those of the monsters that are left, sorted."""
    prior, stakes = _by_lot(lead, scores), {}
    for score, index in {score: index for index, score in enumerate(scores)}.items():
        rest = scores[:index] + scores[index + 1 :]
        swing = _by_lot(lead + score, rest) - _by_lot(lead - score, rest)
        stakes[score] = swing / (4 * prior * (1 - prior) or 1)
    return Stakes(prior, stakes, fsum([stakes[score] for score in scores]) / len(scores))
