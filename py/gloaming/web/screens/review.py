"""Looking back on a finished game: step or scrub through it, and see what mattered most."""

from bisect import bisect_right
from typing import Any

from gloaming.bots.review import TurningPoint, standings, turning_points
from gloaming.core.i18n import _
from gloaming.core.state import ONLOOKER
from gloaming.session.scene import scene_of
from gloaming.session.session import Session
from gloaming.web.browser import dom, settings
from gloaming.web.browser.history import Place
from gloaming.web.browser.scheduler import in_slices
from gloaming.web.canvas.stage import stage
from gloaming.web.screens import navigation, opening
from gloaming.web.screens.game import GameScreen
from gloaming.web.screens.saved_play import playing
from gloaming.web.widgets import chart, log, notices


class Review(GameScreen):
    mode = "review"
    place = Place("review")

    def __init__(self, session: Session, ply: int = 0) -> None:
        super().__init__(session.match)
        self.session, self.match = session, session.match
        self._viewer = session.reader
        # The steps at which something can be seen to happen, from the end of the set-up.
        self._stops = [
            ply
            for ply, (_action, state, _draws) in enumerate(self.match.history)
            if (state.events or not ply) and not session.policy.is_setting_up(state)
        ]
        self._ply = self._stops[self._stop_of(ply)]
        self._chances: list[list[float]] = []
        self._points: list[TurningPoint] | None = None
        self._point: TurningPoint | None = None

    def open(self) -> None:
        super().open()
        dom.commands.update(
            {"step": self._move_by, "turning-point": self._show_point, "play-on": self._play_on}
        )
        dom.by_id("game").dataset.turn = "review"
        self.refresh()
        self.start_work(self._analyse())

    def refresh(self) -> None:
        self.keep_pace()
        self._draw_panel()
        self.go_to(self._ply, self._point)

    async def _analyse(self) -> None:
        chances = await in_slices(standings(self.match))
        self._chances = [chances[ply] for ply in self._stops]
        self._draw_panel()
        seats = self.session.local or range(self.match.record.players)
        # Not the set-up, which is off the chart and was often laid out at random.
        search = turning_points(self.match, seats, since=self.session.end_of_set_up())
        points = await in_slices(search, self._show_progress)
        self._points = sorted(points)
        self._draw_panel()

    def _show_progress(self, progress: float) -> None:
        dom.by_id("review-progress").value = progress

    @property
    def _stop(self) -> int:
        return self._stop_of(self._ply)

    def _stop_of(self, ply: int) -> int:
        return max(bisect_right(self._stops, ply) - 1, 0)

    def _draw_panel(self) -> None:
        view, seats = self.match.view_at(-1, ONLOOKER), range(self.match.record.players)
        arts = [self.narration.avatar(view, seat) for seat in seats]
        avatars = {art: self.spec.looks.avatars[art] for art in arts}
        marks = [self._stop_of(point.ply) for point in self._points or ()]
        lines = chart.draw(self._chances, avatars, marks) if self._chances else []
        # The slider stays in place, since someone may be holding it when the chart arrives.
        if not dom.by_id("scrubber"):
            slider = dom.h("input", id="scrubber", type="range", max=len(self._stops) - 1, value=0)
            graph = dom.h("div", "chart", dom.h("div", id="chart-lines"), slider)
            parts = [graph, dom.h("div", "steps", id="steps"), dom.h("p", "small", id="caveat")]
            dom.fill(dom.by_id("panel"), [dom.h("div", "review", *parts)])
        dom.by_id("scrubber").setAttribute("aria-label", _("Move through the game"))
        dom.fill(dom.by_id("chart-lines"), lines)
        dom.fill(dom.by_id("steps"), self._buttons())
        dom.by_id("caveat").textContent = (
            _("Chances to win are estimates. No costly choice was found.")
            if self._points == []
            else _("Chances to win, and the choices that mattered most, are estimates.")
        )

    def _buttons(self) -> list[dom.Element]:
        points = [
            dom.button(
                "",
                "turning-point",
                dom.icon("hint"),
                str(index + 1),
                argument=index,
                aria_label=_("Choice that mattered: {number}", number=index + 1),
                aria_current="true" if point == self._point else None,
            )
            for index, point in enumerate(self._points or ())
        ]
        if self._points is None:
            label = _("Looking for the choices that mattered")
            points = [dom.h("progress", id="review-progress", max=1, value=0, aria_label=label)]
        back = dom.button("", "step", dom.icon("back"), argument=-1, aria_label=_("Previous move"))
        on = dom.button("", "step", dom.icon("next"), argument=1, aria_label=_("Next move"))
        return [back, *points, on]

    def go_to(self, ply: int, point: TurningPoint | None = None, animate: bool = False) -> None:
        stage.timeline.finish()
        notices.clear_remark()
        navigation.move_to(Place("review", str(ply)))
        had_point, self._ply, self._point = self._point, ply, point
        match, events = self.match, self.match.events_at(ply, self._viewer)
        scene = scene_of(match, point.seat if point else self._viewer, ply)
        scene = scene._replace(aids=settings.get("aids"))
        if point:
            legal = tuple(match.history[ply].state.legal_actions())
            speaking = bool(self.session.policy.question(match.history[ply].state))
            scene = scene._replace(
                chooser=point.seat, actions=legal, hint=point.better, speaking=speaking
            )
        self.board.show(scene, match.transitions_to(ply, self._viewer) if animate else ())
        log.rewrite(match, self._viewer, ply)
        dom.by_id("scrubber").value = self._stop
        if point or had_point:
            dom.fill(dom.by_id("steps"), self._buttons())
        if point:
            self._tell_point(point, scene.view)
        elif events:
            self.prompt(*self.narration.narrate(events[0], scene.view, match.names))
        else:
            self.prompt(*self.narration.waiting(scene.view, match.names))
        over = match.history[ply].state.winners
        self.offer(
            dom.labelled("primary", "home", "home", _("Home"))
            if over
            else dom.button("primary", "play-on", _("Play on from here"))
        )

    def _tell_point(self, point: TurningPoint, view: Any) -> None:
        names = self.match.names
        better, played = (
            self.narration.describe(a, view, names) for a in (point.better, point.played)
        )
        self.prompt(_("Better: {action}", action=better), self.narration.avatar(view, point.seat))
        cost = _(
            "{name} lost about {percent}% in chance to win with this: {action}",
            name=names[point.seat],
            percent=max(round(point.loss * 100), 1),
            action=played,
        )
        notices.remark(cost, "lantern")

    def scrub(self, stop: int) -> None:
        self.go_to(self._stops[stop])

    def _move_by(self, by: str) -> None:
        stop = self._stop + int(by)
        if 0 <= stop < len(self._stops):
            self.go_to(self._stops[stop], animate=int(by) > 0)

    def _show_point(self, index: str) -> None:
        point = (self._points or [])[int(index)]
        self.go_to(point.ply, point)

    def _play_on(self) -> None:
        opening.start(self.session.branch(self._ply))

    def pick(self, action: str) -> None:
        notices.remark(_("To try another move, choose “Play on from here”."))


@dom.command("review")
def review(ply: str = "") -> None:
    if play := playing():
        navigation.switch(Review(play.session, int(ply or 0)))


def _on_scrub(event: Any) -> None:
    if event.target.id == "scrubber" and isinstance(screen := navigation.current(), Review):
        screen.scrub(int(event.target.value))


dom.listen(dom.by_id("panel"), "input", _on_scrub)
