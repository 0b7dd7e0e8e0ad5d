"""All that a device keeps goes through `Saves`. A game has one entry for each copy of it."""

import json
from collections.abc import Callable, Iterable, MutableMapping
from itertools import count
from time import time
from typing import Literal, NamedTuple

from gloaming.core.errors import BadLink, GloamingError
from gloaming.core.state import Json
from gloaming.session.saving.entry import (
    order_in,
    parse,
    read_entry,
    session_in,
    time_in,
    write_entry,
)
from gloaming.session.saving.merge import Relation, merge, relation_of, same_table
from gloaming.session.saving.store import (
    DAMAGED_KEYS,
    DRAFT_KEYS,
    GAME_KEYS,
    PREFIX,
    SETUP_KEY,
    TRASH_KEY,
    Store,
)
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
        self.watcher: Callable[[], object] = lambda: None  # Hears when `unsaved` changes.
        self.written: set[str] = set()  # The notes that have changed, for an import's report.
        # By prefix: how a refused note takes in what another tab has stored since.
        self.joiners: dict[str, Callable[[str, str | None], str]] = {}
        self.newly_damaged = False  # Since the page last said so.
        self._stuck: set[str] = set()  # Damaged, with no room to set them aside.

    def text(self, key: str) -> str | None:
        return self.tab.get(key) or self.store.get(key)

    def note(self, key: str, text: str) -> bool:
        """Keeps something other than a game, and says whether it held. If not, it waits here."""
        is_news = self.store.get(key) != text
        if held := not is_news or self.store.write(key, text):
            self.written.update([key] * is_news)
            self.drop_unsaved(key)
        else:
            self.keep_unsaved(key, text)
        return held

    def keep_unsaved(self, key: str, text: str) -> None:
        is_news, self.tab[key] = key not in self.tab, text
        if is_news:
            self.watcher()

    def all_keys(self, prefix: str = GAME_KEYS) -> list[str]:
        return sorted({*self.store.keys(prefix), *self.unsaved(prefix)})

    def unsaved(self, prefix: str = GAME_KEYS) -> list[str]:
        waiting = (
            key for key in self.tab if not key.startswith((TRASH_KEY, SETUP_KEY, DRAFT_KEYS))
        )
        return [key for key in waiting if key.startswith(prefix) and not key.endswith(_BASE)]

    def order_of(self, key: str) -> int:
        return order_in(parse(self.text(key) or ""))

    def link_of(self, key: str) -> object:
        entry = parse(self.text(key) or "")
        return entry.get("link") if isinstance(entry, dict) else None

    def newest_first(self, keys: Iterable[str] | None = None) -> list[str]:
        return sorted(
            self.all_keys() if keys is None else keys, key=lambda key: -self.order_of(key)
        )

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
        if self.tab.pop(key, None) is not None:
            self.tab.pop(key + _BASE, None)
            self.watcher()

    def retry(self) -> None:
        """Stores what was refused before, as far as there is room now."""
        for key in sorted(self.unsaved(PREFIX), key=lambda key: not key.startswith(GAME_KEYS)):
            if not key.startswith(GAME_KEYS):
                text = self.tab[key]
                for prefix in filter(key.startswith, self.joiners):
                    text = self.joiners[prefix](text, self.store.get(key))
                self.note(key, text)
            elif saved := self.load(key):
                saved.save(parse(self.text(key) or ""))

    def receive(
        self,
        session: Session,
        among: Iterable[str] | None = None,
        preference: tuple[str, ...] = _PREFERENCE,
    ) -> "Arrival":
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
            relation = relation_of(saved.session, session)
            return preference.index(relation), -saved.session.count if relation == "longer" else 0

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
        self._lowest_order: int | None = None
        is_stored = key is not None and key not in saves.tab
        # The stored text that this copy grew from, and its own entry if the store has just that.
        self._base = saves.store.get(self.key) if is_stored else saves.tab.get(self.key + _BASE)
        self._stored: Json | None = write_entry(session) if is_stored else None

    def save(self, dated_as: object = None, *, keep_refused: bool = True) -> Outcome:
        """`dated_as` is an entry whose time and order it keeps."""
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
        text = json.dumps(entry | self._date(dated_as))
        if store.write(self.key, text):
            self._base, self._stored = text, entry
            self.saves.drop_unsaved(self.key)
            return "held"
        if keep_refused:
            self._stored = None
            self.saves.keep_unsaved(self.key, text)
            self.saves.tab[self.key + _BASE] = self._base or ""
        return "refused"

    def _date(self, entry: object) -> Json:
        when, order = time_in(entry), order_in(entry)
        if entry is None:
            if self._lowest_order is None:
                orders = map(self.saves.order_of, self.saves.all_keys())
                self._lowest_order = max(orders, default=0) + 1
            order = max(when := int(time()), self._lowest_order)
        return {"time": when} | ({} if order == when else {"order": order})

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
        return relation_of(self.session, other) if other else "diverged"

    def _part(self) -> None:
        old, self.key = self.key, self.saves.free_key(stem_of(self.session))
        self.saves.drop_unsaved(old)
        self._base, self._stored, self.parted = None, None, True


class Arrival(NamedTuple):
    saved: SavedGame
    relation: Relation | None  # None for a match that is new here.
    new_orders: bool = False
