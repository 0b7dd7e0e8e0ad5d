"""The acts that the board has still to show, while the match itself may run ahead."""

from collections import deque
from collections.abc import Callable, Iterable

from gloaming.core.match import Match
from gloaming.core.state import Event
from gloaming.presenters.table import Log, Table
from gloaming.session.acts import Act, shown_names
from gloaming.session.scene import Scene

_PLIES_LOGGED = 150


class Playback:
    def __init__(self) -> None:
        self.act: Act | None = None  # The one on the board.
        self.waiting: deque[Act] = deque()
        self.log = Log()

    def add(self, acts: Iterable[Act]) -> None:
        self.waiting.extend(acts)
        if not self.act:
            self.next()

    def next(self) -> None:
        self.act = self.waiting.popleft() if self.waiting else None
        if self.act and not self.act.is_replay:
            self.log = Log(self.log.earlier, (*self.log.news, self.act.remark))

    def is_to_come(self, ply: int, event: Event) -> bool:
        unseen = [(act.ply, act.transition.event) for act in self.waiting if not act.is_replay]
        return (ply, event) in unseen

    def skip(self, stops_at: Callable[[Act], object] = lambda act: False) -> None:
        while self.act and not stops_at(self.act):
            self.next()

    def jump(self, match: Match, reader: int, ply: int) -> None:
        """Drops all acts, and writes the log anew up to that ply."""
        self.act, self.waiting = None, deque()
        narrator, names = match.record.game.narrator(), shown_names(match)
        view, plies = match.view_at(ply, reader), range(max(0, ply - _PLIES_LOGGED), ply + 1)
        events = [event for at in plies for event in match.events_at(at, reader)]
        self.log = Log(tuple(narrator.narrate(event, view, names) for event in events))


def acting(act: Act, match: Match) -> Table:
    """The board, the seats and the sentence all turn to an act at once."""
    view = act.transition.after
    scene = Scene(view, view, act.reader, shown_names(match), match.seats)
    return Table("acting", act.remark, scene, act, reading=act.seconds)
