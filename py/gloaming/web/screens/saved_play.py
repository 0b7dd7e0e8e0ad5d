"""A game that is kept: in storage, in the address bar, and in step with other tabs."""

from typing import Any

import js

from gloaming.core.i18n import _
from gloaming.session.saves import GAME_KEYS, PREFIX, SavedGame
from gloaming.web.browser import address, dom
from gloaming.web.browser.storage import store
from gloaming.web.screens import navigation
from gloaming.web.screens.play import Play
from gloaming.web.widgets import notices

OPEN_GAME_KEY = PREFIX + "open"  # Names the game to go on with when the page is opened again.

_warned_of_storage = False


class SavedPlay(Play):
    def __init__(self, saved: SavedGame, replay_from: int | None = None) -> None:
        super().__init__(saved.session, replay_from)
        self.saved = saved

    def keep(self) -> None:
        if self.saved.save():
            _say_both_kept()
        elif not self.paused:
            notices.dismiss("following")
        address.follow(self.session.link(), self.saved.key)
        if self.session.match.result:
            store.pop(OPEN_GAME_KEY, None)
        elif store.get(OPEN_GAME_KEY) != self.saved.key:
            store[OPEN_GAME_KEY] = self.saved.key

    def close(self) -> None:
        super().close()
        notices.dismiss("following")

    def follow_other_tab(self, text: str) -> None:
        if not self.saved.follow(text):
            _say_both_kept()
            self.keep()
            return
        # Two tabs that both played the bots and the forced moves would race each other.
        self.session, self.paused = self.saved.session, True
        self.jump()
        take_over = dom.button("", "play-here", _("Play here"))
        notices.notify("following", _("This game is going on in another tab."), take_over)


def playing() -> SavedPlay | None:
    screen = navigation.current()
    return screen if isinstance(screen, SavedPlay) else None


def _say_both_kept() -> None:
    notices.notify("tabs", _("Another tab played this game differently. Both games are kept."))


@dom.command("play-here")
def _play_here() -> None:
    if play := playing():
        play.paused = False
        play.advance()


def _on_other_tab(event: Any) -> None:
    play = playing()
    if play and event.key == play.saved.key and isinstance(event.newValue, str):
        play.follow_other_tab(event.newValue)
    elif navigation.current().section == "home":
        navigation.current().refresh()


def _on_storage_failure(key: str, blocked: bool) -> None:
    global _warned_of_storage
    if key.startswith(GAME_KEYS) and not _warned_of_storage:
        _warned_of_storage = True
        notices.notify(
            "storage",
            _("This browser blocks saving. You can play on: the link holds your game.")
            if blocked
            else _("This browser’s storage is full. You can play on: the link holds your game."),
            dom.button("", "share", _("Get the link")),
        )


store.on_failure = _on_storage_failure
dom.listen(js.window, "storage", _on_other_tab)
