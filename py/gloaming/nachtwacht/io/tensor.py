"""A view of the cube as numbers."""

from gloaming.core.evaluation.tensor import Tensor, one_hot, seats_from
from gloaming.nachtwacht.rules.edition import CUBE_DIE
from gloaming.nachtwacht.rules.geometry import FACES
from gloaming.nachtwacht.rules.state import Nachtwacht

_PHASES = ("start", "place", "roll", "hero", "monster", "home", "cube", "over")


def tensor(view: Nachtwacht, seat: int) -> Tensor:
    edition, seats = view.edition, seats_from(seat, view)
    scores = [*edition.scores, *edition.short_scores]
    richest, all_points = max(scores), max(sum(edition.scores), sum(edition.short_scores))
    heroes = [view.heroes[other] for other in seats]
    light, red, blue = view.dice
    return {
        "squares": [
            [
                view.monsters.get(square, 0) / richest,
                square in view.monsters,
                square in view.portals,
                square in edition.starts,
                view.is_asleep(square),
                *one_hot(square, heroes),
            ]
            for square in view.cube.squares
        ],
        "seats": [
            [
                view.scores[other] / all_points,
                other == view.turn,
                other in view.ruleset.helped,
                other in view.winners,
            ]
            for other in seats
        ],
        "table": [
            one_hot(view.phase, _PHASES)
            + one_hot(view.down, FACES)
            + one_hot(light, range(1, max(edition.light_blue) + 1))
            + one_hot(red, range(1, max(edition.dark_red) + 1))
            + one_hot(blue, CUBE_DIE)
            + [view.unplaced.count(score) / scores.count(score) for score in sorted(set(scores))]
        ],
    }
