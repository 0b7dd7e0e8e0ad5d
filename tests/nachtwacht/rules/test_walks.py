"""The walks, which work on bits and take short cuts, against trying every path square by square."""

import random
from itertools import pairwise, product

import pytest

import gloaming
from gloaming.nachtwacht.rules.geometry import Around, cube_of
from tests.nachtwacht.cubes import cube

NEIGHBOURS = cube_of(5).neighbours
STARTS = {"Tb2", "Td2", "Tb4", "Td4"}
POCKET = dict.fromkeys(["Tb2", "Td2"], 1)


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
    down, own, rules = position["down"], heroes[0], position.get("rules", {})

    def walks(origin, roll, blocked, jumps, exact):
        for steps in range(roll if exact and rules.get("exact", True) else 1, roll + 1):
            for path in paths((origin,), steps, blocked, jumps, down):
                if rules.get("retrace", True) or len(set(path)) == len(path):
                    yield path

    if position["phase"] == "hero":
        awake = {portal for portal in portals if portal[0] != down}
        helped = 0 in position.get("helped", ())
        roll = position["dice"][0] + 5 * helped
        for path in walks(own, roll, {*heroes[1:], *monsters}, awake, not helped):
            if down not in (own[0], path[-1][0]) and path[-1] not in (*heroes, *portals):
                yield f"hero {path[-1]}", path
        return
    for origin in (square for square in monsters if square[0] != down):
        taken = {*heroes, *monsters, *portals} - {origin}
        blocked = taken - set(portals) if rules.get("monsters_cross_portals") else taken
        prey = heroes[1:] if down != "T" and STARTS - taken else []
        for path in walks(origin, position["dice"][1], blocked, set(), True):
            if path[-1] in prey or path[-1] not in (*taken, origin):
                yield f"monster {origin} {path[-1]}", path


def crowded(rng, most=6, **variants):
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
        dice=[rng.randint(1, most), rng.randint(1, 6), "blank"],
        **variants,
    )


def check_against_brute_force(match):
    expected = set(legal_paths(match.position()))
    assert set(match.legal_actions()) == ({action for action, _path in expected} or {"pass"})
    for action in match.legal_actions() if expected else ():
        match.play(action)
        assert (action, tuple(match.state.events[0].path())) in expected
        match.undo()


@pytest.mark.parametrize("mix", list(product([True, False], repeat=3)))
def test_the_legal_walks_and_their_shown_paths_are_those_of_brute_force(mix):
    rng = random.Random(str(mix))
    rules = dict(zip(("retrace", "exact", "monsters_cross_portals"), mix, strict=True))
    for _position in range(25):
        check_against_brute_force(crowded(rng, rules=rules))
    for _position in range(3):
        check_against_brute_force(crowded(rng, most=1, rules=rules, helped=[0]))


def test_a_long_walk_without_retracing_needs_room_for_every_step():
    alley = ["Ta1", "Tb1", "Tc1", "Td1", "Te1", "Ea1", "Eb1", "Ec1", "Ed1", "Ee1", "Ee2", "Ee3"]
    walls = {near for square in alley for near in NEIGHBOURS[square]} - {*alley, "Ee4"}
    long = {"edition": {"light_blue": [12]}, "dice": [12, 1, "blank"], "portals": []}
    long |= {"heroes": ["Ta1", "Sc3"], "down": "S", "monsters": dict.fromkeys(walls, 1)}
    match = cube(**long, rules={"retrace": False})
    assert set(match.legal_actions()) == {f"hero {end}" for end in ("Ee4", "Ed3", "Ue3")}


@pytest.mark.parametrize(
    ("code", "action", "position"),
    [
        ("retraces", "hero Tc2", {"rules": {"retrace": False}, "monsters": POCKET}),
        ("wrong-distance", "hero Ta1", {"rules": {"exact": False}}),
        ("monster-in-the-way", "hero Tc1", {"rules": {"exact": False}, "monsters": {"Tc2": 1}}),
        ("wrong-distance", "hero Ne1", {"helped": [0], "portals": []}),
    ],
)
def test_a_refusal_follows_the_house_rules(code, action, position):
    with pytest.raises(gloaming.IllegalAction) as refusal:
        cube(dice=[3, 1, "blank"], **position).play(action)
    assert refusal.value.code == code
    assert "exactly" not in str(refusal.value)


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
