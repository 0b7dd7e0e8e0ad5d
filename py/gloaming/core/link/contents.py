"""The contents of a link: the record, then the actions. `docs/formats.md` is the specification."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from gloaming.core.errors import BadLink
from gloaming.core.i18n import _
from gloaming.core.link import envelope
from gloaming.core.link.coder import Decoder, Encoder, not_a_game, spell, unspell
from gloaming.core.link.delivery import Delivery, read_delivery
from gloaming.core.link.json_codec import JsonDecoder, JsonEncoder
from gloaming.core.record import Record, read_record
from gloaming.core.spec import GameSpec
from gloaming.core.state import Json
from gloaming.core.validation import Field

MAX_ACTIONS = 100_000

# Tags from 16 on may be skipped by a reader that does not know them; any other unknown tag changes
# the game, and takes a newer reader.
_SECTIONS = dict(
    enumerate(("options", "start", "branch", "names", "seats", "orders", "sender", "variants"), 1)
) | {9: "outcomes", 10: "sealed", 16: "real_seats", 17: "room", 18: "secrets", 19: "night"}
_END, _FIRST_SKIPPABLE, _TAGS = 0, 16, 32
# Older links have these stand-ins in `seats`, and the bots that are meant in `real_seats`.
_STAND_INS = {"casual": "easy", "custom": "normal"}
_SEALED = 1  # The version of the sealed link.
HEAD_LENGTH = 3  # Characters that say where the record ends and the actions begin.
BOX_NUMBER = 31  # In place of a game's number: the link holds a box.


class Contents(NamedTuple):
    record: Record
    delivery: Delivery
    length: int  # In actions, or in entries of a sealed game's log.
    body: str  # Where those are spelled.
    is_sealed: bool


def _write_sections(record: Record, beside: Json) -> Encoder:
    coder = Encoder()
    for number in (record.game.number, record.rules_version, record.players, record.seed):
        coder.natural(number)
    values, sections = JsonEncoder(coder), record._asdict() | beside
    for tag, section in _SECTIONS.items():
        if (value := sections.get(section)) is not None:
            coder.number(tag, _TAGS)
            values.write(value)
    coder.number(_END, _TAGS)
    return coder


def spell_record(record: Record) -> str:
    return _write_sections(record, {}).text()


def write_link(
    record: Record, delivery: Delivery, count: int, body: str, is_sealed: bool = False
) -> str:
    if count > MAX_ACTIONS:
        raise envelope.too_long()
    coder = _write_sections(record, delivery._asdict() | {"sealed": _SEALED if is_sealed else None})
    coder.natural(count)
    head = coder.text()
    return envelope.wrap(spell(len(head), HEAD_LENGTH) + head + body)


def _with_real_seats(record: Record, real: object) -> Record:
    """A bot that this release does not know either keeps its stand-in."""
    if not record.seats or not isinstance(real, list) or len(real) != record.players:
        return record
    pairs = zip(real, record.seats, strict=True)
    return record._replace(
        seats=[kind if (kind, given) in _STAND_INS.items() else given for kind, given in pairs]
    )


def read_link(
    text: object, games: Iterable[GameSpec[Any]], known: Record | None = None
) -> Contents:
    """A record that is `known` already is not checked again."""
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
    values = JsonDecoder(coder)
    while (tag := coder.number(_TAGS)) != _END:
        if tag not in _SECTIONS and tag < _FIRST_SKIPPABLE:
            raise envelope.too_new()
        data[_SECTIONS.get(tag, "skipped")] = values.read()
    if data.get("sealed", _SEALED) != _SEALED:
        raise envelope.too_new()
    count = coder.natural()
    if count > MAX_ACTIONS:
        raise envelope.too_long()
    try:
        given = Record(game, rules_version, *map(data.get, Record._fields[2:]))  # type: ignore[arg-type]
        record = (
            known
            if known and known == given
            else read_record(game, rules_version, Field(data, BadLink))
        )
        delivery = read_delivery(Field(data, BadLink), record.players)
        record = _with_real_seats(record, data.get("real_seats"))
        return Contents(record, delivery, count, contents[head_end:], "sealed" in data)
    except BadLink as error:
        raise not_a_game() from error
