"""Figures as elements. The browser moves them by itself, so a frame paints nothing."""

import json
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import js

from gloaming.web.browser import dom
from gloaming.web.canvas.figure import Clip, Figure, tracks_of
from gloaming.web.canvas.sprites import Picture
from gloaming.web.canvas.stage import stage

Paint = Callable[[dom.Element, Any, float], None]  # A context of 100 units, the art, its pixels.

_WIDEST = 240  # Pixels. Only light grows beyond this, and needs no more.
_MOST_KEPT = 64
_LOOSE = "position:absolute;left:0;top:0;will-change:transform,opacity"


class _Actor:
    """The element of one figure."""

    def __init__(self, art: Hashable, width: float, paint: Paint) -> None:
        self.picture = Picture(width * stage.ratio, width * stage.ratio)
        with self.picture.painting(100) as context:
            paint(context, art, width)
        self.width, self.element = width, self.picture.element
        self._style = self.element.style
        self._style.cssText = f"{_LOOSE};width:{width}px;margin:{-width / 2}px"
        self._figure: Figure | None = None
        self._is_seen = True

    def place(self, figure: Figure) -> None:
        was, self._figure = self._figure, figure
        if (figure.alpha > 0) != self._is_seen:
            self._reveal(figure.alpha > 0)
        if figure == was:
            return
        if figure.alpha:
            self._style.transform = figure.transform(self.width)
        if not was or figure.alpha != was.alpha:
            self._style.opacity = figure.alpha
        if not was or figure.depth != was.depth:
            self._style.zIndex = figure.depth

    def _reveal(self, is_seen: bool) -> None:
        """One that is only transparent would still cost the browser time at every frame."""
        self._is_seen, self._style.visibility = is_seen, "" if is_seen else "hidden"

    def animate(self, track: Sequence[Figure], timing: object) -> dom.Element:
        if not self._is_seen and any(figure.alpha for figure in track):
            self._reveal(True)
        frames: dict[str, object] = {"transform": [f.transform(self.width) for f in track]}
        if any(figure.alpha != track[-1].alpha for figure in track):
            frames["opacity"] = [figure.alpha for figure in track]
        return self.element.animate(js.JSON.parse(json.dumps(frames)), timing)


class Layer:
    """For one size of a board: make another after a resize."""

    def __init__(self, parent: dom.Element, paint: Paint) -> None:
        self.element, self._paint = dom.h("div"), paint
        self.element.style.cssText = "position:absolute;z-index:0;transform-origin:0 0"
        parent.append(self.element)
        # By art, and by which of its equals it is. One that leaves is kept for its next time.
        self._actors: dict[tuple[Hashable, int], _Actor] = {}
        self._present: set[_Actor] = set()
        self._running: list[dom.Element] = []

    def show(self, figures: Sequence[Figure]) -> None:
        self._cast(figures, [figure.size for figure in figures])

    def play(
        self, clip: Clip, progress: float, seconds: float, still: Sequence[Figure] = ()
    ) -> None:
        """From `progress` on, and `seconds` for the whole. The figures stay where it ends."""
        if stage.timeline.still or progress == 1:
            self.show([*still, *clip(progress)])
            return
        tracks = tracks_of(clip, seconds)
        sizes = [max([figure.size for figure in track]) for track in tracks]
        actors = self._cast(
            [*still, *[track[-1] for track in tracks]], [*[f.size for f in still], *sizes]
        )
        timing = js.JSON.parse(
            json.dumps({"duration": 1000 * seconds, "delay": -1000 * seconds * progress})
        )
        for actor, track in zip(actors[len(still) :], tracks, strict=True):
            if track.count(track[0]) < len(track):
                self._running.append(actor.animate(track, timing))

    def _cast(self, figures: Sequence[Figure], sizes: Sequence[float]) -> list[_Actor]:
        """Stops all motion, and puts just these figures on the layer."""
        while self._running:
            self._running.pop().cancel()
        actors = []
        seen: dict[Hashable, int] = {}
        for figure, size in zip(figures, sizes, strict=True):
            number = seen[figure.art] = seen.get(figure.art, 0) + 1
            key, width = (figure.art, number), size if size < _WIDEST else _WIDEST
            actor = self._actors.get(key)
            if not actor or width > 1.2 * actor.width:
                if actor:
                    actor.picture.release()
                actor = self._actors[key] = _Actor(figure.art, max(width, 1), self._paint)
            actor.place(figure)
            actors.append(actor)
        present = set(actors)
        if present == self._present:
            return actors
        for actor in self._present - present:
            actor.element.remove()
        if arrivals := [actor.element for actor in actors if actor not in self._present]:
            self.element.append(*arrivals)
        self._present = present
        while len(self._actors) > len(actors) + _MOST_KEPT:
            oldest = next(key for key, actor in self._actors.items() if actor not in present)
            self._actors.pop(oldest).picture.release()
        return actors

    def release(self) -> None:
        self.show([])
        while self._actors:
            self._actors.popitem()[1].picture.release()
        self.element.remove()
