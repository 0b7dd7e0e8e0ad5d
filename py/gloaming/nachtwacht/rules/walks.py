"""Where a walk of so many steps can end, and by which way."""

from collections.abc import Iterator
from typing import NamedTuple

from gloaming.nachtwacht.rules.geometry import Bits, Cube

# Squares that are ruled out, by the code of the reason. A refusal gives the first that applies.
Bans = dict[str, Bits]


class Gait(NamedTuple):
    """The two things about a walk that house rules change."""

    retrace: bool = True
    exact: bool = True


def banned(bans: Bans) -> Bits:
    squares = 0
    for ban in bans.values():
        if ban:
            squares |= ban
    return squares


def landings(cube: Cube, start: Bits, steps: int, passable: Bits, portals: Bits = 0) -> list[Bits]:
    """Where each step can land, passable or not. Only from a passable square does a walk go on."""
    next_to = cube.around
    landed = next_to[start]
    each_step = [landed]
    if not landed & passable:
        return each_step + [0] * (steps - 1)
    passable |= start  # The square that the piece has left is empty.
    for _step in range(1, steps):
        standing = landed & passable
        if portals and standing & portals:  # A step onto a portal may jump to any other, for free.
            standing |= portals
        landed = next_to[standing]
        each_step.append(landed)
    return each_step


class Walks:
    """How one kind of piece can walk: over no `blocked` square, and to no banned one."""

    __slots__ = ("_allowed", "_cube", "_passable", "bans", "blocked", "gait", "portals")

    def __init__(
        self, cube: Cube, blocked: Bits, bans: Bans, gait: Gait, portals: Bits = 0
    ) -> None:
        self._cube = cube
        self._passable = cube.all_bits ^ blocked
        self._allowed = cube.all_bits ^ banned(bans)
        self.blocked, self.bans, self.gait = blocked, bans, gait
        self.portals = portals  # Those that it can jump through.

    def _other_portals(self, entered: Bits) -> Bits:
        """Those that a jump from one of the `entered` can lead to."""
        return self.portals if entered.bit_count() > 1 else self.portals ^ entered

    def ends(self, origin: str, steps: int) -> Bits:
        start = self._cube.bit[origin]
        landed = landings(self._cube, start, steps, self._passable, self.portals)
        ends = landed[-1]
        retrace, exact = self.gait
        if not exact:
            for earlier in landed:
                ends |= earlier
        # A last step onto a portal must jump, and ends next to the other portal.
        if self.portals and (entered := ends & self.portals):
            next_to_another = self._cube.around[self._other_portals(entered)]
            ends = (ends ^ entered) | next_to_another
        ends &= self._allowed
        if ends & start:  # No walk ends where it began.
            ends ^= start
        if retrace or not exact:  # The shortest way to a square never retraces.
            return ends
        return sum(last for _way, last in self._fresh_ways(start, steps, ends))

    def path(self, origin: str, steps: int, end: str) -> list[str]:
        """One way to `end`, from the origin on. Two squares that do not touch are a jump."""
        cube = self._cube
        start, goal = cube.bit[origin], cube.bit[end]
        if not self.gait.exact:
            steps = next(n for n in range(1, steps + 1) if self.ends(origin, n) & goal)
        if self.gait.retrace:
            way = self._any_way(start, steps, goal)
        else:
            way = [*next(self._fresh_ways(start, steps, goal))[0], goal]
        return [cube.squares[bit.bit_length() - 1] for bit in way]

    def _any_way(self, start: Bits, steps: int, goal: Bits) -> list[Bits]:
        cube, portals = self._cube, self.portals
        landed, passable = landings(cube, start, steps, self._passable, portals), self._passable
        backwards = [goal]
        if not backwards[0] & landed[-1]:
            entered = landed[-1] & portals
            left_by = _first(cube.around[backwards[0]] & self._other_portals(entered))
            backwards += [left_by, _first(entered & ~left_by)]
        visited = backwards[0] | start
        for earlier in reversed(landed[:-1]):
            entered = earlier & portals
            standing = earlier & (passable | start) | (portals if entered else 0)
            ways = cube.around[backwards[-1]] & standing
            # Retracing is legal but hard to follow, so a fresh square is preferred.
            backwards.append(_first(ways & ~visited or ways))
            visited |= backwards[-1]
            if not backwards[-1] & earlier:
                backwards.append(_first(entered))
        return [start, *backwards[::-1]]

    def _fresh_ways(
        self, start: Bits, steps: int, wanted: Bits
    ) -> Iterator[tuple[tuple[Bits, ...], Bits]]:
        """Walks that enter no square twice, until each of the `wanted` ends has been given once.

        Each is its squares but the last, and all the ends that these lead to. Twelve steps make
        300,000 such walks, so one is dropped as soon as no end that is still wanted is in reach.
        """
        around = self._cube.around
        stack: list[tuple[tuple[Bits, ...], Bits, int]] = [((start,), start, steps)]
        while stack and wanted:
            way, entered, left = stack.pop()
            onward, portals = around[way[-1]] & ~entered, self.portals & ~entered
            # With no step left, the last one has jumped, and ends next to the other portal.
            if left <= 1 and (ends := onward & wanted):
                wanted ^= ends
                yield way, ends
            if left == 0 or not self._in_reach(onward, left, entered) & wanted:
                continue
            for square in _each(onward & self._passable if left > 1 else onward & portals):
                if left > 1:
                    stack.append(((*way, square), entered | square, left - 1))
                for other in _each(portals ^ square if square & portals else 0):
                    stack.append(((*way, square, other), entered | square | other, left - 1))

    def _in_reach(self, landed: Bits, steps: int, entered: Bits) -> Bits:
        """At least all the ends of walks whose first step has `landed`, and that shun `entered`."""
        around, passable, portals = self._cube.around, self._passable, self.portals & ~entered
        for _step in range(1, steps):
            landed = around[(landed & passable) | (portals if landed & portals else 0)] & ~entered
        return landed | (around[portals] & ~entered) if landed & portals else landed


def _each(squares: Bits) -> Iterator[Bits]:
    while squares:
        yield _first(squares)
        squares &= squares - 1


def _first(squares: Bits) -> Bits:
    """The lowest bit alone: negating a number flips all the bits above that one."""
    return squares & -squares
