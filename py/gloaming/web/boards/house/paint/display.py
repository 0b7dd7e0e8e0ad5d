"""The house on the stage. From the back: the scenery, the floor's figures, marks, and the pawns.

Only the marks are on the stage's canvas. The rest is elements, which a pan or a pinch just moves.
"""

from collections.abc import Sequence
from functools import cache
from math import floor, sqrt

import js

from gloaming.house.rules.state import House
from gloaming.web.boards.house.frame import Frame
from gloaming.web.boards.house.layout import Layout, fit
from gloaming.web.boards.house.motion import Animation
from gloaming.web.boards.house.paint.pictures import Pictures
from gloaming.web.boards.house.paint.scenery import Scenery
from gloaming.web.boards.house.viewport import Viewport
from gloaming.web.browser import dom
from gloaming.web.canvas.layer import Layer
from gloaming.web.canvas.stage import stage

_MOST_PIXELS = 3_000_000  # Of the scenery, however far it is zoomed in.


class Display:
    layout: Layout
    scenery: Scenery

    def __init__(self) -> None:
        self.viewport = Viewport()
        self._painted_for: tuple[float, ...] = ()
        self._layers: list[Layer] = []
        self._placed: object = None
        self._ground: House | None = None  # Still to be painted.
        self._showing: object = None

    def lay_out(self, two_floors: bool) -> None:
        """When the stage loses some height, the same picture is shown smaller."""
        padding = js.getComputedStyle(stage.canvas.parentNode).scrollPaddingLeft
        self.viewport.inset = float(padding.removesuffix("px").replace("auto", "0"))
        width, height = max(stage.width - self.viewport.inset, 1), max(stage.height, 1)
        was_turned = bool(self.layout.quarters) if self._painted_for[:1] == (width,) else None
        tile, turned = fit(width, height, two_floors, was_turned)
        tile = max(floor(tile * stage.ratio) / stage.ratio, 1)
        wanted = (width, turned, stage.generation)
        self.viewport.limit(tile)
        zoom = self.viewport.zoom
        if wanted != self._painted_for or not 0.7 < tile * zoom / self.layout.tile < 1.02:
            self.release()
            self._painted_for = wanted
            ratio = min(stage.ratio, sqrt(_MOST_PIXELS / (120 if two_floors else 80)) / tile / zoom)
            self._paint(Layout(tile * zoom, turned, two_floors, ratio))
        self.viewport.fit(width, height, self.layout, tile)
        self._showing = None

    def _paint(self, layout: Layout) -> None:
        self.layout, self._pictures = layout, Pictures(layout)
        self.scenery = Scenery(self._pictures)
        self._layers = [
            Layer(at, self._pictures.paint) for at in (stage.backdrop, stage.foreground)
        ]
        self._layers[0].element.append(self.scenery.canvas)
        self._placed = None

    def _follow_viewport(self) -> None:
        viewport = self.viewport
        if self._placed != vars(viewport):
            self._placed = {**vars(viewport)}
            for layer in self._layers:
                layer.element.style.transform = "translate({1}px,{2}px) scale({0})".format(
                    *self._placing()
                )

    def _placing(self) -> tuple[float, float, float]:
        x, y = (round(at * stage.ratio) / stage.ratio for at in self.viewport.to_stage((0, 0)))
        return self.viewport.scale, x, y

    def needs(self, picture: object) -> bool:
        """False if the stage shows that already. Otherwise the caller is about to paint it."""
        was, self._showing = self._showing, (picture, {**vars(self.viewport)})
        return was != self._showing

    def pen(self) -> dom.Element:
        """The stage's canvas, blank, in the picture's own pixels."""
        return stage.pen(*self._placing())

    def show(self, frame: Frame) -> None:
        self._follow_viewport()
        self._layers[0].show(frame.on_the_floor())
        self._layers[1].show(frame.upright())

    def act(self, animation: Animation) -> None:
        """Hands a motion to the browser, once."""
        motion, progress, seconds = animation.motion, animation.progress, animation.seconds
        self._follow_viewport()
        if not motion:
            return
        was, self._showing = self._showing, motion
        if begins := was is not motion:
            frame = cache(lambda at: motion.frame(self.layout, at))
            self._layers[0].play(lambda at: frame(at).on_the_floor(), progress, seconds)
            self._layers[1].play(lambda at: frame(at).upright(), progress, seconds)
            self._ground = motion.ground()
            stage.wipe()
        # After a tap the motion starts first, and the scenery follows in the next frame.
        if self._ground and not (begins and animation.is_chosen and was):
            self.scenery.show(self._ground)
            self._ground = None

    def reveal(self, spots: Sequence[str]) -> None:
        """Pans to the first of these that is a spot on the board."""
        spot = next(spot for spot in spots if spot in self.layout.centres)
        self.viewport.reveal(self.layout.centres[spot], 1.6 * self.tile)

    @property
    def tile(self) -> float:
        """As wide as it is on the stage."""
        return self.layout.tile * self.viewport.scale

    def close_in(self, spot: str, two_floors: bool) -> None:
        """Zooms until one floor fills the stage, with that spot in the middle if it can be."""
        self.viewport.zoom = max(min(stage.width, stage.height) / (7.5 * self.tile), 1)
        self.lay_out(two_floors)
        self.viewport.reveal(self.layout.centres[spot], max(stage.width, stage.height))

    def release(self) -> None:
        if self._layers:
            self._pictures.release()
        while self._layers:
            self._layers.pop().release()
