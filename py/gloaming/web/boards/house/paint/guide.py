"""Paints the house at rest, with all that guides the person in front of it."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from gloaming.core.state import ONLOOKER, Transition
from gloaming.house.rules.events import DiskPickedUp, Fell, Fled, Stepped, SwappedPlaces
from gloaming.house.rules.geometry import EXIT
from gloaming.house.rules.state import House
from gloaming.session.scene import Scene
from gloaming.web.boards.house.choice import Choice
from gloaming.web.boards.house.frame import Frame, Pawn, inside, stairs
from gloaming.web.boards.house.paint.display import Display
from gloaming.web.boards.house.paint.marks import Marks
from gloaming.web.boards.house.spots import (
    changed_spots,
    is_bare,
    place_of,
    spot_of,
)
from gloaming.web.canvas.figure import Figure
from gloaming.web.canvas.palette import BLUE

_MOST_MARKED = 7  # Events. With many seats, more would only confuse.
_WENT = (Stepped, Fell, SwappedPlaces, Fled)


class Aids(NamedTuple):
    seat: int
    steps: dict[str, int]  # To each place within reach.
    route: list[str]
    walls: list[tuple[str, str]]

    @property
    def distance(self) -> tuple[int, int, int]:
        return self.seat, len(self.route) - 1, len(self.walls)


def aids_for(scene: Scene[House]) -> Aids | None:
    """For the pawn of the chooser, else of the viewer, else of the actor."""
    state = scene.view
    if not scene.aids or state.winners:
        return None
    from gloaming.house.bot.routes import (
        reachable,
        way_out,  # Most games start without.
    )

    seat = next(s for s in (scene.chooser, scene.viewer, state.actor) if s not in (None, ONLOOKER))
    route = way_out(state, seat).places
    walls = [step for step in pairwise(route) if step[1] not in state.walkable(step[0], seat)]
    return Aids(seat, reachable(state, seat), route, walls)


def _played_ahead(house: House, action: str | None) -> list[Transition[House]]:
    """By the rules, as if nobody played a disk. A disk itself may not have its turn yet."""
    if not action or action.startswith("disk"):
        return []
    quiet = house.copy()
    quiet.hands = [()] * house.players
    ahead = quiet.trace(action)
    if isinstance(ahead[-1].event, DiskPickedUp):  # The finder is asked before the tile turns.
        quiet.apply(action)
        ahead += quiet.trace("pass")
    return ahead


class Guide:
    def __init__(self, scene: Scene[House], choice: Choice) -> None:
        self.scene, self.house, self.choice = scene, scene.view, choice
        self.aids = aids_for(scene)
        self.trail: list[str] = []  # Where the plan would lead.
        self.pointed: str | None = None  # The key under the mouse, or with the focus.

    def paint(self, display: Display) -> None:
        house, choice, layout = self.house, self.choice, display.layout
        if not display.needs((self, choice.path, choice.armed, self.pointed, self.trail)):
            return
        marks, centres, actor = Marks(display.pen(), layout), layout.centres, house.actor
        key = self.pointed if choice.action(self.pointed) else choice.armed or self.pointed
        action = choice.action(key)
        ahead = _played_ahead(house, action)
        event = ahead[0].event if ahead else None
        preview = house
        for _event, _before, after in filter(lambda t: changed_spots(t.event), ahead):
            preview = after.copy()
            preview.pawns = house.pawns
        frame = Frame(layout, preview)
        spots = [option for option in choice.options() if option in centres]
        is_a_step = any(action.startswith("step") for action in self.scene.actions)
        picked = [spot for spot in (*choice.path, key) if spot in centres]

        display.scenery.light_only(self.aids.steps if self.aids else None)
        display.scenery.show(preview)
        if not choice.armed:
            self._paint_recent(marks)
        self._paint_aids(marks)
        marks.lights(spots)
        for spot in spots:
            if " " in spot and place_of(house, spot) is None and spot != key:
                self._paint_berth(frame, spot)
            elif (
                spot != key
                and (choice.action(spot) or "").startswith("step")
                and is_bare(house, spot)
            ):
                marks.chevron(spot_of(house, house.pawns[actor]), spot)
        for spot in picked:
            marks.frame(spot)
        if len(self.trail) > 1:
            marks.trail([spot_of(house, place) for place in self.trail], actor)
            self._add_phantom(frame, self.trail[-1])
        marks.spotlight(frame.pawns[actor if self.scene.chooser is None else self.scene.chooser])
        if self.aids:
            marks.counts({spot_of(house, place): n for place, n in self.aids.steps.items()})
        if isinstance(event, Stepped | Fell):
            self._add_phantom(frame, event.place)
        elif isinstance(event, SwappedPlaces):
            marks.exchange(spot_of(house, event.origin), spot_of(house, event.place))
        elif action and action.startswith(("tiles", "disk switch")):
            marks.exchange(*action.split()[-2:])
        self._paint_moment(frame, marks)
        self._paint_hint(frame, marks)
        # With few pawns, the lights of a step say well enough which is yours.
        if self.scene.chooser is not None and not (is_a_step and house.players < 4):
            pawn, size = frame.pawns[self.scene.chooser], max(0.36 * layout.tile, 18)
            above = inside(layout, pawn.x, pawn.y - 0.94 * pawn.size - size / 3, size)
            frame.over.insert(0, Figure("pin", *above, size))
        display.show(frame)

    def _add_phantom(self, frame: Frame, place: str) -> None:
        [stance] = frame.layout.stances([spot_of(self.house, place)])
        frame.pawns.append(Pawn(self.house.actor, *stance, alpha=0.72))

    def _paint_recent(self, marks: Marks) -> None:
        seen = [
            t for t in self.scene.recent if changed_spots(t.event) or isinstance(t.event, _WENT)
        ]
        for event, before, _after in seen[-_MOST_MARKED:]:
            for spot in changed_spots(event):
                marks.changed(spot)
            if isinstance(event, _WENT):
                marks.went(spot_of(before, event.origin), spot_of(before, event.place), event.seat)

    def _paint_moment(self, frame: Frame, marks: Marks) -> None:
        """What the table is waiting on: the Ghost that is out, or the tile that would turn."""
        moment, tile = self.house.moment, frame.layout.tile
        if moment in ("ghost", "mark"):
            place = self.house.pawns[self.house.actor]
            x, y = frame.layout.centres[place]
            art = "ghost" if moment == "ghost" else f"mark-{self.house.tiles[place].mark}"
            size = tile * (1 if art == "ghost" else 0.6)
            marks.frame(place)
            frame.over.append(
                Figure(art, *inside(frame.layout, x + tile / 2, y - tile / 2, size), size)
            )

    def _paint_aids(self, marks: Marks) -> None:
        if self.aids:
            spot = partial(spot_of, self.house)
            walls = [(spot(one), spot(other)) for one, other in self.aids.walls]
            marks.route([spot(place) for place in self.aids.route], walls)

    def _paint_berth(self, frame: Frame, spot: str) -> None:
        art, centre = spot.split()[0], frame.layout.centres[spot]
        if art == EXIT:
            frame.under.append(Figure(art, *centre, frame.layout.tile * 0.75, 0.6))
        else:
            frame.under.append(stairs(frame.layout, centre, 0.45))

    def _paint_hint(self, frame: Frame, marks: Marks) -> None:
        hinted, centres = self.choice.path_to(self.scene.hint or ""), frame.layout.centres
        spots = [spot for spot in hinted if spot in centres]
        if spots:
            marks.hint([centres[spot] for spot in spots], frame.layout.tile)
        if len(spots) == 2:
            marks.exchange(spots[0], spots[1], BLUE)
        elif spots and (way := (self.scene.hint or "").split()[-1]) in ("left", "right", "half"):
            frame.over.append(Figure(f"mark-{way}", *centres[spots[0]], frame.layout.tile * 0.6))
