"""A game being played: the match runs ahead where nobody has to choose, and is then acted out."""

import asyncio
from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from gloaming.core.errors import IllegalAction
from gloaming.core.i18n import _
from gloaming.session import computer
from gloaming.session.acts import Act, acts_of, recap, recent_acts
from gloaming.session.scene import Scene, scene_of
from gloaming.session.session import NextStep, Session
from gloaming.web.browser import dom, settings, sound
from gloaming.web.browser.scheduler import in_slices
from gloaming.web.canvas.gate import gate
from gloaming.web.canvas.stage import stage
from gloaming.web.dialogs import dialog, result
from gloaming.web.screens.aide import Aide
from gloaming.web.screens.game import GameScreen
from gloaming.web.widgets import log, notices, status_bar
from gloaming.web.widgets.note import note

_MOST_AHEAD = 6  # Acts. Bots by themselves would finish the game long before it was shown.
# Before the page plays by itself: time to take in a game just opened, or for a script to go on.
_GRACE_SECONDS = 0.9


class Play(GameScreen):
    is_live = False

    def __init__(self, session: Session, replay_from: int | None = None) -> None:
        super().__init__(session.match)
        self.session = session
        self.paused = False  # The page plays nothing by itself.
        self.aides: list[Aide] = []
        self.hint: str | None = None
        # The last ply that has been handed to the playback.
        self._queued = session.count if replay_from is None else replay_from
        self._recent: list[Act] = []
        self._celebrated = False
        self._grace = _GRACE_SECONDS
        self._warning = ""
        self.playback.holds = lambda act: (
            not act.is_replay and any(aide.holds(act) for aide in self.aides)
        )
        self.playback.on_hold = self._on_hold

    def open(self) -> None:
        super().open()
        dom.commands.update(
            {
                "undo": self.undo,
                "hint": lambda: self.start_work(self._hint()),
                "go-on": self.go_on,
                "lift-curtain": self.lift_curtain,
                "replay": self.replay,
                "skip-to-end": self._offer_to_finish,
                "result": lambda: result.show(self.session),
            }
        )
        log.rewrite(self.session.match, self.session.reader, self._queued)
        catches_up = self._queued < self.session.count
        for aide in () if catches_up else self.aides:
            aide.open()
        self.advance()
        if catches_up and self.playback.is_busy:
            note.remark(_("This is what happened while you were away."), "letter")
            self.offer(dom.labelled("", "hurry", "skip", _("Skip")))

    def refresh(self) -> None:
        if self.follow_settings():  # What waits to be acted out is in the old language.
            self.playback.stop()
            log.rewrite(self.session.match, self.session.reader, self._queued)
        self.advance()

    def close(self) -> None:
        super().close()
        for aide in self.aides:
            aide.close()

    def keep(self) -> None:
        """The match may have changed. A game that is saved does so here."""

    # The match

    def advance(self) -> None:
        """Call this when the match has gone on, or the session has changed its mind."""
        self.stop_work()
        session = self.session
        session.stop_at_every_moment = settings.get("every_moment")
        while (next_step := session.next_step()).kind == "now" and not self.paused:
            session.play(next_step.actions[0])
        self.keep()
        plies, self._queued = range(self._queued + 1, session.count + 1), session.count
        self.playback.add(self.acts(plies))
        stage.redraw()
        if not self.playback.is_busy:
            self.rest()
        elif dom.document.hidden:
            self.hurry()
        self._run_ahead()

    def acts(self, plies: range) -> list[Act]:
        return acts_of(self.session.match, plies, self.session.reader, self.session.local)

    def jump(self) -> None:
        """Shows the match as it stands, without the way there: it may have gone back."""
        self.playback.stop()
        self._queued, self.hint = self.session.count, None
        log.rewrite(self.session.match, self.session.reader, self._queued)
        self.advance()

    def _run_ahead(self) -> None:
        if not (self.is_working or self.paused or len(self.playback.waiting) > _MOST_AHEAD):
            next_step = self.session.next_step()
            if next_step.kind in ("forced", "think"):
                self.start_work(self._play_by_itself(next_step))

    async def _play_by_itself(self, next_step: NextStep) -> None:
        await asyncio.sleep(self._grace / stage.timeline.speed)
        self._grace = 0
        thinks = next_step.kind == "think"
        action = (
            await in_slices(computer.think(self.session, self._warn))
            if thinks
            else next_step.actions[0]
        )
        if not self._waits_for_dialog():
            self.session.play(action)
            self.advance()

    def _waits_for_dialog(self) -> bool:
        """Closing it refreshes the screen, which carries on. Friends are not kept waiting."""
        return dialog.is_open() and not self.is_live

    def _warn(self, sentence: str) -> None:
        if sentence != self._warning:  # Once closed, it should not come back with each move.
            self._warning = sentence
            notices.notify("bot", sentence)

    # The screen

    def begin(self, act: Act) -> None:
        dom.by_id("hint").disabled = True
        dom.by_id("undo").disabled = self.session.undo_point() is None
        super().begin(act)
        self._log([act])
        for aide in self.aides:
            aide.on_act(act)
        self._run_ahead()

    def _on_hold(self, act: Act) -> None:
        for aide in self.aides:
            aide.on_hold(act)

    def hurry(self) -> bool:
        """Skips to the next act that waits for a tap, if any. One that is waiting begins."""
        playback, is_seen = self.playback, not dom.document.hidden
        if playback.held and is_seen:
            playback.release()
            stage.redraw()
            return True
        waiting = list(playback.waiting)
        skipped = list(takewhile(lambda act: not (is_seen and playback.holds(act)), waiting))
        self._log(skipped)
        if not (ahead := waiting[len(skipped) :]):
            return super().hurry()
        playback.stop()
        self.board.show(self.scene_for(ahead[0])._replace(view=ahead[0].transition.before))
        playback.add(ahead)
        return True

    def _log(self, acts: Iterable[Act]) -> None:
        if remarks := [act.remark for act in acts if not act.is_replay]:
            log.announce(*remarks)

    def rest(self) -> None:
        """The board has caught up with the match, and only now shows what comes next."""
        session, next_step = self.session, self.session.next_step()
        self._recent = recent_acts(session, next_step.seat)
        scene = self.scene(next_step)
        gate.renew()
        self.set_step(next_step.kind)
        dom.by_id("undo").disabled = session.undo_point() is None
        dom.by_id("hint").disabled = not scene.actions
        note.recap(recap(session.match, self._recent))
        self.board.show(scene)
        self.present(next_step, scene)
        for aide in self.aides:
            aide.on_rest(next_step, scene)
        self.catch_focus()
        self._celebrated &= next_step.kind == "over"
        if next_step.kind == "pause" and not self.paused:
            self.start_work(self._pause_for_disks())
        elif next_step.kind == "over" and not self._celebrated:
            self.start_work(self._celebrate())
        self._run_ahead()

    def scene(self, next_step: NextStep) -> Scene[Any]:
        session, kind = self.session, next_step.kind
        chooses = kind in ("choose", "speak") or (kind == "ask" and bool(next_step.actions))
        return scene_of(session.shown(), session.viewer)._replace(
            chooser=next_step.seat if chooses else None,
            actions=next_step.actions if chooses else (),
            speakers=() if kind in ("over", "curtain") else tuple(session.local),
            speaking=chooses and kind != "choose",
            hint=self.hint,
            aids=settings.get("aids"),
            recent=[act.transition for act in self._recent],
        )

    def scene_for(self, act: Act) -> Scene[Any]:
        return super().scene_for(act)._replace(speakers=tuple(self.session.local))

    def present(self, next_step: NextStep, scene: Scene[Any]) -> None:
        """The prompt, where the board has given none, and the buttons beside it."""
        if scene.chooser is None:
            self.prompt(*status_bar.prompt(self.session, next_step, scene))
        extras = [button for aide in self.aides for button in aide.buttons(next_step)]
        self.offer(*extras, *status_bar.buttons(self.session, next_step))
        status_bar.draw_curtain(self.session, next_step)

    def prompt(self, sentence: str, picture: str) -> None:
        is_new = (sentence, picture) != self._prompted
        super().prompt(sentence, picture)
        for aide in self.aides if is_new else ():
            aide.on_prompt(sentence)

    async def _pause_for_disks(self) -> None:
        seconds = self.session.pause_seconds() / min(stage.timeline.speed, 2)
        dom.by_id("choices").style.setProperty("--pause", f"{seconds}s")
        await asyncio.sleep(seconds)
        if not self._waits_for_dialog():
            self.session.go_on()
            self.advance()

    async def _celebrate(self) -> None:
        await asyncio.sleep(0.3)
        if not dialog.is_open():
            self._celebrated = True
            sound.play("win")
            result.show(self.session)

    # What people do

    def pick(self, action: str) -> None:
        try:
            self.play(action, by_script=False)
        except IllegalAction as refusal:
            sound.play("no")
            note.remark(str(refusal))

    def play(self, action: str, by_script: bool) -> None:
        """A script is not held to the session's policy: it plays for whoever is to move."""
        session = self.session
        if not isinstance(action, str) or (by_script and action in session.match.legal_actions()):
            session.play(action)
            session.speaker = None  # Nor does it wait for anyone to look at a disk.
        else:
            session.choose(action)
        self._log(self.playback.stop())
        self._carry_on(grace=_GRACE_SECONDS if by_script else 0)

    def _carry_on(self, grace: float = 0) -> None:
        self.paused, self.hint, self._grace = False, None, grace
        note.clear()
        self.advance()

    def speak(self, seat: int) -> None:
        self.hurry()
        self.session.speak(seat)
        self._carry_on()

    def go_on(self) -> None:
        self.session.go_on()
        self._carry_on()

    def lift_curtain(self) -> None:
        self.session.lift_curtain()
        self._carry_on()

    def replay(self) -> None:
        self.stop_work()
        note.clear()
        self.playback.add(act._replace(chosen=False, is_replay=True) for act in self._recent)
        stage.redraw()

    async def _hint(self) -> None:
        from gloaming.bots.hints import suggest  # Imported late, like the bots.

        note.remark(_("Let me think…"), "lantern")
        match = self.session.decision()
        self.hint, reason = await in_slices(suggest(match))
        doing = self.narration.describe(
            self.hint, match.view_at(-1, self.session.viewer), self.names
        )
        self.rest()
        is_shown = self.board.choice.armed or self.hint.startswith("plan")
        note.remark(
            reason if is_shown else f"{doing.rstrip('.')}. {reason}", "lantern", lasting=True
        )

    def undo(self) -> None:
        if seen := self.session.undo_would_unsee():
            view = self.session.match.view_at(-1, self.session.reader)
            what = self.narration.narrate(seen, view, self.names)[0]
            sentence = _("You have already seen what came next: {what}", what=what)
            dialog.confirm(_("Take it back?"), sentence, _("Take back"), self._undo_now)
        else:
            self._undo_now()

    def _undo_now(self) -> None:
        self.session.undo()
        self.paused, self._grace = False, _GRACE_SECONDS
        note.clear()
        self.jump()

    def _offer_to_finish(self) -> None:
        sentence = _(
            "The leader cannot be caught any more. The computer can play the rest for everyone,"
            " and one Undo brings you back here."
        )
        dialog.confirm(_("Skip to the end?"), sentence, _("Skip to the end"), self._finish)

    def _finish(self) -> None:
        dom.spawn(self._play_out(self.session.count))  # Closing the dialog stops the usual work.

    async def _play_out(self, ply: int) -> None:
        ahead = Session(self.session.match.copy())
        await in_slices(computer.play_out(ahead))
        if self.session.count == ply and stage.painter is self.board:
            self.session.match, self.session.skipped_from = ahead.match, ply
            self.jump()
