"""What The Second Story changes: an upper floor, the Stairs, marked tiles and disks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Self

from gloaming.core.rng import Rng
from gloaming.core.state import HIDDEN, ONLOOKER, PASS, Json, Ruleset
from gloaming.house.rules import events
from gloaming.house.rules.edition import DISKS, Edition
from gloaming.house.rules.geometry import GRID, STAIRS, UPPER
from gloaming.house.rules.options import OPEN_DISKS, SHORT
from gloaming.house.rules.state import PLANS, STEPS, House

STAIRS_ROWS = range(1, 6)

# The moments at which a disk may be played, and which disks: a slot's cards have been turned up,
# a card is about to act, a Ghost has been shown, a marked tile is about to turn, and
# with open disks, Move Two is between its steps.
MOMENTS = {
    "slot": ("trade",),
    "card": ("cancel", "switch"),
    "ghost": ("switch",),
    "mark": ("hold",),
    "step": ("switch",),
}


@lru_cache(maxsize=8)  # Disks seldom move.
def _switches(ghost: str | None, *places: str) -> Sequence[str]:
    """Any two disks. While a Ghost is shown, it must be one of them."""
    pairs = combinations(places, 2)
    return [f"disk switch {one} {other}" for one, other in pairs if ghost in (None, one, other)]


class SecondStory(House):
    __slots__ = ("asked", "bag", "ghosts", "spent")

    name = "second-story"
    grid = GRID
    start = "Ua5"
    corners = ("Gf1", "Gf6")  # The other two are next to the Stairs, wherever those are.

    def __init__(self, edition: Edition, players: int, ruleset: Ruleset) -> None:
        super().__init__(edition, players, ruleset)
        self.box = edition.base + edition.expansion
        self.bag = edition.disks  # Disks not yet laid.
        self.stairs = 1
        self.ghosts = (0,) * players  # Kept, and of no use.
        self.spent: tuple[str, ...] = ()
        self.asked = 0

    @classmethod
    def set_up(cls, players: int, options: Json, ruleset: Ruleset) -> Self:
        state = super().set_up(players, options, ruleset)
        if SHORT.key in options:
            state.pawns, state.exit = ["Uc3"] * players, "Gf1"
        return state

    def copy(self) -> Self:
        twin = House.copy(self)
        twin.bag = self.bag
        twin.hands = self.hands.copy()
        twin.ghosts = self.ghosts
        twin.spent = self.spent
        twin.asked = self.asked
        return twin

    @property
    def to_move(self) -> int:
        return self.asked if self.moment else self.actor

    def legal_actions(self) -> Sequence[str]:
        if self.moment:
            return self._disk_actions(self.moment)
        return PLANS if self.phase == "plan" else self.card_actions()

    def _apply_other(self, words: list[str]) -> None:
        match words:
            case ["disk", disk, *details]:
                self._play_disk(disk, *details)
            case ["stairs", row]:
                self._move_stairs(int(row))

    def _pass(self) -> None:
        if self.moment:
            self._ask_from((self.asked - self.actor) % self.players + 1)
        else:
            House._pass(self)

    # Set-up: no trapdoor under the pawns, and a disk on each marked tile

    def _finish_set_up(self) -> None:
        tiles, start = self.tiles, self.pawns[0]
        if tiles[start].trapdoor and (solid := [p for p in UPPER if not tiles[p].trapdoor]):
            other = min(solid, key=lambda place: (self.distance(start, place), place))
            self.tiles = tiles | {start: tiles[other], other: tiles[start]}
        self._hide_next_disk()

    def _bare_marks(self) -> Iterator[str]:
        return (place for place, tile in self.tiles.items() if tile.mark and not tile.disk)

    def _hide_next_disk(self) -> None:
        if any(self._bare_marks()):
            self.phase = "hide"
        else:
            self.bag = ()  # Spare disks are a secret that nothing needs.
            super()._finish_set_up()

    def _set_up_chances(self) -> int:
        return len(self.bag) if self.phase == "hide" else House._set_up_chances(self)

    def _set_up_with(self, outcome: int) -> None:
        if self.phase != "hide":
            House._set_up_with(self, outcome)
            return
        self._put_disk(next(self._bare_marks()), self.bag[outcome])
        self.bag = self.bag[:outcome] + self.bag[outcome + 1 :]
        self._hide_next_disk()

    def _put_disk(self, place: str, disk: str | None, known: bool = False) -> None:
        self.tiles = self.tiles | {place: self.tiles[place]._replace(disk=disk, disk_known=known)}

    def _hold(self, seat: int, disks: list[str]) -> None:
        self.hands[seat] = tuple(sorted(disks))

    def view(self, seat: int) -> Self:
        view = super().view(seat)
        for owner, hand in enumerate(self.hands):
            if owner != seat:
                view.hands[owner] = (HIDDEN,) * len(hand)
        view.tiles = self.tiles | {
            place: tile._replace(disk=HIDDEN)
            for place, tile in self.tiles.items()
            if tile.disk and not tile.disk_known
        }
        return view

    def resample_hidden(self, seat: int, rng: Rng) -> None:
        super().resample_hidden(seat, rng)
        hidden = [place for place in self.disk_places() if not self.tiles[place].disk_known]
        ghosts_seen = sum(self.ghosts) + len(self.disk_places()) - len(hidden)
        unseen = list(self.edition.disks)
        own = () if seat == ONLOOKER else self.hands[seat]
        for disk in (*own, *self.spent, *["ghost"] * ghosts_seen):
            if disk in unseen:
                unseen.remove(disk)

        def draw(kinds: Sequence[str]) -> str:
            # A composed position may hold more disks than the box does.
            disk = rng.pick([disk for disk in unseen if disk in kinds] or kinds)
            if disk in unseen:
                unseen.remove(disk)
            return disk

        for owner, hand in enumerate(self.hands):
            if owner != seat:
                self._hold(owner, [draw(DISKS[1:]) for _disk in hand])
        for place in hidden:
            self._put_disk(place, draw(DISKS))

    # The Stairs, which Move Exit may move in place of the Exit

    def coordinates(self, place: str) -> tuple[str, int, int]:
        return ("G", -1, self.stairs - 1) if place == STAIRS else super().coordinates(place)

    def stairs_in_use(self) -> bool:
        return STAIRS in self.pawns

    def _exit_actions(self) -> list[str]:
        rows = () if self.stairs_in_use() else (self.stairs - 1, self.stairs + 1)
        return super()._exit_actions() + [f"stairs {row}" for row in rows if row in STAIRS_ROWS]

    def _move_stairs(self, row: int) -> None:
        was, self.stairs = self.stairs, row
        self.emit(events.StairsMoved, self.actor, was, row)
        self._end_card()

    # Stepping on a marked tile

    def _arrive(self, place: str) -> None:
        tile = self.tiles.get(place)
        if tile is None or tile.mark is None:
            self._end_step()
        elif tile.disk == "ghost":
            self._put_disk(place, "ghost", known=True)
            self.emit(events.GhostShown, self.actor, place)
            self._open("ghost")
        else:
            if tile.disk:
                self._put_disk(place, None)
                self._hold(self.actor, [*self.hands[self.actor], tile.disk])
                self.emit(events.DiskPickedUp, self.actor, place, tile.disk)
            self._open("mark")

    def _flee(self) -> None:
        """The player keeps the Ghost and goes back; a step left over may not go onto its tile."""
        haunted, origin = self.pawns[self.actor], str(self.behind)
        self._put_disk(haunted, None)
        self.ghosts = tuple(n + (seat == self.actor) for seat, n in enumerate(self.ghosts))
        self.pawns[self.actor], self.behind = origin, haunted
        self.emit(events.Fled, self.actor, haunted, origin)
        self._end_step()

    def _turn_marked_tile(self) -> None:
        place = self.pawns[self.actor]
        self._turn_tile(place, str(self.tiles[place].mark), marked=True)
        self._end_step()

    # A moment: the question goes once round the table, to every seat that holds a disk

    def _after_turning_up(self) -> None:
        if any(self.hands):
            self._open("slot")

    def _before_card(self) -> None:
        if any(self.hands):
            self._open("card")

    def _end_step(self) -> None:
        if self.steps == STEPS[self.slot[self.actor]]:
            self._end_card()
        elif any(self.hands) and OPEN_DISKS.holds(self.ruleset):
            self._open("step")

    def _open(self, moment: str) -> None:
        self.moment = moment
        self._ask_from(0)

    def _ask_from(self, offset: int) -> None:
        """Seats count from the actor, who is the start player until a slot's first card acts."""
        for further in range(offset, self.players):
            self.asked = (self.actor + further) % self.players
            if self.hands[self.asked]:
                return
        moment, self.moment = self.moment, None
        if moment == "slot":
            self._before_card()
        elif moment == "ghost":
            self._flee()
        elif moment == "mark":
            self._turn_marked_tile()

    def _ask_again(self) -> None:
        """After a disk that does not end its moment. With open disks, all may answer it."""
        from_the_first = OPEN_DISKS.holds(self.ruleset)
        self._ask_from(0 if from_the_first else (self.asked - self.actor) % self.players)

    # The four disks that can be played

    def disk_places(self) -> list[str]:
        return [place for place, tile in self.tiles.items() if tile.disk]

    def disk_ban(self, disk: str) -> str | None:
        """The reason why the seat that is asked may not play this disk, if any."""
        if disk not in self.hands[self.asked]:
            return "no-such-disk"
        return None if disk in MOMENTS[str(self.moment)] else "wrong-moment"

    def _disk_actions(self, moment: str) -> list[str]:
        actions: list[str] = []
        for disk in MOMENTS[moment]:
            if disk in self.hands[self.asked]:
                actions += self.disk_uses(disk, self.asked)
        actions += PASS
        return actions

    def disk_uses(self, disk: str, seat: int) -> Sequence[str]:
        if disk == "trade":
            return [f"disk trade {other}" for other in range(self.players) if other != seat]
        if disk == "switch":
            ghost = self.pawns[self.actor] if self.moment == "ghost" else None
            return _switches(ghost, *self.disk_places())
        return [f"disk {disk}"]

    def _play_disk(self, disk: str, *details: str) -> None:
        hand = list(self.hands[self.asked])
        hand.remove(disk)
        self._hold(self.asked, hand)
        self.spent = tuple(sorted((*self.spent, disk)))
        match disk:
            case "trade":
                self._use_trade(*details)
            case "cancel":
                self._use_cancel()
            case "switch":
                self._use_switch(*details)
            case "hold":
                self._use_hold()

    def _use_trade(self, seat: str) -> None:
        slot, other = list(self.slot), int(seat)
        slot[self.asked], slot[other] = slot[other], slot[self.asked]
        self.slot = tuple(slot)
        self.emit(events.CardsTraded, self.asked, other, self.slot)
        self._ask_again()

    def _use_cancel(self) -> None:
        self.emit(events.CardCancelled, self.asked, self.actor, self.card)
        self.moment = None
        self._end_card()

    def _use_switch(self, one: str, other: str) -> None:
        first, second = self.tiles[one], self.tiles[other]
        self._put_disk(one, second.disk, second.disk_known)
        self._put_disk(other, first.disk, first.disk_known)
        self.emit(events.DisksSwitched, self.asked, (one, other))
        if self.moment == "ghost":
            self._arrive(self.pawns[self.actor])
        else:
            self._ask_again()

    def _use_hold(self) -> None:
        self.emit(events.TileHeld, self.asked, self.pawns[self.actor])
        self.moment = None
        self._end_step()
