"""All that a board is told: one seat's view of one moment."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from gloaming.core.match import Match
from gloaming.core.state import S, Transition
from gloaming.session.acts import shown_names


class Scene(NamedTuple, Generic[S]):
    view: S  # A state without the viewer's unknowns: a board may ask it about the rules.
    key: object  # Equal for two scenes of one match that have the same view.
    viewer: int  # A seat, or ONLOOKER.
    names: list[str]
    seats: list[str]  # here, link or a bot's level.
    chooser: int | None = None  # The person who may pick one of `actions` now.
    actions: tuple[str, ...] = ()
    speakers: tuple[int, ...] = ()  # The seats that may tap their disks.
    speaking: bool = False  # The viewer is looking at its disks; `actions` are what they can do.
    playable: tuple[str, ...] = ()  # What the viewer's disks could do: now, just now or soon.
    hint: str | None = None  # An action to point out.
    aids: bool = False  # Whether to show the odds, or the way out.
    recent: Sequence[Transition[S]] = ()  # What has just happened, to be marked on the board.


def scene_of(match: Match, viewer: int, ply: int = -1) -> Scene[Any]:
    """A scene to look at only."""
    moment = match.record.game.policy.question(match.history[ply].state)  # It may be foreseen.
    key = viewer, match.history.actions[: ply % len(match.history)], moment
    return Scene(match.view_at(ply, viewer), key, viewer, shown_names(match), match.seats)
