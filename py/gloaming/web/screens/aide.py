"""How a feature follows a game, without the game's screen knowing about it."""

from typing import Any

from gloaming.session.acts import Act
from gloaming.session.scene import Scene
from gloaming.session.session import NextStep
from gloaming.web.browser import dom


class Aide:
    """Add one to `Play.aides`. All that it hears is on the screen at that moment."""

    def open(self) -> None:
        """The board is there, and has shown nothing yet."""

    def holds(self, act: Act) -> bool:
        """True keeps an act from beginning until the next tap on the board or the prompt."""
        return False

    def on_hold(self, act: Act) -> None:
        """That act is next, and is now waiting."""

    def on_act(self, act: Act) -> None: ...

    def on_rest(self, next_step: NextStep, scene: Scene[Any]) -> None:
        """The board has caught up with the match. It may be called again for the same step."""

    def on_prompt(self, sentence: str) -> None: ...

    def buttons(self, next_step: NextStep) -> list[dom.Element]:
        """To go beside the prompt."""
        return []

    def close(self) -> None: ...
