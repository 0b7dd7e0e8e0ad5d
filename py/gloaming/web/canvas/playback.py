"""Acts out a match on the timeline, while the match itself may run ahead.

Everything that tells what is going on hears of an act here, at the moment when it begins.
"""

from collections import deque
from collections.abc import Callable, Iterable

from gloaming.session.acts import Act
from gloaming.web.canvas.timeline import Timeline


class Playback:
    def __init__(
        self, timeline: Timeline, begin: Callable[[Act], object], rest: Callable[[], object]
    ) -> None:
        """`begin` puts an act's moves on the timeline. `rest` is called after the last act."""
        self._timeline, self._begin, self._rest = timeline, begin, rest
        self.waiting: deque[Act] = deque()
        self.is_busy = False
        self.holds: Callable[[Act], bool] = lambda act: False  # Such an act waits for `release`.
        self.on_hold: Callable[[Act], object] = lambda act: None
        self.held: Act | None = None

    def add(self, acts: Iterable[Act]) -> None:
        self.waiting.extend(acts)
        if self.waiting and not self.is_busy:
            self.is_busy = True
            self._next()

    def _next(self) -> None:
        if not self.waiting:
            self.is_busy = False
            self._rest()
        elif self.holds(self.waiting[0]):
            self.held = self.waiting[0]
            self.on_hold(self.held)
        else:
            self.release()

    def release(self) -> None:
        self.held = None
        self._begin(self.waiting.popleft())
        self._timeline.then(self._next)

    def stop(self) -> list[Act]:
        """Gives the acts that had not begun."""
        self._timeline.clear()
        skipped, self.waiting, self.is_busy, self.held = list(self.waiting), deque(), False, None
        return skipped
