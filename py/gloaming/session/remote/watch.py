"""The games with friends that are not on the screen. Their moves arrive, and are saved."""

from collections.abc import Callable, Generator
from typing import Literal, NamedTuple

from gloaming.core.script import ARMED
from gloaming.session import computer
from gloaming.session.mailbox.office import Office
from gloaming.session.remote import rematch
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
                if key not in keys or not line.is_current:
                    self.lines.pop(key).close()
            if (key := next((k for k in keys if k not in {*self.lines, *tried}), "")) == "":
                break
            tried.add(key)
            if saved := self._saves.load(key):
                self.lines[key] = line = Line(saved)
                line.open(self._office, line.settle, attend=False)
            yield
        for line in list(self.lines.values()):
            if rematch.go_back(line):
                yield from self.follow(wanted)
                return
            yield from _play_what_needs_nobody(line)


def _play_what_needs_nobody(line: Line) -> Generator[None, None, None]:
    """Forced moves, a plan that waited and the bots' moves, so that "your turn" means a choice."""
    session = line.session
    if not isinstance(session, SealedSession):
        return
    session.stop_at_every_moment = True  # It gives away no chance for a disk.
    while line.is_current and not any(session.orders(seat).get(ARMED) for seat in session.local):
        step, link = session.next_step(), session.link()
        if step.kind in ("now", "forced"):
            session.play(step.actions[0])
        elif step.kind == "think":
            action = yield from computer.think(session)
            if line.is_current and session.link() == link:
                session.propose(action)
        else:
            return
        if line.is_current:
            line.settle()
        yield
