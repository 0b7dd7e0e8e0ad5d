"""The frame round a board: the prompt, the buttons beside it, and the keyboard's focus."""

import asyncio
import gc
from collections.abc import Coroutine
from typing import Any

import js

from gloaming.core import i18n
from gloaming.core.i18n import _
from gloaming.core.match import Match
from gloaming.core.spec import Remark
from gloaming.session.acts import Act, shown_names
from gloaming.session.scene import Scene
from gloaming.web.browser import dom, settings
from gloaming.web.canvas.board import make_board
from gloaming.web.canvas.playback import Playback
from gloaming.web.canvas.pointer import pointer
from gloaming.web.canvas.selection import Selection
from gloaming.web.canvas.stage import stage
from gloaming.web.canvas.targets import targets
from gloaming.web.dialogs import dialog
from gloaming.web.screens import navigation
from gloaming.web.widgets.note import note

_FAST_SPEED, _FAST_AND_STILL_SPEED = 3, 12
_LONG_PROMPT = 70  # Characters. Smaller type keeps the board from jumping on a phone.
_FIRST_CONTROLS = (
    "#curtain button:not([hidden])",
    "#choices [data-do=pick-confirm]",
    "#targets [tabindex='0']",
    "#controls [data-first]:enabled",
    "#choices button",
    "#controls button:enabled",
)
_reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")
_root = dom.document.documentElement
_game, _prompt, _notices = dom.by_id("game"), dom.by_id("prompt"), dom.by_id("notices")


