"""A player, a puzzle's name and a game's result; and these and a table as JSON."""

import re
from binascii import crc32
from datetime import date
from typing import NamedTuple
from unicodedata import normalize

from gloaming.core.options import Cast
from gloaming.core.record import BOT_LEVELS, MAX_NAME, SEAT_KINDS
from gloaming.core.state import Json
from gloaming.core.validation import Field
from gloaming.games import GAMES
from gloaming.session import computer
from gloaming.session.family import table as tables
from gloaming.session.session import Session

GUEST = ""  # In place of a name: whoever plays here without giving one.
_MOST = 10**6
_HEROES = [
    hero
    for game in GAMES.values()
    for option in game.options.members.values()
    if isinstance(option, Cast)
    for hero in option.choices
]


def folded(name: str) -> str:
    """Equal for two spellings of one name."""
    return normalize("NFKC", " ".join(name.split())).casefold()


class PuzzleName(NamedTuple):
    """As text it is the hash of the puzzle's link."""

    game: str
    day: date
    level: int

    def __str__(self) -> str:
        return f"puzzle/{self.game}/{self.day.isoformat()}/{self.level}"


def puzzle_in(text: str) -> PuzzleName | None:
    """The first that a text names, such as a pasted message."""
    if found := re.search(r"puzzle/([a-z-]+)/([0-9]{4}-[0-9]{2}-[0-9]{2})/([1-3])(?![0-9])", text):
        try:
            return PuzzleName(found[1], date.fromisoformat(found[2]), int(found[3]))
        except ValueError:
            return None
    return None


class Player(NamedTuple):
    name: str
    hero: str | None = None
    young: bool = False
    helped: bool = False
    solved: tuple[str, ...] = ()  # Puzzles' names.
    formerly: tuple[str, ...] = ()  # Names that games under way and older exports may still use.

    def puzzles(self) -> list[PuzzleName]:
        return [name for name in map(puzzle_in, self.solved) if name]

    def joined_with(self, other: "Player") -> "Player":
        return self._replace(
            hero=self.hero or other.hero,
            solved=tuple(sorted({*self.solved, *other.solved})),
            formerly=tuple(sorted({*self.formerly, *other.formerly})),
        )


class Seat(NamedTuple):
    kind: str  # `here` for a player of this device, `link` for one elsewhere, or a bot's level.
    name: str | None  # None for a bot, and for a player who has been deleted.
    won: bool
    stickers: tuple[str, ...]

    def is_of(self, name: str) -> bool:
        return self.kind == "here" and self.name is not None and folded(self.name) == folded(name)


class Result(NamedTuple):
    """What one game adds to the record. While nobody has won, that is only its stickers."""

    id: str
    game: str
    time: int
    seats: tuple[Seat, ...]

    @property
    def is_finished(self) -> bool:
        return any(seat.won for seat in self.seats)

    def as_json(self) -> Json:
        return self._asdict() | {"seats": [seat._asdict() for seat in self.seats]}


def result_of(session: Session, time: int) -> Result | None:
    """None if it adds nothing: nobody here plays, nothing is earned yet, or it is a what-if."""
    match, local = session.match, session.local
    record, names, state = match.record, match.names, match.state
    if not local or record.branch is not None:
        return None
    earned: list[set[str]] = [set() for _name in names]
    if record.game.album:
        sticker_for = record.game.album().earned
        for ply in match.history:
            for event in ply.state.events:
                if event.seat in local and (sticker := sticker_for(event, ply.state)):
                    earned[event.seat].add(sticker)
    if not state.winners and not any(earned):
        return None
    unnamed = [*record.game.default_names(state), *(computer.duel_names(record.game.name) or ())]
    seats = tuple(
        Seat(
            kind if kind in BOT_LEVELS else "here" if seat in local else "link",
            None if kind in BOT_LEVELS else GUEST if names[seat] in unnamed else names[seat],
            seat in state.winners,
            tuple(sorted(earned[seat])),
        )
        for seat, kind in enumerate(match.seats)
    )
    table = crc32(ascii((record.names, match.seats)).encode())
    return Result(f"{record.identity()}-{table:x}", record.game.name, time, seats)


def read_name(field: Field) -> str:
    return GUEST if field.value == GUEST else field.text(MAX_NAME)


def _texts(field: Field) -> tuple[str, ...]:
    return tuple(item.text(MAX_NAME) for item in field.items(0, _MOST))


def _hero(data: Field) -> str | None:
    return None if data.get("hero").value is None else data["hero"].one_of(_HEROES)


def read_player(data: Field) -> Player:
    return Player(
        read_name(data["name"]),
        _hero(data),
        data.get("young", False).flag(),
        data.get("helped", False).flag(),
        _texts(data.get("solved", [])),
        _texts(data.get("formerly", [])),
    )


def read_result(data: Field) -> Result:
    game = GAMES[data["game"].one_of(GAMES)]
    seats = tuple(
        Seat(
            seat["kind"].one_of(SEAT_KINDS),
            None if seat.get("name").value is None else read_name(seat["name"]),
            seat["won"].flag(),
            _texts(seat.get("stickers", [])),
        )
        for seat in data["seats"].items(game.players[0], game.players[-1])
    )
    return Result(data["id"].text(MAX_NAME), game.name, data["time"].number(0, 2**53), seats)


def write_table(table: tables.Table) -> Json:
    """Without the house rules and the box, which the device remembers by itself."""
    flags = {key: value for key, value in table.options.items() if isinstance(value, bool)}
    return table._asdict() | {"seats": [seat._asdict() for seat in table.seats], "options": flags}


def read_table(data: Field) -> tables.Table:
    game = GAMES[data["game"].one_of(GAMES)]
    switches = [key for key, usual in tables.Seat._field_defaults.items() if usual is False]
    seats = [
        tables.Seat(
            read_name(seat["name"]),
            seat["kind"].one_of(SEAT_KINDS),
            _hero(seat),
            *[seat.get(key, False).flag() for key in switches],
        )
        for seat in data["seats"].items(game.players[0], game.players[-1])
    ]
    flags = {
        key: flag.flag() for key, flag in data["options"].entries(game.options.members).items()
    }
    quick, by_hand = (data.get(key, False).flag() for key in ("quick", "by_hand"))
    return tables.Table(game.name, seats, flags, quick, by_hand)
