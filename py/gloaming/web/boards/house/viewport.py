"""Which part of the house is on the stage: a pinch zooms it, and a drag pans it."""

from gloaming.web.boards.house.layout import ROOF, Layout, Point

_MOST_ZOOM = 2.5
_ROOMY_TILE = 110  # Pixels. No zoom goes beyond this.


class Viewport:
    """It maps from the picture of the house, at whatever size that was painted, to the stage."""

    def __init__(self) -> None:
        self.zoom = self._most = self._unit = 1.0
        self.left = self.top = self._width = self._height = 0.0
        self._home = (0.0, 0.0)
        self.inset = 0.0  # The strip at the stage's left in which the seats stand.

    def limit(self, tile: float) -> None:
        """For a stage on which tiles are that wide without zoom."""
        self._most = min(max(_ROOMY_TILE / tile, 1), _MOST_ZOOM)
        self.zoom = min(self.zoom, self._most)

    def fit(self, width: float, height: float, layout: Layout, tile: float) -> None:
        """Centres the house, with as much of its roof as there is room for."""
        self._width, self._height, self._unit = width, height, tile / layout.tile
        left, top, across, down = (length * self._unit for length in layout.house)
        roof = min(height - down, ROOF * tile)
        self._home = (width - across) / 2 - left, (height - down + roof) / 2 - top
        self.pan(0, 0)

    @property
    def scale(self) -> float:
        return self.zoom * self._unit

    def to_stage(self, point: Point) -> Point:
        (x, y), scale, zoom = self._home, self.scale, self.zoom
        left = self.inset - self.left
        return point[0] * scale + x * zoom + left, point[1] * scale + y * zoom - self.top

    def to_layout(self, point: Point) -> Point:
        x, y = self.to_stage((0, 0))
        return (point[0] - x) / self.scale, (point[1] - y) / self.scale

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
        x, y = self.to_stage(point)
        across, down = min(margin, self._width / 2), min(margin, self._height / 2)
        dx = self.inset + min(max(x - self.inset, across), self._width - across) - x
        self.pan(dx, min(max(y, down), self._height - down) - y)
