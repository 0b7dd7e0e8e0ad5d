"""Which screen is up (home, a game, a lesson or a review), and its place in the history."""

from collections.abc import Iterator
from contextlib import contextmanager

from gloaming.core.i18n import _
from gloaming.games import GAMES
from gloaming.web.browser import dom, history, wake_lock
from gloaming.web.browser.history import Place
from gloaming.web.dialogs import dialog
from gloaming.web.widgets import notices

# The parts of index.html that a screen can show, each with what takes the focus there.
_SECTIONS = {"home": "home-title", "game": "prompt"}


class Screen:
    section = "home"
    place = Place()

    def open(self) -> None: ...

    def refresh(self) -> None:
        """A setting or the language has changed, or a dialog has closed."""

    def close(self) -> None: ...


_current = Screen()
_has_entry = False


def current() -> Screen:
    return _current


def begin(screen: Screen) -> None:
    """The screen that index.html shows already. Whoever is busy there is not disturbed."""
    global _current
    _current = screen
    screen.open()


def switch(screen: Screen) -> None:
    """Back leads to the screen before, unless that was of the same kind, as before a rematch."""
    _current.close()
    dialog.close_all()
    notices.leave_screen()
    for section in _SECTIONS:
        dom.by_id(section).hidden = section != screen.section
    if _has_entry or screen.place.command == _current.place.command:
        history.amend(_with_game(screen.place))
    else:
        history.visit(_with_game(screen.place))
    wake_lock.update()
    dom.by_id(_SECTIONS[screen.section]).focus(dom.options(preventScroll=True))
    begin(screen)


def move_to(place: Place) -> None:
    """The screen that is up has moved on."""
    _current.place = place
    history.amend(_with_game(place))


def _with_game(place: Place) -> Place:
    """A review is of the game that was open before it."""
    before = history.entry.place
    return place._replace(key=before.key, link=before.link) if place.command == "review" else place


@contextmanager
def arriving() -> Iterator[None]:
    """The browser has gone to an entry already, so the screens that open here make none."""
    global _has_entry
    _has_entry = True
    try:
        yield
    finally:
        _has_entry = False
        history.flush()


def title_of(game: str) -> str:
    return _(GAMES[game].looks.title)
