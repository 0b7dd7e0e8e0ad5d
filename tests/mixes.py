"""Random mixes of house rules, helped seats and boxes, as options for `new_match`."""

from gloaming.games import GAMES
from gloaming.nachtwacht.rules.geometry import cube_of


def random_options(game, players, rng):
    variants = GAMES[game].variants
    return {
        "rules": {rule.key: rng.random() < 0.5 for rule in variants.all_rules},
        "helped": rng.sample(range(players), rng.randint(0, players)),
        "edition": (_cube if game == "nachtwacht" else _house)(GAMES[game].box.default, rng),
    }


def _cube(standard, rng):
    cube = cube_of(rng.randint(3, 7))
    starts = rng.sample(sorted(cube.faces["T"]), rng.randint(3, 5))
    others = rng.sample(sorted(set(cube.squares) - set(starts)), 14)
    lairs = others[: rng.randint(2, 9)]
    return {
        "size": cube.size,
        "starts": starts,
        "lairs": lairs,
        "portals": others[9 : rng.randint(9, 14)],
        "scores": [rng.randint(1, 20) for _lair in lairs[rng.randint(0, 1) :]],
        "light_blue": rng.sample(range(1, 9), rng.randint(3, 6)),
        "dark_red": rng.sample(range(1, 9), rng.randint(1, 6)),
        "dark_blue": ["tilt", *rng.choices(standard["dark_blue"], k=rng.randint(1, 5))],
    }


def _house(standard, rng):
    """The standard boxes, with a few tiles of each exchanged for others."""
    box = {}
    for key in ("base", "expansion"):
        kinds = box[key] = {kind: dict(shapes) for kind, shapes in standard[key].items()}
        for _tile in range(8):
            kind, shape = rng.choice([(k, s) for k in kinds for s in kinds[k] if kinds[k][s]])
            other = kinds[rng.choice(list(kinds))]
            kinds[kind][shape] -= 1
            new = rng.choice(["crossing", "junction", "corridor", "corner", "dead_end"])
            other[new] = other.get(new, 0) + 1
    return box | {"disks": {disk: rng.randint(4, 6) for disk in standard["disks"]}}
