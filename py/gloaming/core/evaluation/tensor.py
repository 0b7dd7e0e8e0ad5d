"""A view as numbers from 0 to 1, for agents that learn. `docs/api.md` has each game's blocks."""

from collections.abc import Iterable

from gloaming.core.state import State

# Blocks by name. Each is rows of equal length, and its shape depends only on the match's options.
Tensor = dict[str, list[list[float]]]


def one_hot(thing: object, things: Iterable[object]) -> list[float]:
    return [float(thing == other) for other in things]


def seats_from(seat: int, view: State) -> list[int]:
    """The observer comes first, so that one agent can play any seat. An onlooker starts at 0."""
    return [(max(seat, 0) + later) % view.players for later in range(view.players)]
