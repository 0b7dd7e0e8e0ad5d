"""The frame round a board: the prompt, the buttons beside it, and the keyboard's focus."""

import asyncio
import gc
from collections.abc import Coroutine
from typing import Any

import js

from gloaming.core.i18n import _
from gloaming.core.match import Match
from gloaming.web.browser import dom, settings
from gloaming.web.canvas.board import make_board
from gloaming.web.canvas.stage import Painter, stage
from gloaming.web.canvas.targets import targets
from gloaming.web.dialogs import dialog
from gloaming.web.screens import navigation
from gloaming.web.widgets import notices

_FAST_SPEED = 3
_LONG_PROMPT = 70  # Characters. Smaller type keeps the board from jumping on a phone.
_FIRST_CONTROLS = (
    "#curtain button",
    "#targets [tabindex='0']",
    "#controls [data-first]:enabled",
    "#choices button",
    "#controls button:enabled",
)
_reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
_root = dom.document.documentElement


class GameScreen(navigation.Screen):
    section = "game"
    mode = "play"  # For the style sheet.

    def __init__(self, match: Match) -> None:
        self.spec = match.record.game
        self.game, self.narration = self.spec.name, self.spec.narrator()
        self._title = " – ".join(match.names)
        self._prompted = ("", "")
        self._task: asyncio.Task[None] | None = None

    def open(self) -> None:
        element = dom.by_id("game")
        element.dataset.game, element.dataset.mode = self.game, self.mode
        dom.by_id("game-title").textContent = navigation.title_of(self.game)
        dom.document.title = f"{self._title} · {navigation.title_of(self.game)}"
        self.keep_pace()
        self.board = make_board(self.spec, self)
        stage.attach(self.board)

    def close(self) -> None:
        self.stop_work()
        stage.attach(Painter())
        self.board.close()
        targets.show([])
        for region in ("seats", "controls", "corner", "choices", "curtain", "panel", "log"):
            dom.by_id(region).replaceChildren()
        # Earlier boards hold large canvases, which Python cannot weigh: it would keep dozens.
        gc.collect()

    def keep_pace(self) -> None:
        label, symbol = self.spec.looks.aid
        dom.fill(dom.by_id("aids"), [dom.icon(symbol), dom.h("span", "", _(label))])
        stage.timeline.still = bool(_reduced_motion.matches)
        stage.timeline.speed = _FAST_SPEED if settings.get("fast") else 1

    def start_work(self, work: Coroutine[Any, Any, object]) -> None:
        """One thing at a time goes on in the background: a thought, a pause, a replay."""
        self.stop_work()
        self._task = dom.spawn(work)

    def stop_work(self) -> None:
        if self._task and self._task is not asyncio.current_task(asyncio.get_event_loop()):
            self._task.cancel()
        self._task = None

    def offer(self, *buttons: dom.Child) -> None:
        dom.fill(dom.by_id("choices"), buttons)

    def catch_focus(self) -> None:
        """Someone on a keyboard whose control has just gone gets the next one."""
        focused = dom.document.activeElement
        adrift = not focused or focused.tagName == "BODY" or focused.id == "prompt"
        if _root.hasAttribute("data-keyboard") and adrift:
            controls = (dom.document.querySelector(selector) for selector in _FIRST_CONTROLS)
            waiting = dom.by_id("game").dataset.turn in ("forced", "think")
            control = None if waiting else next((found for found in controls if found), None)
            (control or dom.by_id("prompt")).focus()

    # What a board may ask

    def pick(self, action: str) -> None: ...

    def speak(self, seat: int) -> None: ...

    def prompt(self, sentence: str, picture: str) -> None:
        if (sentence, picture) != self._prompted:
            self._prompted = (sentence, picture)
            text = dom.h("span", "long" if len(sentence) > _LONG_PROMPT else "", sentence)
            dom.fill(dom.by_id("prompt"), [dom.art(picture), text])

    def explain(self, sentence: str, picture: str) -> None:
        notices.remark(sentence, picture)


def _on_key(event: Any) -> None:
    _root.setAttribute("data-keyboard", "")
    screen = navigation.current()
    escapes = getattr(event, "key", "") == "Escape" and not dialog.is_open()
    if escapes and isinstance(screen, GameScreen):
        screen.board.cancel()
        screen.catch_focus()


def _after_click(_event: Any) -> None:
    if isinstance(screen := navigation.current(), GameScreen):
        screen.catch_focus()


dom.listen(dom.document, "keydown", _on_key)
dom.listen(dom.document, "pointerdown", lambda _event: _root.removeAttribute("data-keyboard"))
dom.listen(js.window, "click", _after_click)
