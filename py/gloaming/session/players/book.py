"""The players' results in a device's store.

A result is keyed by its match, which is how a game counts once. Like a player, it is read afresh
before it is changed.
"""

import json
from collections.abc import Generator, Iterator, Sequence

from gloaming.core.names import DUEL, translated
from gloaming.core.record import BOT_LEVELS
from gloaming.core.state import Json
from gloaming.session.players.entries import (
    GUEST,
    Player,
    folded,
)
from gloaming.session.players.people import People, checked
from gloaming.session.players.results import Result, Seat, id_of, read_result, stars_in, stickers_in
from gloaming.session.players.roster import Roster
from gloaming.session.saving.entry import parse
from gloaming.session.saving.saves import Saves
from gloaming.session.saving.store import GAME_KEYS, RESULT_KEYS
from gloaming.session.session import Session


class Book(People):
    def __init__(self, saves: Saves) -> None:
        super().__init__(saves)
        self._looked_at: dict[str, str | None] = {}  # The texts of saved games, by key.
        self._results: dict[str, Result | None] = {}  # By text, as checking one takes a while.

    def _unseat_guest(self, heir: tuple[str, ...]) -> None:
        super()._unseat_guest(heir)
        for result in self._stored_results():
            seats = [s._replace(ids=heir) if s.ids == (GUEST,) else s for s in result.seats]
            self._put(result._replace(seats=tuple(seats)))

    def _result_at(self, key: str) -> Result | None:
        if (text := self._saves.text(key) or "") not in self._results:
            self._results[text] = checked(parse(text), read_result)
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
