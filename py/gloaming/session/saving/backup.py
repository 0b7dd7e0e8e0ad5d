"""The export file, which holds all saved games."""

import json
from collections import defaultdict
from collections.abc import Generator
from typing import NamedTuple

from gloaming.core.errors import BadOptions, GloamingError
from gloaming.core.i18n import _
from gloaming.core.record import MAX_NAME
from gloaming.core.state import Json
from gloaming.core.validation import Field, TypedField
from gloaming.games import GAMES
from gloaming.session.family.boxes import OwnBox, Shelf, in_full
from gloaming.session.files import read_json
from gloaming.session.saving.entry import parse, read_entry, time_in
from gloaming.session.saving.saves import SavedGame, Saves, stem_of

FORMAT = "gloaming-saves"
VERSION = 1
MAX_GAMES = 20_000


def write_backup(saves: Saves, **sections: object) -> str:
    """Further `sections` go beside the games. A release that does not know one skips it."""
    saves.retry()  # Or a refused entry could hide what another tab has stored under its key.
    damaged, games = saves.damaged(), []
    for key in saves.newest_first():
        if key not in damaged:
            entry = parse(saves.text(key) or "")
            games.append(entry) if isinstance(entry, dict) else damaged.append(key)
    file: Json = {"format": FORMAT, "version": VERSION, "games": games}
    return json.dumps(file | {"damaged": [*map(saves.text, damaged)]} | sections, indent=2) + "\n"


def read_backup(data: bytes) -> Field:
    file = TypedField(read_json(data), BadOptions)
    if not isinstance(file.value, dict) or file.value.get("format") != FORMAT:
        raise BadOptions("not-saves", _("This is not a file of saved Gloaming games."))
    if file["version"].number(1, 10**6) > VERSION:
        raise BadOptions("newer", _("This file is from a newer version of Gloaming."))
    return file


class Imported(NamedTuple):
    added: int  # The store holds this many more games.
    updated: int  # Further on than the copy that was here.
    known: int
    refused: int  # The store had no room.
    problems: list[str]


def import_games(saves: Saves, file: Field) -> Generator[float, None, Imported]:
    """Adds to what is there, and yields its progress. A game that does not open is reported."""
    entries = file["games"].items(0, MAX_GAMES)
    copies = defaultdict(list)
    for key in saves.all_keys():
        copies[key.rstrip("0123456789")].append(key)
    # Two games in the file stay two, even if one is the start of the other. So each has a saved
    # copy to itself, and the longer one has the first pick.
    taken: set[str] = set()
    counts = dict.fromkeys(("added", "updated", "known", "refused"), 0)
    problems = []
    for done, entry in enumerate(sorted(entries, key=_link_length, reverse=True)):
        yield done / len(entries)
        try:
            session = read_entry(entry.value)
        except GloamingError as error:
            problems.append(f"{entry.path}: {error}")
            continue
        keys = copies[stem_of(session)]
        saved, relation, _orders = saves.receive(session, keys)
        if relation != "same" and saved.key in taken:
            saved, relation, _orders = saves.receive(session, set(keys) - taken)
        counts[_store(saved, relation, time_in(entry.value))] += 1
        taken.add(saved.key)
        if saved.key not in keys:
            keys.append(saved.key)
    return Imported(**counts, problems=problems)


def export_boxes(saves: Saves) -> list[Json]:
    games = {
        id(game.box): name for name, game in reversed(GAMES.items()) if game.box
    }  # One a shelf.
    shelves = [Shelf(saves, game) for game in sorted(games.values())]
    return [box._asdict() for shelf in shelves for box in map(shelf.get, shelf.names()) if box]


def import_boxes(saves: Saves, boxes: Field) -> list[str]:
    """Leaves the box in use as it is, and returns what could not be read."""
    try:
        for data in boxes.items(0, MAX_GAMES):
            game = data["game"].one_of(GAMES)
            box, shelf = (
                OwnBox(game, data["name"].text(MAX_NAME), data["edition"].value),
                Shelf(saves, game),
            )
            in_full(game, box.edition)
            in_use = shelf.chosen()
            shelf.put(box._replace(name=shelf.free_name(box)))
            shelf.choose(in_use.name if in_use else "")
    except GloamingError as error:
        return [str(error)]
    return []


def _store(saved: SavedGame, relation: str | None, when: int) -> str:
    if relation in ("same", "older"):
        return "known"
    was_stored = saved.saves.store.get(saved.key) is not None
    match saved.save(when, keep_refused=False):
        case "refused":
            return "refused"
        case "behind":
            return "known"
    return "updated" if was_stored and not saved.parted else "added"


def _link_length(entry: Field) -> int:
    link = entry.value.get("link") if isinstance(entry.value, dict) else None
    return len(link) if isinstance(link, str) else 0
