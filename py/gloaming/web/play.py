"""A game being played: shows the table's turn, and carries on wherever nobody has to choose."""

import asyncio
from time import monotonic

from gloaming.core.errors import IllegalAction
from gloaming.core.game import Event
from gloaming.core.words import _
from gloaming.table import computer
from gloaming.table.flow import Table, Turn
from gloaming.table.scene import Scene, scene_of
from gloaming.web import dialog, dom, ending, log, notices, settings, sound, waiting
from gloaming.web.game_screen import GameScreen
from gloaming.web.pacing import in_slices
from gloaming.web.stage import stage

# Seconds to leave after the animation: at the usual pace, and on "fast".
_PAUSES = {"forced": (0.9, 0.05), "think": (0.5, 0.02), "beat": (1.6, 0.6), "replay": (0.5, 0.1)}


class Play(GameScreen):
    def __init__(self, table: Table, replay_from: int | None = None) -> None:
        super().__init__(table.match)
        self.table = table
        self.paused = False  # The page plays nothing by itself.
        self._replay_from = replay_from
        self._shown = table.count  # The step of the history that the board has been given.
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
                "result": lambda: ending.show(self.table),
            }
        )
        if self._replay_from is not None and self._replay_from < self.table.count:
            self._show_past(self._replay_from)
            self.start_work(self._replay())
        else:
            self.jump()

    def refresh(self) -> None:
        self.keep_pace()
        if self._shown == self.table.count:
            log.rewrite(self.table.match, self.table.reader, self._shown)
            self.advance()

    def keep(self) -> None:
        """The match may have changed. A game that is saved does so here."""

    # Showing

    def jump(self) -> None:
        """Shows the match as it stands, without the way there."""
        stage.timeline.finish()
        self._shown = self.table.count
        log.rewrite(self.table.match, self.table.reader, self._shown)
        self.advance()

    def advance(self) -> None:
        self.stop_work()
        table = self.table
        table.stop_at_every_moment = settings.get("every_moment")
        while (turn := table.turn()).kind == "now" and not self.paused:
            table.play(turn.actions[0])
        self.keep()
        events = self._take_events(table.count)
        scene = self.scene(turn)
        dom.by_id("game").dataset.turn = turn.kind
        dom.by_id("undo").disabled = table.undo_point() is None
        dom.by_id("hint").disabled = turn.kind != "choose"
        self.board.show(scene, events)
        self.present(turn, scene)
        self.catch_focus()
        self._celebrated &= turn.kind == "over"
        if turn.kind in _PAUSES and not self.paused:
            self.start_work(self._carry_on(turn))
        elif turn.kind == "over" and not self._celebrated:
            self.start_work(self._celebrate())

    def _take_events(self, until: int) -> list[Event]:
        match, steps = self.table.match, range(self._shown + 1, until + 1)
        self._shown = until
        events = [event for step in steps for event in match.events_at(step, self.table.reader)]
        log.announce(match, self.table.reader, events)
        return events

    def scene(self, turn: Turn) -> Scene:
        table = self.table
        chooses = turn.kind in ("choose", "speak") or (turn.kind == "ask" and bool(turn.actions))
        return scene_of(table.shown(), table.viewer)._replace(
            chooser=turn.seat if chooses else None,
            actions=turn.actions if chooses else (),
            speakers=() if turn.kind in ("over", "curtain") else tuple(table.local),
            speaking=chooses and turn.kind != "choose",
            aids=settings.get("aids"),
        )

    def present(self, turn: Turn, scene: Scene) -> None:
        """The prompt, where the board has given none, and the buttons beside it."""
        if scene.chooser is None:
            self.prompt(*waiting.prompt(self.table, turn, scene))
        self.offer(*waiting.buttons(self.table, turn))
        waiting.draw_curtain(self.table, turn)

    def _show_past(self, step: int) -> None:
        self._shown = step
        log.rewrite(self.table.match, self.table.reader, step)
        self.board.show(scene_of(self.table.match, self.table.viewer, step))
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

    async def _carry_on(self, turn: Turn) -> None:
        table, began = self.table, monotonic()
        action = await in_slices(computer.think(table)) if turn.kind == "think" else None
        if not (action == "pass" and table.customs.question(table.match.state)):
            await self._pause(turn.kind, spent=min(monotonic() - began, 0.4))
            stage.timeline.finish()
        if dialog.is_open():
            return  # Closing it refreshes the screen, which carries on.
        if turn.kind == "beat":
            table.go_on()
        else:
            table.play(action or turn.actions[0])
        self.advance()

    async def _replay(self) -> None:
        while self._shown < self.table.count:
            if self.table.match.history[self._shown].state.events:
                await self._pause("replay")
                stage.timeline.finish()
            events = self._take_events(self._shown + 1)
            self.board.show(scene_of(self.table.match, self.table.viewer, self._shown), events)
        self.advance()

    async def _celebrate(self) -> None:
        await asyncio.sleep(stage.timeline.remaining() + 0.3)
        if not dialog.is_open():
            self._celebrated = True
            sound.play("win")
            ending.show(self.table)

    async def _skip_to_end(self) -> None:
        ahead = Table(self.table.match.copy())
        self.offer()
        await in_slices(computer.play_out(ahead))
        self.table.match = ahead.match
        self.jump()

    async def _hint(self) -> None:
        from gloaming.bots.advice import suggest  # Imported late, like the bots.

        notices.remark(_("Let me think…"), "lantern")
        advice = await in_slices(suggest(self.table.shown()))
        self.board.show(self.scene(self.table.turn())._replace(hint=advice.action))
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
        table, behind = self.table, self._shown < self.table.count
        if not isinstance(action, str) or (by_script and action in table.match.legal_actions()):
            table.play(action)
        else:
            table.choose(action)
        self._carry_on_at_once()
        self.jump() if behind else self.advance()

    def _carry_on_at_once(self) -> None:
        self.paused = False
        notices.clear_remark()
        stage.timeline.finish()

    def speak(self, seat: int) -> None:
        self.table.speak(seat)
        notices.clear_remark()  # It may be about the disk of whoever was looking before.
        self.advance()

    def go_on(self) -> None:
        self.table.go_on()
        self._carry_on_at_once()
        self.advance()

    def lift_curtain(self) -> None:
        self.table.lift_curtain()
        self._carry_on_at_once()
        self.advance()

    def undo(self) -> None:
        if self.table.undo_would_unsee():
            sentence = _("Something new has been shown since then: dice, a card or a disk.")
            dialog.confirm(_("Take it back?"), sentence, _("Take back"), self._undo_now)
        else:
            self._undo_now()

    def _undo_now(self) -> None:
        self.table.undo()
        self._carry_on_at_once()
        self.jump()
