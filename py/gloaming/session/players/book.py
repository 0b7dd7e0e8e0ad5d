"""The players and results in a device's store.

Each has a key to itself and is read afresh before it is changed, so tabs do not undo each other.
A result is keyed by its match, which is how a game counts once.
"""

import json
from collections.abc import Callable, Generator, Iterator
from time import time
from typing import TypeVar

from gloaming.core.errors import BadOptions, GloamingError
from gloaming.core.state import Json
from gloaming.core.validation import Field
from gloaming.session.family.table import Table
from gloaming.session.players.entries import (
    GUEST,
    Player,
    PuzzleName,
    Result,
    Seat,
    folded,
    read_player,
    read_result,
    read_table,
    result_of,
    write_table,
)
from gloaming.session.saving.entry import parse
from gloaming.session.saving.saves import Saves
from gloaming.session.saving.store import GAME_KEYS, PREFIX
from gloaming.session.session import Session

T = TypeVar("T")

_KEYS = PREFIX + "record."
_PLAYER_KEYS, _RESULT_KEYS = _KEYS + "player.", _KEYS + "result."
_SOLVER_KEY, _TABLE_KEY = _KEYS + "solver", _KEYS + "table"
_MOST = 10**6


class Book:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._looked_at: set[str] = set()  # Keys of saved games.
        self._results: dict[str, Result | None] = {}  # By text: checking one takes a while.

    def _read(self, key: str, read: Callable[[Field], T]) -> T | None:
        try:
            return read(Field(parse(self._saves.text(key) or ""), BadOptions))
        except GloamingError:
            return None

    def _write(self, key: str, data: Json) -> None:
        if (text := json.dumps(data)) != self._saves.text(key):
            self._saves.note(key, text)

    # Players

    def players(self) -> list[Player]:
        """By name, and the guest last."""
        found = (self._read(key, read_player) for key in self._saves.all_keys(_PLAYER_KEYS))
        return sorted(filter(None, found), key=lambda one: (one.name == GUEST, folded(one.name)))

    def player(self, name: str) -> Player:
        return self._read(_key_of(name), read_player) or Player(name)

    def _put(self, player: Player) -> None:
        self._write(_key_of(player.name), player._asdict())

    def _now_called(self, name: str) -> str:
        if known := self._read(_key_of(name), read_player):
            return known.name
        return next((one.name for one in self.players() if folded(name) in one.formerly), name)

    def remember(self, table: Table) -> None:
        """Who sat there and how. A game without heroes leaves a player's hero as it was."""
        self._write(_TABLE_KEY, write_table(table))
        for seat in table.seats:
            if seat.name and seat.kind == "here":
                known = self.player(seat.name)._replace(young=seat.young, helped=seat.helped)
                self._put(known._replace(name=seat.name, hero=seat.hero or known.hero))

    def last_table(self) -> Table | None:
        return self._read(_TABLE_KEY, read_table)

    def rename(self, old: str, new: str) -> None:
        """If someone has that name already, the two become one."""
        player, was_solver = self.player(old), self.solver().name == old
        self._saves.remove(_key_of(old))
        namesake = self._read(_key_of(new), read_player) or player
        before = Player(new, formerly=() if old == GUEST else (folded(old),))
        self._put(namesake._replace(name=new).joined_with(player).joined_with(before))
        self._rename_everywhere(old, new)
        if was_solver:
            self.choose_solver(new)

    def delete(self, name: str) -> None:
        """Results stay, without the name: they are the others' too, and must not count anew."""
        if self.solver().name == name:
            self._saves.remove(_SOLVER_KEY)
        self._saves.remove(_key_of(name))
        self._rename_everywhere(name, None)

    def _rename_everywhere(self, old: str, new: str | None) -> None:
        if old and (table := self.last_table()):
            sitters = [
                seat._replace(name=new or "") if folded(seat.name) == folded(old) else seat
                for seat in table.seats
            ]
            self._write(_TABLE_KEY, write_table(table._replace(seats=sitters)))
        for result in self.results():
            seats = [s._replace(name=new) if s.is_of(old) else s for s in result.seats]
            self._write(_RESULT_KEYS + result.id, result._replace(seats=tuple(seats)).as_json())

    # Puzzles

    def solver(self) -> Player:
        """Whoever was last chosen to solve puzzles; at first, the guest."""
        name = parse(self._saves.text(_SOLVER_KEY) or "")
        return self.player(name if isinstance(name, str) else GUEST)

    def choose_solver(self, name: str) -> None:
        self._saves.note(_SOLVER_KEY, json.dumps(name))

    def solve(self, puzzle: PuzzleName) -> None:
        self._put(self.solver().joined_with(Player(GUEST, solved=(str(puzzle),))))

    # Games

    def results(self) -> Iterator[Result]:
        for key in self._saves.all_keys(_RESULT_KEYS):
            if (text := self._saves.text(key) or "") not in self._results:
                self._results[text] = self._read(key, read_result)
            if result := self._results[text]:
                yield result

    def count(self, session: Session, when: int | None = None) -> None:
        """A game that was finished stays so. If it is undone and ends otherwise, that counts."""
        if result := result_of(session, int(time()) if when is None else when):
            self._add(result, restores=False)

    def counted(self, session: Session) -> Result | None:
        """That game as the record has it, with the names that its players have now."""
        result = result_of(session, 0)
        return result and self._read(_RESULT_KEYS + result.id, read_result)

    def _add(self, new: Result, restores: bool) -> None:
        """`restores`: the names of players who were deleted come back."""
        key = _RESULT_KEYS + new.id
        old = self._read(key, read_result)
        if old is None or len(old.seats) != len(new.seats):
            old, restores = (
                new._replace(seats=tuple(s._replace(name=None) for s in new.seats)),
                True,
            )
        latest = new if (new.is_finished, new.time) >= (old.is_finished, old.time) else old
        seats = []
        for was, now, deeds in zip(old.seats, new.seats, latest.seats, strict=True):
            name, kind = was.name, was.kind if was.kind == "here" else now.kind
            if name is None and now.name is not None and restores:
                name = self._now_called(now.name)
            # Another device knows only the stickers of its own players.
            stickers = deeds.stickers if was.kind == now.kind else (*was.stickers, *now.stickers)
            seats.append(Seat(kind, name, deeds.won, stickers))
        if tuple(seats) != old.seats or self._saves.text(key) is None:
            self._write(key, latest._replace(seats=tuple(seats)).as_json())
            for seat in seats:
                if seat.kind == "here" and seat.name is not None:
                    self._put(self.player(seat.name))

    def catch_up(self) -> Generator[None, None, list[Result]]:
        """Counts the saved games that have no result yet, such as those of an older release."""
        saves = self._saves
        for key in saves.unsaved(_KEYS):
            saves.note(key, saves.tab[key])  # There may be room by now.
        results = {}
        for known in self.results():
            results[known.id.rpartition("-")[0]] = known
            yield
        for key in sorted(set(saves.all_keys()) - self._looked_at):
            result = results.get(key.removeprefix(GAME_KEYS).rpartition(".")[0])
            is_first_copy = key.endswith(".1")
            if not (result and result.is_finished and is_first_copy) and (saved := saves.load(key)):
                self.count(saved.session, saves.time_of(key))
            self._looked_at.add(key)
            yield
        return list(self.results())

    # Export and import

    def export(self) -> Json:
        return {
            "players": [player._asdict() for player in self.players()],
            "results": [result.as_json() for result in self.results()],
            "solver": self.solver().name,
            "tables": [write_table(table)] if (table := self.last_table()) else [],
        }

    def merge(self, record: Field) -> Generator[None, None, list[str]]:
        """Adds an export's record to this one, and returns what could not be read."""
        problems: list[str] = []
        has_solved = bool(self.solver().solved)
        self._looked_at.clear()

        def each(key: str, read: Callable[[Field], T]) -> Iterator[T]:
            entries: list[Field] = []
            try:
                entries = record.get(key, []).items(0, _MOST)
            except GloamingError as error:
                problems.append(str(error))
            for entry in entries:
                try:
                    yield read(entry)
                except GloamingError as error:
                    problems.append(str(error))

        for player in each("players", read_player):
            name = self._now_called(player.name)
            self._put((self._read(_key_of(name), read_player) or player).joined_with(player))
            if not has_solved and record.get("solver").value == player.name:
                self.choose_solver(name)
            yield
        for table in each("tables", read_table):
            if not self.last_table():
                self._write(_TABLE_KEY, write_table(table))
        for result in each("results", read_result):
            self._add(result, restores=True)
            yield
        return list(dict.fromkeys(problems))


def _key_of(name: str) -> str:
    return _PLAYER_KEYS + json.dumps(folded(name))
