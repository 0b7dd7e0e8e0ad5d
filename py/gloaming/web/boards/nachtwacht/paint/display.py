"""The cube and the net on the stage: which of them shows where, and which needs painting."""

from collections.abc import Collection

from gloaming.nachtwacht.rules.edition import Edition
from gloaming.web.boards.nachtwacht.animation import Animation
from gloaming.web.boards.nachtwacht.camera import Camera
from gloaming.web.boards.nachtwacht.geometry import Box, Point, View, cube_view, net_view, split
from gloaming.web.boards.nachtwacht.marks import Marks
from gloaming.web.boards.nachtwacht.paint.faces import Faces
from gloaming.web.boards.nachtwacht.paint.painter import Brush, cell_of
from gloaming.web.canvas.stage import stage


class Display:
    def __init__(self, camera: Camera, animation: Animation) -> None:
        self._camera, self._animation = camera, animation
        self.unfolded = False  # Where there is room for only one, it is the net.
        self._brushes: dict[bool, Brush] = {}
        self._faces: dict[bool, Faces] = {}

    def lay_out(self, edition: Edition) -> None:
        """For the stage as it is now."""
        self._size, camera = edition.size, self._camera
        whole = Box(0, 0, max(1, stage.width), max(1, stage.height))
        boxes = split(whole.width, whole.height)
        self.alone = None if boxes else "net" if self.unfolded else "cube"
        cube_box, net_box = boxes or (whole, whole)
        self.cube = None if self.alone == "net" else cube_view(cube_box, self._size, camera)
        self.net = None if self.alone == "cube" else net_view(net_box, self._size)
        stage.backdrop.replaceChildren()
        # The faces are dear to paint, so they are kept through a small change of size.
        self.release(keep=[view.solid for view in self.views if self._fits(view)])
        for view in self.views:
            faces = self._faces.get(view.solid) or Faces(edition, cell_of(view))
            self._faces[view.solid] = faces
            self._brushes[view.solid] = Brush(view, faces, camera, self._animation)
        self._on_net: object = None

    def _fits(self, view: View) -> bool:
        return view.solid in self._faces and self._faces[view.solid].serves(cell_of(view))

    def release(self, keep: Collection[bool] = ()) -> None:
        for brush in self._brushes.values():
            brush.sprites.release()
        self._brushes = {}
        for solid in self._faces.keys() - keep:
            self._faces.pop(solid).sprites.release()

    @property
    def views(self) -> list[View]:
        return [view for view in (self.net, self.cube) if view]

    def view_at(self, point: Point) -> View:
        return next((view for view in self.views if view.box.holds(point)), self.views[0])

    def follow_camera(self) -> None:
        if self.cube:
            self.cube = cube_view(self.cube.box, self._size, self._camera)

    def prepare(self, marks: Marks) -> bool:
        """A little work ahead of time; False when there is none left."""
        return self.cube is not None and self._brushes[True].prepare(marks)

    def paint(self, marks: Marks) -> None:
        self.follow_camera()
        if self.cube:
            self._brushes[True].paint(self.cube, marks)
        animation = self._animation
        pieces = (
            {**animation.standing},
            animation.moving,
            {**animation.portals},
            self._camera.down,
        )
        if self.net and self._on_net != (marks, pieces):  # Spinning the cube leaves the net alone.
            self._on_net = (marks, pieces)
            self._brushes[False].paint(self.net, marks)
