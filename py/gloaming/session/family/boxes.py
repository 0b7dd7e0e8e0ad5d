"""People's own boxes: named, kept on this device, and sent as a link."""

import json
from contextlib import suppress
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
from gloaming.session.saving.entry import parse
from gloaming.session.saving.saves import Saves
from gloaming.session.saving.store import PREFIX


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


def in_full(game: str, edition: object) -> Json:
    """Every value of a box that the engine accepts, or else `BadOptions`."""
    box = declared(game)
    completed = box.complete(TypedField(edition, BadOptions, box.key), {})
    return box.read(Field(completed, BadOptions, box.key), {})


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


class Shelf:
    """The boxes of one game. Games that are played from the same box share a shelf."""

    def __init__(self, saves: Saves, game: str) -> None:
        self._saves, self._game = saves, game
        first = next(name for name, other in GAMES.items() if other.box is GAMES[game].box)
        self._keys, self._chosen_key = f"{PREFIX}box.{first}.", f"{PREFIX}box-in-use.{first}"

    def get(self, name: str) -> OwnBox | None:
        with suppress(GloamingError):
            edition = parse(self._saves.text(self._keys + name) or "")
            if isinstance(edition, dict) and in_full(self._game, edition):
                return OwnBox(self._game, name, edition)
        return None

    def names(self) -> list[str]:
        names = [key.removeprefix(self._keys) for key in self._saves.all_keys(self._keys)]
        return sorted(filter(self.get, names), key=str.casefold)

    def put(self, box: OwnBox) -> bool:
        """Also takes it into use. False if it will only last as long as this tab."""
        self._saves.note(self._keys + box.name, json.dumps(box.edition))
        self.choose(box.name)
        return self._keys + box.name not in self._saves.unsaved(self._keys)

    def free_name(self, box: OwnBox) -> str:
        """Its own, or one with a number if another box has that."""
        name, number = box.name, 1
        while (other := self.get(name)) and other.edition != box.edition:
            number += 1
            name = f"{box.name[: MAX_NAME - 10]} ({number})"
        return name

    def remove(self, name: str) -> None:
        self._saves.remove(self._keys + name)

    def choose(self, name: str) -> None:
        """The box of new games; "" for the standard one."""
        self._saves.note(self._chosen_key, name)

    def chosen(self) -> OwnBox | None:
        return self.get(self._saves.text(self._chosen_key) or "")
