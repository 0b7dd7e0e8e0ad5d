"""Saved games: one entry for each match, in a store of texts. `docs/saves.md` has the format."""

import json
from collections.abc import MutableMapping
from itertools import count
from time import time
from typing import Literal, NamedTuple

from gloaming.core.errors import BadLink, BadOptions, GloamingError
from gloaming.core.i18n import _
from gloaming.core.link.contents import MAX_ACTIONS
from gloaming.core.match import Match
from gloaming.core.state import ONLOOKER, Json
from gloaming.core.validation import Field
from gloaming.games import open_link
from gloaming.session.session import Session

PREFIX = "gloaming.1."
GAME_KEYS = PREFIX + "game."
DAMAGED_KEYS = PREFIX + "damaged."

Store = MutableMapping[str, str]


def write_entry(session: Session) -> Json:
    return {"link": session.link(), "me": session.me, "floor": session.floor, "sent": session.sent}


def read_entry(data: object) -> Session:
    entry = Field(data, BadOptions)
    match = open_link(entry["link"].value)
    session = Session(match, floor=entry.get("floor", 0).number(0, MAX_ACTIONS))
    if entry.get("me").value is not None:
        session.me = entry["me"].number(0, match.record.players - 1)
    if entry.get("sent").value is not None:
        session.sent = entry["sent"].number(0, MAX_ACTIONS)
    return session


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


class SavedGame:
    """Where one open match is saved. It never writes over moves that it has not seen."""

    def __init__(self, store: Store, session: Session, key: str | None = None) -> None:
        self.store = store
        self.session = session
        self.key = key or self._free_key()
        self._text = store.get(self.key)
        self._entry = write_entry(session) if key else None

    def _free_key(self) -> str:
        return free_key(self.store, GAME_KEYS + self.session.match.record.identity())

    def save(self, when: int | None = None) -> bool:
        """True if another tab had played differently, so that this match moved to a new entry."""
        entry = write_entry(self.session)
        if entry == self._entry or self.session.me == ONLOOKER:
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
            return continues(self.session.match, read_entry(parse(text)).match)
        except GloamingError:
            return False

    def follow(self, text: str) -> bool:
        """Takes on what another tab has saved. False if both tabs moved: then both are kept."""
        try:
            other = read_entry(parse(text))
        except GloamingError:
            other = None
        mine = self.session.match
        if other and (continues(other.match, mine) or continues(mine, other.match)):
            self.session, self._text, self._entry = other, text, write_entry(other)
            return True
        self.key, self._text, self._entry = self._free_key(), None, None
        self.save()
        return False


class Arrival(NamedTuple):
    saved: SavedGame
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

    def load(self, key: str) -> SavedGame | None:
        """None if the entry is gone, is for a newer release, or is damaged: that is set aside."""
        if (text := self.store.get(key)) is None:
            return None
        try:
            return SavedGame(self.store, read_entry(parse(text)), key)
        except GloamingError as error:
            if not (isinstance(error, BadLink) and error.code == "newer"):
                del self.store[key]  # First, so that a full store has room.
                self.store[free_key(self.store, DAMAGED_KEYS + key.removeprefix(GAME_KEYS))] = text
                self.newly_damaged += 1
            return None

    def receive(self, session: Session) -> Arrival:
        """Finds the place of a match from a link or a file. Saves nothing yet."""
        match = session.match
        saved_games = [
            self.load(key) for key in self.newest_first(f"{GAME_KEYS}{match.record.identity()}.")
        ]
        copies = [
            saved for saved in saved_games if saved and _same_people(saved.session.match, match)
        ]
        copies.sort(key=lambda saved: saved.session.count != session.count)
        for saved in copies:
            if saved.session.match.actions == match.actions:
                return Arrival(saved, "same")
            if continues(match, saved.session.match):
                saved.session = _as_mine(session, saved.session)
                return Arrival(saved, "newer")
        for saved in copies:
            if continues(saved.session.match, match):
                return Arrival(saved, "older")
        if copies:
            return Arrival(SavedGame(self.store, _as_mine(session, copies[0].session)), "rewritten")
        return Arrival(SavedGame(self.store, session), "new")


def _same_people(one: Match, other: Match) -> bool:
    return (one.record.names, one.seats) == (other.record.names, other.seats)


def _as_mine(arrived: Session, mine: Session) -> Session:
    arrived.me = mine.me
    arrived.floor = max(arrived.floor, min(mine.floor, arrived.count))
    for seat in mine.local:
        arrived.leave_orders(seat, mine.orders(seat))
    return arrived
