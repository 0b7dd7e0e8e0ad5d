"""Draws a `Table`: each part of the page is touched only when its part of the value has changed."""

import gc
from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, Any

import js

from gloaming.core import i18n
from gloaming.core.i18n import _
from gloaming.core.match import Match
from gloaming.presenters.table import Table
from gloaming.session.acts import shown_names
from gloaming.web.browser import attention, dom, settings, sound, wake_lock
from gloaming.web.canvas.board import Board
from gloaming.web.canvas.gate import gate
from gloaming.web.canvas.stage import stage
from gloaming.web.canvas.targets import targets
from gloaming.web.widgets import focus, frame, log, notices, panel, pointing

if TYPE_CHECKING:
    from gloaming.web.widgets.speech import Speech

_FAST_SPEED, _FAST_AND_STILL_SPEED = 3, 12
_FEW_ACTS = 2
_MOVING = ("acting", "forced", "think")
_NOTHING = Table("", ("", ""))
_reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
_game = dom.by_id("game")

# The parts of the value that are drawn from nothing but themselves.
_PARTS: dict[str, Callable[[Any], None]] = {
    "turn": frame.turn,
    "prompt": frame.prompt,
    "buttons": frame.choices,
    "tools": frame.tools,
    "note": frame.note,
    "curtain": frame.curtain,
    "cheer": frame.cheer,
    "presence": frame.presence,
    "reads_aloud": frame.read_aloud,
}


class Renderer:
    def __init__(
        self, kind: str, match: Match, board: Board[Any, Any], after_act: Callable[[], None]
    ) -> None:
        self._match, self._board, self._after_act = match, board, after_act
        self._shown = self._on_board = _NOTHING
        self._is_acting = self._is_announced = False
        self._speech: Speech | None = None
        self._language = i18n.in_use()
        _game.dataset.game = match.record.game.name
        _game.dataset.mode = "play" if kind in ("local", "remote") else kind
        notices.move_to(dom.by_id("table"))  # They get a place in the layout, and cover nothing.
        self.follow_settings()
        stage.attach(board)

    @property
    def turn(self) -> str:
        return self._shown.turn

    def is_far_behind(self) -> bool:
        """So much is still to be shown that nobody waits for what comes after it."""
        return self._shown.acts_to_come > _FEW_ACTS

    def follow_settings(self) -> None:
        looks = self._match.record.game.looks
        dom.by_id("game-title").textContent = _(looks.title)
        self._show_title(self._shown.is_own_turn)
        frame.switches(looks.aid)
        sound.set_ambience(self._match.record.game.name)
        still = stage.timeline.still = bool(_reduced_motion.matches)
        fast = _FAST_AND_STILL_SPEED if still else _FAST_SPEED
        stage.timeline.speed = fast if settings.get("fast") else 1
        was, self._language = self._language, i18n.in_use()
        if was is not self._language:  # Some parts have words that are not in the value.
            self.show(_NOTHING)
            self._on_board = _NOTHING
            stage.repaint()

    def lead(self, table: Table) -> bool:
        """Shows only a move that was picked here, or the curtain. False if there is neither."""
        if table.act and table.act.chosen:
            self._move(table)
        elif table.curtain == self._shown.curtain:
            return False
        self.show(self._shown._replace(turn="acting", curtain=table.curtain))
        return True

    def show_board(self, table: Table) -> None:
        """Before the rest, because the board may have a new question."""
        self._move(table)
        if table.act and not self._is_announced:
            self._is_announced = True
            self._board.announce(table.act.transition)
            self._board.refresh()

    def _move(self, table: Table) -> None:
        board, before, self._on_board = self._board, self._on_board, table
        if not table.scene:
            return
        if not board.is_shown:  # So that it is laid out for the room that is left.
            self.show(table._replace(pointing=None))
        if self._is_acting and not (table.act and table.act is before.act):
            stage.timeline.clear()
            self._is_acting = False
        if table.act and table.act is not before.act:
            if not board.is_shown:
                board.show(table.scene._replace(view=table.act.transition.before))
            board.act(table.scene, table.act.transition, table.act.chosen)
            stage.timeline.then(partial(self._linger, table, monotonic()))
            self._is_acting, self._is_announced = True, False
            stage.redraw()
        elif not table.act and (before.act or table.scene != before.scene):
            gate.renew()
            board.show(table.scene)
        if table.hint and table.hint is not before.hint:
            board.suggest(table.hint.action)

    def _linger(self, table: Table, began: float) -> None:
        shown = (monotonic() - began) * stage.timeline.speed
        stage.timeline.add(max(table.seconds, table.reading - shown))
        stage.timeline.then(self._end_act)

    def _end_act(self) -> None:
        self._is_acting = False
        self._after_act()

    def show(self, table: Table) -> None:
        before, self._shown = self._shown, table
        for name, draw in _PARTS.items():
            if (part := getattr(table, name)) != getattr(before, name):
                draw(part)
        if table.log != before.log:
            log.show(table.log, before.log)
        if table.panel != before.panel:
            panel.show(table.panel, before.panel)
        if table.notices != before.notices:
            notices.show(table.notices, before.notices)
        if table.is_own_turn != before.is_own_turn:
            self._show_title(table.is_own_turn)
        if table.pointing or before.pointing:
            pointing.show(table.pointing, before.pointing, self._controls)
        if table.speech or table.cheer or self._speech:
            self._speak(table, before)
        self.keep_awake()
        focus.catch(is_waiting=table.turn in ("acting", "forced", "think"))

    def _show_title(self, is_own_turn: bool) -> None:
        names, game = " – ".join(shown_names(self._match)), self._match.record.game.looks.title
        attention.show_title(" · ".join([names, _(game)]), is_own_turn)

    def keep_awake(self) -> None:
        """While the game moves by itself, or a friend may. People's own taps do it for the rest."""
        is_awaited = self._shown.presence is not None and self.turn == "send"
        wake_lock.hold("moving" if self.turn in _MOVING else "waiting" if is_awaited else None)

    def _controls(self, action: str | None) -> Iterator[str]:
        yield from ("#curtain button", "#choices [data-do=pick-confirm]")
        if action is None:
            yield "#choices .primary"
        yield from self._board.controls_towards(action)

    def _speak(self, table: Table, before: Table) -> None:
        from gloaming.web.widgets.speech import speech  # Imported late: most games are silent.

        self._speech = speech
        if table.speech != before.speech:
            speech.follow(table.speech, self._match)
        if table.cheer != before.cheer and table.cheer and table.cheer[0]:
            speech.cheer(table.cheer[0], self._match)

    def say_again(self) -> None:
        if self._speech:
            self._speech.follow((), self._match)
            self._speech.follow(self._shown.speech, self._match)

    def close(self) -> None:
        stage.attach(None)
        self._board.close()
        sound.set_ambience(None)
        targets.show([])
        self.show(_NOTHING)
        if self._speech:
            self._speech.hush()
        notices.move_to(dom.document.body)
        for region in ("seats", "controls", "corner"):
            dom.by_id(region).replaceChildren()
        gc.collect()  # A board holds JavaScript objects, which Python cannot weigh.
