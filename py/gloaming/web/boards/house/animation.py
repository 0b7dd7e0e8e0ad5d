"""Puts events on the timeline, and knows what the house looks like at this instant."""

from collections.abc import Sequence
from functools import partial

from gloaming.core.state import Transition
from gloaming.house.rules.events import CardsTurnedUp, DiskPickedUp, DiskPlayed
from gloaming.house.rules.state import House
from gloaming.web.boards.house.layout import Layout
from gloaming.web.boards.house.motion import TIMING, Frame, Motion, kind_of
from gloaming.web.boards.house.panels.seats import Seats
from gloaming.web.boards.house.spots import (
    changed_spots,
)
from gloaming.web.browser import sound
from gloaming.web.canvas.stage import stage


class Animation:
    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self.changed: list[str] = []
        self._motion: Motion | None = None
        self._progress = 0.0

    def frame(self, layout: Layout) -> Frame | None:
        """None at rest."""
        return self._motion.frame(layout, self._progress) if self._motion else None

    def show(self, view: House, events: Sequence[Transition[House]], is_new: bool) -> None:
        if is_new and not events:  # A jump: undo, or the review.
            stage.timeline.finish()
            self.changed = []
        for transition in events:
            if timing := TIMING.get(kind_of(transition.event)):
                stage.timeline.then(partial(self._begin, Motion(*transition)))
                stage.timeline.add(timing[0], self._advance)
        if events or stage.timeline.remaining() > 0:
            stage.timeline.then(partial(self._rest, view))
        else:
            stage.timeline.finish()
            self._rest(view)

    def _begin(self, motion: Motion) -> None:
        self._motion, self._progress = motion, 0
        event, seat = motion.event, motion.event.seat
        self.changed = changed_spots(motion.event) or self.changed
        if stage.timeline.hurrying:
            return
        if noise := TIMING[kind_of(motion.event)][1]:
            sound.play(noise)
        if isinstance(event, CardsTurnedUp):
            self._seats.lay_out(event.cards, seat, seat, flip=not stage.timeline.still)
        elif isinstance(event, DiskPickedUp | DiskPlayed) and not stage.timeline.still:
            chip = self._seats.chips[seat].element.getBoundingClientRect()
            canvas = stage.canvas.getBoundingClientRect()
            x, y = chip.x + chip.width / 2 - canvas.x, chip.y + chip.height / 2 - canvas.y
            motion.hand = (min(max(x, 0), stage.width), min(max(y, 0), stage.height))

    def _advance(self, progress: float) -> None:
        self._progress = progress

    def _rest(self, view: House) -> None:
        self._motion = None
        self._seats.show_cards(view)
