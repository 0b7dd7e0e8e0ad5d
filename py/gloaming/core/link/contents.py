"""The contents of a link: the record, then the actions. `docs/formats.md` is the specification."""

from collections.abc import Iterable
from typing import Any

from gloaming.core.errors import BadLink
from gloaming.core.i18n import _
from gloaming.core.link import envelope
from gloaming.core.link.coder import Decoder, Encoder, not_a_game, spell, unspell
from gloaming.core.link.json_codec import JsonDecoder, JsonEncoder
from gloaming.core.record import Record, read_record
from gloaming.core.spec import GameSpec
from gloaming.core.validation import Field

MAX_ACTIONS = 100_000

# A section's tag is its place here, from 1. Tags from 16 on may be skipped by a reader that does
# not know them; any other unknown tag changes the game, and takes a newer reader.
_SECTIONS = ("options", "start", "branch", "names", "seats", "orders", "sender", "variants")
_END, _FIRST_SKIPPABLE, _TAGS = 0, 16, 32
# The first release knew neither of these bots. So that it can open the link, `seats` has a stand-in
# for them, and a section that it skips has the seats as they really are.
_STAND_INS = {"casual": "easy", "custom": "normal"}
_REAL_SEATS = 16
_ROOM, _ROOM_LENGTHS = 17, range(16, 65)
HEAD_LENGTH = 3  # Characters that say where the record ends and the actions begin.
BOX_NUMBER = 31  # In place of a game's number: the link holds a box.


def write_record(record: Record) -> Encoder:
    coder = Encoder()
    for number in (record.game.number, record.rules_version, record.players, record.seed):
        coder.natural(number)
    values = JsonEncoder(coder)
    released = record._replace(seats=record.seats and [_STAND_INS.get(k, k) for k in record.seats])
    sections = {tag: getattr(released, section) for tag, section in enumerate(_SECTIONS, 1)}
    if released.seats != record.seats:
        sections[_REAL_SEATS] = record.seats
    sections[_ROOM] = record.room
    for tag, value in sections.items():
        if value is not None:
            coder.number(tag, _TAGS)
            values.write(value)
    coder.number(_END, _TAGS)
    return coder


def write_link(record: Record, count: int, actions: Encoder) -> str:
    if count > MAX_ACTIONS:
        raise envelope.too_long()
    coder = write_record(record)
    coder.natural(count)
    head = coder.text()
    return envelope.wrap(spell(len(head), HEAD_LENGTH) + head + actions.text())


def _with_real_seats(record: Record, real: object) -> Record:
    """A bot that this release does not know either keeps its stand-in."""
    if not record.seats or not isinstance(real, list) or len(real) != record.players:
        return record
    pairs = zip(real, record.seats, strict=True)
    return record._replace(
        seats=[kind if (kind, given) in _STAND_INS.items() else given for kind, given in pairs]
    )


def read_link(text: object, games: Iterable[GameSpec[Any]]) -> tuple[Record, int, Decoder]:
    """The record, the number of actions, and a reader that stands at the first of them."""
    contents = envelope.unwrap(text)
    head_end = HEAD_LENGTH + unspell(contents[:HEAD_LENGTH])
    coder = Decoder(contents[HEAD_LENGTH:head_end])
    if (number := coder.natural()) == BOX_NUMBER:
        raise BadLink("box", _("This link holds a box, not a game. Open it in the page."))
    game = {game.number: game for game in games}.get(number)
    rules_version = coder.natural()
    if game is None or rules_version > game.rules_version:
        raise envelope.too_new()
    if rules_version == 0:
        raise not_a_game()
    data = {"players": coder.natural(), "seed": coder.natural()}
    values, real_seats, room = JsonDecoder(coder), None, None
    while (tag := coder.number(_TAGS)) != _END:
        if len(_SECTIONS) < tag < _FIRST_SKIPPABLE:
            raise envelope.too_new()
        value = values.read()
        if tag < _FIRST_SKIPPABLE:
            data[_SECTIONS[tag - 1]] = value
        elif tag == _REAL_SEATS:
            real_seats = value
        elif tag == _ROOM and isinstance(value, str) and len(value) in _ROOM_LENGTHS:
            room = value
    count = coder.natural()
    if count > MAX_ACTIONS:
        raise envelope.too_long()
    try:
        record = read_record(game, rules_version, Field(data, BadLink))._replace(room=room)
        return _with_real_seats(record, real_seats), count, Decoder(contents[head_end:])
    except BadLink as error:
        raise not_a_game() from error
