"""A record in the format's first version, where a player was known only by name."""

from binascii import crc32
from collections import Counter

from gloaming.core.validation import Field
from gloaming.session.family.table import SetUp
from gloaming.session.players.entries import GUEST, Player, folded, read_name, union
from gloaming.session.players.results import Result, read_result


class FirstVersion:
    """Gives its players ids that every device derives alike, from the names that they have had."""

    def __init__(self, players: list[Player]) -> None:
        self._given_up = Counter(name for one in players for name in _former_names(one))
        self.players = [self._identified(player) for player in players]
        self._by_name = {name: one for one in self.players for name in one.formerly}
        self._by_name |= {folded(one.name): one for one in self.players}

    def _identified(self, player: Player) -> Player:
        if player.name == GUEST:
            return player._replace(formerly=())
        name, formerly = folded(player.name), _former_names(player)
        # Whoever had a name first has its first id. Of several, the record does not say who.
        ids = [_id(former, 0) for former in formerly if self._given_up[former] == 1]
        ids.append(_id(name, self._given_up[name]))
        renames = len(formerly) + bool(self._given_up[name])
        return player._replace(ids=union(ids), renames=renames)

    def called(self, name: str) -> Player:
        """A name that the list of players lacks is added to it."""
        if (key := folded(name)) not in self._by_name:
            self.players.append(self._identified(Player(name)))
            self._by_name[key] = self.players[-1]
        return self._by_name[key]

    def id_of(self, name: object) -> str:
        """The guest's, unless it is the name of a player."""
        player = self._by_name.get(folded(name)) if isinstance(name, str) else None
        return player.ids[0] if player else GUEST

    def with_ids(self, table: SetUp) -> SetUp:
        seats = [
            s._replace(name=self.id_of(s.name)) if s.kind == "here" else s for s in table.seats
        ]
        return table._replace(seats=seats)

    def read_result(self, data: Field) -> Result:
        def ids_of(seat: Field) -> tuple[str, ...]:
            name = seat.get("name")
            return () if name.value is None else self.called(read_name(name)).ids[:1]

        return read_result(data, ids_of, order="time")


def _former_names(player: Player) -> set[str]:
    return set(player.formerly) - {folded(player.name)}


def _id(name: str, earlier_holders: int) -> str:
    return f"{crc32(ascii((name, earlier_holders)).encode()):08x}"
