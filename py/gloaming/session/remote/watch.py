"""The games with friends that are not on the screen. Their moves arrive, and are saved."""

from collections.abc import Callable, Generator
from typing import Literal, NamedTuple

from gloaming.session.mailbox.office import Office
from gloaming.session.remote.line import Line
from gloaming.session.remote.sealed import SealedSession
from gloaming.session.saving.listing import standing_of
from gloaming.session.saving.saves import Saves


class Summons(NamedTuple):
    """A game that waits for someone here."""

    key: str
    reason: Literal["turn", "rematch"]


def summons_of(line: Line) -> Summons | None:
    session = line.session
    if not session.local:
        return None
    if line.offer:
        return Summons(line.saved.key, "rematch")
    is_asked = isinstance(session, SealedSession) and session.party.question
    return Summons(line.saved.key, "turn") if is_asked or standing_of(session) == "here" else None


class Watch:
    def __init__(self, saves: Saves, office: Office) -> None:
        self._saves, self._office = saves, office
        self.lines: dict[str, Line] = {}  # By the saved game's key.

    def follow(self, wanted: Callable[[], list[str]]) -> Generator[None, None, None]:
        """A sliced task. It asks again for the `wanted` keys whenever it has given way."""
        tried: set[str] = set()
        while True:
            keys = wanted()
            for key, line in list(self.lines.items()):
                is_current = line.box and line.box.is_open and line.saved.wrote_last()
                if key not in keys or not is_current:
                    self.lines.pop(key).close()
            if (key := next((k for k in keys if k not in {*self.lines, *tried}), "")) == "":
                return
            tried.add(key)
            if saved := self._saves.load(key):
                self.lines[key] = Line(saved)
                self.lines[key].open(self._office, lambda: None, attend=False)
            yield
