"""The export file: saved games, the players' record, boxes and what was last chosen."""

import json
from collections import defaultdict
from collections.abc import Callable, Generator
from typing import NamedTuple

from gloaming.core.errors import BadOptions, GloamingError
from gloaming.core.i18n import _, ngettext
from gloaming.core.state import Json
from gloaming.core.validation import Field, TypedField, quote
from gloaming.games import GAMES
from gloaming.session.family.boxes import Shelf, shelves
from gloaming.session.files import read_json
from gloaming.session.players.book import Book
from gloaming.session.players.entries import (
    MOST,
    Player,
    read_player,
    read_table,
    read_traits,
    write_table,
)
from gloaming.session.players.released import FirstVersion
from gloaming.session.players.results import read_result
from gloaming.session.saving.choices import Choices
from gloaming.session.saving.entry import parse, read_entry
from gloaming.session.saving.report import why_unsaved
from gloaming.session.saving.saves import SavedGame, Saves, stem_of
from gloaming.session.saving.store import BOX_KEYS, CHOICE_KEYS, PLAYER_KEYS, RESULT_KEYS

FORMAT = "gloaming-saves"
VERSION = 2
MAX_GAMES = 20_000
# A game that a copy here already holds changes no other copy, whichever file came first.
_PREFERENCE = ("same", "older", "longer", "diverged")


def write_backup(saves: Saves) -> str:
    saves.retry()  # Or a refused entry could hide what another tab has stored under its key.
    damaged, games = saves.damaged(), []
    for key in saves.newest_first():
        if key not in damaged:
            entry = parse(saves.text(key) or "")
            games.append(entry) if isinstance(entry, dict) else damaged.append(key)
    file: Json = {
        "format": FORMAT,
        "version": VERSION,
        "games": games,
        "damaged": [*map(saves.text, damaged)],
        "record": Book(saves).export(),
        "boxes": [box for shelf in shelves(saves) for box in shelf.export()],
        "choices": Choices(saves).export(),
    }
    return json.dumps(file, indent=2) + "\n"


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


class Outcome(NamedTuple):
    text: str
    needs_room: bool = False  # Something was left out because the store is full.


def import_file(saves: Saves, book: Book, data: bytes) -> Generator[float | None, None, Outcome]:
    """Adds a file to what is here, yields its progress, and says what has changed and held."""
    file = read_backup(data)
    kinds = {"record": (PLAYER_KEYS, RESULT_KEYS), "boxes": (BOX_KEYS,), "choices": (CHOICE_KEYS,)}
    saves.written.clear()
    games = yield from import_games(saves, file)
    problems = games.problems + (yield from import_rest(saves, book, file))

    def stored(kind: str) -> int:
        return sum(key.startswith(kinds[kind]) for key in saves.written)

    waiting = {kind for kind in kinds if any(map(saves.unsaved, kinds[kind]))}
    news = {kind for kind in kinds.keys() - waiting if stored(kind)}
    sentences = _about_games(games)
    if "record" in news:
        sentences.append(_("The players’ records are up to date."))
    if boxes := stored("boxes"):
        sentences.append(ngettext("{n} box imported.", "{n} boxes imported.", boxes))
    if "choices" in news:
        sentences.append(_("The choices for new games are up to date."))
    if falls_short := bool(games.refused or waiting):
        sentences += [_("Not everything could be saved."), why_unsaved(saves)]
    if problems:
        count = ngettext("{n} could not be read:", "{n} could not be read:", len(problems))
        sentences += [count, *problems[:3]]
    text = " ".join(sentences) or _("This file holds nothing new.")
    return Outcome(text, needs_room=falls_short and saves.store.is_full)


def _about_games(games: Imported) -> list[str]:
    added, updated, known, refused, _problems = games
    sentences = (
        (added, ngettext("{n} game imported.", "{n} games imported.", added)),
        (
            updated,
            ngettext(
                "{n} game was brought up to date.", "{n} games were brought up to date.", updated
            ),
        ),
        (known, ngettext("{n} game was already here.", "{n} games were already here.", known)),
        (
            refused,
            ngettext("{n} game could not be saved.", "{n} games could not be saved.", refused),
        ),
    )
    return [sentence for count, sentence in sentences if count]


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
        saved, relation, _orders = saves.receive(session, keys, _PREFERENCE)
        if relation != "same" and saved.key in taken:
            saved, relation, _orders = saves.receive(session, set(keys) - taken, _PREFERENCE)
        counts[_store(saved, relation, entry.value)] += 1
        taken.add(saved.key)
        if saved.key not in keys:
            keys.append(saved.key)
    return Imported(**counts, problems=problems)


def import_rest(saves: Saves, book: Book, file: Field) -> Generator[None, None, list[str]]:
    """All but the games. Returns what could not be read; the entries after it still come in."""
    problems: list[str] = []

    def each(path: str, add: Callable[[Field], object]) -> Generator[None, None, None]:
        *outer, key = path.split(".")
        entries = []
        try:
            entries = (file.get(outer[0], {}) if outer else file).get(key, []).items(0, MOST)
        except GloamingError as error:
            problems.append(str(error))
        for entry in entries:
            name = entry.value.get("name") if isinstance(entry.value, dict) else None
            name = name if isinstance(name, str) else None
            try:
                add(type(entry)(entry.value, entry.error) if name else entry)
            except GloamingError as error:
                problems.append(f"{quote(name)} ({error})." if name else str(error))
            yield

    choices = Choices(saves)
    yield from each("boxes", lambda box: Shelf(saves, box["game"].one_of(GAMES)).merge(box))
    yield from each("choices", choices.merge)
    if file["version"].value == 1:
        players: list[Player] = []
        yield from each("record.players", lambda data: players.append(read_traits(data)))
        old = FirstVersion(players)
        yield from each("record.results", lambda data: book.add_result(old.read_result(data)))
        yield from each(
            "record.tables",
            lambda data: choices.offer("table", write_table(old.with_ids(read_table(data))), 0),
        )
        record = file.get("record").value
        if solver := isinstance(record, dict) and old.id_of(record.get("solver")):
            choices.offer("solver", solver, 0)
        for player in old.players:
            book.add_player(player)
            yield
    else:
        yield from each("record.players", lambda data: book.add_player(read_player(data)))
        yield from each("record.results", lambda data: book.add_result(read_result(data)))
    return list(dict.fromkeys(problems))


def _store(saved: SavedGame, relation: str | None, entry: object) -> str:
    if relation in ("same", "older"):
        return "known"
    was_stored = saved.saves.store.get(saved.key) is not None
    match saved.save(entry, keep_refused=False):
        case "refused":
            return "refused"
        case "behind":
            return "known"
    return "updated" if was_stored and not saved.parted else "added"


def _link_length(entry: Field) -> int:
    link = entry.value.get("link") if isinstance(entry.value, dict) else None
    return len(link) if isinstance(link, str) else 0