class GameScreen(navigation.Screen):
    section = "game"
    mode = "play"  # For the style sheet.

    def __init__(self, match: Match) -> None:
        self.spec = match.record.game
        self.game, self.narration = self.spec.name, self.spec.narrator()
        self.names, self._seats = shown_names(match), match.seats
        self.playback = Playback(stage.timeline, self.begin, self.rest)
        self._prompted = ("", "")
        self._offered: tuple[dom.Child, ...] = ()
        self._selection: Selection | None = None
        self._language = i18n.in_use()
        self._task: asyncio.Task[None] | None = None

    def open(self) -> None:
        _game.dataset.game, _game.dataset.mode = self.game, self.mode
        dom.by_id("table").prepend(_notices)  # They get a place in the layout, and cover nothing.
        dom.by_id("game-title").textContent = navigation.title_of(self.game)
        dom.document.title = f"{' – '.join(self.names)} · {navigation.title_of(self.game)}"
        self.set_step("")
        self.follow_settings()
        self.board = make_board(self.spec, self)
        dom.commands.update(self.board.commands, hurry=self.hurry)
        pointer.hurry = self.hurry
        stage.attach(self.board)

    def close(self) -> None:
        self.stop_work()
        self.playback.stop()
        stage.attach(None)
        self.board.close()
        targets.show([])
        note.reset()
        dom.document.body.prepend(_notices)
        for region in ("seats", "controls", "corner", "choices", "curtain", "panel", "log"):
            dom.by_id(region).replaceChildren()
        gc.collect()  # A board holds JavaScript objects, which Python cannot weigh.

    def follow_settings(self) -> bool:
        """True if the language has changed."""
        label, symbol = self.spec.looks.aid
        dom.fill(dom.by_id("aids"), [dom.icon(symbol), dom.h("span", "", _(label))])
        still = stage.timeline.still = bool(_reduced_motion.matches)
        fast = _FAST_AND_STILL_SPEED if still else _FAST_SPEED
        stage.timeline.speed = fast if settings.get("fast") else 1
        was, self._language = self._language, i18n.in_use()
        if was is not self._language:
            note.clear()
            stage.repaint()
        return was is not self._language

    def start_work(self, work: Coroutine[Any, Any, object]) -> None:
        """One thing at a time goes on in the background: a bot's thinking, a pause, a hint."""
        self.stop_work()
        self._task = dom.spawn(work)

    @property
    def is_working(self) -> bool:
        return bool(self._task and not self._task.done())

    def stop_work(self) -> None:
        if self._task and self._task is not asyncio.current_task(asyncio.get_event_loop()):
            self._task.cancel()
        self._task = None

    # Acting out

    def begin(self, act: Act) -> None:
        """The board, the seats and the sentence all turn to an act at once."""
        if not self.board.is_shown:
            self.board.show(self.scene_for(act)._replace(view=act.transition.before))
        if _game.dataset.turn != "acting":
            self.set_step("acting")
            self.offer()
            note.recap("")
            dom.by_id("curtain").replaceChildren()
        self.board.act(self.scene_for(act), act.transition, act.chosen)
        self.prompt(*act.remark)

    def scene_for(self, act: Act) -> Scene[Any]:
        return Scene(act.transition.after, object(), act.reader, self.names, self._seats)

    def rest(self) -> None:
        """The last act is over."""

    def hurry(self) -> bool:
        """Cuts the acting short, if there is any."""
        was_busy = self.playback.is_busy
        if was_busy:
            self.playback.stop()
            self.rest()
        return was_busy

    # The prompt and its buttons

    def set_step(self, kind: str) -> None:
        self._selection = None
        _game.dataset.turn = kind
        # While acting, the screen reader has the log's sentences, and would hear each one twice.
        _prompt.setAttribute("aria-live", "off" if kind == "acting" else "polite")

    def prompt(self, sentence: str, picture: str) -> None:
        if (sentence, picture) != self._prompted:
            self._prompted = (sentence, picture)
            text = dom.h("span", "long" if len(sentence) > _LONG_PROMPT else "", sentence)
            dom.fill(_prompt, [dom.art(picture), text])

    def offer(self, *buttons: dom.Child) -> None:
        """They make way for Back and Confirm, while a choice is half made."""
        self._offered, selection = buttons, self._selection
        if selection and selection.can_go_back:
            back = dom.button("", "pick-back", dom.icon("back"), aria_label=_("Back"))
            confirm = dom.labelled("primary", "pick-confirm", "check", _("Confirm"))
            buttons = (back, confirm if selection.armed else None)
        dom.fill(dom.by_id("choices"), buttons)

    def catch_focus(self) -> None:
        """Someone on a keyboard whose control has just gone gets the next one."""
        if not _root.hasAttribute("data-keyboard"):
            return
        focused = dom.document.activeElement
        if not focused or focused.tagName == "BODY" or focused.id == "prompt":
            controls = (dom.document.querySelector(selector) for selector in _FIRST_CONTROLS)
            waiting = _game.dataset.turn in ("acting", "forced", "think")
            control = None if waiting else next((found for found in controls if found), None)
            (control or _prompt).focus()

    # What a board may ask

    def pick(self, action: str) -> None: ...

    def speak(self, seat: int) -> None: ...

    def ask(self, question: Remark, selection: Selection) -> None:
        self._selection = selection
        self.prompt(*question)
        self.offer(*self._offered)

    def explain(self, sentence: str, picture: str) -> None:
        note.remark(sentence, picture)

    def legend(self, remark: Remark | None) -> None:
        note.legend(remark)


def _game_screen() -> GameScreen | None:
    screen = navigation.current()
    return screen if isinstance(screen, GameScreen) else None


def _on_key(event: Any) -> None:
    _root.setAttribute("data-keyboard", "")
    key = getattr(event, "key", "")
    if (screen := _game_screen()) and not dialog.is_open():
        if key in ("Enter", " ") and event.target.id == "prompt":
            event.preventDefault()  # Or the key would press what has the focus next.
            screen.hurry()
        elif key == "Escape" and not screen.hurry():
            screen.board.cancel()
            screen.catch_focus()


def _after_click(event: Any) -> None:
    if screen := _game_screen():
        if event.target.closest("#prompt"):
            screen.hurry()
        screen.catch_focus()


def _on_hiding(_event: Any) -> None:
    """A hidden tab gets no frames, so its timeline would stand still."""
    if dom.document.hidden and (screen := _game_screen()):
        screen.hurry()


dom.listen(dom.document, "keydown", _on_key)
dom.listen(dom.document, "pointerdown", lambda _event: _root.removeAttribute("data-keyboard"))
dom.listen(dom.document, "visibilitychange", _on_hiding)
dom.listen(js.window, "click", _after_click)
