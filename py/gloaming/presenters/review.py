"""Looking back on a finished game: step or scrub through it, and see what mattered most."""

from bisect import bisect_right
from typing import Any

from gloaming.bots.review import TurningPoint, standings, turning_points
from gloaming.core.i18n import _
from gloaming.core.spec import Remark
from gloaming.presenters.playback import Playback, acting
from gloaming.presenters.presenter import Commands, Device, Work
from gloaming.presenters.table import Analysis, Button, Hint, Note, Picking, Place, Table
from gloaming.session.acts import Act, acts_after, acts_of, shown_names
from gloaming.session.scene import Scene, scene_of
from gloaming.session.session import Session

_SECONDS_ON_THE_OUTCOME = 0.9
_STEPS_OF_PROGRESS = 20


class Review:
    kind = "review"

    def __init__(
        self, device: Device, session: Session, origin: Place, ply: int, more: Commands
    ) -> None:
        """`origin` is the place of the game, and `more` are its commands that go on meanwhile."""
        self.device, self.session, self._origin, self._more = device, session, origin, more
        self._match, self._names = session.match, shown_names(session.match)
        self._narrator, self._playback = session.match.record.game.narrator(), Playback()
        # The plies at which something can be seen to happen, from the end of the set-up.
        self._stops = [
            at
            for at, step in enumerate(self._match.history)
            if (step.state.events or not at) and not session.policy.is_setting_up(step.state)
        ]
        self._chances: list[list[float]] = []  # By stop and seat.
        self._points: list[TurningPoint] | None = None
        self._progress = 0.0
        self.work: Work | None = self._analyse()
        self.remark: Remark | None = None
        self._go_to(self._stops[self._stop_of(ply)])

    @property
    def place(self) -> Place:
        return self._origin._replace(command="review", argument=str(self._ply))

    def commands(self) -> Commands:
        return {
            **self._more,
            "step": self._move_by,
            "scrub": lambda stop: self._go_to(self._stops[int(stop)]),
            "turning-point": self._show_point,
            "act-out": self._act_out,
            "play-on": self._play_on,
        }

    def open(self) -> None: ...

    def refresh(self) -> None:
        self._go_to(self._ply, self._point)

    def close(self) -> None:
        self.work = None

    def _analyse(self) -> Work:
        chances = yield from standings(self._match)
        self._chances = [chances[ply] for ply in self._stops]
        yield 0
        seats = self.session.local or range(self._match.record.players)
        # Not the set-up, which is off the chart and was often laid out at random.
        search = turning_points(
            self._match.relabelled(names=self._names), seats, since=self.session.end_of_set_up()
        )
        try:
            while True:
                was, self._progress = self._progress, round(next(search), 2)
                is_news = int(was * _STEPS_OF_PROGRESS) != int(self._progress * _STEPS_OF_PROGRESS)
                yield 0 if is_news else None
        except StopIteration as end:
            self._points = sorted(end.value)

    def _stop_of(self, ply: int) -> int:
        return max(bisect_right(self._stops, ply) - 1, 0)

    # The table

    def table(self, picking: Picking) -> Table:
        table = self._at_rest
        if act := self._playback.act:
            is_about_to_jump_back = self._point and not self._playback.waiting
            seconds = _SECONDS_ON_THE_OUTCOME if is_about_to_jump_back else 0
            table = acting(act, self._match)._replace(seconds=seconds)
        elif self._point:
            table = table._replace(hint=self._hint).with_scene(hint=self._hint.action)
        aid = picking.legend if self.device.setting("aids") else None
        if point := self._point:  # Its cost is always in sight.
            note = Note(
                self.remark, (point.cost(self._names[point.seat]), ""), two_rows=bool(self.remark)
            )
        else:
            note = Note(self.remark or aid, self._chances_in_words())
        return table._replace(note=note, log=self._log, panel=self._analysis())

    def _analysis(self) -> Analysis:
        final, looks = self._match.state, self._match.record.game.looks
        avatars = [self._narrator.avatar(final, seat) for seat in range(final.players)]
        points = self._points
        return Analysis(
            len(self._stops),
            self._stop_of(self._ply),
            self._chances,
            {avatar: looks.avatars[avatar] for avatar in avatars},
            None if points is None else [self._stop_of(point.ply) for point in points],
            self._progress,
            self._tip,
            self._match.record.game.dice(self._match.history[self._ply].state),
        )

    def _chances_in_words(self) -> Remark | None:
        """The very numbers that the chart is drawn from."""
        if not self._chances:
            return None
        now = [f"{chance:.0%}" for chance in self._chances[self._stop_of(self._ply)]]
        shares = [
            _("{name}: {chance}", name=name, chance=chance)
            for name, chance in zip(self._names, now, strict=True)
        ]
        return _("Estimated chances to win. {chances}", chances=", ".join(shares)), ""

    def _scene(self, viewer: int, marked: list[Act]) -> Scene[Any]:
        scene, recent = scene_of(self._match, viewer, self._ply), [a.transition for a in marked]
        return scene._replace(aids=self.device.setting("aids"), recent=recent)

    # Moving through the game

    def _go_to(self, ply: int, point: TurningPoint | None = None) -> None:
        self._ply, self._point, self.remark = ply, point, None
        self._tip: tuple[int, str, str] | None = None
        self._playback.jump(self._match, self.session.reader, ply)
        self._log = self._playback.log
        table = self._at_point(point) if point else self._at_stop()
        if self._match.history[ply].state.winners:
            onward = Button("to-result", _("Result"), "chart", "primary")
        else:
            onward = Button("play-on", _("Play on from here"), style="primary")
        self._at_rest = table._replace(buttons=(onward,))

    def _acts_here(self) -> list[Act]:
        plies = range(self._ply, self._ply + 1) if self._ply != self._stops[0] else range(0)
        return acts_of(self._match, plies, self.session.reader)

    def _at_stop(self) -> Table:
        acts = self._acts_here()
        scene = self._scene(self.session.reader, acts)
        told = [act.remark for act in acts if not self.session.policy.reveals(act.transition.event)]
        if self._ply == self._stops[0]:
            told = [(_("The game begins. Tap Next, or a spot on the chart."), "lantern")]
        told = told or [self._narrator.waiting(scene.view, self._names)]
        return Table("review", (" ".join(sentence for sentence, _art in told), told[0][1]), scene)

    def _move_by(self, by: str) -> None:
        stop = self._stop_of(self._ply) + int(by)
        if 0 <= stop < len(self._stops):
            self._go_to(self._stops[stop])
            self._playback.add(self._acts_here() if int(by) > 0 else [])

    def next_act(self) -> None:
        self._playback.next()

    def hurry(self, is_watched: bool = True) -> None:
        self._playback.skip()

    # The choices that mattered

    def _show_point(self, index: str) -> None:
        point = (self._points or [])[int(index)]
        self._go_to(point.ply, point)

    def _at_point(self, point: TurningPoint) -> Table:
        """The better action is shown as a hint, and the one played as a last move."""
        state = self._match.history[point.ply].state
        played = acts_after(self._match.until(point.ply), point.played)[:1]
        scene = self._scene(point.seat, played)._replace(
            chooser=point.seat,
            actions=tuple(state.legal_actions()),
            speaking=bool(self.session.policy.question(state)),
        )
        did, better = (
            self._narrator.describe(action, scene.view, self._names)
            for action in (point.played, point.better)
        )
        self._tip, self._hint = ((self._points or []).index(point), did, better), Hint(point.better)
        why = _("Why it is better: {reason}", reason=point.reason)
        return Table("review", (why, self._narrator.avatar(scene.view, point.seat)), scene)

    def _act_out(self, which: str) -> None:
        if not (point := self._point):
            return
        self._go_to(point.ply, point)
        action = point.played if which == "played" else point.better
        if not self.session.policy.is_secret(self._match.history[point.ply].state):
            self._playback.add(acts_after(self._match.until(point.ply), action))
        elif which == "played":  # A plan is not acted out, but traced on the board.
            where = _("This is where the plan that was played leads, if nobody gets in the way.")
            self._hint, picture = Hint(action), self._at_rest.prompt[1]
            self._at_rest = self._at_rest._replace(prompt=(where, picture))

    def _play_on(self) -> None:
        branch = self.session.branch(self._ply)
        if self._point and branch.policy.question(branch.match.state):
            branch.speak(self._point.seat)
        self.device.run("start-game", branch)

    # The board is only to be looked at

    def touch(self, picking: Picking) -> None:
        """The tick goes back to the move that the reason is about."""
        if self._point and picking.ticked != self._hint.action:
            self.pick("")

    def pick(self, action: str) -> None:
        self.remark = _("To try another move, choose “Play on from here”."), ""
        if self._point:
            self._hint = Hint(self._hint.action)

    def speak(self, seat: int, disk: str = "") -> None: ...
