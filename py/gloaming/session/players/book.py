"""The players and results in a device's store.

Each has a key to itself and is read afresh before it is changed, so tabs do not undo each other.
A result is keyed by its match, which is how a game counts once.
"""

import json
import os
from collections.abc import Callable, Generator, Iterator, Sequence
from datetime import date
from functools import reduce
from typing import TypeVar

from gloaming.core.errors import BadOptions, GloamingError
from gloaming.core.names import DUEL, translated
from gloaming.core.record import BOT_LEVELS
from gloaming.core.state import Json
from gloaming.core.validation import Field
from gloaming.session.family.table import SetUp
from gloaming.session.players.entries import (
    GUEST,
    Player,
    PuzzleName,
    folded,
    read_player,
    read_table,
    union,
    write_table,
)
from gloaming.session.players.results import Result, Seat, id_of, read_result, stars_in, stickers_in
from gloaming.session.players.roster import Roster, by_id
from gloaming.session.saving.choices import Choices
from gloaming.session.saving.entry import parse
from gloaming.session.saving.saves import Saves
from gloaming.session.saving.store import GAME_KEYS, PLAYER_KEYS, RESULT_KEYS
from gloaming.session.session import Session

T = TypeVar("T")


def _checked(value: object, read: Callable[[Field], T]) -> T | None:
    try:
        return read(Field(value, BadOptions))
    except GloamingError:
        return None


def _joined(text: str, *others: str | None) -> str:
    players = [_checked(parse(one), read_player) for one in (text, *others) if one]
    return (
        json.dumps(reduce(Player.joined_with, filter(None, players))._asdict())
        if players[0]
        else text
    )


