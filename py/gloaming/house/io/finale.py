"""The ending in the house: the escape, with everyone's way traced through the rooms."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import cos, dist, sin, tau

from gloaming.core.finale import Figure, Finale, Point, Shape, Way
from gloaming.core.state import Event
from gloaming.house.rules import events
from gloaming.house.rules.geometry import ENTRANCE, EXIT, STAIRS, locate
from gloaming.house.rules.state import House

_ROOM = 12
_SIZES = {"G": 6, "U": 5}


def finale(states: Sequence[House]) -> Finale:
    end = states[-1]
    shapes = [shape for floor in _corners(end) for shape in _wing(end, floor)]
    visited = {place for state in states for place in state.pawns}
    shapes += [_room(end, place, is_lit=place in visited) for place in end.tiles]
    trapdoors = [place for place, tile in end.tiles.items() if tile.trapdoor]
    figures = [Figure("trapdoor", _point(end, place), _ROOM - 4) for place in trapdoors]
    way_in = STAIRS if end.stairs else ENTRANCE
    figures += [Figure(place, _point(end, place), _ROOM + 2) for place in (way_in, EXIT)]
    figures.append(Figure("ghost", (14 if not end.stairs else 186, 14), 20, due=0.9))
    ways = [_way(states, seat) for seat in sorted(range(end.players), key=end.winners.count)]
    return Finale(shapes, figures, _best_moment(states), ways)


def _corners(house: House) -> dict[str, Point]:
    """The top left of each floor. Upstairs stands beside the ground floor, and higher."""
    return {"U": (22, 21), "G": (100, 25)} if house.stairs else {"G": (64, 25)}


def _wing(house: House, floor: str) -> Iterator[Shape]:
    (x, y), side = _corners(house)[floor], _SIZES[floor] * _ROOM
    yield Shape("#a3243b", f"M{x + 0.7 * side} {y}v-19h7v19z")
    yield Shape("#4d4285", f"M{x - 7} {y - 1}l{side / 2 + 7}-19l{side / 2 + 7} 19z")
    yield Shape("#ffc857", f"M{x + side / 2} {y - 13}a4 4 0 1 0 .01 0z")
    yield Shape("#1b1230", f"M{x - 2} {y - 2}h{side + 4}V100H{x - 2}z")
    for window in range(3) if floor == "U" else ():
        yield Shape("#f2803a", f"M{x + 8 + 18 * window} 96v-7a4 4 0 0 1 8 0v7z")


def _room(house: House, place: str, is_lit: bool) -> Shape:
    """Someone has left a light on wherever they have been."""
    (x, y), side = _point(house, place), _ROOM - 1
    path = f"M{x - side / 2} {y - side / 2}h{side}v{side}h{-side}z"
    return Shape("#8a5a44" if is_lit else "#352b63", path)


def _point(house: House, place: str) -> Point:
    beside = {
        ENTRANCE: ("Ga1", -1.2),
        STAIRS: (f"Ga{house.stairs}", -1.25),
        EXIT: (house.exit, -1.2 if house.exit[1] == "a" else 1.2),
    }
    tile, across = beside.get(place, (place, 0))
    floor, column, row = locate(tile)
    x, y = _corners(house)[floor]
    return x + (column + across + 0.5) * _ROOM, y + (row + 0.5) * _ROOM


def _way(states: Sequence[House], seat: int) -> Way:
    """Each seat keeps a little to its own side, so that no line hides another."""
    angle = tau * (seat / states[-1].players + 1 / 8)
    stays = groupby(states, key=lambda state: state.pawns[seat])
    points = [_point(next(stay), place) for place, stay in stays]
    return Way(seat, [(x + 2.2 * cos(angle), y + 2.2 * sin(angle)) for x, y in points])


def _best_moment(states: Sequence[House]) -> tuple[Event, House] | None:
    """The winner's own trick that brought them furthest. Without one, the step out of the house."""
    winner = states[-1].winners[0]

    def way_out(house: House) -> float:
        return dist(_point(house, house.pawns[winner]), _point(house, EXIT))

    def is_a_trick(event: Event) -> bool:
        is_a_slip = isinstance(event, events.Stepped) and event.card == "passage"
        return is_a_slip or isinstance(event, events.Fell | events.SwappedPlaces | events.ExitMoved)

    moments = [
        ((is_a_trick(event), way_out(before) - way_out(after)), event, after)
        for before, after in pairwise(states)
        if way_out(after) < way_out(before)
        for event in after.events
        if event.seat == winner
        if is_a_trick(event) or (after.winners and isinstance(event, events.Stepped))
    ]
    return max(reversed(moments), key=lambda moment: moment[0])[1:] if moments else None
