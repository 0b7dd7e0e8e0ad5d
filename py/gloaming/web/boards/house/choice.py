"""A choice in the house. A key is a spot, a way to turn, a disk, or a seat such as `seat 2`."""

from collections.abc import Sequence

from gloaming.house.rules.geometry import BESIDE
from gloaming.house.rules.state import SLOTS, House
from gloaming.web.boards.house.spots import place_of, spot_of
from gloaming.web.canvas.selection import Path, Selection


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


class Choice(Selection):
    def __init__(self, actions: Sequence[str], view: House) -> None:
        self._house = view
        self.cards: list[str] = []  # Of a plan, in order.
        on_the_board = () if view.phase == "plan" else actions
        super().__init__({path: a for a in on_the_board for path in paths_to(a, view)})

    def path_to(self, action: str) -> Path:
        """Of the ways to an action, legal now or not, the one that has been begun."""
        paths = paths_to(action, self._house) if action else []
        begun = [path for path in paths if path[: len(self.path)] == self.path]
        return (*begun, *paths, ())[0]

    def turns_a_tile(self, key: str) -> bool:
        match (self.action(key) or "").split():
            case ["step", place] if place in self._house.tiles:
                return bool(self._house.tiles[place].mark)
            case ["turn", _place, "half"]:
                return True
        return False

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

    # A plan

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
    def plan(self) -> str | None:
        return " ".join(["plan", *self.cards]) if len(self.cards) == SLOTS else None

    def suggest(self, action: str) -> None:
        """Only a plan is filled in. Any other hint is marked on the board."""
        self.path, self.armed, self._suggested = (), None, action
        if action.startswith("plan"):
            self.cards, self._suggested = action.split()[1:], None

    @property
    def ticked(self) -> str | None:
        return self.plan or super().ticked

    @property
    def can_go_back(self) -> bool:
        return bool(self.cards) or super().can_go_back

    def back(self) -> None:
        super().back()
        del self.cards[-1:]