class Book:
    def __init__(self, saves: Saves) -> None:
        self._saves, self._choices = saves, Choices(saves)
        saves.joiners[PLAYER_KEYS] = _joined
        self._looked_at: dict[str, str | None] = {}  # The texts of saved games, by key.
        # Both are kept with their texts, as checking them takes a while.
        self._results: dict[str, Result | None] = {}
        self._known: tuple[list[str], list[Player], Roster] = [], [], Roster([])

    # Players

    def _roster(self) -> Roster:
        texts = [self._saves.text(key) or "" for key in self._saves.all_keys(PLAYER_KEYS)]
        if texts != self._known[0]:
            entries = by_id(filter(None, (_checked(parse(text), read_player) for text in texts)))
            self._known = texts, entries, Roster(entries)
        return self._known[2]

    def players(self) -> list[Player]:
        """By name, and the guest last."""
        return self._roster().players

    def player(self, name: str) -> Player:
        """If nobody has that name, a newcomer who is not stored yet."""
        roster = self._roster()
        if known := roster.called(name):
            return known
        ids = (os.urandom(6).hex() if name else GUEST,)
        return Player(name, ids=ids, renames=int(bool(roster.all_once_called(name))))

    def add_player(self, player: Player) -> None:
        key, text = PLAYER_KEYS + player.ids[0], json.dumps(player._asdict())
        self._saves.note(key, _joined(text, self._saves.tab.get(key), self._saves.store.get(key)))

    def remember(self, table: SetUp) -> None:
        """Who sat there and how. A game without heroes leaves a player's hero as it was."""
        seats = []
        for seat in table.seats:
            if seat.name and seat.kind == "here":
                was = self.player(seat.name)
                now = was._replace(hero=seat.hero or was.hero, young=seat.young, helped=seat.helped)
                self.add_player(now._replace(changes=was.changes + (now != was)))
                seat = seat._replace(name=now.ids[0])
            seats.append(seat)
        self._choices.set("table", write_table(table._replace(seats=seats)))
        if children := [seat.name for seat in seats if seat.young and seat.kind == "here"]:
            self._choices.set("regular", children[0])

    def last_table(self) -> SetUp | None:
        """It is stored with ids in place of the players' names."""
        roster, table = self._roster(), _checked(self._choices.get("table"), read_table)
        return table and table._replace(
            seats=[
                seat._replace(name=(roster.having([seat.name]) or Player(GUEST)).name)
                if seat.kind == "here"
                else seat
                for seat in table.seats
            ]
        )

    def rename(self, old: str, new: str) -> None:
        """If someone has that name already, the two become one."""
        player, was_solver = self.player(old), self.solver().name == old
        if old == GUEST:  # There will be other guests, so only what this one did moves.
            heir = self.player(new)
            self.add_player(heir.joined_with(player._replace(name=heir.name, ids=heir.ids)))
            self._unseat_guest(heir.ids[:1])
        else:
            namesake = self._roster().called(new) or player
            both = player.joined_with(namesake)
            self.add_player(
                both._replace(
                    name=new,
                    hero=namesake.hero or player.hero,
                    young=namesake.young,
                    helped=namesake.helped,
                    formerly=union(both.formerly, {folded(player.name)} - {folded(new)}),
                    renames=both.renames + 1,
                    changes=both.changes + (namesake != player),
                )
            )
        if was_solver and old == GUEST:
            self.choose_solver(new)

    def delete(self, name: str) -> None:
        """Results stay, without the name: they are the others' too, and must not count anew."""
        if name == GUEST:
            self._unseat_guest(())
        for key in self.player(name).ids:
            self._saves.remove(PLAYER_KEYS + key)

    def _unseat_guest(self, heir: tuple[str, ...]) -> None:
        self._saves.remove(PLAYER_KEYS + GUEST)
        for result in self._stored_results():
            seats = [s._replace(ids=heir) if s.ids == (GUEST,) else s for s in result.seats]
            self._put(result._replace(seats=tuple(seats)))

    # Puzzles

    def regular(self) -> Player:
        """Who plays alone here: the last to be chosen or seated as a young player, or the guest."""
        return self._chosen("regular") or self.solver(keeps_streak=False)

    def solver(self, keeps_streak: bool = True) -> Player:
        """A guest who has begun a streak keeps it until someone else is chosen."""
        guest, table = self.player(GUEST), self.last_table()
        seated = [self.player(s.name) for s in table.seats if s.kind == "here"] if table else []
        children = [] if keeps_streak and guest.solved else [one for one in seated if one.young]
        return self._chosen("solver") or next(iter(children), guest)

    def _chosen(self, choice: str) -> Player | None:
        its_id = self._choices.get(choice)
        if not isinstance(its_id, str):
            return None
        return self._roster().having([its_id]) or self.player(GUEST)

    def choose_solver(self, name: str) -> None:
        if (player := self.player(name)).name:
            self.add_player(player)
        for choice in ("solver", "regular"):
            self._choices.set(choice, player.ids[0])

    def solve(self, puzzle: PuzzleName, today: date) -> None:
        solver = self.solver()
        reached = puzzle.day.isoformat() if puzzle.day <= today else ""
        self.add_player(solver.joined_with(solver._replace(solved=(str(puzzle),), reached=reached)))
        if solver.name:  # The next table must not take the streak out of sight.
            self.choose_solver(solver.name)

    # Games

    def _result_at(self, key: str) -> Result | None:
        if (text := self._saves.text(key) or "") not in self._results:
            self._results[text] = _checked(parse(text), read_result)
        return self._results[text]

    def _stored_results(self) -> Iterator[Result]:
        return filter(None, map(self._result_at, self._saves.all_keys(RESULT_KEYS)))

    def _put(self, result: Result) -> None:
        self._results[text := json.dumps(result.as_json())] = result
        self._saves.note(RESULT_KEYS + result.id, text)

    def add_result(self, result: Result) -> None:
        known = self._result_at(RESULT_KEYS + result.id)
        if known != result:
            self._put(known.joined_with(result) if known else result)

    def results(self) -> Iterator[Result]:
        """With the names that the players have now."""
        roster = self._roster()
        return (_named(result, roster) for result in self._stored_results())

    def counted(self, session: Session) -> Result | None:
        result = self._result_at(RESULT_KEYS + id_of(session.match))
        return result and _named(result, self._roster())

    def count(self, session: Session, names: Sequence[str] | None = None) -> None:
        """A game that was finished stays so. If it is undone and ends otherwise, that counts.

        The first count settles who sits where. It can be given the players' `names`.
        """
        if (now := self._result_of(session, names)) is None:
            return
        old = self._result_at(RESULT_KEYS + now.id)
        if old and old.is_finished > now.is_finished:
            return
        if old and _deeds(old.joined_with(now)) != _deeds(now):
            now = now._replace(undone=old.undone + 1)
        if not old or now.undone > old.undone or not (old.is_finished or old == now):
            last = max((result.order for result in self._stored_results()), default=0)
            now = now._replace(order=last + 1)
        self.add_result(now)

    def _result_of(self, session: Session, names: Sequence[str] | None = None) -> Result | None:
        """None if nobody here plays, if it is a what-if, or if there is nothing to note yet."""
        match, local, winners = session.match, session.local, session.match.state.winners
        if not local or match.record.branch is not None:
            return None
        key, stickers = id_of(match), stickers_in(match)
        old = self._result_at(RESULT_KEYS + key) or Result(key, match.record.game.name, 0, ())
        ids = {number: seat.ids for number, seat in enumerate(old.seats) if seat.kind == "here"}
        sitters = {
            seat: self.player(names[seat]) if names else self._sitter(session, seat)
            for seat in local
            if seat not in ids
        }
        is_news = names or winners or any(stickers[seat] for seat in local)
        named = [one for one in sitters.values() if one.name]
        if not (is_news or old.seats or (named and all(one in self.players() for one in named))):
            return None
        for seat, player in sitters.items():
            if player.name:
                self.add_player(player)
            ids[seat] = player.ids[:1]
        if any(ids[seat] == (GUEST,) and (winners or stickers[seat]) for seat in local):
            self.add_player(Player(GUEST))
        seats = []
        for seat, kind in enumerate(match.seats):
            kind = "here" if seat in ids else kind if kind in BOT_LEVELS else "link"
            name = _typed_name(session, seat) if kind == "link" else None
            seats.append(Seat(kind, name, seat in winners, stickers[seat], ids.get(seat, ())))
        night, stars = stars_in(match)
        return old._replace(seats=tuple(seats), night=night, stars=stars)

    def _sitter(self, session: Session, seat: int) -> Player:
        """Who is meant by a name in a game that was not set up here, or in a rematch."""
        roster, table = self._roster(), self.last_table()
        if name := _typed_name(session, seat):
            return roster.called(name) or roster.once_called(name) or self.player(name)
        # A stock name may have been typed all the same.
        typed = table.seats[seat].name if table and seat < len(table.seats) else GUEST
        recorded = (session.match.record.names or {seat: GUEST})[seat]
        return self.player(typed if folded(typed) == folded(recorded) else GUEST)

    def catch_up(self) -> Generator[None, None, list[Result]]:
        """Counts the saved games that have no result yet, such as those of an older release."""
        saves, finished = self._saves, set()
        for known in self._stored_results():
            if known.is_finished:
                finished.add(known.id.rpartition("-")[0])
            yield
        for key in saves.all_keys():
            match, _dot, copy = key.removeprefix(GAME_KEYS).rpartition(".")
            is_new = self._looked_at.get(key) != (text := saves.text(key))
            if is_new and not (match in finished and copy == "1") and (saved := saves.load(key)):
                old = self._result_at(RESULT_KEYS + id_of(saved.session.match))
                if not (old and old.is_finished) and (now := self._result_of(saved.session)):
                    self.add_result(now if now == old else now._replace(order=saves.order_of(key)))
            self._looked_at[key] = text
            yield
        return list(self.results())

    def export(self) -> Json:
        self._roster()
        return {
            "players": [player._asdict() for player in self._known[1]],
            "results": [result.as_json() for result in self._stored_results()],
        }


def _typed_name(session: Session, seat: int) -> str | None:
    """None for the name that the seat would have had anyway."""
    match = session.match
    name = match.record.names[seat] if match.record.names else ""
    stock = match.record.game.default_names(match.state)[seat], *map(translated, DUEL)
    return None if not name or translated(name) in stock else name


def _deeds(result: Result) -> object:
    return result.stars, [(seat.won, seat.stickers) for seat in result.seats]


def _named(result: Result, roster: Roster) -> Result:
    def named(seat: Seat) -> Seat:
        player = roster.having(seat.ids)
        return seat._replace(
            name=player.name if player else GUEST if seat.ids == (GUEST,) else None
        )

    seats = tuple(named(seat) if seat.kind == "here" else seat for seat in result.seats)
    return result._replace(seats=seats)
