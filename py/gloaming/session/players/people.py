"""The players in a device's store: who they are, where they sat, and who solves the puzzles.

Each has a key to itself and is read afresh before it is changed, so tabs do not undo each other.
"""

import json
import os
from collections.abc import Callable
from datetime import date
from functools import reduce
from typing import TypeVar

from gloaming.core.errors import BadOptions, GloamingError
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
from gloaming.session.players.roster import Roster, by_id
from gloaming.session.saving.choices import Choices
from gloaming.session.saving.entry import parse
from gloaming.session.saving.saves import Saves
from gloaming.session.saving.store import PLAYER_KEYS

T = TypeVar("T")


def checked(value: object, read: Callable[[Field], T]) -> T | None:
    try:
        return read(Field(value, BadOptions))
    except GloamingError:
        return None


def _joined(text: str, *others: str | None) -> str:
    players = [checked(parse(one), read_player) for one in (text, *others) if one]
    return (
        json.dumps(reduce(Player.joined_with, filter(None, players))._asdict())
        if players[0]
        else text
    )


class People:
    def __init__(self, saves: Saves) -> None:
        self._saves, self._choices = saves, Choices(saves)
        saves.joiners[PLAYER_KEYS] = _joined
        # Kept with their texts, as checking them takes a while.
        self._known: tuple[list[str], list[Player], Roster] = [], [], Roster([])

    def _roster(self) -> Roster:
        texts = [self._saves.text(key) or "" for key in self._saves.all_keys(PLAYER_KEYS)]
        if texts != self._known[0]:
            entries = by_id(filter(None, (checked(parse(text), read_player) for text in texts)))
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
        roster, table = self._roster(), checked(self._choices.get("table"), read_table)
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
        """`heir` is the id of whoever takes over the guest's games, if anyone does."""
        self._saves.remove(PLAYER_KEYS + GUEST)

    # Puzzles

    def regular(self) -> Player:
        """Who plays alone here: the last to be chosen or seated as a young player, or the guest."""
        return self._chosen("regular") or self._chosen("solver") or self._child_or_guest()

    def solver(self) -> Player:
        """A guest who has begun a streak keeps it until someone else is chosen."""
        guest = self.player(GUEST)
        return self._chosen("solver") or (guest if guest.solved else self._child_or_guest())

    def _child_or_guest(self) -> Player:
        """The first young player of the last table, if it had one."""
        table = self.last_table()
        seated = [self.player(s.name) for s in table.seats if s.kind == "here"] if table else []
        return next((one for one in seated if one.young), self.player(GUEST))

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
