"""One saved game as JSON: its link, and what only this device knows."""

import json
from contextlib import suppress

from gloaming.core.errors import BadOptions, GloamingError
from gloaming.core.link import envelope
from gloaming.core.link.contents import MAX_ACTIONS, read_link
from gloaming.core.state import ONLOOKER, Json
from gloaming.core.validation import TypedField
from gloaming.games import GAMES, replay
from gloaming.session.session import Session


def write_entry(session: Session) -> Json:
    watching = session.me == ONLOOKER
    me = None if watching else session.me
    entry: Json = {"link": session.link(), "me": me, "floor": session.floor, "sent": session.sent}
    if watching:
        entry["watching"] = True
    if private := session.private_part:
        entry = {"link": entry["link"], "sealed": private}
    if session.skipped_from is not None:
        entry["skipped_from"] = session.skipped_from
    if session.match.result and not session.owes_link():
        entry["done"] = True
    return entry


def read_entry(data: object) -> Session:
    entry = TypedField(data, BadOptions)
    contents = read_link(entry["link"].value, GAMES.values())
    if contents.is_sealed:
        from gloaming.session.saving.shelved import Shelved  # Imported late: most games are not.

        return Shelved.read(contents, entry.get("sealed"))
    match = replay(contents)
    session = Session(match, floor=entry.get("floor", 0).number(0, MAX_ACTIONS))
    if entry.get("watching").value is True:
        session.me = ONLOOKER
    elif entry.get("me").value is not None:
        session.me = entry["me"].number(0, match.record.players - 1)
    if entry.get("sent").value is not None:
        session.sent = entry["sent"].number(0, MAX_ACTIONS)
    if entry.get("skipped_from").value is not None:
        session.skipped_from = entry["skipped_from"].number(0, session.count)
    return session


def parse(text: str) -> object:
    """None if it is not JSON, which `read_entry` then refuses."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def session_in(text: str) -> Session | None:
    try:
        return read_entry(parse(text))
    except GloamingError:
        return None


def time_in(entry: object) -> int:
    """0 if it makes no sense: a date is not worth losing a game over."""
    when = entry.get("time") if isinstance(entry, dict) else None
    return int(when) if isinstance(when, int | float) and 0 <= when < 2**36 else 0


def order_in(entry: object) -> int:
    """Higher for an entry that changed later. It is the time, unless the clock was behind."""
    order = entry.get("order") if isinstance(entry, dict) else None
    return int(order) if isinstance(order, int | float) and 0 <= order < 2**53 else time_in(entry)


def says_done(entry: object) -> bool:
    """Whether it is whole and marked as finished, which is far quicker than playing it through."""
    if isinstance(entry, dict) and entry.get("done") is True:
        with suppress(GloamingError):
            return bool(envelope.unwrap(entry.get("link")))
    return False
