"""A game being played: shows the table's turn, and carries on wherever nobody has to choose."""

import asyncio
from time import monotonic
from typing import Any

from gloaming.core.errors import IllegalAction
from gloaming.core.i18n import _
from gloaming.core.state import Transition
from gloaming.session import computer
from gloaming.session.scene import Scene, scene_of
from gloaming.session.session import NextStep, Session
from gloaming.web.browser import dom, settings, sound
from gloaming.web.browser.scheduler import in_slices
from gloaming.web.canvas.stage import stage
from gloaming.web.dialogs import dialog, result
from gloaming.web.screens.game import GameScreen
from gloaming.web.widgets import log, notices, status_bar

# Seconds to leave after the animation: at the usual pace, and on "fast".
_PAUSES = {"forced": (0.9, 0.05), "think": (0.5, 0.02), "beat": (1.6, 0.6), "replay": (0.5, 0.1)}


class Play(GameScreen):
    def __init__(self, session: Session, replay_from: int | None = None) -> None:
        super().__init__(session.match)
        self.session = session
        self.paused = False  # The page plays nothing by itself.
        self._replay_from = replay_from
        self._shown = session.count  # The step of the history that the board has been given.
        self._celebrated = False

    def open(self) -> None:
        super().open()
        dom.commands.update(
            {
                "undo": self.undo,
                "hint": lambda: self.start_work(self._hint()),
                "go-on": self.go_on,
                "lift-curtain": self.lift_curtain,
                "skip-replay": self.jump,
                "skip-to-end": lambda: self.start_work(self._skip_to_end()),
                "result": lambda: result.show(self.session),
            }
        )
        if self._replay_from is not None and self._replay_from < self.session.count:
            self._show_past(self._replay_from)
            self.start_work(self._replay())
        else:
            self.jump()

    def refresh(self) -> None:
        self.keep_pace()
        if self._shown == self.session.count:
            log.rewrite(self.session.match, self.session.reader, self._shown)
            self.advance()

    def keep(self) -> None:
        """The match may have changed. A game that is saved does so here."""

    # Showing

    def jump(self) -> None:
        """Shows the match as it stands, without the way there."""
        stage.timeline.finish()
        self._shown = self.session.count
        log.rewrite(self.session.match, self.session.reader, self._shown)
        self.advance()

    def advance(self) -> None:
        self.stop_work()
        session = self.session
        session.stop_at_every_moment = settings.get("every_moment")
        while (next_step := session.next_step()).kind == "now" and not self.paused:
            session.play(next_step.actions[0])
        self.keep()
        events = self._take_events(session.count)
        scene = self.scene(next_step)
        dom.by_id("game").dataset.turn = next_step.kind
        dom.by_id("undo").disabled = session.undo_point() is None
        dom.by_id("hint").disabled = next_step.kind != "choose"
        self.board.show(scene, events)
        self.present(next_step, scene)
        self.catch_focus()
        self._celebrated &= next_step.kind == "over"
        if next_step.kind in _PAUSES and not self.paused:
            self.start_work(self._carry_on(next_step))
        elif next_step.kind == "over" and not self._celebrated:
            self.start_work(self._celebrate())

    def _take_events(self, until: int) -> list[Transition[Any]]:
        match, reader = self.session.match, self.session.reader
        plies, self._shown = range(self._shown + 1, until + 1), until
        events = [event for ply in plies for event in match.transitions_to(ply, reader)]
        log.announce(match, reader, [transition.event for transition in events])
        return events

    def scene(self, next_step: NextStep) -> Scene[Any]:
        session = self.session
        chooses = next_step.kind in ("choose", "speak") or (
            next_step.kind == "ask" and bool(next_step.actions)
        )
        return scene_of(session.shown(), session.viewer)._replace(
            chooser=next_step.seat if chooses else None,
            actions=next_step.actions if chooses else (),
            speakers=() if next_step.kind in ("over", "curtain") else tuple(session.local),
            speaking=chooses and next_step.kind != "choose",
            aids=settings.get("aids"),
        )

    def present(self, next_step: NextStep, scene: Scene[Any]) -> None:
        """The prompt, where the board has given none, and the buttons beside it."""
        if scene.chooser is None:
            self.prompt(*status_bar.prompt(self.session, next_step, scene))
        self.offer(*status_bar.buttons(self.session, next_step))
        status_bar.draw_curtain(self.session, next_step)

    def _show_past(self, ply: int) -> None:
        self._shown = ply
        log.rewrite(self.session.match, self.session.reader, ply)
        self.board.show(scene_of(self.session.match, self.session.viewer, ply))
        dom.by_id("game").dataset.turn = "replay"
        dom.by_id("undo").disabled = dom.by_id("hint").disabled = True
        self.prompt(_("This is what happened while you were away."), "letter")
        self.offer(dom.labelled("", "skip-replay", "skip", _("Skip")))
        self.keep()

    # What the page does by itself

    async def _pause(self, kind: str, spent: float = 0) -> None:
        seconds = max(stage.timeline.remaining() + _PAUSES[kind][settings.get("fast")] - spent, 0)
        if kind == "beat":
            dom.by_id("choices").style.setProperty("--beat", f"{seconds}s")
        await asyncio.sleep(seconds)

    async def _carry_on(self, next_step: NextStep) -> None:
        session, began = self.session, monotonic()
        action = await in_slices(computer.think(session)) if next_step.kind == "think" else None
        if not (action == "pass" and session.policy.question(session.match.state)):
            await self._pause(next_step.kind, spent=min(monotonic() - began, 0.4))
            stage.timeline.finish()
        if dialog.is_open():
            return  # Closing it refreshes the screen, which carries on.
        if next_step.kind == "beat":
            session.go_on()
        else:
            session.play(action or next_step.actions[0])
        self.advance()

    async def _replay(self) -> None:
        while self._shown < self.session.count:
            if self.session.match.history[self._shown].state.events:
                await self._pause("replay")
                stage.timeline.finish()
            events = self._take_events(self._shown + 1)
            self.board.show(scene_of(self.session.match, self.session.viewer, self._shown), events)
        self.advance()

    async def _celebrate(self) -> None:
        await asyncio.sleep(stage.timeline.remaining() + 0.3)
        if not dialog.is_open():
            self._celebrated = True
            sound.play("win")
            result.show(self.session)

    async def _skip_to_end(self) -> None:
        ahead = Session(self.session.match.copy())
        self.offer()
        await in_slices(computer.play_out(ahead))
        self.session.match = ahead.match
        self.jump()

    async def _hint(self) -> None:
        from gloaming.bots.hints import suggest  # Imported late, like the bots.

        notices.remark(_("Let me think…"), "lantern")
        advice = await in_slices(suggest(self.session.shown()))
        self.board.show(self.scene(self.session.next_step())._replace(hint=advice.action))
        notices.remark(advice.reason, "lantern")

    # What people do

    def pick(self, action: str) -> None:
        try:
            self.play(action, by_script=False)
        except IllegalAction as refusal:
            sound.play("no")
            notices.remark(str(refusal))

    def play(self, action: str, by_script: bool) -> None:
        """A script is not held to the table's customs: it plays for whoever is to move."""
        session, behind = self.session, self._shown < self.session.count
        if not isinstance(action, str) or (by_script and action in session.match.legal_actions()):
            session.play(action)
        else:
            session.choose(action)
        self._carry_on_at_once()
        self.jump() if behind else self.advance()

    def _carry_on_at_once(self) -> None:
        self.paused = False
        notices.clear_remark()
        stage.timeline.finish()

    def speak(self, seat: int) -> None:
        self.session.speak(seat)
        notices.clear_remark()  # It may be about the disk of whoever was looking before.
        self.advance()

    def go_on(self) -> None:
        self.session.go_on()
        self._carry_on_at_once()
        self.advance()

    def lift_curtain(self) -> None:
        self.session.lift_curtain()
        self._carry_on_at_once()
        self.advance()

    def undo(self) -> None:
        if self.session.undo_would_unsee():
            sentence = _("Something new has been shown since then: dice, a card or a disk.")
            dialog.confirm(_("Take it back?"), sentence, _("Take back"), self._undo_now)
        else:
            self._undo_now()

    def _undo_now(self) -> None:
        self.session.undo()
        self._carry_on_at_once()
        self.jump()
