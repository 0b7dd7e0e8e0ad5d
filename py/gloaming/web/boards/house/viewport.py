"""Which part of the house is on the stage: a pinch zooms it, and a drag pans it."""

from gloaming.web.boards.house.layout import Point

_MOST_ZOOM = 2.5
_ROOMY_TILE = 110  # Pixels. No zoom goes beyond this.


class Viewport:
    """It maps from a layout that is `painted` times as large as the stage."""

    def __init__(self) -> None:
        self.zoom = self.painted = self._most = 1.0
        self.left = self.top = self._width = self._height = 0.0

    def fit(self, width: float, height: float, tile: float) -> None:
        """For a stage of that size, whose tiles are `tile` wide without zoom."""
        self._width, self._height = width, height
        self._most = min(max(_ROOMY_TILE / tile, 1), _MOST_ZOOM)
        self.zoom = self.painted = min(self.zoom, self._most)
        self.pan(0, 0)

    @property
    def scale(self) -> float:
        return self.zoom / self.painted

    def to_stage(self, point: Point) -> Point:
        return point[0] * self.scale - self.left, point[1] * self.scale - self.top

    def to_layout(self, point: Point) -> Point:
        return (point[0] + self.left) / self.scale, (point[1] + self.top) / self.scale

    def pan(self, dx: float, dy: float) -> None:
        self.left = min(max(self.left - dx, 0), self._width * (self.zoom - 1))
        self.top = min(max(self.top - dy, 0), self._height * (self.zoom - 1))

    def pinch(self, centre: Point, factor: float) -> None:
        """What is under `centre` stays there."""
        held = self.to_layout(centre)
        self.zoom = min(max(self.zoom * factor, 1), self._most)
        x, y = self.to_stage(held)
        self.pan(centre[0] - x, centre[1] - y)

    def reveal(self, point: Point, margin: float) -> None:
        """Pans no further than it takes to show `margin` round a point of the layout."""
        (x, y), margin = self.to_stage(point), min(margin, self._width / 2, self._height / 2)
        dx = min(max(x, margin), self._width - margin) - x
        self.pan(dx, min(max(y, margin), self._height - margin) - y)
