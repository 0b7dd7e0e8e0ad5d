"""The contents of a link: the record, then the actions. `docs/formats.md` is the specification."""

from collections.abc import Callable

from gloaming.core import envelope
from gloaming.core.digits import Reader, Writer, nonsense, spell, unspell
from gloaming.core.errors import BadLink
from gloaming.core.field import Field
from gloaming.core.game import Game
from gloaming.core.record import Record, read_record
from gloaming.core.values import ValueReader, ValueWriter

MAX_ACTIONS = 100_000

# A section's tag is its place here, from 1. Tags from 16 on may be skipped by a reader that does
# not know them; any other unknown tag changes the game, and takes a newer reader.
_SECTIONS = ("options", "start", "branch", "names", "seats", "orders", "sender")
_END, _FIRST_SKIPPABLE, _TAGS = 0, 16, 32
_HEAD_LENGTH = 3  # Characters that say where the record ends and the actions begin.


def write_record(record: Record) -> Writer:
    digits = Writer()
    for number in (record.game.number, record.game.rules_version, record.players, record.seed):
        digits.natural(number)
    values = ValueWriter(digits)
    for tag, section in enumerate(_SECTIONS, 1):
        if (value := getattr(record, section)) is not None:
            digits.number(tag, _TAGS)
            values.write(value)
    digits.number(_END, _TAGS)
    return digits


def write_link(record: Record, count: int, actions: Writer) -> str:
    if count > MAX_ACTIONS:
        raise envelope.too_long()
    digits = write_record(record)
    digits.natural(count)
    head = digits.text()
    return envelope.wrap(spell(len(head), _HEAD_LENGTH) + head + actions.text())


def read_link(text: object, find_game: Callable[[int], Game | None]) -> tuple[Record, int, Reader]:
    """The record, the number of actions, and a reader that stands at the first of them."""
    contents = envelope.unwrap(text)
    head_end = _HEAD_LENGTH + unspell(contents[:_HEAD_LENGTH])
    digits = Reader(contents[_HEAD_LENGTH:head_end])
    game = find_game(digits.natural())
    rules_version = digits.natural()
    if game is None or rules_version > game.rules_version:
        raise envelope.too_new()
    if rules_version < game.rules_version:
        raise nonsense()
    data = {"players": digits.natural(), "seed": digits.natural()}
    values = ValueReader(digits)
    while (tag := digits.number(_TAGS)) != _END:
        if len(_SECTIONS) < tag < _FIRST_SKIPPABLE:
            raise envelope.too_new()
        value = values.read()
        if tag < _FIRST_SKIPPABLE:
            data[_SECTIONS[tag - 1]] = value
    count = digits.natural()
    if count > MAX_ACTIONS:
        raise envelope.too_long()
    try:
        return read_record(game, Field(data, BadLink)), count, Reader(contents[head_end:])
    except BadLink as error:
        raise nonsense() from error
