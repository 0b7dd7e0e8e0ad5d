"""What a board must do, and what it may ask of the screen round it."""

from collections.abc import Sequence
from importlib import import_module
from typing import Protocol

from gloaming.core.game import Event
from gloaming.games import PACKAGES
from gloaming.session.scene import Scene
from gloaming.web.canvas.stage import Painter


class Host(Protocol):
    def pick(self, action: str) -> None:
        """Plays the action; if it is not legal, says why not."""

    def speak(self, seat: int) -> None:
        """A seat has tapped its disks."""

    def prompt(self, sentence: str, picture: str) -> None:
        """What to do now. The board says this whenever its scene has actions."""

    def explain(self, sentence: str, picture: str) -> None:
        """A passing remark, such as what a tapped die means."""


class Board(Painter):
    """Owns the canvas, the targets over it, and the elements #seats, #controls and #corner."""

    def __init__(self, host: Host) -> None:
        self.host = host

    def show(self, scene: Scene, events: Sequence[Event] = ()) -> None:
        """Takes input for `scene` at once, and puts the events that led to it on the timeline.

        Without events it may be the same scene with a hint, or any other moment of the match.
        """
        raise NotImplementedError

    def cancel(self) -> None:
        """Escape was pressed: drops a half-made choice."""

    def close(self) -> None:
        """Stops any work in the background."""


def make_board(game: str, host: Host) -> Board:
    board: Board = import_module(f"gloaming.web.boards.{PACKAGES[game]}.board").make(host)
    return board
