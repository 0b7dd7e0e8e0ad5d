"""What a player keeps beside its link. Whoever has this holds the seat."""

import json
from typing import NamedTuple

from gloaming.core.errors import BadOptions
from gloaming.core.i18n import _
from gloaming.core.link.envelope import MAX_TEXT
from gloaming.core.validation import Field
from gloaming.sealed.copy import Claim

SECRET = 32  # Bytes.
_MOST = 10_000


class Memory(NamedTuple):
    secret: bytes
    device: int
    serial: int = 0
    is_newcomer: bool = False  # It has asked for its seat, and has yet to get it.
    is_stand_in: bool = False
    claims: tuple[Claim, ...] = ()  # Those of others that are open.
    granted: tuple[bytes, ...] = ()  # The wishes to which its person has said yes,
    closed: tuple[bytes, ...] = ()  # and those that anyone has refused.
    abandoned: tuple[tuple[bytes, int], ...] = ()  # Keys, with their last serial in a lost copy.
    before_stand_ins: str = ""  # The link then, which someone who comes back has to keep to.

    def text(self) -> str:
        return json.dumps(self, separators=(",", ":"), default=bytes.hex)


def read_memory(text: str) -> Memory:
    def data(field: Field) -> bytes:
        return bytes.fromhex(field.text(100))

    def number(field: Field) -> int:
        return field.number(0, 2**53)

    def rows(field: Field, width: int) -> list[list[Field]]:
        return [row.items(width, width) for row in field.items(0, _MOST)]

    try:
        parts = Field(json.loads(text), BadOptions).items(10, 10)
        secret, device, serial, is_newcomer, is_stand_in, *lists, before = parts
        claims, granted, closed, lost = lists
        return Memory(
            data(secret),
            number(device),
            number(serial),
            is_newcomer.flag(),
            is_stand_in.flag(),
            tuple(Claim(number(d), data(key), flag.flag()) for d, key, flag in rows(claims, 3)),
            tuple(map(data, granted.items(0, _MOST))),
            tuple(map(data, closed.items(0, _MOST))),
            tuple((data(key), number(last)) for key, last in rows(lost, 2)),
            before.text(MAX_TEXT) if before.value else "",
        )
    except (BadOptions, RecursionError, ValueError):
        raise damaged() from None


def read_secret(text: str) -> bytes:
    try:
        return bytes.fromhex(text)
    except ValueError:
        raise damaged() from None


def damaged() -> BadOptions:
    return BadOptions("invalid", _("What was kept of this seat is damaged."))
