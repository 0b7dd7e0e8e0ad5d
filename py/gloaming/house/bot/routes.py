"""Ways through the house as it stands, for the eye and for the baseline bot."""

from heapq import heappop, heappush
from typing import NamedTuple

from gloaming.house.rules.geometry import EXIT
from gloaming.house.rules.state import House

WALL_STEPS = 1  # Opening a wall takes a card, as a step does.


class Route(NamedTuple):
    places: list[str]  # From the pawn's own to the Exit.
    steps: int
    walls: int


def reachable(state: House, seat: int) -> dict[str, int]:
    """The steps to each place that the pawn can walk to; 0 to its own."""
    steps, queue = {state.pawns[seat]: 0}, [state.pawns[seat]]
    for place in queue:
        for other in state.walkable(place, seat) if place != EXIT else ():
            if other not in steps:
                steps[other] = steps[place] + 1
                queue.append(other)
    return steps


def way_out(state: House, seat: int) -> Route:
    """The way with the fewest steps plus walls; of those, one with the fewest walls."""
    queue = [(0, 0, [state.pawns[seat]])]
    seen = set()
    while True:
        cost, walls, places = heappop(queue)
        place = places[-1]
        if place == EXIT:
            return Route(places, len(places) - 1, walls)
        if place in seen:
            continue
        seen.add(place)
        joined = state.walkable(place, seat)
        for other in state.neighbours(place).values():
            if other not in seen:
                wall = other not in joined
                heappush(queue, (cost + 1 + WALL_STEPS * wall, walls + wall, [*places, other]))
