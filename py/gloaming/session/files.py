"""Files that people carry between devices: all saved games in one, and corrected editions."""

import json
from typing import NamedTuple

from gloaming.core.errors import BadOptions, GloamingError
from gloaming.core.i18n import _
from gloaming.core.validation import Field
from gloaming.session.saves import DAMAGED_KEYS, Saves, parse, read_entry, time_in

FORMAT = "gloaming-saves"
VERSION = 1
MAX_FILE_BYTES = 20_000_000
MAX_GAMES = 20_000


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise BadOptions("too-long", _("This file is far too big for Gloaming."))


def read_json(data: bytes) -> object:
    """JSON as editors save it: in UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    check_size(len(data))
    try:
        return parse(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError:
        return parse(data.decode("latin-1"))  # All that matters in our files is ASCII.


def export_all(saves: Saves) -> str:
    games, unreadable = [], [saves.store[key] for key in saves.newest_first(DAMAGED_KEYS)]
    for key in saves.newest_first():
        try:
            games.append(parse(saves.store[key]))
        except GloamingError:
            unreadable.append(saves.store[key])
    file = {"format": FORMAT, "version": VERSION, "games": games, "damaged": unreadable}
    return json.dumps(file, indent=2) + "\n"


class Imported(NamedTuple):
    added: int  # New here, or further on than the copy here.
    known: int
    problems: list[str]


def import_all(saves: Saves, data: bytes) -> Imported:
    """Adds to what is there. A game that does not open is reported; the others come in."""
    file = Field(read_json(data), BadOptions)
    if not isinstance(file.value, dict) or file.value.get("format") != FORMAT:
        raise BadOptions("not-saves", _("This is not a file of saved Gloaming games."))
    if file["version"].number(1, 10**6) > VERSION:
        raise BadOptions("newer", _("This file is from a newer version of Gloaming."))
    added, known, problems = 0, 0, []
    for entry in file["games"].items(0, MAX_GAMES):
        try:
            session = read_entry(entry.value)
        except GloamingError as error:
            problems.append(f"{entry.path}: {error}")
            continue
        saved, news = saves.receive(session)
        if news in ("same", "older"):
            known += 1
        else:
            saved.save(time_in(entry.value))
            added += 1
    return Imported(added, known, problems)
