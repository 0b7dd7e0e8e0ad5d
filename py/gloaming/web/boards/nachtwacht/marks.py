"""What a choice adds to the board: lights on squares, the path, and signs that float above them."""

from collections.abc import Mapping
from itertools import pairwise
from math import cos, sin, tau
from typing import NamedTuple

from gloaming.nachtwacht.rules import events
from gloaming.nachtwacht.rules.state import Nachtwacht
from gloaming.nachtwacht.text import narration
from gloaming.session.scene import Scene
from gloaming.web.boards.nachtwacht.animation import Piece
from gloaming.web.boards.nachtwacht.choice import Choice
from gloaming.web.boards.nachtwacht.geometry import Point, edge_towards, heading, middle
from gloaming.web.boards.nachtwacht.wording import Percentages

_STARRED = 3  # The eye should go to the best few first.
_FEW = 16  # Squares. So many can be lit brightly without crowding the captures.


class Sign(NamedTuple):
    kind: str  # step, prize, tick or pin.
    square: str
    text: str
    offset: Point | None = None  # From the piece on that square, in the piece's width.


class Marks:
    def __init__(self) -> None:
        # By face and then by style, an SVG path in the face's own coordinates.
        self.shapes: dict[str, dict[str, str]] = {}
        self.signs: list[Sign] = []
        self.starred: set[str] = set()
        self.jumps: list[tuple[str, str]] = []
        self.ghost: Piece | None = None  # The piece, where it would end up.
        self.drowsy: str | None = None  # The face that would fall asleep.

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Marks) and vars(other) == vars(self)

    def add(self, face: str, style: str, shape: str) -> None:
        shapes = self.shapes.setdefault(face, {})
        shapes[style] = shapes.get(style, "") + shape


def marks_of(
    scene: Scene[Nachtwacht], choice: Choice, pointed: str | None, odds: Mapping[str, Percentages]
) -> Marks:
    """`pointed` is the key under the mouse, or with the focus."""
    marks = Marks()
    keys = choice.options()
    previewed = pointed if pointed in keys else choice.armed
    _mark_recent(marks, scene)
    if scene.chooser is not None and (own := scene.view.heroes[scene.chooser]):
        marks.signs.append(Sign("pin", own, "", (0, -0.62)))
    if choice.armed:
        marks.signs.append(Sign("tick", choice.armed, ""))
    if choice.task == "tilt":
        _light_faces(marks, keys, scene.view.down, scene.view.cube.size)
        marks.drowsy = previewed
        return marks
    prizes = choice.prizes()
    for key in keys:
        if choice.picks_a_piece:  # It hides most of its square.
            marks.add(key[0], "halo", disc(middle(key), 0.58))
            continue
        if key in prizes:
            marks.add(key[0], "prize", tile(key))
        elif choice.task in ("start", "home", "place"):  # These keep their own picture.
            marks.add(key[0], "frame", tile(key))
        elif choice.task != "portal":
            marks.add(key[0], "lit", tile(key))
            if len(keys) <= _FEW:
                marks.add(key[0], "bright", tile(key))
        if key in odds:
            _mark_odds(marks, key, odds[key])
        elif key not in prizes:
            marks.add(key[0], "dot", disc(middle(key), 0.13))
    # A monster hides most of its square, and with Odds on a star would hide the rest.
    best = sorted(prizes, key=lambda key: -prizes[key])[:_STARRED]
    marks.starred = set() if odds else set(best)
    for key, score in prizes.items():  # Above the piece, so that its face and number show.
        marks.signs.insert(0, Sign("prize", key, f"+{score}" if score else "!", (-0.3, -0.6)))
    for key in filter(
        None, (choice.origin, previewed, pointed if pointed in choice.pieces else None)
    ):
        marks.add(key[0], "ring", disc(middle(key), 0.58) if key in choice.pieces else tile(key))
    if previewed and not choice.picks_a_piece:
        _trace(marks, scene, choice.way_to(previewed))
        if previewed not in prizes:
            marks.ghost = _ghost(scene, choice, previewed)
    return marks


def _mark_odds(marks: Marks, square: str, odds: Percentages) -> None:
    """Two dials, one inside the other, each as full as its chance. Neither hides the other."""
    centre, (capture, home) = middle(square), odds
    for style, radius, chance in (("risk", 0.33, home), ("chance", 0.2, capture)):
        marks.add(square[0], f"{style}-dial", disc(centre, radius + 0.02))
        if chance:
            marks.add(square[0], style, sector(centre, radius, chance / 100))


