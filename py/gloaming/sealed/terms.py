"""What the devices of a game have agreed to play, apart from the moves."""

from functools import lru_cache
from typing import NamedTuple

from gloaming.core.record import BOT_LEVELS, Record

HOST = 0  # The device that made the invitation.


class Takeover(NamedTuple):
    device: int
    is_stand_in: bool  # The computer plays its seats.
    old_key: bytes  # The fingerprint of the key that it had until then.


class Change(NamedTuple):
    """Something that all have agreed to, and that the log has to be read with."""

    era: int  # The one that it began.
    at: int  # After so many entries.
    takeovers: tuple[Takeover, ...] = ()
    relocks: tuple[tuple[int, int], ...] = ()  # After an undo: a place of the deck, and a device.


class Terms(NamedTuple):
    record: Record
    is_laid_out: bool  # The host places the pieces for everyone.
    rematch: int = 0  # How many games these people have had before it, in one room.
    era: int = 0  # How many takeovers and undos have been agreed.
    changes: tuple[Change, ...] = ()

    @property
    def owners(self) -> tuple[int, ...]:
        """For each seat, its device: a `link` seat has its own, and the host has the rest."""
        return _owners(*self.record.seats or ())

    @property
    def devices(self) -> range:
        return range(max(self.owners) + 1)

    def seats_of(self, device: int) -> list[int]:
        return [seat for seat, owner in enumerate(self.owners) if owner == device]

    def person_at(self, device: int) -> int:
        """The seat by which a device is named."""
        return next(seat for seat in self.seats_of(device) if not self.is_bot(seat))

    def is_bot(self, seat: int) -> bool:
        return (self.record.seats or ())[seat] in BOT_LEVELS

    @property
    def takeovers(self) -> list[Takeover]:
        return [takeover for change in self.changes for takeover in change.takeovers]

    @property
    def undos(self) -> int:
        return self.era - sum(bool(change.takeovers) for change in self.changes)

    @property
    def stand_ins(self) -> set[int]:
        """The devices that the computer has now."""
        latest = {takeover.device: takeover.is_stand_in for takeover in self.takeovers}
        return {device for device, is_stand_in in latest.items() if is_stand_in}

    @property
    def floor(self) -> int:
        """No undo goes back past this many entries."""
        return self.changes[-1].at if self.changes else 0


@lru_cache(16)
def _owners(*kinds: str) -> tuple[int, ...]:
    return tuple(kinds[: seat + 1].count("link") * (k == "link") for seat, k in enumerate(kinds))
