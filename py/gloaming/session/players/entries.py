"""A player and a puzzle's name; and these and a table as JSON."""

import re
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from gloaming.core.names import folded as folded
from gloaming.core.options import Cast
from gloaming.core.record import MAX_NAME, SEAT_KINDS
from gloaming.core.state import Json
from gloaming.core.validation import Field
from gloaming.games import GAMES
from gloaming.session.family import table as tables

GUEST = ""  # The name and the id of whoever plays here without giving a name.
MOST = 10**6  # Of anything in a list.
_HEROES = [
    hero
    for game in GAMES.values()
    for option in game.options.members.values()
    if isinstance(option, Cast)
    for hero in option.choices
]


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
    """Two entries that share an id are one person, whatever they are called."""

    name: str
    hero: str | None = None
    young: bool = False
    helped: bool = False
    solved: tuple[str, ...] = ()  # Puzzles' names.
    formerly: tuple[str, ...] = ()  # Folded names, which games and other devices may still use.
    ids: tuple[str, ...] = (GUEST,)
    reached: str = ""  # The last day whose puzzle was solved on or after that day.
    # Counts of changes, which say without a clock which of two entries is the later.
    renames: int = 0
    changes: int = 0  # To the hero and the switches.

    def puzzles(self) -> list[PuzzleName]:
        return [name for name in map(puzzle_in, self.solved) if name]

    def joined_with(self, other: "Player") -> "Player":
        """The same in any order, and however often it is done."""
        both = self, other
        named = max(both, key=lambda one: (one.renames, one.name))
        latest = max(both, key=lambda one: (one.changes, one.hero or "", one.young, one.helped))
        return latest._replace(
            name=named.name,
            renames=named.renames,
            solved=union(self.solved, other.solved),
            formerly=union(self.formerly, other.formerly),
            ids=union(self.ids, other.ids),
            reached=max(self.reached, other.reached),
        )


def union(*texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set().union(*texts)))


def read_name(field: Field) -> str:
    return GUEST if field.value == GUEST else field.text(MAX_NAME)


def read_texts(field: Field) -> tuple[str, ...]:
    texts = field.value
    if type(texts) is list and all(type(t) is str and 0 < len(t) <= MAX_NAME for t in texts):
        return union(texts)  # An import has tens of thousands, and a field for each takes a while.
    return union(item.text(MAX_NAME) for item in field.items(0, MOST))


def read_hero(data: Field) -> str | None:
    return None if data.get("hero").value is None else data["hero"].one_of(_HEROES)


def read_count(data: Field, key: str) -> int:
    return data.get(key, 0).number(0, 2**63)


def read_player(data: Field) -> Player:
    name = read_name(data["name"])
    ids = [one.text(MAX_NAME) for one in data["ids"].items(1, MOST)] if name else [GUEST]
    return read_traits(data)._replace(
        ids=union(ids),
        reached=read_name(data.get("reached", "")),
        renames=read_count(data, "renames"),
        changes=read_count(data, "changes"),
    )


def read_traits(data: Field) -> Player:
    """What every version of the format has of a player."""
    return Player(
        read_name(data["name"]),
        read_hero(data),
        data.get("young", False).flag(),
        data.get("helped", False).flag(),
        read_texts(data.get("solved", [])),
        read_texts(data.get("formerly", [])),
    )


def write_table(table: tables.SetUp) -> Json:
    """Without the house rules and the box, which the device remembers by itself."""
    flags = {key: value for key, value in table.options.items() if isinstance(value, bool)}
    return table._asdict() | {"seats": [seat._asdict() for seat in table.seats], "options": flags}


def read_table(data: Field) -> tables.SetUp:
    game = GAMES[data["game"].one_of(GAMES)]
    switches = [key for key, usual in tables.Seat._field_defaults.items() if usual is False]
    seats = [
        tables.Seat(
            read_name(seat["name"]),
            seat["kind"].one_of(SEAT_KINDS),
            read_hero(seat),
            *[seat.get(key, False).flag() for key in switches],
        )
        for seat in data["seats"].items(game.players[0], game.players[-1])
    ]
    flags = {
        key: flag.flag() for key, flag in data["options"].entries(game.options.members).items()
    }
    quick, by_hand = (data.get(key, False).flag() for key in ("quick", "by_hand"))
    return tables.SetUp(game.name, seats, flags, quick, by_hand)
