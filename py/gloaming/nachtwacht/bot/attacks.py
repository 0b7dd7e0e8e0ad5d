"""What a piece can get at: the distance maps that the evaluator works from."""

from functools import cache
from itertools import accumulate
from operator import or_

from gloaming.nachtwacht.rules.geometry import TOWN, Bits, Cube
from gloaming.nachtwacht.rules.options import EXACT, MONSTERS_CROSS_PORTALS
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
    """Nearly exact, and quicker than a walk for each side of a die: one serves for them all.

    It lets every walk retrace its steps: on an open cube, a detour nearly always does as well.
    """

    def __init__(self, state: Nachtwacht) -> None:
        self.state = state
        self.cube = cube = state.cube
        asleep, heroes, monsters, portals = state.masks()
        self.awake = awake = cube.all_bits ^ asleep
        self.monsters, self.portals = monsters & awake, portals & awake
        self.free = awake & ~(monsters | heroes)
        self._exact = EXACT.holds(state.ruleset)

    def of_hero(self, seat: int, square: str) -> list[Bits]:
        """For each side of the light blue die, where the seat's hero could capture from there."""
        state, cube, portals = self.state, self.cube, self.portals
        die = state.edition.light_blue
        if square[0] == state.down:
            return [0] * len(die)
        if seat in state.ruleset.helped:
            die = [state.hero_steps(seat, roll) for roll in die]
        ends = landings(cube, cube.bit[square], max(die), self.free, portals)
        if not self._exact or seat in state.ruleset.helped:
            ends = list(accumulate(ends, or_))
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
        found.sort()
        return found

    def danger(self, square: str) -> float:
        """The share of the dark red die's sides with which a monster could end on `square`."""
        cube, die = self.cube, self.state.edition.dark_red
        if self.state.down in (TOWN, square[0]):
            return 0.0
        closed = 0 if MONSTERS_CROSS_PORTALS.holds(self.state.ruleset) else self.portals
        ends = landings(cube, cube.bit[square], max(die), self.free & ~closed)
        if not self._exact:
            ends = list(accumulate(ends, or_))
        return len([steps for steps in die if ends[steps - 1] & self.monsters]) / len(die)
