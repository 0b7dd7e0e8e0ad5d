"""Long work on the page's one thread, in slices that leave room for frames and clicks."""

import asyncio
from collections.abc import Awaitable, Callable, Generator
from time import perf_counter
from typing import TypeVar

import js

from gloaming.web.browser import dom

Progress = TypeVar("Progress")
Outcome = TypeVar("Outcome")

_SLICE_SECONDS, _SLIVER_SECONDS, _FRAME_SECONDS = 0.004, 0.0005, 1 / 60


async def _give_way() -> None:
    """Behind a stream of ordinary tasks, Chromium may put off a frame for 100 ms."""
    if hasattr(js, "scheduler"):
        await js.scheduler.postTask(js.Boolean, dom.options(priority="background"))
    else:
        await asyncio.sleep(0)  # Any longer sleep would starve the work.


def after_next_frame(act: Callable[[], object]) -> None:
    async def wait(frame: Awaitable[float]) -> None:
        await frame
        act()

    dom.spawn(wait(js.Promise.new(js.requestAnimationFrame)))


async def in_slices(
    work: Generator[Progress, None, Outcome],
    report: Callable[[Progress], object] | None = None,
    can_wait: Callable[[], bool] = bool,
) -> Outcome:
    """While the outcome `can_wait`, the work gets only a sliver of each frame."""
    while True:
        is_leisurely = can_wait()
        await (asyncio.sleep(_FRAME_SECONDS) if is_leisurely else _give_way())
        deadline = perf_counter() + (_SLIVER_SECONDS if is_leisurely else _SLICE_SECONDS)
        try:
            progress = next(work)
            while perf_counter() < deadline:
                progress = next(work)
        except StopIteration as done:
            outcome: Outcome = done.value
            return outcome
        if report:
            report(progress)
