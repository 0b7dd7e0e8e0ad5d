"""Deleting saved games, and taking that back."""

import json
from collections.abc import Iterable

from gloaming.session.saving.entry import parse, session_in
from gloaming.session.saving.saves import SavedGame, Saves
from gloaming.session.saving.store import DELETED_KEY, TRASH_KEY

_REMEMBERED = 100  # Deleted keys. A browser's history holds about half as many places.

_Deletion = dict[str, list[str]]  # Each key's texts: the stored one, and a later, refused one.


class Trash:
    """Deleted games wait in the tab, where they take no room in the store and outlast a reload."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def _deletions(self) -> list[_Deletion]:
        deletions: list[_Deletion] = json.loads(self._saves.tab.get(TRASH_KEY, "[]"))
        return deletions

    def __len__(self) -> int:
        return sum(map(len, self._deletions()))

    def delete(self, keys: Iterable[str]) -> None:
        saves = self._saves
        texts = {key: [t for t in (saves.tab.get(key), saves.store.get(key)) if t] for key in keys}
        if not (deletion := {key: found for key, found in texts.items() if found}):
            return
        saves.tab[TRASH_KEY] = json.dumps([*self._deletions(), deletion])
        for key in deletion:
            saves.remove(key)
        saves.note(DELETED_KEY, " ".join([*self._deleted_keys(), *deletion][-_REMEMBERED:]))
        saves.retry()

    def _deleted_keys(self) -> list[str]:
        return (self._saves.text(DELETED_KEY) or "").split()

    def was_deleted(self, key: str) -> bool:
        """Tells a deleted game, which Back and Forward must not bring back, from a lost one."""
        return self._saves.text(key) is None and key in self._deleted_keys()

    def undo(self) -> None:
        """Brings back the games of the last deletion."""
        *earlier, last = self._deletions() or [{}]
        for key, texts in last.items():
            for text in texts:
                self._restore(key, text, is_latest=text is texts[0])
        self._saves.tab[TRASH_KEY] = json.dumps(earlier)

    def _restore(self, key: str, text: str, is_latest: bool) -> None:
        saves = self._saves
        if is_latest and saves.text(key) is None and saves.store.write(key, text):
            return
        if session := session_in(text):
            is_alone = is_latest and saves.text(key) is None
            saved = SavedGame(saves, session) if is_alone else saves.receive(session).saved
            saved.save(parse(text))

    def empty(self) -> None:
        self._saves.tab.pop(TRASH_KEY, None)
