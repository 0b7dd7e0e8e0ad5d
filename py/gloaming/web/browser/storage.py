"""localStorage as a mapping that never fails: what does not fit stays in memory, with a warning."""

from collections.abc import Callable, Iterator, MutableMapping

import js
from pyodide.ffi import JsException

from gloaming.session.saves import PREFIX, Saves


class BrowserStore(MutableMapping[str, str]):
    def __init__(self) -> None:
        self.unsaved: dict[str, str] = {}
        self.on_failure: Callable[[str, bool], object] = lambda key, blocked: None
        try:
            self._local = js.localStorage
            self._local.getItem(PREFIX)
        except (JsException, AttributeError):
            self._local = None

    def __getitem__(self, key: str) -> str:
        if key in self.unsaved:
            return self.unsaved[key]
        try:
            text = self._local.getItem(key) if self._local is not None else None
        except JsException:
            text = None
        if not isinstance(text, str):
            raise KeyError(key)
        return text

    def __setitem__(self, key: str, text: str) -> None:
        blocked = True
        try:
            if self._local is not None:
                self._local.setItem(key, text)
                self.unsaved.pop(key, None)
                return
        except JsException as error:
            blocked = error.name != "QuotaExceededError"
        self.unsaved[key] = text
        self.on_failure(key, blocked)

    def __delitem__(self, key: str) -> None:
        self.unsaved.pop(key, None)
        if key in self and self._local is not None:
            self._local.removeItem(key)

    def __iter__(self) -> Iterator[str]:
        stored = js.Object.keys(self._local) if self._local is not None else ()
        return iter({key for key in (*stored, *self.unsaved) if key.startswith(PREFIX)})

    def __len__(self) -> int:
        return sum(1 for _key in self)


store = BrowserStore()
saves = Saves(store)


async def ask_to_persist() -> None:
    """Asks the browser not to clear the saved games when its disk runs low."""
    try:
        await js.navigator.storage.persist()
    except (JsException, AttributeError):
        return  # Not on this browser, or not over plain HTTP: the games are saved all the same.
