"""What a device remembers of a room, so that it can come back after a reload."""

import json
from typing import NamedTuple

from gloaming.core.errors import BadOptions
from gloaming.core.validation import Field
from gloaming.session.live.status import Version
from gloaming.session.saving.entry import parse

VALID_SECONDS = 12 * 3600  # After that the page asks again before it goes live.


class Ticket(NamedTuple):
    device: str
    claims: dict[int, int]
    version: Version = Version()
    match: str = ""  # The identity of the match that has this version.
    time: int = 0

    def text(self) -> str:
        return json.dumps([self.device, [*self.claims.items()], *self[2:]])


def read_ticket(text: str | None, now: float) -> Ticket | None:
    """None if it is damaged or has run out."""
    try:
        device, claims, version, match, time = Field(parse(text or ""), BadOptions).items(5, 5)
        pairs = [claim.items(2, 2) for claim in claims.items(0, 16)]
        ticket = Ticket(
            device.text(32),
            {seat.number(0, 15): at.number(0, 2**53) for seat, at in pairs},
            Version(*(part.number(0, 2**31) for part in version.items(2, 2))),
            match.text(100),
            time.number(0, 2**53),
        )
    except BadOptions:
        return None
    return ticket if abs(now - ticket.time) < VALID_SECONDS else None
