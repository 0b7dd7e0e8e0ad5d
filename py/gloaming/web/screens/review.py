"""Looking back on a finished game: step or scrub through it, and see what mattered most."""

from bisect import bisect_right
from typing import Any

import js

from gloaming.bots.review import TurningPoint, ply_of_effect, standings, turning_points
from gloaming.core.i18n import _
from gloaming.core.spec import Remark
from gloaming.session.acts import Act, acts_after, acts_of
from gloaming.session.scene import Scene, scene_of
from gloaming.session.session import Session
from gloaming.web.browser import dom, settings
from gloaming.web.browser.history import Place
from gloaming.web.browser.scheduler import in_slices
from gloaming.web.canvas.selection import Selection
from gloaming.web.canvas.stage import stage
from gloaming.web.screens import navigation, opening
from gloaming.web.screens.game import GameScreen
from gloaming.web.screens.saved_play import playing
from gloaming.web.widgets import log, review_panel
from gloaming.web.widgets.note import note

_SECONDS_ON_THE_OUTCOME = 0.9


class Review(GameScreen):
    mode = "review"
    place = Place("review")

    def __init__(self, session: Session, ply: int = 0) -> None:
        super().__init__(session.match)
        self.session, self.match = session, session.match
        # The plies at which something can be seen to happen, from the end of the set-up.
        self._stops = [
            ply
            for ply, (_action, state, _draws) in enumerate(self.match.history)
            if (state.events or not ply) and not session.policy.is_setting_up(state)
        ]
        self._ply = self._stops[self._stop_of(ply)]
        self._chances: list[list[float]] = []  # By stop and seat.
        self._points: list[TurningPoint] | None = None
        self._point: TurningPoint | None = None
        self._shows_played = False  # In place of the better action, where that is a plan.

    def open(self) -> None:
        super().open()
        dom.commands.update(
            {
                "step": self._move_by,
                "turning-point": self._show_point,
                "act-out": self._act_out,
                "play-on": self._play_on,
                "to-result": lambda: js.history.back(),
            }
        )
        self.refresh()
        self.start_work(self._analyse())

    def refresh(self) -> None:
        self.follow_settings()
        self._draw_panel()
        self.go_to(self._ply, self._point)

    async def _analyse(self) -> None:
        chances = await in_slices(standings(self.match))
        self._chances = [chances[ply] for ply in self._stops]
        self._draw_panel()
        seats = self.session.local or range(self.match.record.players)
        # Not the set-up, which is off the chart and was often laid out at random.
        search = turning_points(self.match, seats, since=self.session.end_of_set_up())
        self._points = sorted(await in_slices(search, review_panel.show_progress))
        self._draw_panel()

    def _stop_of(self, ply: int) -> int:
        return max(bisect_right(self._stops, ply) - 1, 0)

    def _draw_panel(self) -> None:
        view, seats = self.match.state, range(self.match.record.players)
        arts = [self.narration.avatar(view, seat) for seat in seats]
        marks = None if self._points is None else [self._stop_of(p.ply) for p in self._points]
        colours = {art: self.spec.looks.avatars[art] for art in arts}
        review_panel.draw(len(self._stops), self._chances, colours, marks)
        self._tell_chances()

    # Moving through the game

    def go_to(self, ply: int, point: TurningPoint | None = None, animate: bool = False) -> None:
        self.playback.stop()
        note.clear()
        navigation.move_to(Place("review", str(ply)))
        self._ply, self._point, self._shows_played = ply, point, False
        log.rewrite(self.match, self.session.reader, ply)
        review_panel.move_to(self._stop_of(ply))
        self._act(self._acts_to(ply) if animate else [])

    def _acts_to(self, ply: int) -> list[Act]:
        return acts_of(self.match, range(max(ply, 1), ply + 1), self.session.reader)

    def _act(self, acts: list[Act]) -> None:
        self.playback.add(acts)
        stage.redraw()
        if not acts:
            self.rest()

    def begin(self, act: Act) -> None:
        super().begin(act)
        if self._point and not self.playback.waiting:  # The board is about to jump back.
            stage.timeline.add(_SECONDS_ON_THE_OUTCOME)

    def rest(self) -> None:
        self.set_step("review")
        if point := self._point:
            self._tell_point(point)
        else:
            is_start = self._ply == self._stops[0]
            acts = [] if is_start else self._acts_to(self._ply)
            scene = self._scene(self.session.reader, acts)
            self.board.show(scene)
            told = [
                act.remark for act in acts if not self.session.policy.reveals(act.transition.event)
            ]
            if is_start:
                told = [(_("The game begins. Tap Next, or a spot on the chart."), "lantern")]
            sentences, pictures = zip(
                *told or [self.narration.waiting(scene.view, self.names)], strict=True
            )
            self.prompt(" ".join(sentences), pictures[0])
            review_panel.compare(None)
        self._tell_chances()
        if self.match.history[self._ply].state.winners:
            self.offer(dom.labelled("primary", "to-result", "chart", _("Result")))
        else:
            self.offer(dom.button("primary", "play-on", _("Play on from here")))

    def _scene(self, viewer: int, marked: list[Act]) -> Scene[Any]:
        scene = scene_of(self.match, viewer, self._ply)
        return scene._replace(aids=settings.get("aids"), recent=[a.transition for a in marked])

    def _tell_chances(self) -> None:
        """The very numbers that the chart is drawn from."""
        if not self._chances:
            return
        point = self._point
        plies = self._ply, ply_of_effect(self.match, point.ply) if point else self._ply
        now, after = ([f"{c:.0%}" for c in self._chances[self._stop_of(at)]] for at in plies)
        # Luck may have made up for the move, and then the chart has no loss to tell of.
        if point and int(after[point.seat][:-1]) < int(now[point.seat][:-1]):
            sentence = _(
                "The chart gives {name} about {before} here, and {after} after the move played.",
                name=self.names[point.seat],
                before=now[point.seat],
                after=after[point.seat],
            )
        else:
            shares = [
                _("{name}: {chance}", name=n, chance=c)
                for n, c in zip(self.names, now, strict=True)
            ]
            sentence = _("Estimated chances to win. {chances}", chances=", ".join(shares))
        note.legend((sentence, ""))

    def scrub(self, stop: int) -> None:
        self.go_to(self._stops[stop])

    def _move_by(self, by: str) -> None:
        stop = self._stop_of(self._ply) + int(by)
        if 0 <= stop < len(self._stops):
            self.go_to(self._stops[stop], animate=int(by) > 0)

    # The choices that mattered

    def _show_point(self, index: str) -> None:
        point = (self._points or [])[int(index)]
        self.go_to(point.ply, point)

    def _tell_point(self, point: TurningPoint) -> None:
        """The better action is shown as a hint, and the one played as a last move."""
        state = self.match.history[point.ply].state
        played = acts_after(self.match.until(point.ply), point.played)[:1]
        scene = self._scene(point.seat, played)._replace(
            chooser=point.seat,
            actions=tuple(state.legal_actions()),
            hint=point.played if self._shows_played else point.better,
            speaking=bool(self.session.policy.question(state)),
        )
        self.board.show(scene)
        why = _("Why it is better: {reason}", reason=point.reason)
        if self._shows_played:
            why = _("This is where the plan that was played leads, if nobody gets in the way.")
        self.prompt(why, self.narration.avatar(scene.view, point.seat))
        did, better = (
            self.narration.describe(a, scene.view, self.names) for a in (point.played, point.better)
        )
        review_panel.compare(((self._points or []).index(point), did, better))

    def _act_out(self, which: str) -> None:
        if point := self._point:
            self.playback.stop()
            action = point.played if which == "played" else point.better
            is_secret = self.session.policy.is_secret(self.match.history[point.ply].state)
            self._shows_played = is_secret and which == "played"
            self._act([] if is_secret else acts_after(self.match.until(point.ply), action))

    def _play_on(self) -> None:
        branch = self.session.branch(self._ply)
        if self._point and branch.policy.question(branch.match.state):
            branch.speak(self._point.seat)
        opening.start(branch)

    # The board is only to be looked at

    def ask(self, question: Remark, selection: Selection) -> None: ...

    def legend(self, remark: Remark | None) -> None:
        if remark and settings.get("aids"):
            note.remark(*remark, lasting=True)

    def pick(self, action: str) -> None:
        note.remark(_("To try another move, choose “Play on from here”."))


@dom.command("review")
def review(ply: str = "") -> None:
    if play := playing():
        navigation.switch(Review(play.session, int(ply or 0)))


def _on_scrub(event: Any) -> None:
    if event.target.id == "scrubber" and isinstance(screen := navigation.current(), Review):
        screen.scrub(int(event.target.value))


dom.listen(dom.by_id("panel"), "input", _on_scrub)
