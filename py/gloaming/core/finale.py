"""A finished game as a moving picture, 200 wide and 100 high. Time runs from 0 to 1."""

from collections.abc import Sequence
from typing import NamedTuple

from gloaming.core.state import Event, State

WIDTH, HEIGHT = 200, 100
Point = tuple[float, float]


class Shape(NamedTuple):
    colour: str
    path: str  # As SVG writes one.


class Figure(NamedTuple):
    picture: str
    centre: Point
    width: float
    due: float = 0  # When it pops up.


class Way(NamedTuple):
    """A seat's piece travels along it, and leaves a line."""

    seat: int
    points: Sequence[Point]


class Tally(NamedTuple):
    centre: Point
    gains: Sequence[tuple[float, int]]  # Each with the time at which it is added.


class Finale(NamedTuple):
    shapes: Sequence[Shape]
    figures: Sequence[Figure]
    best_moment: tuple[Event, State] | None  # With the state after it.
    ways: Sequence[Way] = ()
    tallies: Sequence[Tally] = ()
