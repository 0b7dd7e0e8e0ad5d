"""What a piece can get at: the distance maps that the evaluator works from."""

from functools import cache

from gloaming.nachtwacht.rules.geometry import TOWN, Bits, Cube
from gloaming.nachtwacht.rules.state import Nachtwacht
from gloaming.nachtwacht.rules.walks import landings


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


class Attacks:
    """Nearly exact, and quicker than a walk for each side of a die: one serves for them all."""

    def __init__(self, state: Nachtwacht) -> None:
        self.state = state
        self.cube = cube = state.cube
        asleep, heroes, monsters, portals = state.masks()
        self.awake = awake = cube.all_bits ^ asleep
        self.monsters, self.portals = monsters & awake, portals & awake
        self.free = awake & ~(monsters | heroes)

    def of_hero(self, square: str) -> list[Bits]:
        """For each side of the light blue die, where a hero on `square` could capture."""
        cube, die, portals = self.cube, self.state.edition.light_blue, self.portals
        if square[0] == self.state.down:
            return [0] * len(die)
        ends = landings(cube, cube.bit[square], max(die), self.free, portals)
        by_portal = cube.around[portals]
        return [
            (ends[steps - 1] | by_portal if ends[steps - 1] & portals else ends[steps - 1])
            & self.awake
            for steps in die
        ]

    def prey(self, ends: Bits) -> list[tuple[int, str]]:
        """The score and square of each monster on `ends`, the richest last."""
        found, seen = [], ends & self.monsters
        while seen:
            index = seen.bit_length() - 1
            seen ^= 1 << index
            lair = self.cube.squares[index]
            found.append((self.state.monsters[lair], lair))
        return sorted(found)

    def danger(self, square: str) -> float:
        """The share of the dark red die's sides with which a monster could end on `square`."""
        cube, die = self.cube, self.state.edition.dark_red
        if self.state.down in (TOWN, square[0]):
            return 0.0
        ends = landings(cube, cube.bit[square], max(die), self.free & ~self.portals)
        return len([steps for steps in die if ends[steps - 1] & self.monsters]) / len(die)
