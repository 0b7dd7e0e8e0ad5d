"""People's own boxes: named, kept on this device, and sent as a link."""

import json
import re
from binascii import crc32
from collections import defaultdict
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from gloaming.core.errors import BadLink, BadOptions, GloamingError
from gloaming.core.link import envelope
from gloaming.core.link.coder import Decoder, Encoder, not_a_game, spell
from gloaming.core.link.contents import BOX_NUMBER, HEAD_LENGTH
from gloaming.core.link.json_codec import JsonDecoder, JsonEncoder
from gloaming.core.options import Box
from gloaming.core.record import MAX_NAME
from gloaming.core.state import Json
from gloaming.core.validation import Field, TypedField
from gloaming.games import GAMES
from gloaming.session.saving.choices import Choices
from gloaming.session.saving.entry import parse
from gloaming.session.saving.saves import Saves
from gloaming.session.saving.store import BOX_KEYS


class OwnBox(NamedTuple):
    game: str
    name: str
    edition: Json  # As an edition file has it.

    def link(self) -> str:
        coder = Encoder()
        coder.natural(BOX_NUMBER)
        JsonEncoder(coder).write(self._asdict())
        return envelope.wrap(spell(len(coder.text()), HEAD_LENGTH) + coder.text())


def declared(game: str) -> Box:
    box = GAMES[game].box
    if box is None:
        raise BadOptions("no-box", game)
    return box


def in_full(game: str, edition: object, path: str = "edition") -> Json:
    """Every value of a box that the engine accepts, or else `BadOptions`."""
    box = declared(game)
    completed = box.complete(TypedField(edition, BadOptions, path), {})
    return box.read(Field(completed, BadOptions, path), {})


def read_box_link(text: str) -> OwnBox:
    coder = Decoder(envelope.unwrap(text)[HEAD_LENGTH:])
    try:
        coder.natural()
        data = Field(JsonDecoder(coder).read(), BadLink)
        game, edition = data["game"].one_of(GAMES), data["edition"].value
        in_full(game, edition)
        return OwnBox(game, data["name"].text(MAX_NAME), edition)
    except GloamingError as error:
        raise not_a_game() from error


class _Kept(NamedTuple):
    """One version of a box. A change makes another, so a merge needs no clock to find the later."""

    name: str
    edition: Json
    replaces: list[str]  # The ids of all earlier versions.

    @property
    def id(self) -> str:
        return f"{crc32(json.dumps(self, sort_keys=True).encode()):08x}"


class Shelf:
    """The boxes of one game. Games that are played from the same box share a shelf."""

    def __init__(self, saves: Saves, game: str) -> None:
        self._saves, self._game, self._choices = saves, game, Choices(saves)
        self._first = next(name for name, other in GAMES.items() if other.box is GAMES[game].box)
        self._keys, self._choice = f"{BOX_KEYS}{self._first}.", f"box.{self._first}"

    def _read(self, data: Field) -> _Kept:
        in_full(self._game, edition := data["edition"].value, data["edition"].path)
        earlier = [one.text(MAX_NAME) for one in data.get("replaces", []).items(0, 10**6)]
        return _Kept(data["name"].text(MAX_NAME), edition or {}, earlier)

    def _current(self) -> list[_Kept]:
        found = []
        for key in self._saves.all_keys(self._keys):
            with suppress(GloamingError):
                found.append(self._read(Field(parse(self._saves.text(key) or ""), BadOptions)))
        replaced = {key for kept in found for key in kept.replaces}
        found.sort(key=lambda kept: (len(kept.name), kept.name, kept.id))
        return [kept for kept in found if kept.id not in replaced]

    def _by_name(self) -> dict[str, list[_Kept]]:
        """Copies of one box are shown once. Other boxes of one name are numbered."""
        copies = defaultdict(list)
        for kept in self._current():
            contents = json.dumps(in_full(self._game, kept.edition))
            copies[re.sub(r"( \(\d+\))+$", "", kept.name), contents].append(kept)
        named: dict[str, list[_Kept]] = {}
        given = {kept.name for kept, *_others in copies.values()}
        for group in copies.values():
            name = group[0].name
            named[_numbered(name, given | set(named)) if name in named else name] = group
        return named

    def get(self, name: str) -> OwnBox | None:
        group = self._by_name().get(name)
        return OwnBox(self._game, name, group[0].edition) if group else None

    def names(self) -> list[str]:
        return sorted(self._by_name(), key=str.casefold)

    def put(self, box: OwnBox) -> bool:
        """Takes it into use, in place of any box of its name. False if the store refused it."""
        old, kept = self._by_name().get(box.name, []), _Kept(box.name, box.edition, [])
        if old and old[0].edition == box.edition:
            kept = old[0]
        elif old:
            kept = kept._replace(replaces=sorted({i for k in old for i in (k.id, *k.replaces)}))
        while self._is_replaced(kept):
            kept = kept._replace(replaces=[*kept.replaces, kept.id])  # It is made anew.
        held = self._store(kept)
        self._choices.set(self._choice, kept.id)
        return held

    def _is_replaced(self, kept: _Kept) -> bool:
        """Without checking each box: an import asks this for every one."""
        texts = map(self._saves.text, self._saves.all_keys(self._keys))
        return any(f'"{kept.id}"' in (text or "").rpartition('"replaces"')[2] for text in texts)

    def _store(self, kept: _Kept) -> bool:
        if held := self._saves.note(self._keys + kept.id, json.dumps(kept._asdict())):
            for earlier in kept.replaces:
                self._saves.remove(self._keys + earlier)
        return held

    def free_name(self, box: OwnBox) -> str:
        """Its own, or one with a number if another box has that."""
        named = self._by_name()
        taken = {name for name, group in named.items() if group[0].edition != box.edition}
        return _numbered(box.name, taken) if box.name in taken else box.name

    def remove(self, name: str) -> None:
        for kept in self._by_name().get(name, []):
            for key in (kept.id, *kept.replaces):
                self._saves.remove(self._keys + key)

    def choose(self, name: str) -> None:
        """The box of new games; "" for the standard one."""
        group = self._by_name().get(name)
        self._choices.set(self._choice, group[0].id if group else "")

    def chosen(self) -> OwnBox | None:
        choice = self._choices.get(self._choice)
        for name, group in self._by_name().items():
            if any(choice in (kept.id, *kept.replaces) for kept in group):
                return OwnBox(self._game, name, group[0].edition)
        return None

    def export(self) -> list[Json]:
        return [{"game": self._first} | kept._asdict() for kept in self._current()]

    def merge(self, data: Field) -> str:
        """Adds a box from an export, and gives its id."""
        if not self._is_replaced(kept := self._read(data)):
            self._store(kept)
        return kept.id


def shelves(saves: Saves) -> list[Shelf]:
    first = {id(game.box): name for name, game in reversed(GAMES.items()) if game.box}
    return [Shelf(saves, game) for game in sorted(first.values())]


def _numbered(name: str, taken: set[str]) -> str:
    return next(free for n in count(2) if (free := f"{name[: MAX_NAME - 10]} ({n})") not in taken)
