"""What a device remembers of a room, so that it can come back after a reload."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from gloaming.core.errors import BadOptions
from gloaming.core.validation import Field
from gloaming.session.live.status import Version
from gloaming.session.saving.entry import parse

VALID_SECONDS = 12 * 3600  # After that the page asks again before it goes live.
_MOST_SEATS = 16


class Ticket(NamedTuple):
    device: str
    claims: dict[int, int]
    version: Version = Version()
    match: str = ""  # The identity of the match that has this version.
    time: int = 0
    taken: Sequence[int] = ()
    drafts: Sequence[tuple[int, int, str]] = ()  # The ply at which each is due, its seat, the plan.

    def text(self) -> str:
        return json.dumps([self.device, [*self.claims.items()], *self[2:]])


def read_ticket(text: str | None, now: float) -> Ticket | None:
    """None if it is damaged or has run out."""

    def number(field: Field) -> int:
        return field.number(0, 2**53)

    def rows(field: Field, width: int) -> list[list[Field]]:
        return [row.items(width, width) for row in field.items(0, _MOST_SEATS)]

    try:
        parts = Field(parse(text or ""), BadOptions).items(7, 7)
        device, claims, version, match, time, taken, drafts = parts
        ticket = Ticket(
            device.text(32),
            {number(seat): number(at) for seat, at in rows(claims, 2)},
            Version(*map(number, version.items(2, 2))),
            match.text(100),
            number(time),
            [number(seat) for seat in taken.items(0, _MOST_SEATS)],
            [(number(ply), number(seat), plan.text(100)) for ply, seat, plan in rows(drafts, 3)],
        )
    except BadOptions:
        return None
    return ticket if abs(now - ticket.time) < VALID_SECONDS else None
