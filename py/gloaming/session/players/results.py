"""What one game adds to the record."""

from binascii import crc32
from collections.abc import Callable
from typing import NamedTuple

from gloaming.core.match import Match
from gloaming.core.record import MAX_NAME, SEAT_KINDS
from gloaming.core.state import Json
from gloaming.core.validation import Field
from gloaming.games import GAMES
from gloaming.session.players.entries import MOST, folded, read_count, read_name, read_texts, union


class Seat(NamedTuple):
    kind: str  # `here` for a player of this device, `link` for one elsewhere, or a bot's level.
    # Stored only for a `link` seat. The book fills in a player's present name, unless deleted.
    name: str | None
    won: bool
    stickers: tuple[str, ...]
    ids: tuple[str, ...] = ()  # Of its player. Devices that each counted the game may differ.

    def is_of(self, name: str) -> bool:
        return self.kind == "here" and self.name is not None and folded(self.name) == folded(name)


class Result(NamedTuple):
    """While nobody has won, it holds only who plays, and their stickers."""

    id: str
    game: str
    order: int  # Higher than that of every result that its device had then.
    seats: tuple[Seat, ...]
    undone: int = 0  # How often an undo has taken something out of it.
    night: str | None = None  # Of the journey, if it is an attempt at one.
    stars: tuple[int, ...] = ()  # Which of that night's goals the first seat met.

    @property
    def is_finished(self) -> bool:
        return any(seat.won for seat in self.seats)

    def as_json(self) -> Json:
        data = self._asdict() | {"seats": [seat._asdict() for seat in self.seats]}
        if not self.night:
            del data["night"], data["stars"]
        return data

    def joined_with(self, other: "Result") -> "Result":
        """The same in any order, and however often it is done."""
        best = max(self._rank(), other._rank())
        latest = [one for one in (self, other) if one._rank() == best]
        seats = []
        for number, seat in enumerate(latest[0].seats):
            both = [one.seats[number] for one in (self, other) if number < len(one.seats)]
            kind = "here" if any(one.kind == "here" for one in both) else max(s.kind for s in both)
            name = None if kind == "here" else max(one.name or "" for one in both) or None
            stickers = union(*(one.seats[number].stickers for one in latest))
            seats.append(Seat(kind, name, seat.won, stickers, union(*(one.ids for one in both))))
        return latest[0]._replace(
            seats=tuple(seats),
            order=max(one.order for one in latest),
            night=max(self.night or "", other.night or "") or None,
            stars=tuple(sorted({star for one in latest for star in one.stars})),
        )

    def _rank(self) -> tuple[bool, int, list[bool], str]:
        return self.is_finished, self.undone, [seat.won for seat in self.seats], self.game


def id_of(match: Match) -> str:
    table = crc32(ascii((match.record.names, match.seats)).encode())
    return f"{match.record.identity()}-{table:x}"


def stickers_in(match: Match) -> list[tuple[str, ...]]:
    """For each seat."""
    earned: list[set[str]] = [set() for _kind in match.seats]
    if album := match.record.game.album:
        stickers_for = album().earned
        for ply in match.history:
            for event in ply.state.events:
                for seat, picture in stickers_for(event, ply.state):
                    earned[seat].add(picture)
    return [union(pictures) for pictures in earned]


def stars_in(match: Match) -> tuple[str | None, tuple[int, ...]]:
    """The night at which it is an attempt, if any, and the goals that were met."""
    if not match.record.night:
        return None, ()
    from gloaming.journey import night_of  # Imported late: the page starts sooner without it.

    night = night_of(match)
    return (night.key, night.earned(match)) if night else (None, ())


def _read_ids(seat: Field) -> tuple[str, ...]:
    return union(map(read_name, seat["ids"].items(0, MOST)))


def read_result(
    data: Field, ids_of: Callable[[Field], tuple[str, ...]] = _read_ids, order: str = "order"
) -> Result:
    """`ids_of` a seat and the key of the `order` differ in the format's first version."""
    game, seats = GAMES[data["game"].one_of(GAMES)], []
    for seat in data["seats"].items(game.players[0], game.players[-1]):
        kind, name = seat["kind"].one_of(SEAT_KINDS), seat.get("name")
        friend = read_name(name) if kind == "link" and name.value else None
        won, stickers = seat["won"].flag(), read_texts(seat.get("stickers", []))
        seats.append(Seat(kind, friend, won, stickers, ids_of(seat) if kind == "here" else ()))
    key, undone = data["id"].text(MAX_NAME), read_count(data, "undone")
    result = Result(key, game.name, read_count(data, order), tuple(seats), undone)
    if data.get("night").value is None:
        return result
    stars = sorted({star.number(0, 2) for star in data["stars"].items(0, 3)})
    return result._replace(night=data["night"].text(MAX_NAME), stars=tuple(stars))
