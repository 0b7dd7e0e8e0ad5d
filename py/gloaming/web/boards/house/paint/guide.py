"""Paints the house at rest, with all that guides the person in front of it."""

from itertools import pairwise
from typing import NamedTuple

from gloaming.core.game import ONLOOKER
from gloaming.house.rules.geometry import EXIT
from gloaming.session.scene import Scene
from gloaming.web.boards.house.choice import Choice
from gloaming.web.boards.house.motion import Figure, Frame, inside
from gloaming.web.boards.house.paint.marks import Marks
from gloaming.web.boards.house.paint.painter import HousePainter
from gloaming.web.boards.house.snapshot import Snapshot
from gloaming.web.canvas.palette import BLUE, CREAM, LANTERN


class Aids(NamedTuple):
    seat: int
    steps: dict[str, int]  # To each place within reach.
    route: list[str]
    walls: list[tuple[str, str]]


def aids_for(scene: Scene) -> Aids | None:
    """For the pawn of the chooser, else of the viewer, else of the actor."""
    state = scene.guess
    if not scene.aids or state.winners:
        return None
    from gloaming.house.bot.routes import (
        reachable,
        way_out,  # Most games start without.
    )

    seat = next(s for s in (scene.chooser, scene.viewer, state.actor) if s not in (None, ONLOOKER))
    route = way_out(state, seat).places
    walls = [(here, there) for here, there in pairwise(route) if there not in state.joined(here)]
    return Aids(seat, reachable(state, seat), route, walls)


class Guide:
    def __init__(self, scene: Scene, house: Snapshot, choice: Choice) -> None:
        self.scene, self.house, self.choice = scene, house, choice
        self.aids = aids_for(scene)
        self.trail: list[str] = []  # Where the plan would lead.
        self.pointed: str | None = None  # The key under the mouse, or with the focus.

    def paint(self, painter: HousePainter, changed: list[str]) -> None:
        scene, house, choice, marks = self.scene, self.house, self.choice, Marks(painter)
        centres, actor = painter.layout.centres, scene.guess.actor
        key = choice.armed or self.pointed
        action = choice.action(key)
        event = house.foresee(action, actor) if action else None
        rebuilds = event and event.kind in ("turn", "tiles", "exit", "stairs")
        frame = Frame(painter.layout, house.after(event) if event and rebuilds else house)
        spots = [option for option in choice.options() if option in centres]
        picked = [spot for spot in (*choice.path, key) if spot in centres and choice.takes(spot)]

        painter.scenery.light_only(self.aids.steps if self.aids else None)
        painter.ground(frame)
        marks.changed(changed)
        self._paint_aids(marks)
        marks.lights([] if choice.armed else spots)
        for spot in spots:
            if " " in spot and house.place(spot) is None and spot != key:
                self._paint_berth(painter, spot)
            elif (
                spot != key
                and (choice.action(spot) or "").startswith("step")
                and house.is_bare(spot)
            ):
                marks.chevron(house.spot(house.pawns[actor]), spot)
        for spot in picked:
            marks.frame(spot)
        if len(self.trail) > 1:
            marks.trail([house.spot(place) for place in self.trail], actor)
        marks.spotlight(frame.pawns[actor])
        painter.figures(frame, actor)
        if len(self.trail) > 1:
            marks.phantom(actor, house.spot(self.trail[-1]))
        if self.aids:
            marks.counts({house.spot(place): n for place, n in self.aids.steps.items()})
        if event and event.kind in ("step", "fall"):
            marks.phantom(actor, house.spot(event.facts["place"]))
        elif event and event.kind == "swap":
            marks.exchange(house.spot(event.facts["origin"]), house.spot(event.facts["place"]))
        elif event and event.kind in ("tiles", "switch"):
            marks.exchange(*event.facts["places"])
        self._paint_moment(painter, marks)
        self._paint_ways_and_hint(painter, marks, key)

    def _paint_moment(self, painter: HousePainter, marks: Marks) -> None:
        """What the table is waiting on: the Ghost that is out, or the tile that would turn."""
        slot, tile = self.scene.view["slot"], painter.layout.tile
        if slot and slot["moment"] in ("ghost", "mark"):
            place = self.house.pawns[slot["actor"]]
            x, y = painter.layout.centres[place]
            art = "ghost" if slot["moment"] == "ghost" else f"mark-{self.house.tiles[place].mark}"
            size = tile * (1 if art == "ghost" else 0.6)
            marks.frame(place)
            painter.figure(
                Figure(art, *inside(painter.layout, x + tile / 2, y - tile / 2, size), size)
            )

    def _paint_aids(self, marks: Marks) -> None:
        if self.aids:
            spot = self.house.spot
            walls = [(spot(one), spot(other)) for one, other in self.aids.walls]
            marks.route([spot(place) for place in self.aids.route], walls)

    def _paint_berth(self, painter: HousePainter, spot: str) -> None:
        art, centre = spot.split()[0], painter.layout.centres[spot]
        if art == EXIT:
            painter.figure(Figure(art, *centre, painter.layout.tile * 0.75, 0.6))
        else:
            painter.stairs(centre, 0.45)

    def _paint_ways_and_hint(self, painter: HousePainter, marks: Marks, key: str | None) -> None:
        choice, centres = self.choice, painter.layout.centres
        hinted = choice.path_to(self.scene.hint or "")
        if "left" in choice.options():
            place = choice.path[0]
            for way in ("left", "right"):
                ring = LANTERN if way == key else CREAM
                marks.bubble(self.house.tiles[place], place, way, ring)
                if hinted == (place, way):
                    marks.hint([painter.layout.bubbles(place)[way]], painter.layout.bubble)
            return
        spots = [spot for spot in hinted if spot in centres]
        if spots:
            marks.hint([centres[spot] for spot in spots], painter.layout.tile)
        if len(spots) == 2:
            marks.exchange(spots[0], spots[1], BLUE)
        elif spots and (way := (self.scene.hint or "").split()[-1]) in ("left", "right", "half"):
            painter.figure(Figure(f"mark-{way}", *centres[spots[0]], painter.layout.tile * 0.6))
