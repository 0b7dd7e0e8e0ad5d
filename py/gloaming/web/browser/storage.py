"""The browser's two stores: localStorage for all tabs, and sessionStorage for this one."""

from collections import UserDict
from contextlib import suppress

import js
from pyodide.ffi import JsException

from gloaming.session.players.book import Book
from gloaming.session.saving.saves import Saves
from gloaming.session.saving.store import OLD_KEYS, PREFIX
from gloaming.session.saving.trash import Trash


class BrowserStore:
    """A `Store`. Where the browser blocks site data, it is empty and refuses every write."""

    def __init__(self, name: str) -> None:
        self.is_full = False
        try:
            self._storage = getattr(js, name)
            self._storage.getItem(PREFIX)
        except (JsException, AttributeError):
            self._storage = None

    def get(self, key: str) -> str | None:
        try:
            text = self._storage.getItem(key)
        except (JsException, AttributeError):
            return None
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str) -> bool:
        try:
            self._storage.setItem(key, text)
        except (JsException, AttributeError) as error:
            self.is_full = getattr(error, "name", "") == "QuotaExceededError"
            return False
        return True

    def remove(self, key: str) -> None:
        with suppress(JsException, AttributeError):
            self._storage.removeItem(key)

    def keys(self, prefix: str) -> list[str]:
        keys = js.Object.keys(self._storage).to_py() if self._storage is not None else ()
        return [key for key in keys if key.startswith(prefix)]


class TabMemory(UserDict[str, str]):
    """Never refuses. What sessionStorage takes of it is still there after a reload."""

    def __init__(self) -> None:
        self._copy = BrowserStore("sessionStorage")
        self.data = {key: self._copy.get(key) or "" for key in self._copy.keys(PREFIX)}
        self._uncopied: set[str] = set()

    def __setitem__(self, key: str, text: str) -> None:
        self.data[key] = text
        (self._uncopied.discard if self._copy.write(key, text) else self._uncopied.add)(key)

    def __delitem__(self, key: str) -> None:
        del self.data[key]
        self._copy.remove(key)
        self._uncopied.discard(key)

    @property
    def outlasts_reload(self) -> bool:
        return not self._uncopied


store = BrowserStore("localStorage")
tab = TabMemory()
saves = Saves(store, tab)
trash = Trash(saves)
book = Book(saves)
if any(key.startswith(OLD_KEYS) for key in saves.all_keys(PREFIX)):
    from gloaming.session.saving.upgrade import upgrade  # Imported late: it is needed once.

    upgrade(saves, book)


async def ask_to_persist() -> None:
    """Asks the browser not to clear the saved games when its disk runs low."""
    try:
        await js.navigator.storage.persist()
    except (JsException, AttributeError):
        return  # Not on this browser, or not over plain HTTP: the games are saved all the same.
