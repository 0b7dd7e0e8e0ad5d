"""Which entries are one person. It depends only on the entries, not on the order they came in."""

from collections.abc import Callable, Iterable

from gloaming.session.players.entries import Player, folded


def joined(entries: Iterable[Player], keys: Callable[[Player], Iterable[str]]) -> list[Player]:
    """Those that share a key become one."""
    by_key: dict[str, Player] = {}
    for player in entries:
        for key in keys(player):
            player = player.joined_with(by_key.get(key, player))
        by_key |= dict.fromkeys(keys(player), player)
    return sorted({player.ids: player for player in by_key.values()}.values(), key=lambda p: p.ids)


def by_id(entries: Iterable[Player]) -> list[Player]:
    return joined(entries, lambda player: player.ids)


class Roster:
    """The players as people see them: no two have one name.

    Devices that have never met give one person two ids. So namesakes are shown as one, and someone
    who was never renamed follows the one player who used to have their name. Neither is stored
    until that player is changed here, so a later import may still tell them apart.
    """

    def __init__(self, entries: Iterable[Player]) -> None:
        namesakes = joined(by_id(entries), lambda player: [folded(player.name)])
        self._by_name = {folded(player.name): player for player in namesakes}
        for player in namesakes:
            if not player.renames and (successor := self.once_called(player.name)):
                del self._by_name[folded(player.name)]
                self._by_name[folded(successor.name)] = successor.joined_with(player)
        by_name = sorted(self._by_name.items(), key=lambda item: (not item[0], item[0]))
        self.players = [player for _name, player in by_name]  # The guest is last.
        self._by_id = {key: player for player in self.players for key in player.ids}

    def called(self, name: str) -> Player | None:
        return self._by_name.get(folded(name))

    def once_called(self, name: str) -> Player | None:
        """None if there are several."""
        found = self.all_once_called(name)
        return found[0] if len(found) == 1 else None

    def all_once_called(self, name: str) -> list[Player]:
        name = folded(name)
        return [one for one in self._by_name.values() if one.renames and name in one.formerly]

    def having(self, ids: Iterable[str]) -> Player | None:
        """The guest only if there is nobody else."""
        return self._by_id.get(max((key for key in ids if key in self._by_id), default="?"))
