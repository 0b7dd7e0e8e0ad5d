"""How each event moves: from an event and its progress to the figures of one frame."""

from collections.abc import Callable
from math import pi, sin

from gloaming.core.state import Event, GameOver, Transition
from gloaming.house.rules import events
from gloaming.house.rules.geometry import QUARTERS, STAIRS
from gloaming.house.rules.state import House
from gloaming.web.boards.house.frame import DISK, Frame, Pawn, disk_art, inside
from gloaming.web.boards.house.layout import Layout, Point
from gloaming.web.boards.house.rooms import room_of
from gloaming.web.boards.house.spots import spot_of
from gloaming.web.canvas.figure import Figure
from gloaming.web.canvas.timeline import Timeline, ease

# By kind of event: how many seconds it takes, and its sound.
TIMING = {
    "slot": (0.25, "card"),
    "step": (0.28, "floorboard"),
    "passage": (0.45, "swap"),
    "swap": (0.45, "swap"),
    "fall": (0.6, "fall"),
    "turn": (0.38, "turn"),
    "tiles": (0.5, "slide"),
    "exit": (0.6, "door"),
    "stairs": (0.45, "door"),
    "pass": (0.32, None),
    "ghost": (0.7, "ghost"),
    "flee": (0.35, "hit"),
    "pick": (0.6, "disk"),
    "trade": (0.9, "disk"),
    "cancel": (0.9, "disk"),
    "hold": (0.9, "disk"),
    "switch": (1.2, "disk"),
    "over": (1.0, None),
}
_OWN_PACE = 0.5
ANGLES = {"right": pi / 2, "half": pi, "left": -pi / 2}


def kind_of(event: Event) -> str:
    through_a_wall = isinstance(event, events.Stepped) and event.card == "passage"
    return "passage" if through_a_wall else event.kind


def between(start: Point, end: Point, progress: float, bow: float = 0) -> Point:
    """On a line that bows out to its left by that part of its length."""
    dx, dy, out = end[0] - start[0], end[1] - start[1], bow * sin(pi * progress)
    return start[0] + dx * progress + dy * out, start[1] + dy * progress - dx * out


def _part(progress: float, start: float, end: float) -> float:
    return min(max((progress - start) / (end - start), 0), 1)


def _swell(progress: float, edge: float = 0.2) -> float:
    """Rises to 1, stays, and sinks back."""
    return ease(min(_part(progress, 0, edge), 1 - _part(progress, 1 - edge, 1)))


