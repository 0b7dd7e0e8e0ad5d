"""A game that is kept: in storage, in the address bar, and in step with other tabs."""

import asyncio
from typing import Any

import js

from gloaming.core.i18n import _
from gloaming.session.saving.saves import SavedGame
from gloaming.session.saving.store import DELETED_KEY, GAME_KEYS, OPEN_GAME_KEY
from gloaming.session.session import YOUNG, Session
from gloaming.web.browser import dom
from gloaming.web.browser.history import Place
from gloaming.web.browser.storage import book, saves, store, trash
from gloaming.web.screens import navigation
from gloaming.web.screens.play import Play
from gloaming.web.widgets import notices

_SECONDS_OF_SILENCE = 4  # Then the tab that has the focus stops waiting for the other one.

_warned_of: set[str] = set()


class SavedPlay(Play):
    def __init__(
        self, saved: SavedGame, replay_from: int | None = None, undecided: bool = False
    ) -> None:
        """`undecided`: whoever opened the link has not said who they are. It is not saved yet."""
        super().__init__(saved.session, replay_from)
        self.saved, self._undecided = saved, undecided
        self.place = self._place()
        if any(self.session.orders(seat).get(YOUNG) for seat in self.session.local):
            from gloaming.web.family import young  # Imported late: most games do without it.

            young.attach(self)
        self._silence: asyncio.TimerHandle | None = None  # Runs while it follows another tab.

    def _place(self) -> Place:
        return Place("resume", "", "" if self._undecided else self.saved.key, self.session.link())

    def keep(self) -> None:
        if not self._undecided:
            self._save()
        if not self.paused:
            notices.dismiss("following")
        navigation.move_to(self._place())

    def rest(self) -> None:
        super().rest()
        if self.session.match.result:
            book.count(self.session)

    def close(self) -> None:
        super().close()
        book.count(self.session)

    def _save(self) -> None:
        saved = self.saved
        if saved.save() == "behind":
            asyncio.get_event_loop().call_soon(dom.guarded(self.hear), store.get(saved.key))
        if saved.parted:
            saved.parted = False
            sentence = _("Another tab played this game differently. Both games are kept.")
            notices.notify("tabs", sentence)
        report_unsaved()
        if self.session.match.result:
            store.remove(OPEN_GAME_KEY)
        elif store.get(OPEN_GAME_KEY) != saved.key:
            store.write(OPEN_GAME_KEY, saved.key)

    def hear(self, text: str) -> None:
        """Another tab has saved this game."""
        if playing() is not self or self._undecided or self.saved.wrote_last():
            return
        if not self.saved.follow(text):
            self.keep()
            return
        # Two tabs that both played the bots and the forced moves would race each other.
        self.session, self.paused = self.saved.session, True
        self.jump()
        take_over = dom.button("", "play-here", _("Play here"))
        notices.notify("following", _("This game is going on in another tab."), take_over)
        if self._silence:
            self._silence.cancel()
        self._silence = asyncio.get_event_loop().call_later(_SECONDS_OF_SILENCE, _after_silence)

    def pass_on(self, rematch: Session) -> bool:
        """Whether this screen starts that game itself."""
        return False

    def take_over(self) -> None:
        if self._silence and self.paused:
            self._silence, self.paused = None, False
            self.advance()


def playing() -> SavedPlay | None:
    screen = navigation.current()
    return screen if isinstance(screen, SavedPlay) else None


def report_unsaved() -> None:
    """Warns once of each game that the store refuses, and takes that back when all are stored."""
    unsaved = set(saves.unsaved())
    if unsaved - _warned_of:
        if store.is_full:
            sentence = _(
                "This browser’s storage is full. You can play on: the link holds your game."
            )
            notices.notify(
                "storage", sentence, dom.button("", "make-room", _("Make room")), lasting=True
            )
        else:
            sentence = _("This browser blocks saving. You can play on: the link holds your game.")
            notices.notify(
                "storage", sentence, dom.button("", "export", _("Export games")), lasting=True
            )
        _warned_of.update(unsaved)
    elif _warned_of and not unsaved:
        notices.dismiss("storage")
        _warned_of.clear()


@dom.command("play-here")
def _play_here(*_event: Any) -> None:
    if play := playing():
        play.take_over()


@dom.guarded
def _after_silence() -> None:
    if dom.document.hasFocus():
        _play_here()


def _on_other_tab(event: Any) -> None:
    play, key = playing(), str(event.key)
    if play and key == play.saved.key and isinstance(event.newValue, str):
        play.hear(event.newValue)
    elif play and key == DELETED_KEY and trash.was_deleted(play.place.key):
        dom.commands["home"]()
        notices.notify("link", _("That game has been deleted."))
    elif navigation.current().section == "home" and key.startswith(GAME_KEYS):
        navigation.current().refresh()


dom.listen(js.window, "storage", _on_other_tab)
dom.listen(js.window, "click", _play_here)
dom.listen(js.window, "focus", _play_here)
