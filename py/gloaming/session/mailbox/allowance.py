"""How often a table may write to a relay. Every device counts the events of all."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

EVENTS_A_MINUTE = 20
_MINUTE = 62  # With room for rounding, and for the way to the relay.
_MOST_WRITERS = 6


class Share(NamedTuple):
    spared: int  # Events that it leaves for what matters more.
    paced: int  # Its last events are spread over the minute, so that no wait is long.


# An introduction comes first, since a direct connection saves all the events after it.
INTRODUCTION, HAND_OVER, MOVE = Share(0, 1), Share(0, 4), Share(1, 7)
LEISURE = Share(12, 3)  # For a text that nobody is waiting for.


class Allowance:
    def __init__(self) -> None:
        self._times: list[float] = []  # The latest first.

    def count(self, time: float) -> None:
        self._times = sorted([time, *self._times], reverse=True)[:EVENTS_A_MINUTE]

    def ages(self, now: float) -> list[int]:
        return [int(now - time) for time in self._times if now - time < _MINUTE]

    def catch_up(self, times: Iterable[float]) -> None:
        """With another device's count, which has the events from before this one came."""
        theirs = sorted(times, reverse=True)[:EVENTS_A_MINUTE]
        shared = min(len(theirs), len(self._times))
        self._times = [*map(max, theirs, self._times), *theirs[shared:], *self._times[shared:]]

    def free_at(self, share: Share, devices: int) -> float:
        # Each of the others may be writing at this very moment.
        most = EVENTS_A_MINUTE - (min(max(devices, 2), _MOST_WRITERS) - 1) - share.spared
        paced = self._times[most - share.paced : most]
        waits = (time + _MINUTE * step / share.paced for step, time in enumerate(paced, 1))
        return max(waits, default=-inf)
