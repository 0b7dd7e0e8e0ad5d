"""The saved games of a device: one entry for each copy of a match."""

import json
from collections.abc import Iterable, MutableMapping
from itertools import count
from time import time
from typing import Literal, NamedTuple

from gloaming.core.errors import BadLink, GloamingError
from gloaming.core.state import Json
from gloaming.session.saving.entry import parse, read_entry, session_in, time_in, write_entry
from gloaming.session.saving.merge import Relation, compare, merge, same_table
from gloaming.session.saving.store import DAMAGED_KEYS, GAME_KEYS, Store
from gloaming.session.session import Session

_BASE = "@base"  # Ends the key of the stored text that a refused one was meant to replace.
_PREFERENCE = ("same", "longer", "older", "diverged")

Outcome = Literal[
    "held",
    "refused",  # Only this tab has it.
    "behind",  # Another tab has stored these moves and more: `follow` it.
]


class Saves:
    def __init__(self, store: Store, tab: MutableMapping[str, str]) -> None:
        """`tab` lasts as long as this tab, and takes the entries that the store refuses."""
        self.store = store
        self.tab = tab
        self.newly_damaged = False  # Since the page last said so.
        self._stuck: set[str] = set()  # Damaged, with no room to set them aside.

    def text(self, key: str) -> str | None:
        return self.tab.get(key) or self.store.get(key)

    def note(self, key: str, text: str) -> None:
        """Keeps something other than a game. If the store refuses it, it holds in this tab."""
        if self.store.write(key, text):
            self.tab.pop(key, None)
        else:
            self.tab[key] = text

    def all_keys(self, prefix: str = GAME_KEYS) -> list[str]:
        return sorted({*self.store.keys(prefix), *self.unsaved(prefix)})

    def unsaved(self, prefix: str = GAME_KEYS) -> list[str]:
        return [key for key in self.tab if key.startswith(prefix) and not key.endswith(_BASE)]

    def time_of(self, key: str) -> int:
        return time_in(parse(self.text(key) or ""))

    def link_of(self, key: str) -> object:
        entry = parse(self.text(key) or "")
        return entry.get("link") if isinstance(entry, dict) else None

    def newest_first(self, keys: Iterable[str] | None = None) -> list[str]:
        return sorted(self.all_keys() if keys is None else keys, key=lambda key: -self.time_of(key))

    def free_key(self, stem: str) -> str:
        return next(key for number in count(1) if self.text(key := f"{stem}{number}") is None)

    def load(self, key: str) -> "SavedGame | None":
        """None if the entry is gone, is for a newer release, or is damaged: that is set aside."""
        if (text := self.text(key)) is None:
            return None
        try:
            return SavedGame(self, read_entry(parse(text)), key)
        except GloamingError as error:
            if not (isinstance(error, BadLink) and error.code == "newer"):
                self._set_aside(key, text)
            return None

    def _set_aside(self, key: str, text: str) -> None:
        self.newly_damaged |= key not in self._stuck
        if self.store.write(self.free_key(f"{DAMAGED_KEYS}{key.removeprefix(GAME_KEYS)}."), text):
            self.remove(key)
        else:
            self._stuck.add(key)

    def damaged(self) -> list[str]:
        """The keys of all entries that are known not to open."""
        stuck = [key for key in sorted(self._stuck) if self.text(key) is not None]
        return self.all_keys(DAMAGED_KEYS) + stuck

    def remove(self, key: str) -> None:
        self.store.remove(key)
        self.drop_unsaved(key)
        self._stuck.discard(key)

    def drop_unsaved(self, key: str) -> None:
        if self.tab.pop(key, None):
            self.tab.pop(key + _BASE, None)

    def retry(self) -> None:
        """Stores what was refused before, as far as there is room now."""
        for key in self.unsaved():
            if saved := self.load(key):
                saved.save(self.time_of(key))

    def receive(self, session: Session, among: Iterable[str] | None = None) -> "Arrival":
        """Finds the place of a match that has arrived, `among` these keys. Saves nothing yet."""
        keys = self.newest_first(self.all_keys(stem_of(session)) if among is None else among)
        copies = [
            saved
            for saved in map(self.load, keys)
            if saved and same_table(saved.session.match, session.match)
        ]
        if not copies:
            return Arrival(SavedGame(self, session), None)

        def closeness(saved: SavedGame) -> tuple[int, int]:
            relation = compare(saved.session.match, session.match)
            return _PREFERENCE.index(relation), -saved.session.count if relation == "longer" else 0

        saved = min(copies, key=closeness)
        relation, merged, new_orders = merge(saved.session, session)
        if relation == "diverged":
            return Arrival(SavedGame(self, merged), relation)
        saved.session = merged
        return Arrival(saved, relation, new_orders)


def stem_of(session: Session) -> str:
    """How the keys of all copies of its match begin."""
    return f"{GAME_KEYS}{session.match.record.identity()}."


class SavedGame:
    """Where one open match is saved. It never writes over moves that it has not seen."""

    def __init__(self, saves: Saves, session: Session, key: str | None = None) -> None:
        """With a `key`, the session is what that entry holds."""
        self.saves = saves
        self.session = session
        self.key = key or saves.free_key(stem_of(session))
        self.parted = False  # Another tab played differently, so this copy has moved to a new key.
        is_stored = key is not None and key not in saves.tab
        # The stored text that this copy grew from, and its own entry if the store has just that.
        self._base = saves.store.get(self.key) if is_stored else saves.tab.get(self.key + _BASE)
        self._stored: Json | None = write_entry(session) if is_stored else None

    def save(self, when: int | None = None, *, keep_refused: bool = True) -> Outcome:
        entry, store = write_entry(self.session), self.saves.store
        if entry == self._stored:
            return "held"
        if (found := store.get(self.key)) not in (None, self._base):
            relation = self._relation_of(session_in(found or ""))
            if relation == "longer":
                self.saves.drop_unsaved(self.key)
                return "behind"
            if relation == "diverged":
                self._part()
        text = json.dumps(entry | {"time": int(time()) if when is None else when})
        if store.write(self.key, text):
            self._base, self._stored = text, entry
            self.saves.drop_unsaved(self.key)
            return "held"
        if keep_refused:
            self._stored = None
            self.saves.tab[self.key] = text
            self.saves.tab[self.key + _BASE] = self._base or ""
        return "refused"

    def wrote_last(self) -> bool:
        """If so, any news from another tab that is still on its way has been dealt with."""
        return self.saves.store.get(self.key) == self._base

    def follow(self, text: str) -> bool:
        """Takes on what another tab has saved. False if both have moved: `save` keeps this one."""
        other = session_in(text)
        relation = self._relation_of(other)
        # The other tab can only have taken back the moves that it has seen.
        if other is None or relation == "diverged" or (relation == "older" and not self._stored):
            self._part()
            return False
        self.session, self._base, self._stored = other, text, write_entry(other)
        self.saves.drop_unsaved(self.key)
        return True

    def _relation_of(self, other: Session | None) -> Relation:
        return compare(self.session.match, other.match) if other else "diverged"

    def _part(self) -> None:
        old, self.key = self.key, self.saves.free_key(stem_of(self.session))
        self.saves.drop_unsaved(old)
        self._base, self._stored, self.parted = None, None, True


class Arrival(NamedTuple):
    saved: SavedGame
    relation: Relation | None  # None for a match that is new here.
    new_orders: bool = False
