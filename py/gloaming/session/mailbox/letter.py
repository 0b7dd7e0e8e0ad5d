"""What devices write to each other. `docs/live.md` describes it."""

import json
from typing import NamedTuple

from gloaming.core.errors import BadLink
from gloaming.core.validation import Field
from gloaming.session.saving.entry import parse

MAX_CHARACTERS = 32_000
MAX_DEVICES = 16
_MAX_NAME, _MAX_NUMBER, _MAX_RECENT = 200, 2**53, 100


class Signal(NamedTuple):
    """One half of setting up a direct connection."""

    to: str  # A visit.
    call: str
    is_offer: bool
    description: str


class Letter(NamedTuple):
    """All that a device has to say through the relays. Each replaces the one before."""

    name: str
    visit: str  # Random, and new each time that a page shows the game.
    stamp: int  # The event's time, which rises with each letter.
    serial: int  # Rises with each text of this visit.
    text: str  # Empty until the device has something to say.
    attends: bool  # The game is on its screen.
    has_company: bool  # It knows of another device that attends.
    signals: list[Signal]
    recent: list[int]  # How many seconds ago the table's events of the last minute were.


class Frame(NamedTuple):
    """What goes directly: a text, or without one the receipt for it."""

    serial: int
    text: str = ""


def write(message: Letter | Frame) -> str:
    return json.dumps(message._asdict(), separators=(",", ":"), ensure_ascii=False)


def read_letter(text: str) -> Letter | None:
    data = Field(parse(text), BadLink)
    try:
        return Letter(
            name=data["name"].text(_MAX_NAME),
            visit=data["visit"].text(_MAX_NAME),
            stamp=_number(data["stamp"]),
            serial=_number(data["serial"]),
            text=_text(data["text"]),
            attends=data["attends"].flag(),
            has_company=data["has_company"].flag(),
            signals=[_signal(one) for one in data["signals"].items(0, MAX_DEVICES)],
            recent=[_number(age) for age in data["recent"].items(0, _MAX_RECENT)],
        )
    except BadLink:
        return None


def read_frame(text: str) -> Frame | None:
    data = Field(parse(text), BadLink)
    try:
        return Frame(_number(data["serial"]), _text(data["text"]))
    except BadLink:
        return None


def _signal(field: Field) -> Signal:
    to, call, is_offer, description = field.items(4, 4)
    return Signal(to.text(_MAX_NAME), call.text(_MAX_NAME), is_offer.flag(), _text(description))


def _number(field: Field) -> int:
    return field.number(0, _MAX_NUMBER)


def _text(field: Field) -> str:
    return "" if field.value == "" else field.text(MAX_CHARACTERS)
