"""The one message of live play: all that a device has to say. Each replaces the one before."""

import json
from typing import NamedTuple

from gloaming.core.errors import BadLink
from gloaming.core.link.contents import read_link
from gloaming.core.match import Match
from gloaming.core.validation import Field
from gloaming.games import GAMES, open_link
from gloaming.session.saving.entry import parse

MAX_CHARACTERS = 32_000
MAX_ACTIONS = 10_000
MAX_PEERS = 16
_MAX_NUMBER = 2**53
_MAX_ID = 32


class Version(NamedTuple):
    """A copy of a higher version replaces one of a lower, however long that is."""

    game: int = 0  # Rematches so far.
    revision: int = 0  # Undos and vetoes in this game.


class Status(NamedTuple):
    device: str
    serial: int  # Rises with each message.
    version: Version
    link: str
    claims: dict[int, int]  # The seats that it holds, each with the time at which it took it.
    taken: list[int]  # Seats that someone has held.
    stand_ins: list[int]  # Seats that the computer plays for someone who has gone.
    ready: list[int]  # Its seats that have a plan waiting for their turn.
    looking: list[int]  # Its seat that is looking at its disks, if any.
    hears: list[str]
    undo: int  # The serial at which it asked to take a move back, or 0.
    answers: dict[str, int]  # For each device's `undo`: the same to agree, its negative to refuse.

    def text(self) -> str:
        pairs = {"claims": [*self.claims.items()], "answers": [*self.answers.items()]}
        return json.dumps(self._asdict() | pairs, separators=(",", ":"))


def read_status(text: object, players: int) -> Status:
    """Raises `BadLink` for anything else."""
    data = Field(parse(Field(text, BadLink).text(MAX_CHARACTERS)), BadLink)

    def seats(key: str) -> list[int]:
        return [seat.number(0, players - 1) for seat in data[key].items(0, players)]

    def pairs(key: str) -> list[list[Field]]:
        return [pair.items(2, 2) for pair in data[key].items(0, MAX_PEERS)]

    def number(field: Field) -> int:
        return field.number(0, _MAX_NUMBER)

    return Status(
        device=data["device"].text(_MAX_ID),
        serial=number(data["serial"]),
        version=Version(*(part.number(0, 2**31) for part in data["version"].items(2, 2))),
        link=data["link"].text(MAX_CHARACTERS),
        claims={seat.number(0, players - 1): number(at) for seat, at in pairs("claims")},
        taken=seats("taken"),
        stand_ins=seats("stand_ins"),
        ready=seats("ready"),
        looking=seats("looking"),
        hears=[device.text(_MAX_ID) for device in data["hears"].items(0, MAX_PEERS)],
        undo=number(data["undo"]),
        answers={
            device.text(_MAX_ID): answer.number(-_MAX_NUMBER, _MAX_NUMBER)
            for device, answer in pairs("answers")
        },
    )


def read_copy(link: str, mine: Match) -> Match:
    """Every action is checked, as in any link. It must be a game of this room and these people."""
    record, delivery, count, *_rest = read_link(link, GAMES.values())
    ours = mine.record
    same_table = (record.game, record.names, record.players) == (
        ours.game,
        ours.names,
        ours.players,
    )
    fits = same_table and delivery.room == mine.delivery.room and count <= MAX_ACTIONS
    Field(link, BadLink).expect(fits, "a game of this room")
    return open_link(link)
