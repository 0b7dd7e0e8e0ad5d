"""Saved games: one entry for each match, in a store of texts. `docs/saves.md` has the format."""

import json
from collections.abc import MutableMapping
from itertools import count
from time import time
from typing import Literal, NamedTuple

from gloaming.core.errors import BadLink, BadOptions, GloamingError
from gloaming.core.field import Field
from gloaming.core.game import ONLOOKER, Json
from gloaming.core.link import MAX_ACTIONS
from gloaming.core.match import Match
from gloaming.core.words import _
from gloaming.games import open_link
from gloaming.table.flow import Table

PREFIX = "gloaming.1."
GAME_KEYS = PREFIX + "game."
DAMAGED_KEYS = PREFIX + "damaged."

Store = MutableMapping[str, str]


def write_entry(table: Table) -> Json:
    return {"link": table.link(), "me": table.me, "floor": table.floor, "sent": table.sent}


def read_entry(data: object) -> Table:
    entry = Field(data, BadOptions)
    match = open_link(entry["link"].value)
    table = Table(match, floor=entry.get("floor", 0).number(0, MAX_ACTIONS))
    if entry.get("me").value is not None:
        table.me = entry["me"].number(0, match.record.players - 1)
    if entry.get("sent").value is not None:
        table.sent = entry["sent"].number(0, MAX_ACTIONS)
    return table


def time_in(entry: object) -> int:
    """0 if it makes no sense: a date is not worth losing a game over."""
    when = entry.get("time") if isinstance(entry, dict) else None
    return when if isinstance(when, int) and 0 <= when < 2**36 else 0


def parse(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadOptions("not-json", _("This is not JSON: {why}", why=error)) from None


def continues(later: Match, earlier: Match) -> bool:
    return later.actions[: len(earlier.history) - 1] == earlier.actions


def free_key(store: Store, stem: str) -> str:
    return next(key for number in count(1) if (key := f"{stem}.{number}") not in store)


class Slot:
    """Where one open match is saved. It never writes over moves that it has not seen."""

    def __init__(self, store: Store, table: Table, key: str | None = None) -> None:
        self.store = store
        self.table = table
        self.key = key or self._free_key()
        self._text = store.get(self.key)
        self._entry = write_entry(table) if key else None

    def _free_key(self) -> str:
        return free_key(self.store, GAME_KEYS + self.table.match.record.identity())

    def save(self, when: int | None = None) -> bool:
        """True if another tab had played differently, so that this match moved to a new entry."""
        entry = write_entry(self.table)
        if entry == self._entry or self.table.me == ONLOOKER:
            return False
        stored = self.store.get(self.key)
        parted = stored not in (None, self._text) and not self._has_seen(stored or "")
        if parted:
            self.key = self._free_key()
        self._entry = entry
        self._text = self.store[self.key] = json.dumps(entry | {"time": when or int(time())})
        return parted

    def _has_seen(self, text: str) -> bool:
        try:
            return continues(self.table.match, read_entry(parse(text)).match)
        except GloamingError:
            return False

    def follow(self, text: str) -> bool:
        """Takes on what another tab has saved. False if both tabs moved: then both are kept."""
        try:
            other = read_entry(parse(text))
        except GloamingError:
            other = None
        mine = self.table.match
        if other and (continues(other.match, mine) or continues(mine, other.match)):
            self.table, self._text, self._entry = other, text, write_entry(other)
            return True
        self.key, self._text, self._entry = self._free_key(), None, None
        self.save()
        return False


class Arrival(NamedTuple):
    slot: Slot
    news: Literal["new", "same", "newer", "older", "rewritten"]


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.newly_damaged = 0  # Entries set aside since the page last reported them.

    def newest_first(self, stem: str = GAME_KEYS) -> list[str]:
        keys = [key for key in self.store if key.startswith(stem)]
        return sorted(keys, key=lambda key: (-self.time_of(key), key))

    def time_of(self, key: str) -> int:
        try:
            return time_in(parse(self.store.get(key, "")))
        except GloamingError:
            return 0

    def load(self, key: str) -> Slot | None:
        """None if the entry is gone, is for a newer release, or is damaged: that is set aside."""
        if (text := self.store.get(key)) is None:
            return None
        try:
            return Slot(self.store, read_entry(parse(text)), key)
        except GloamingError as error:
            if not (isinstance(error, BadLink) and error.code == "newer"):
                del self.store[key]  # First, so that a full store has room.
                self.store[free_key(self.store, DAMAGED_KEYS + key.removeprefix(GAME_KEYS))] = text
                self.newly_damaged += 1
            return None

    def receive(self, table: Table) -> Arrival:
        """Finds the place of a match from a link or a file. Saves nothing yet."""
        match = table.match
        slots = [
            self.load(key) for key in self.newest_first(f"{GAME_KEYS}{match.record.identity()}.")
        ]
        copies = [slot for slot in slots if slot and _same_people(slot.table.match, match)]
        copies.sort(key=lambda slot: slot.table.count != table.count)
        for slot in copies:
            if slot.table.match.actions == match.actions:
                return Arrival(slot, "same")
            if continues(match, slot.table.match):
                slot.table = _as_mine(table, slot.table)
                return Arrival(slot, "newer")
        for slot in copies:
            if continues(slot.table.match, match):
                return Arrival(slot, "older")
        if copies:
            return Arrival(Slot(self.store, _as_mine(table, copies[0].table)), "rewritten")
        return Arrival(Slot(self.store, table), "new")


def _same_people(one: Match, other: Match) -> bool:
    return (one.record.names, one.seats) == (other.record.names, other.seats)


def _as_mine(arrived: Table, mine: Table) -> Table:
    arrived.me = mine.me
    arrived.floor = max(arrived.floor, min(mine.floor, arrived.count))
    for seat in mine.local:
        arrived.leave_orders(seat, mine.orders(seat))
    return arrived
