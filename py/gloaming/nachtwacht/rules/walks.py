"""Where a walk of exactly so many steps can end, and by which way. It may retrace its steps."""

from gloaming.nachtwacht.rules.geometry import Bits, Cube

# Squares that are ruled out, by the code of the reason. A refusal gives the first that applies.
Bans = dict[str, Bits]


def banned(bans: Bans) -> Bits:
    squares = 0
    for ban in bans.values():
        squares |= ban
    return squares


def landings(cube: Cube, start: Bits, steps: int, passable: Bits, portals: Bits = 0) -> list[Bits]:
    """Where each step can land, passable or not. Only from a passable square does a walk go on."""
    next_to = cube.around
    landed = next_to[start]
    each_step = [landed]
    if not landed & passable:
        return each_step + [0] * (steps - 1)
    passable |= start
    stood, stood_two_ago, landed_two_ago = start, 0, 0
    for _step in range(1, steps):
        standing = landed & passable
        if portals and standing & portals:  # A step onto a portal may jump to any other, for free.
            standing |= portals
        # A walk can go to and fro, so a step lands wherever the one two before it did, and only
        # the squares that are new since then need a look.
        newly_reached = standing ^ stood_two_ago
        landed, landed_two_ago = landed_two_ago | next_to[newly_reached], landed
        stood, stood_two_ago = standing, stood
        each_step.append(landed)
    return each_step


class Walks:
    """How one kind of piece can walk: over no `blocked` square, and to no banned one."""

    __slots__ = ("_banned", "_cube", "_passable", "bans", "blocked", "portals")

    def __init__(self, cube: Cube, blocked: Bits, bans: Bans, portals: Bits = 0) -> None:
        self._cube = cube
        self._passable = cube.all_bits ^ blocked
        self._banned = banned(bans)
        self.blocked, self.bans = blocked, bans
        self.portals = portals  # Those that it can jump through.

    def _other_portals(self, entered: Bits) -> Bits:
        """Those that a jump from one of the `entered` can lead to."""
        return self.portals if entered.bit_count() > 1 else self.portals ^ entered

    def ends(self, origin: str, steps: int) -> Bits:
        start = self._cube.bit[origin]
        ends = landings(self._cube, start, steps, self._passable, self.portals)[-1]
        # A last step onto a portal must jump, and ends next to the other portal.
        if entered := ends & self.portals:
            ends = ends ^ entered | self._cube.around[self._other_portals(entered)]
        return ends & ~(start | self._banned)  # No walk ends where it began.

    def path(self, origin: str, steps: int, end: str) -> list[str]:
        """One way to `end`, from the origin on. Two squares that do not touch are a jump."""
        cube, portals, start = self._cube, self.portals, self._cube.bit[origin]
        landed, passable = landings(cube, start, steps, self._passable, portals), self._passable
        backwards = [cube.bit[end]]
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
        return [cube.squares[bit.bit_length() - 1] for bit in (start, *backwards[::-1])]


def _first(squares: Bits) -> Bits:
    """The lowest bit alone: negating a number flips all the bits above that one."""
    return squares & -squares
