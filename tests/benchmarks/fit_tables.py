"""The tables that `hard` is fitted at: a mix of seats, boxes, house rules and helping hands."""

import gloaming
from gloaming.core.rng import Rng
from gloaming.house.rules.edition import SHAPES
from gloaming.nachtwacht.rules.geometry import TOWN, cube_of

DICE = ([1, 2, 3], [1, 1, 2, 2, 3, 4], [2, 4, 6], [3, 4, 5, 6, 7, 8], [1, 3, 5, 7, 9, 12])
CUBE_DICE = (["tilt"], ["tilt", "blank"], ["tilt", "portal", "portal"], ["tilt", *["blank"] * 5])


def usual_table(game, players=2, **options):
    """The state before any die is rolled or tile laid."""
    match = gloaming.new_match(game, players, 0, **options)
    return match.record.game.set_up(players, match.record.options or {}, match.state.ruleset)


def mixed_table(game, number):
    rng = Rng(2**42 + number)
    on_the_cube = game == "nachtwacht"
    players = rng.pick((2, 2, 3) if on_the_cube else (2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6))
    if on_the_cube:
        usual = {"retrace": True, "exact": True, "monsters_cross_portals": False}
    else:
        usual = {"any_two_tiles": False, "random_phase": True}
    options = {
        "rules": {rule: holds != (rng.below(5) == 0) for rule, holds in usual.items()},
        "helped": [seat for seat in range(players) if rng.below(7) == 0],
    }
    if rng.below(2):
        options["edition"] = _cube_box(rng) if on_the_cube else _house_box(rng)
    if game != "haunting-house" and rng.below(4) == 0:
        options["short"] = True
    return usual_table(game, players, **options)


def _cube_box(rng):
    size = rng.pick((3, 3, 4, 4, 5, 5, 5, 6, 7, 9))
    free = [square for square in cube_of(size).squares if square[0] != TOWN]
    monsters, top = rng.pick((3, 5, 6, 8, 10, 12, 16, 24)), rng.pick((1, 3, 5, 5, 9, 99))
    box = {
        "size": size,
        "lairs": [rng.take(free) for _lair in range(monsters)],
        "portals": [rng.take(free) for _portal in range(rng.pick((0, 2, 3, 4, 4, 8)))],
        "scores": [1 + rng.below(top) for _monster in range(monsters)],
    }
    for die, kinds in (("light_blue", DICE), ("dark_red", DICE), ("dark_blue", CUBE_DICE)):
        if rng.below(3) == 0:
            box[die] = rng.pick(kinds)
    return box


def _house_box(rng):
    """From a house of dead ends to one of crossings, with no trapdoor or with many."""
    shapes = [shape for shape in SHAPES for _share in range(rng.pick((0, 1, 1, 2, 6)))] or [*SHAPES]
    base = {kind: dict.fromkeys(SHAPES, 0) for kind in ("plain", "trapdoor")}
    trapdoors = rng.pick((0, 2, 5, 5, 12))
    for tile in range(36):
        base["trapdoor" if tile < trapdoors else "plain"][rng.pick(shapes)] += 1
    return {"base": base}
