"""Puts events on the timeline, and knows what the house looks like at this instant."""

from collections.abc import Sequence
from functools import partial

from gloaming.core.game import Event, Json
from gloaming.web.boards.house.layout import Layout
from gloaming.web.boards.house.motion import TIMING, Frame, Motion, kind_of
from gloaming.web.boards.house.panels.seats import Seats
from gloaming.web.boards.house.snapshot import changed_spots, snapshot_of
from gloaming.web.browser import sound
from gloaming.web.canvas.stage import stage

_WITH_A_HAND = ("pick", "trade", "cancel", "switch", "hold")


class Animation:
    def __init__(self, view: Json, seats: Seats) -> None:
        self._seats = seats
        self.final = snapshot_of(view)  # When all has moved.
        self.changed: list[str] = []
        self._motion: Motion | None = None
        self._progress = 0.0

    def frame(self, layout: Layout) -> Frame | None:
        """None at rest."""
        return self._motion.frame(layout, self._progress) if self._motion else None

    def show(self, view: Json, events: Sequence[Event]) -> None:
        house, self.final = self.final, snapshot_of(view)
        if not events and house != self.final:  # A jump: undo, or the review.
            stage.timeline.finish()
            self.changed = []
        for event in events:
            motion = Motion(house, event)
            house = motion.after
            if kind_of(event) in TIMING:
                stage.timeline.then(partial(self._begin, motion))
                stage.timeline.add(TIMING[kind_of(event)][0], self._advance)
        if events or stage.timeline.remaining() > 0:
            stage.timeline.then(partial(self._rest, view))
        else:
            stage.timeline.finish()
            self._rest(view)

    def _begin(self, motion: Motion) -> None:
        self._motion, self._progress = motion, 0
        kind, seat, facts, _secret = motion.event
        self.changed = changed_spots(motion.event) or self.changed
        if stage.timeline.hurrying:
            return
        if noise := TIMING[kind_of(motion.event)][1]:
            sound.play(noise)
        if kind == "slot":
            self._seats.lay_out(facts["cards"], seat, seat, flip=not stage.timeline.still)
        elif kind in _WITH_A_HAND and not stage.timeline.still:
            chip = self._seats.chips[seat].element.getBoundingClientRect()
            canvas = stage.canvas.getBoundingClientRect()
            x, y = chip.x + chip.width / 2 - canvas.x, chip.y + chip.height / 2 - canvas.y
            motion.hand = (min(max(x, 0), stage.width), min(max(y, 0), stage.height))

    def _advance(self, progress: float) -> None:
        self._progress = progress

    def _rest(self, view: Json) -> None:
        self._motion = None
        self._seats.show_cards(view)
