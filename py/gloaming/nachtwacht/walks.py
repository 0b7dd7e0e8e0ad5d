"""Where a walk of exactly so many steps can end, and by which way."""

from collections.abc import Set

from gloaming.nachtwacht.cube import Cube

NO_PORTALS: frozenset[str] = frozenset()


class Walk:
    """All walks from `origin` that cross no `blocked` square. They may retrace their steps.

    `ends` holds the squares that the last step reaches, blocked or not: what a piece may end on is
    for the rules to say.
    """

    __slots__ = ("_arrivals", "_neighbours", "_portals", "_standing", "ends")

    def __init__(
        self, cube: Cube, origin: str, steps: int, blocked: Set[str], portals: Set[str] = NO_PORTALS
    ) -> None:
        self._neighbours = neighbours = cube.neighbours
        self._portals = portals
        self._standing: list[Set[str]] = [{origin}]  # Where the piece can be before each step.
        self._arrivals = [set(neighbours[origin])]  # Where each step can land.
        for _step in range(steps - 1):
            standing = self._arrivals[-1] - blocked
            if not standing.isdisjoint(portals):  # Jump to any other portal, or walk on.
                standing |= portals
            self._standing.append(standing)
            self._arrivals.append({near for square in standing for near in neighbours[square]})
        ends = self._arrivals[-1].copy()
        # A last step onto a portal must jump, and ends next to the other portal.
        for entered in ends & portals:
            for other in portals - {entered}:
                ends.update(neighbours[other])
        ends -= portals
        ends.discard(origin)
        self.ends = ends

    def path(self, end: str) -> list[str]:
        """One way to `end`, from the origin on. Two squares that do not touch are a jump."""
        backwards = [end]
        if end not in self._arrivals[-1]:
            entered = self._arrivals[-1] & self._portals
            left_by = min(p for p in self._neighbours[end] if p in self._portals and entered - {p})
            backwards += [left_by, min(entered - {left_by})]
        for step in reversed(range(len(self._standing))):
            standing = self._standing[step]
            ways = [near for near in self._neighbours[backwards[-1]] if near in standing]
            # Retracing is legal but hard to follow, so a fresh square is preferred.
            before = next((way for way in ways if way not in backwards), ways[0])
            backwards.append(before)
            if step and before not in self._arrivals[step - 1]:
                backwards.append(min(self._arrivals[step - 1] & self._portals))
        return backwards[::-1]
