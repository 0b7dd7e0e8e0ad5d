"""What a piece can get at: the distance maps that a judge works from."""

from collections.abc import Set
from functools import cache

from gloaming.nachtwacht.cube import TOWN, Cube
from gloaming.nachtwacht.rules import Nachtwacht


@cache
def distances(cube: Cube, origin: str) -> dict[str, int]:
    """To every square, over an empty cube."""
    found, queue = {origin: 0}, [origin]
    for square in queue:
        for near in cube.neighbours[square]:
            if near not in found:
                found[near] = found[square] + 1
                queue.append(near)
    return found


def _ripples(
    cube: Cube, origin: str, most: int, blocked: Set[str], portals: Set[str]
) -> list[set[str]]:
    """For each number of steps up to `most`, the squares that the last step can touch.

    A walk may retrace its steps, so each ripple holds the one two before, and only its rim spreads.
    """
    around = cube.neighbours.__getitem__
    ripples: list[set[str]] = [{origin}]
    rim = {origin}
    stood: tuple[set[str], set[str]] = ({origin}, set())
    for step in range(1, most + 1):
        touched = set[str]().union(*map(around, rim))
        rim = touched - blocked - stood[step % 2]
        if not rim.isdisjoint(portals):
            rim |= portals
            touched.update(*map(around, portals - touched))
        stood[step % 2].update(rim)
        if step > 2 and len(stood[1]):
            touched |= ripples[step - 2]
        ripples.append(touched)
    return ripples


def hero_sight(state: Nachtwacht, square: str) -> list[set[str]]:
    """For each side of the light blue die, where a hero on `square` could capture."""
    die, asleep = state.edition.light_blue, state.asleep()
    if square in asleep:
        return [set() for _side in die]
    blocked = asleep.union(state.monsters, state.hero_squares() - {square})
    ripples = _ripples(state.cube, square, max(die), blocked, state.portals - asleep)
    return [ripples[steps] - asleep for steps in die]


def danger(state: Nachtwacht, square: str) -> float:
    """The share of the dark red die's sides with which a monster could end on `square`."""
    die, asleep = state.edition.dark_red, state.asleep()
    if state.down == TOWN or square in asleep:
        return 0.0
    blocked = asleep | state.pieces()
    ripples = _ripples(state.cube, square, max(die), blocked, frozenset())
    awake = state.monsters.keys() - asleep
    return sum(not awake.isdisjoint(ripples[steps]) for steps in die) / len(die)
