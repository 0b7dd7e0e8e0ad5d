"""Which screen is up: home, a game, a lesson or a review."""

from gloaming.core.i18n import _
from gloaming.games import GAMES
from gloaming.web.browser import dom
from gloaming.web.dialogs import dialog
from gloaming.web.widgets import notices


class Screen:
    section = "home"  # The part of index.html that it shows.

    def open(self) -> None: ...

    def refresh(self) -> None:
        """A setting or the language has changed, or a dialog has closed."""

    def close(self) -> None: ...


_current = Screen()


def current() -> Screen:
    return _current


def begin(screen: Screen) -> None:
    global _current
    _current = screen
    screen.open()


def switch(screen: Screen) -> None:
    _current.close()
    dialog.close()
    dom.by_id("setup").close()
    notices.clear_remark()
    for topic in ("link", "tabs"):
        notices.dismiss(topic)
    for section in ("home", "game"):
        dom.by_id(section).hidden = section != screen.section
    begin(screen)


def title_of(game: str) -> str:
    return _(GAMES[game].looks.title)