class Motion:
    def __init__(self, event: Event, before: House, after: House) -> None:
        self.event, self.before, self.after = event, before, after
        self.hand: Point = (0, 0)  # Where the seat keeps its disks, seen from the stage.
        self._ends: tuple[Frame, Frame] | None = None

    def ground(self) -> House:
        """What lies still meanwhile. Figures cover whatever it shows too early."""
        match self.event:
            case events.DisksSwitched(places=places):
                bare, tiles = self.before.copy(), self.before.tiles
                bare.tiles = tiles | {place: tiles[place]._replace(disk=None) for place in places}
                return bare
            case events.ExitMoved() | events.StairsMoved():
                return self.before
        return self.after

    def frame(self, layout: Layout, progress: float) -> Frame:
        if not self._ends or self._ends[0].layout is not layout:
            self._ends = Frame(layout, self.before), Frame(layout, self.after)
        frame, self._goal = self._ends[0].copy(), self._ends[1]

        def centre(place: str) -> Point:
            return layout.centres[spot_of(self.before, place)]

        match self.event:
            case events.Stepped(origin=origin, place=place, card="passage"):
                self._passage(frame, progress, between(centre(origin), centre(place), 0.5))
            case events.Stepped():
                self._step(frame, progress)
            case events.SwappedPlaces():
                self._walk(frame, ease(progress), bow=0.3)
            case events.Fell(origin=origin, place=place):
                self._fall(frame, progress, centre(origin if progress < 0.5 else place))
            case events.Passed(card=card):
                self._pass(frame, progress, card)
            case events.TileTurned(place=place, way=way):
                self._lift(frame, place, centre(place), progress, way)
            case events.TilesSwitched(places=places):
                self._tiles(frame, progress, places)
            case events.ExitMoved():
                frame.porch = 1 - _part(progress, 0, 0.1)
                frame.exit = between(frame.exit, self._goal.exit, ease(progress))
            case events.StairsMoved(row=row):
                goal = layout.centres[f"stairs {row}"]
                frame.stairs = between(centre(STAIRS), goal, ease(progress))
            case events.GhostShown(place=place):
                self._ghost(frame, progress, centre(place))
            case events.Fled(origin=origin):
                self._flee(frame, progress, centre(origin))
            case events.DiskPickedUp(place=place, disk=disk):
                self._pick(frame, progress, centre(place), disk)
            case events.DisksSwitched(places=places):
                self._switch(frame, progress, places)
            case events.CardsTraded() | events.CardCancelled() | events.TileHeld():
                self._present(frame, progress)
            case GameOver():
                self._over(frame, progress)
        return frame

    def _adjust(self, frame: Frame, **changes: float) -> None:
        seat = self.event.seat
        frame.pawns[seat] = frame.pawns[seat]._replace(**changes)  # type: ignore[arg-type]

    # Pawns

    def _walk(self, frame: Frame, progress: float, bow: float = 0) -> None:
        """Everyone goes to where they stand afterwards: bystanders make room."""
        for seat, (start, end) in enumerate(zip(frame.pawns, self._goal.pawns, strict=True)):
            if start != end:
                x, y = between((start.x, start.y), (end.x, end.y), progress, bow)
                frame.pawns[seat] = Pawn(
                    seat, x, y, start.size + (end.size - start.size) * progress
                )

    def _step(self, frame: Frame, progress: float) -> None:
        self._walk(frame, ease(progress))
        sway = sin(2 * pi * progress)
        self._adjust(frame, hop=abs(sway) * 0.1 * frame.layout.tile, angle=sway * 0.1)

    def _passage(self, frame: Frame, progress: float, wall: Point) -> None:
        self._walk(frame, ease(progress))
        thin = sin(pi * progress)
        self._adjust(frame, alpha=1 - 0.45 * thin)
        frame.under.append(Figure("portal", *wall, frame.layout.tile * thin, 1, progress * 4))

    def _fall(self, frame: Frame, progress: float, hole: Point) -> None:
        self._walk(frame, ease(_part(progress, 0.45, 0.55)))
        tile, depth = frame.layout.tile, ease(_part(abs(progress - 0.5), 0.38, 0.06))
        x, y = hole
        pawn = frame.pawns[self.event.seat]
        frame.under.append(Figure("hole", x, y, tile * 0.62 * _swell(progress * 2 % 1, 0.25)))
        self._adjust(
            frame,
            x=pawn.x + (x - pawn.x) * depth,
            y=pawn.y + (y - pawn.y) * depth,
            size=pawn.size * (1 - depth),
            angle=depth * 1.5,
            hop=tile * 0.3 * sin(pi * _part(progress, 0.7, 1)),
        )

    def _pass(self, frame: Frame, progress: float, card: str) -> None:
        self._adjust(frame, angle=0.2 * sin(4 * pi * progress) * (1 - progress))
        if card == "mirrors":
            pawn = frame.pawns[self.event.seat]
            reach = 0.5 * pawn.size * sin(pi * progress)
            frame.pawns += [pawn._replace(x=pawn.x + dx, alpha=0.45) for dx in (-reach, reach)]

    def _over(self, frame: Frame, progress: float) -> None:
        self._adjust(frame, hop=abs(sin(3 * pi * progress)) * 0.35 * frame.layout.tile)
        size = frame.layout.tile * (2 + 8 * progress)
        frame.over.append(Figure("glow", *frame.exit, size, sin(pi * progress)))

    # The house

    def _lift(self, frame: Frame, place: str, at: Point, progress: float, way: str = "") -> None:
        """A tile in the air, over the pit that it has left."""
        tile, width, room = self.before.tiles[place], frame.layout.tile, room_of(place)
        height, turned = _swell(progress), ease(_part(progress, 0.12, 0.88))
        size, whole = width * (1 + 0.16 * height), ANGLES.get(way, 0)
        angle = whole * turned
        frame.under += [
            Figure("pit", *frame.layout.centres[place], width, depth=-1),
            Figure("lifted", *at, size * 1.2, height, angle),
            Figure(("hallways", tile.doors, room, bool(tile.mark)), *at, size, 1, angle),
        ]
        if way:  # Its light and shadows change over as it turns.
            art = "hallways", tile.turned(QUARTERS[way]).doors, room, bool(tile.mark)
            frame.under.append(Figure(art, *at, size, turned, angle - whole))
        if tile.trapdoor or tile.mark or tile.disk:
            frame.under.append(Figure(("fittings", tile._replace(doors="")), *at, size))

    def _tiles(self, frame: Frame, progress: float, places: tuple[str, str]) -> None:
        centres, done = frame.layout.centres, ease(_part(progress, 0.12, 0.88))
        for here, there in (places, places[::-1]):
            self._lift(frame, here, between(centres[here], centres[there], done, 0.42), progress)

    # Ghosts and disks

    def _ghost(self, frame: Frame, progress: float, tile_at: Point) -> None:
        """It peeps, springs out so that the pawn jumps, and then has to laugh."""
        layout, (x, y) = frame.layout, tile_at
        peep, spring = ease(_part(progress, 0, 0.12)), _part(progress, 0.2, 0.42)
        laugh, back = _part(progress, 0.55, 0.62), ease(_part(progress, 0.88, 1))
        out = (ease(spring) + 0.35 * sin(pi * spring)) * (1 - back)
        small, large = (
            layout.tile * (0.7 * peep + 0.4 * back),
            min(max(layout.tile * 2.4, 120), 180),
        )
        size = small + (large - small) * out
        x, y = inside(layout, x, y - large * 0.7 * out, size)
        angle = 0.16 * sin(9 * pi * progress) * laugh * (1 - back)
        frame.over += [
            Figure("ghost", x, y, size, float(progress < 0.7), angle),
            Figure("ghost-laughing", x, y, size, laugh, angle),
        ]
        jump = sin(pi * _part(progress, 0.26, 0.66))
        self._adjust(frame, angle=0.3 * jump * sin(7 * pi * progress), hop=0.7 * jump * layout.tile)

    def _flee(self, frame: Frame, progress: float, tile_at: Point) -> None:
        tile = frame.layout.tile
        self._step(frame, _part(progress, 0, 0.6))
        x, y = tile_at
        fading = 1 - progress**2
        frame.over.append(Figure("ghost-laughing", x, y - tile * progress, tile * 1.1, fading))

    def _pick(self, frame: Frame, progress: float, tile_at: Point, disk: str | None) -> None:
        tile = frame.layout.tile
        (x, y), up, away = tile_at, ease(_part(progress, 0, 0.3)), _part(progress, 0.6, 1)
        size = tile * DISK + (max(tile, 56) - tile * DISK) * up
        x, y = between(inside(frame.layout, x, y - tile * up, size), self.hand, away**2)
        for art, is_up in (("disk-back", up <= 0.5), (disk_art(disk), up > 0.5)):
            frame.over.append(Figure(art, x, y, size * (1 - away / 2), is_up * (1 - away**4)))

    def _present(self, frame: Frame, progress: float) -> None:
        """A played disk comes from its hand, for all to see."""
        (left, top, width, height), arrived = frame.layout.house, ease(_part(progress, 0, 0.25))
        x, y = between(self.hand, (left + width / 2, top + height / 2), arrived)
        size = min(width, height) * 0.4 * (0.2 + 0.8 * arrived)
        alpha = 1 - _part(progress, 0.85, 1)
        frame.over.append(Figure("glow", x, y, size * 2.4, alpha))
        frame.over.append(Figure(f"disk-{self.event.kind}", x, y, size, alpha))

    def _switch(self, frame: Frame, progress: float, places: tuple[str, str]) -> None:
        tiles, layout, done = self.before.tiles, frame.layout, ease(_part(progress, 0.5, 1))
        size = layout.tile * (DISK + 0.4 * sin(pi * done))
        for here, there in (places, places[::-1]):
            x, y = between(layout.centres[here], layout.centres[there], done, bow=0.15)
            frame.over.append(Figure(disk_art(tiles[here].disk), x, y, size))
        self._present(frame, _part(progress, 0, 0.55))


class Animation:
    """The motion that is on the timeline at this instant, if any."""

    def __init__(self, timeline: Timeline, sound: Callable[[str], object]) -> None:
        self._timeline, self._sound = timeline, sound
        self.motion: Motion | None = None
        self.progress = self.seconds = 0.0
        self.is_chosen = False

    def act(self, transition: Transition[House], chosen: bool) -> Motion:
        """What a person here has `chosen` is no news, and is quicker."""
        self.motion, self.progress, self.is_chosen = Motion(*transition), 0, chosen
        seconds, noise = TIMING.get(kind_of(transition.event), (0, None))
        if noise:
            self._sound(noise)
        self.seconds = self._timeline.add(seconds * (_OWN_PACE if chosen else 1), self._advance)
        return self.motion

    def _advance(self, progress: float) -> None:
        self.progress = progress
