"""Where a walk of exactly so many steps can end, and by which way. It may retrace its steps."""

from gloaming.nachtwacht.rules.geometry import Bits, Cube


def landings(cube: Cube, start: Bits, steps: int, free: Bits, portals: Bits = 0) -> list[Bits]:
    """Where each step can land, free or not. Only from a `free` square does the walk go on."""
    around = cube.around
    landed = around[start]
    each_step = [landed]
    if not landed & free:
        return each_step + [0] * (steps - 1)
    # A walk can go to and fro, so a step lands wherever the one two before it did, and only the
    # squares that are new since then need a look.
    free |= start
    stood, stood_before, landed_before = start, 0, 0
    for _step in range(1, steps):
        standing = landed & free
        if portals and standing & portals:  # Jump to any other portal, or walk on.
            standing |= portals
        landed, landed_before = landed_before | around[standing ^ stood_before], landed
        stood, stood_before = standing, stood
        each_step.append(landed)
    return each_step


class Walk:
    """All walks from `origin` that cross no `blocked` square and end on no `barred` one."""

    __slots__ = ("_barred", "_cube", "_free", "_portals", "_start", "_steps")

    def __init__(
        self,
        cube: Cube,
        origin: str,
        steps: int,
        blocked: Bits,
        portals: Bits = 0,
        barred: Bits = 0,
    ) -> None:
        self._cube = cube
        self._start = cube.bit[origin]
        self._steps = steps
        self._free = (cube.all_bits ^ blocked) | self._start
        self._portals = portals
        self._barred = barred

    def _landings(self) -> list[Bits]:
        return landings(self._cube, self._start, self._steps, self._free, self._portals)

    def _ways_out(self, entered: Bits) -> Bits:
        """The portals that a jump from one of those `entered` can lead to."""
        return self._portals if entered.bit_count() > 1 else self._portals ^ entered

    def end_bits(self) -> Bits:
        ends = self._landings()[-1]
        # A last step onto a portal must jump, and ends next to the other portal.
        if entered := ends & self._portals:
            ends |= self._cube.around[self._ways_out(entered)]
        return ends & ~(self._portals | self._start | self._barred)

    @property
    def ends(self) -> set[str]:
        return set(self._cube.named(self.end_bits()))

    def path(self, end: str) -> list[str]:
        """One way to `end`, from the origin on. Two squares that do not touch are a jump."""
        around, portals, landed = self._cube.around, self._portals, self._landings()
        backwards = [self._cube.bit[end]]
        if not backwards[0] & landed[-1]:
            entered = landed[-1] & portals
            left_by = _first(around[backwards[0]] & self._ways_out(entered))
            backwards += [left_by, _first(entered & ~left_by)]
        visited = backwards[0] | self._start
        for earlier in reversed(landed[:-1]):
            entered = earlier & portals
            ways = around[backwards[-1]] & (earlier & self._free | (portals if entered else 0))
            # Retracing is legal but hard to follow, so a fresh square is preferred.
            backwards.append(_first(ways & ~visited or ways))
            visited |= backwards[-1]
            if not backwards[-1] & earlier:
                backwards.append(_first(entered))
        return [self._cube.squares[bit.bit_length() - 1] for bit in (self._start, *backwards[::-1])]


def _first(squares: Bits) -> Bits:
    """The lowest bit alone: negating a number flips all the bits above that one."""
    return squares & -squares
