"""The house on the stage: its layout at this size and zoom, and a painter for that."""

from collections.abc import Sequence
from math import sqrt

from gloaming.web.boards.house.layout import Layout
from gloaming.web.boards.house.paint.painter import HousePainter
from gloaming.web.boards.house.viewport import Viewport
from gloaming.web.canvas.stage import stage

_MOST_PIXELS = 3_000_000  # Of one painter's scenery, however far it is zoomed in.


class Display:
    painter: HousePainter
    layout: Layout

    def __init__(self) -> None:
        self.viewport = Viewport()
        # Planning changes the stage's size twice a round, and a new painter takes several frames.
        # So the one before is kept.
        self._painters: dict[object, HousePainter] = {}
        self._width = 0.0

    def lay_out(self, two_floors: bool) -> None:
        width, height = max(stage.width, 1), max(stage.height, 1)
        was_turned = self.layout.turned if self._width == width else None
        whole = Layout(width, height, two_floors, stage.ratio, was_turned)
        self.viewport.fit(width, height, whole.tile)
        zoom, self._width = self.viewport.zoom, width
        key = (width, height, zoom, whole.turned, stage.generation)
        painter = self._painters.pop(key, None)
        self.release(keep=1)
        if painter is None:
            ratio = min(stage.ratio, sqrt(_MOST_PIXELS / width / height) / zoom)
            layout = Layout(width * zoom, height * zoom, two_floors, ratio, whole.turned)
            painter = HousePainter(stage.context, layout, self.viewport)
        self.painter = self._painters[key] = painter
        self.layout = painter.layout
        painter.forget_canvas()

    def reveal(self, spots: Sequence[str]) -> None:
        """Pans to the first of these that is a spot on the board."""
        spot = next(spot for spot in spots if spot in self.layout.centres)
        self.viewport.reveal(self.layout.centres[spot], 1.6 * self.layout.tile)

    def close_in(self, spot: str, two_floors: bool) -> None:
        """Zooms until one floor fills the stage, with that spot in the middle if it can be."""
        self.viewport.zoom = max(min(stage.width, stage.height) / (7.5 * self.layout.tile), 1)
        self.lay_out(two_floors)
        self.viewport.reveal(self.layout.centres[spot], max(stage.width, stage.height))

    def release(self, keep: int = 0) -> None:
        for key in list(self._painters)[: max(len(self._painters) - keep, 0)]:
            self._painters.pop(key).sprites.release()
