"""What a device keeps for each room in which someone has agreed that moves arrive by themselves."""

from typing import NamedTuple

from gloaming.session.saving.entry import parse, says_done, time_in
from gloaming.session.saving.saves import Saves
from gloaming.session.saving.store import LIVE_KEYS

MOST_CALLED_OFF = 8
_MOST_WATCHED = 20
_REMATCH_SECONDS = 14 * 24 * 3600  # For so long, a finished game may still get an offer.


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


def called_off(saves: Saves, room: str | None) -> list[str]:
    """The identities of the rematches that this device has offered there, and taken back."""
    return (saves.text(key_of(f"{room}.off")) or "").split()


def note_called_off(saves: Saves, room: str | None, identity: str) -> None:
    games = [*called_off(saves, room), identity][-MOST_CALLED_OFF:]
    saves.note(key_of(f"{room}.off"), " ".join(games))


def agreed_games(saves: Saves, now: float) -> list[str]:
    """The key of the latest game in each room that someone here has agreed to, newest first."""
    found = []
    for key in saves.all_keys(LIVE_KEYS):
        if consent := consent_for(saves, key.removeprefix(LIVE_KEYS)):
            entry = parse(saves.text(consent.latest) or "")
            if entry and (not says_done(entry) or now - time_in(entry) < _REMATCH_SECONDS):
                found.append(consent.latest)
    return saves.newest_first(found)[:_MOST_WATCHED]
