"""The long night: short games against rivals, from dusk to dawn."""

from gloaming.core.match import Match
from gloaming.journey import dawn, dusk, midnight
from gloaming.journey.night import Night

NIGHTS = (*dusk.NIGHTS, *midnight.NIGHTS, *dawn.NIGHTS)
BY_KEY = {night.key: night for night in NIGHTS}


def night_of(match: Match) -> Night | None:
    """None for any other game, and for one that is played on from a review."""
    record = match.record
    night = BY_KEY.get(record.night or "") if record.branch is None else None
    is_it = night and (record.game.name, match.seats) == (night.deal.game, ["here", *night.rivals])
    return night if is_it else None
