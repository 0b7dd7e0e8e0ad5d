"""What a board must do, and what it may ask of the screen round it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib import import_module
from typing import Generic, Protocol

from gloaming.core.spec import GameSpec
from gloaming.core.state import S, Transition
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


class Board(Painter, ABC, Generic[S]):
    """Owns the canvas, the targets over it, and the elements #seats, #controls and #corner."""

    def __init__(self, host: Host) -> None:
        self.host = host

    @abstractmethod
    def show(self, scene: Scene[S], events: Sequence[Transition[S]] = ()) -> None:
        """Takes input for `scene` at once, and puts the events that led to it on the timeline.

        Without events it may be the same scene with a hint, or any other moment of the match.
        """

    def cancel(self) -> None:
        """Escape was pressed: drops a half-made choice."""

    def close(self) -> None:
        """Stops any work in the background."""


def make_board(game: GameSpec[S], host: Host) -> Board[S]:
    module, name = game.looks.board.split(":")
    board: Board[S] = getattr(import_module(module), name)(host)
    return board
