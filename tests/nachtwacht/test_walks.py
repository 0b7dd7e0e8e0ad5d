"""The walks, which work on bits and take short cuts, against trying every path square by square."""

import random
from itertools import pairwise

import pytest

from gloaming.nachtwacht.rules.geometry import Around, cube_of
from tests.nachtwacht.cubes import cube

NEIGHBOURS = cube_of(5).neighbours
STARTS = {"Tb2", "Td2", "Tb4", "Td4"}


def paths(path, steps, blocked, portals, asleep):
    """Every path of `steps` more steps, with the squares of its jumps."""
    for square in NEIGHBOURS[path[-1]]:
        others = portals - {square} if square in portals else ()
        if square[0] == asleep:
            continue
        if steps == 1:
            yield (*path, square)
            yield from ((*path, square, out, end) for out in others for end in NEIGHBOURS[out])
        elif square not in blocked:
            for onward in [(square,), *((square, other) for other in others)]:
                yield from paths(path + onward, steps - 1, blocked, portals, asleep)


def legal_paths(position):
    heroes, monsters, portals = position["heroes"], position["monsters"], position["portals"]
    down, own = position["down"], heroes[0]
    if position["phase"] == "hero":
        awake = {portal for portal in portals if portal[0] != down}
        for path in paths((own,), position["dice"][0], {*heroes[1:], *monsters}, awake, down):
            if down not in (own[0], path[-1][0]) and path[-1] not in (*heroes, *portals):
                yield f"hero {path[-1]}", path
        return
    for origin in (square for square in monsters if square[0] != down):
        blocked = {*heroes, *monsters, *portals} - {origin}
        prey = heroes[1:] if down != "T" and STARTS - blocked else []
        for path in paths((origin,), position["dice"][1], blocked, set(), down):
            if path[-1] in prey or path[-1] not in (*blocked, origin):
                yield f"monster {origin} {path[-1]}", path


def crowded(rng):
    patch = [rng.choice(sorted(NEIGHBOURS))]
    for _square in range(rng.choice([12, 20, 40])):
        edge = {near for square in patch for near in NEIGHBOURS[square]} - set(patch)
        patch.append(rng.choice(sorted(edge)))
    squares = rng.sample(patch, 12)
    return cube(
        heroes=squares[:3],
        monsters=dict.fromkeys(squares[3:8], 1),
        portals=squares[8 : rng.randint(8, 12)],
        down=rng.choice("TNESWU"),
        phase=rng.choice(["hero", "monster"]),
        dice=[rng.randint(1, 6), rng.randint(1, 6), "blank"],
    )


@pytest.mark.parametrize("seed", range(4))
def test_the_legal_walks_and_their_shown_paths_are_those_of_brute_force(seed):
    rng = random.Random(seed)
    for _position in range(30):
        match = crowded(rng)
        expected = set(legal_paths(match.position()))
        assert set(match.legal_actions()) == ({action for action, _path in expected} or {"pass"})
        for action in match.legal_actions() if expected else ():
            match.play(action)
            assert (action, tuple(match.state.events[0].path())) in expected
            match.undo()


def test_a_shown_path_does_not_retrace_without_need():
    match = cube(dice=[3, 1, "blank"])
    match.play("hero Tc2")
    path = match.state.events[0].path()
    assert len(set(path)) == 4
    assert all(after in NEIGHBOURS[before] for before, after in pairwise(path))


def test_what_walks_remember_is_bounded(monkeypatch):
    monkeypatch.setattr(Around, "MOST_KEPT", 10)
    around = Around([2, 1, 8, 4, 32, 16])
    assert [around[squares] for squares in range(64)][0b100101] == 0b011010
    assert len(around) <= 10
