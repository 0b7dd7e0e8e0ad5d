"""The cube and the net on the stage: which of them shows where, and what has to be done again."""

from gloaming.nachtwacht.rules.edition import Edition
from gloaming.nachtwacht.rules.geometry import FACES
from gloaming.web.boards.nachtwacht.animation import Animation
from gloaming.web.boards.nachtwacht.camera import Camera
from gloaming.web.boards.nachtwacht.figures import Figures, cell_of
from gloaming.web.boards.nachtwacht.geometry import (
    Box,
    Point,
    View,
    cube_view,
    net_view,
    split,
    table_pane,
)
from gloaming.web.boards.nachtwacht.marks import Marks
from gloaming.web.boards.nachtwacht.paint import pictures
from gloaming.web.boards.nachtwacht.paint.faces import Faces
from gloaming.web.boards.nachtwacht.paint.sheets import Sheets, Table
from gloaming.web.canvas.layer import Layer
from gloaming.web.canvas.stage import stage


class _Shown:
    """The cube or the net, with its pictures. They are kept through a small change of size."""

    def __init__(self, view: View, edition: Edition) -> None:
        self.view, self.faces = view, Faces(edition, cell_of(view))
        self.layer = Layer(stage.foreground, pictures.figure)
        self.table = Table(view) if view.solid else None
        self.sheets = Sheets(view, self.faces)
        self.figured: object = None  # What the layer was last told.

    def release(self) -> None:
        for part in (self.faces, self.layer, self.sheets, self.table):
            if part:
                part.release()


class Display:
    def __init__(self, camera: Camera, animation: Animation) -> None:
        self._camera, self._animation = camera, animation
        self.unfolded = False  # Where there is room for only one, it is the net.
        self._shown: dict[bool, _Shown] = {}  # By whether it is solid.
        self._pose: object = None
        self._clip: object = None
        self._marks = Marks()

    def lay_out(self, edition: Edition) -> None:
        """For the stage as it is now."""
        whole = Box(0, 0, max(1, stage.width), max(1, stage.height))
        boxes = split(whole.width, whole.height)
        self.alone = None if boxes else "net" if self.unfolded else "cube"
        cube_box, net_box = boxes or (whole, whole)
        views = [net_view(net_box, edition.size)] * (self.alone != "cube")
        views += [cube_view(cube_box, edition.size, self._camera)] * (self.alone != "net")
        old, self._shown, self._pose = self._shown, {}, None
        for view in views:
            fits = view.solid in old and old[view.solid].faces.serves(cell_of(view))
            shown = self._shown[view.solid] = old.pop(view.solid) if fits else _Shown(view, edition)
            shown.view, shown.figured = view, None
            shown.sheets.lay(view, self._camera.down)
        for shown in old.values():
            shown.release()

    def release(self) -> None:
        while self._shown:
            self._shown.popitem()[1].release()

    @property
    def views(self) -> list[View]:
        return [shown.view for shown in self._shown.values()]

    def view_at(self, point: Point) -> View:
        return next((view for view in self.views if view.box.holds(point)), self.views[0])

    def paint(self, marks: Marks, is_acting: bool) -> bool:
        """True if a face had to be painted anew."""
        camera, animation, has_painted = self._camera, self._animation, False
        turns, self._pose = self._pose != camera.attitude, camera.attitude
        begins, self._clip = self._clip is not animation.clip, animation.clip
        is_new, self._marks = marks != self._marks, marks
        # A move's first frame waits for no face. A later one, or new marks, wait for one at most.
        most = 0 if is_acting and begins else 1 if is_acting or is_new else len(FACES)
        for shown in self._shown.values():
            if turns and shown.table:
                shown.view = cube_view(shown.view.box, shown.view.size, camera)
                shown.table.lay(shown.view, table_pane(shown.view.box, camera))
                shown.sheets.lay(shown.view, camera.down)
            self._place_figures(shown, marks, turns and shown.view.solid)
            in_sight = [face for face in FACES if shown.view.shows(face)]
            limit = most if shown.faces.is_whole else len(FACES)
            has_painted |= shown.faces.update(in_sight, animation, marks, camera.down, limit)
        return has_painted

    def prepare(self, marks: Marks) -> bool:
        """Paints a hidden face, so that turning to it does not stutter. False if none needs it."""
        cube = self._shown.get(True)
        return bool(cube and cube.faces.update(FACES, self._animation, marks, self._camera.down, 1))

    def _place_figures(self, shown: _Shown, marks: Marks, turns: bool) -> None:
        """While the cube turns, every frame places them. Otherwise the browser moves them."""
        animation, down = self._animation, self._camera.down
        clip, progress = animation.clip, animation.progress
        wanted = (marks, {**animation.standing}, clip, down, stage.timeline.still and progress)
        if wanted == shown.figured and not turns:
            return
        figures = Figures(shown.view, marks, down)
        still = figures.still(animation.standing.values())
        if clip and not turns:
            shown.layer.play(lambda t: figures.moving(clip(t)), progress, animation.seconds, still)
        else:
            shown.layer.show(still + figures.moving(animation.moving))
        shown.figured = None if clip and turns else wanted
