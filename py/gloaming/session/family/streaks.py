"""Who keeps coming last at a table, so that the rematch can offer a helping hand."""

import json
from binascii import crc32

from gloaming.core.match import Match
from gloaming.core.record import BOT_LEVELS
from gloaming.session.saving.entry import parse
from gloaming.session.saving.saves import Saves
from gloaming.session.saving.store import PREFIX

IN_A_ROW = 3


def last_of(match: Match) -> int | None:
    """The person without a helping hand who is furthest behind at the end, if anyone is."""
    state, game = match.state, match.record.game
    losers = [seat for seat in range(state.players) if seat not in state.winners]
    last = min(losers, key=lambda seat: game.narrator().progress(state, seat), default=None)
    if last is None or match.seats[last] in BOT_LEVELS or last in state.ruleset.helped:
        return None
    return last if game.variants.helping_hand else None


def offer(saves: Saves, match: Match) -> int | None:
    """Notes a finished match. Gives the seat to help, for one match only at each table."""
    record = match.record
    if record.branch is not None or record.start is not None:
        return None
    key = f"{PREFIX}streak.{record.game.name}.{crc32(json.dumps(match.names).encode()):x}"
    noted = parse(saves.text(key) or "")
    # Each is a match and the seat that came last in it. A full streak stays, so it is the only one.
    streak = [each for each in noted if isinstance(each, list)] if isinstance(noted, list) else []
    this = [record.identity(), last := last_of(match)]
    if len(streak) < IN_A_ROW and this not in streak:
        goes_on = all(each[1:] == [last] for each in streak)
        streak = [] if last is None else [*streak, this] if goes_on else [this]
        saves.note(key, json.dumps(streak))
    return last if streak[IN_A_ROW - 1 :] == [this] else None
