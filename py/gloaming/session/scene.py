"""All that a board is told: one seat's view of one moment."""

from typing import Any, NamedTuple

from gloaming.core.game import Json
from gloaming.core.match import Match
from gloaming.core.rng import Rng


class Scene(NamedTuple):
    view: Json
    # A state that fits the view, for geometry and previews. Its secrets are made up.
    guess: Any
    viewer: int  # Whose view it is: a seat, or ONLOOKER.
    names: list[str]
    seats: list[str]  # here, link or a bot's level.
    chooser: int | None = None  # The person who may pick one of `actions` now.
    actions: tuple[str, ...] = ()
    speakers: tuple[int, ...] = ()  # The seats that may tap their disks.
    speaking: bool = False  # The viewer is looking at its disks; `actions` are what they can do.
    hint: str | None = None  # An action to point out.
    aids: bool = False  # Whether to show the odds, or the way out.


def scene_of(match: Match, viewer: int, ply: int = -1) -> Scene:
    """A scene to look at only."""
    guess = match.history[ply].state.copy()
    guess.resample_hidden(viewer, Rng(0))
    return Scene(match.view_at(ply, viewer), guess, viewer, match.names, match.seats)
