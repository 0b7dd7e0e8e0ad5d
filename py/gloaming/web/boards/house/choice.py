"""A choice in the making: an action is reached by picking a few keys, one after another.

A key is a spot on the board, a way to turn, a disk, or a seat such as `seat 2`.
"""

from collections.abc import Sequence

from gloaming.house.rules.geometry import BESIDE
from gloaming.house.rules.state import SLOTS, House
from gloaming.web.boards.house.spots import place_of, spot_of

Path = tuple[str, ...]


def paths_to(action: str, house: House) -> list[Path]:
    verb, *details = action.removeprefix("disk ").split()
    if verb in ("step", "fall"):
        return [(spot_of(house, details[0]),)]
    if verb == "swap":
        place = house.pawns[int(details[0])]
        crowded = house.pawns.count(place) > 1
        return [(spot_of(house, place), f"seat {details[0]}")[: 1 + crowded]]
    if verb == "turn":
        return [(details[0],) if details[1] == "half" else tuple(details)]
    if verb == "tiles":
        return [tuple(details), tuple(reversed(details))]
    if verb == "trade":
        return [(verb, f"seat {details[0]}")]
    if verb == "switch" and house.moment == "ghost":
        details.remove(house.pawns[house.actor])
        return [(verb, *details)]
    if verb == "switch":
        return [(verb, *details), (verb, *reversed(details))]
    return [] if verb in ("plan", "pass") else [(action.removeprefix("disk "),)]


class Choice:
    def __init__(self, actions: Sequence[str], view: House) -> None:
        self._house = view
        self._actions = {
            path: action
            for action in (() if view.phase == "plan" else actions)
            for path in paths_to(action, view)
        }
        self.path: Path = ()
        self.armed: str | None = None  # A last key that waits to be confirmed.

    def options(self, path: Path | None = None) -> list[str]:
        """The keys that lead on from `path`; by default, from what has been picked."""
        path = self.path if path is None else path
        depth = len(path)
        return list({p[depth]: 0 for p in self._actions if p[:depth] == path and p[depth:]})

    def action(self, key: str | None) -> str | None:
        """The action that `key` would complete."""
        return self._actions.get((*self.path, key or ""))

    def path_to(self, action: str) -> Path:
        """Of the ways to an action, legal now or not, the one that has been begun."""
        paths = paths_to(action, self._house) if action else []
        begun = [path for path in paths if path[: len(self.path)] == self.path]
        return (*begun, *paths, ())[0]

    def takes(self, key: str) -> bool:
        return key in self.options() or key in self.options(self.path[:-1])

    def pick(self, key: str, careful: bool = False) -> str | None:
        """Returns the action once it is whole. With `careful`, the last key is picked twice.

        Picking the last key again lets go of it; picking a rival to it changes one's mind.
        """
        armed, self.armed = self.armed, None
        if key not in self.options():
            again, self.path = (key,) == self.path[-1:], self.path[:-1]
            if again or key not in self.options():
                return None
        action = self.action(key)
        if not action:
            self.path += (key,)
        elif careful and key != armed:
            self.armed = key
            return None
        return action

    def back(self) -> None:
        self.path, self.armed = self.path if self.armed else self.path[:-1], None

    def attempt(self, spot: str) -> str | None:
        """What a tap on a spot that is not offered was meant to do, for the rules to refuse."""
        house = self._house
        if not self._actions or any(a.startswith("disk") for a in self._actions.values()):
            return None
        card, place = house.card, place_of(house, spot)
        if card == "exit":
            return spot if " " in spot else f"exit {house.exit}"
        if place is None:
            return None
        if card == "places":
            return f"swap {house.pawns.index(place) if place in house.pawns else house.actor}"
        if card == "tiles":
            other = self.path[0] if self.path else next(iter(BESIDE.get(place, {}).values()), place)
            return f"tiles {place} {other}"
        ways = {"turn90": "turn {} right", "turn180": "turn {} half", "trapdoor": "fall {}"}
        return ways.get(card, "step {}").format(place)


class Plan:
    """Up to four cards, in order."""

    def __init__(self, action: str = "plan") -> None:
        self.cards = action.split()[1:]

    def toggle(self, card: str) -> bool:
        """False if the card finds no room."""
        if card in self.cards:
            self.cards.remove(card)
        elif len(self.cards) < SLOTS:
            self.cards.append(card)
        else:
            return False
        return True

    @property
    def action(self) -> str | None:
        return " ".join(["plan", *self.cards]) if len(self.cards) == SLOTS else None