def _mark_recent(marks: Marks, scene: Scene[Nachtwacht]) -> None:
    """Where things have just gone from and to."""
    for event, _before, _after in scene.recent:
        match event:
            case events.HeroWalked(path=path) | events.MonsterWalked(path=path):
                squares = path()
                _trail(marks, scene, squares, "past")
            case events.PortalMoved():
                squares = [event.origin, event.square]
            case events.Started() | events.Placed() | events.WentHome():
                squares = [event.square]
            case _:
                continue
        for square in {squares[0], squares[-1]}:
            x, y = middle(square)
            marks.add(square[0], "last", f"M{x - 0.5} {y - 0.5}h1v1h-1z")


def _light_faces(marks: Marks, faces: list[str], down: str, size: int) -> None:
    """Each gets a frame, and an arrow to the edge that it would tip over."""
    for face in faces:
        marks.add(face, "frame", rounded(0.08, 0.08, size - 0.16, 0.15))
        dx, dy = edge_towards(face, down)
        arrow = ((-3, 26), (3, 26), (3, 34), (9, 34), (0, 45), (-9, 34), (-3, 34))
        corners = [(50 + dx * on - dy * off, 50 + dy * on + dx * off) for off, on in arrow]
        points = " ".join(f"{x * size / 100:.2f} {y * size / 100:.2f}" for x, y in corners)
        marks.add(face, "dot", f"M{points}Z")


def _trail(marks: Marks, scene: Scene[Nachtwacht], path: list[str], style: str) -> None:
    for here, there in pairwise(path):
        # In two halves, since a step over an edge lies on two faces.
        halves = ((here, there), (there, here)) if there in scene.view.cube.neighbours[here] else ()
        for square, other in halves:
            (x, y), (dx, dy) = middle(square), heading(square, other)
            marks.add(square[0], style, f"M{x} {y}l{dx / 2} {dy / 2}")


def _trace(marks: Marks, scene: Scene[Nachtwacht], path: list[str]) -> None:
    _trail(marks, scene, path, "trail")
    steps: list[str] = []
    for here, there in pairwise(path):
        if there in scene.view.cube.neighbours[here]:
            steps.append(there)
        else:
            marks.jumps.append((here, there))
            marks.add(there[0], "ring", disc(middle(there), 0.46))
    numbers = {square: count for count, square in enumerate(steps[:-1], 1)}
    marks.signs += [
        Sign("step", square, str(count))
        for square, count in numbers.items()
        if square not in (path[0], path[-1])
    ]


def _ghost(scene: Scene[Nachtwacht], choice: Choice, square: str) -> Piece:
    view, held = scene.view, choice.held or ""
    if choice.task == "portal":
        return Piece("portal", square, alpha=0.85, scale=0.8, rise=-0.15)
    if held:
        score = view.monsters.get(held) or int(held)
        return Piece(narration.monster_art(view, score), square, alpha=0.7)
    return Piece(narration.avatar(view, view.to_move), square, alpha=0.7)


def tile(square: str) -> str:
    x, y = middle(square)
    return rounded(x - 0.39, y - 0.39, 0.78, 0.18)


def rounded(left: float, top: float, side: float, radius: float) -> str:
    line, arc = f"{side - 2 * radius:.2f}", f"a{radius} {radius} 0 0 1 "
    return (
        f"M{left + radius:.2f} {top:.2f}h{line}{arc}{radius} {radius}v{line}{arc}-{radius} {radius}"
        f"h-{line}{arc}-{radius} -{radius}v-{line}{arc}{radius} -{radius}z"
    )


def disc(centre: Point, radius: float) -> str:
    arc = f"a{radius} {radius} 0 0 1 "
    return f"M{centre[0] - radius:.2f} {centre[1]}{arc}{2 * radius} 0{arc}-{2 * radius} 0z"


def sector(centre: Point, radius: float, share: float) -> str:
    if share == 1:
        return disc(centre, radius)
    x, y = radius * sin(tau * share), radius * (1 - cos(tau * share))
    arc = f"a{radius} {radius} 0 {int(share > 0.5)} 1 {x:.3f} {y:.3f}"
    return f"M{centre[0]} {centre[1]}v-{radius}{arc}z"
