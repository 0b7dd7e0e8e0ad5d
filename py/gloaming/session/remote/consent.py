"""What a device keeps for each room in which someone has agreed that moves arrive by themselves."""

from typing import NamedTuple

from gloaming.session.saving.entry import parse
from gloaming.session.saving.saves import Saves
from gloaming.session.saving.store import LIVE_KEYS


class Consent(NamedTuple):
    name: str  # This device's, in that room.
    latest: str  # The key of the room's latest game.


def key_of(room: str | None) -> str:
    return f"{LIVE_KEYS}{room}"


def consent_for(saves: Saves, room: str | None) -> Consent | None:
    """An earlier release kept a longer list here, for a yes that did not cover the mailbox."""
    match parse(saves.text(key_of(room)) or "") if room else None:
        case [str(name), str(latest)]:
            return Consent(name, latest)
    return None
