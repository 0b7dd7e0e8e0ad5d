"""The page: which screen is up, its place in the history, and the way from a command to its code.

It is also the `Device` that presenters run on.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

import js

from gloaming.core.i18n import _
from gloaming.presenters.presenter import Commands, Presenter
from gloaming.presenters.table import Button, Place
from gloaming.session.saving.report import report
from gloaming.session.saving.store import LIVE_KEYS
from gloaming.web.browser import dom, history, runtime, settings, sound, storage
from gloaming.web.canvas.stage import stage
from gloaming.web.screens.game import GameScreen
from gloaming.web.screens.home import Home
from gloaming.web.widgets import buttons, dialog, notices

# The parts of index.html that a screen can show, each with what takes the focus there.
_SECTIONS = {"home": "home-title", "game": "prompt"}


class Screen(Protocol):
    section: str

    @property
    def presenter(self) -> Presenter | None: ...

    @property
    def place(self) -> Place: ...

    @property
    def commands(self) -> Commands: ...

    def open(self) -> None: ...

    def update(self) -> None:
        """A command has run."""

    def refresh(self) -> None:
        """A setting or the language has changed, or a dialog has closed."""

    def close(self) -> None: ...


class Page:
    def __init__(self, find: Callable[["Page", str], Callable[..., object] | None]) -> None:
        """`find` gives the commands that are not those of a dialog or a screen."""
        self._find = find
        self.saves, self.book = storage.saves, storage.book
        self.screen: Screen = Home(self)
        self._has_entry = False
        self._reported: str | None = None
        self.saves.watcher = self._report_storage
        self._report_storage()

    # Commands

    def command(self, name: str) -> Callable[..., object] | None:
        return dialog.command(name) or self.screen.commands.get(name) or self._find(self, name)

    def run(self, command: str, *arguments: object) -> object:
        """A command that the screen has no use for does nothing."""
        if (function := self.command(command)) is None:
            return None
        try:
            return dom.started(function(*arguments))
        finally:
            self.screen.update()

    def refresh(self) -> None:
        self.screen.refresh()

    # Screens

    @property
    def kind(self) -> str:
        """That of the screen's presenter, if it has one."""
        return self.screen.presenter.kind if self.screen.presenter else self.screen.place.command

    def show(self, presenter: Presenter) -> None:
        self.switch(GameScreen(presenter))

    def switch(self, screen: Screen) -> None:
        """Back leads to the screen before, unless that is of its kind, as before a rematch."""
        before, self.screen = self.screen, screen
        before.close()
        dialog.close_all()
        notices.leave_screen()
        for section in _SECTIONS:
            dom.by_id(section).hidden = section != screen.section
        is_a_step = not self._has_entry and screen.place.command != before.place.command
        (history.visit if is_a_step else history.amend)(screen.place)
        dom.by_id(_SECTIONS[screen.section]).focus(dom.options(preventScroll=True))
        screen.open()
        self.check_friends()

    def check_friends(self) -> None:
        """The saved games or the screen have changed. Most people never load the code for this."""
        if self.saves.all_keys(LIVE_KEYS) and self.offers_live:
            self.run("friends-news")

    @contextmanager
    def arriving(self) -> Iterator[None]:
        """The browser has gone to an entry already, so the screens that open here make none."""
        self._has_entry = True
        try:
            yield
        finally:
            self._has_entry = False
            history.flush()

    # What a presenter may ask

    @property
    def speed(self) -> float:
        return stage.timeline.speed

    @property
    def is_covered(self) -> bool:
        return dialog.is_open()

    @property
    def has_focus(self) -> bool:
        return bool(js.document.hasFocus())

    @property
    def has_voice(self) -> bool:
        from gloaming.web.widgets.speech import speech  # Imported late: most games are silent.

        return speech.voice() is not None

    @property
    def offers_live(self) -> bool:
        return runtime.offers_live()

    def setting(self, name: str) -> bool:
        return settings.get(name)

    def sound(self, name: str) -> None:
        sound.play(name)

    def notify(self, topic: str, sentence: str, *choices: Button, lasting: bool = False) -> None:
        notices.notify(topic, sentence, *map(buttons.draw, choices), lasting=lasting)

    def confirm(self, title: str, sentence: str, yes: str, then: Callable[[], object]) -> None:
        dialog.confirm(title, sentence, yes, then)

    def _report_storage(self) -> None:
        """Says once what the store refuses, and takes that back when all is stored."""
        sentence, before = report(self.saves), self._reported
        self._reported = sentence
        if sentence is None:
            notices.dismiss("storage")
        elif sentence != before:
            make_room, export = (
                Button("make-room", _("Make room")),
                Button("export", _("Export games")),
            )
            way_out = make_room if self.saves.store.is_full else export
            self.notify("storage", sentence, way_out, lasting=True)
