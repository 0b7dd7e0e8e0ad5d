"""The rules of The Haunting House: set-up, the round, then the ten cards."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import permutations
from typing import Self

from gloaming.core.game import State
from gloaming.core.rng import Rng
from gloaming.house.rules.edition import Edition
from gloaming.house.rules.geometry import (
    BESIDE,
    ENTRANCE,
    EXIT,
    GROUND,
    OPEN,
    OPPOSITE,
    QUARTERS,
    Tile,
    by_distance,
    doorways,
    floor_plan,
    locate,
)

CHOOSABLE = ("move1", "move2", "passage", "places", "turn90", "turn180", "tiles")
CARDS = (*CHOOSABLE, "trapdoor", "mirrors", "exit")
TILE_CARDS = ("turn90", "turn180", "tiles")
SLOTS = 4
PASS = ("pass",)


class _Plans(tuple[str, ...]):
    """Too many to search one by one."""

    def __contains__(self, action: object) -> bool:
        return action in _PLAN_SET


PLANS = _Plans("plan " + " ".join(cards) for cards in permutations(CHOOSABLE, SLOTS))
_PLAN_SET = frozenset(PLANS)


@cache
def _tile_actions(kind: type["House"], card: str) -> tuple[list[str], dict[str, list[int]]]:
    """All that a card can do in a house without pawns, and by place, which of it is done there."""
    if card == "tiles":
        actions = [f"tiles {a} {b}" for a in kind.grid for b in BESIDE[a].values() if a < b]
    else:
        ways = ("left", "right") if card == "turn90" else ("half",)
        actions = [f"turn {place} {way}" for place in kind.grid for way in ways]
    done_at: dict[str, list[int]] = {}
    for index, action in enumerate(actions):
        for word in action.split():
            done_at.setdefault(word, []).append(index)
    return actions, done_at


@lru_cache(maxsize=512)
def _clear_of_pawns(kind: type["House"], card: str, *pawns: str) -> tuple[str, ...]:
    everything, done_at = _tile_actions(kind, card)
    actions = everything.copy()
    for index in sorted({i for place in pawns for i in done_at.get(place, ())}, reverse=True):
        del actions[index]
    return tuple(actions)


@cache
def _undealt(dealt: tuple[str, ...]) -> tuple[str, ...]:
    return tuple([card for card in CARDS if card not in dealt])


class House(State):
    __slots__ = (
        "actor",
        "behind",
        "box",
        "cards",
        "edition",
        "exit",
        "first",
        "moment",
        "pawns",
        "phase",
        "shown",
        "slot",
        "stairs",
        "steps",
        "tiles",
    )

    name = "haunting-house"
    grid = GROUND
    start = ENTRANCE
    corners: tuple[str, ...] = ("Ga6", "Gf1", "Gf6")  # Where the Exit may be.

    def __init__(self, edition: Edition, players: int) -> None:
        super().__init__(players)
        self.edition = edition
        self.box = edition.base  # Tiles not yet laid.
        # Replaced, never changed in place, so that copies of a state can share it.
        self.tiles: dict[str, Tile] = {}
        self.pawns = [self.start] * players
        self.exit = "Gf6"
        self.stairs = 0  # Their row; the base game has none.
        self.first = 0
        self.phase = "lay"
        self.cards: list[tuple[str, ...]] = [()] * players  # Still face down.
        self.shown: list[tuple[str, ...]] = [()] * players  # Turned up in this phase.
        self.slot: tuple[str, ...] = ()  # The face-up card that each seat performs.
        self.actor = 0  # The seat whose card acts, or who plans.
        self.steps = 0  # Taken with the acting card.
        self.behind: str | None = None  # Where a second step may not go.
        self.moment: str | None = None  # For disks, which only the expansion has.

    def copy(self) -> Self:
        twin = State.copy(self)
        twin.edition = self.edition
        twin.box = self.box
        twin.tiles = self.tiles
        twin.pawns = self.pawns.copy()
        twin.exit = self.exit
        twin.stairs = self.stairs
        twin.first = self.first
        twin.phase = self.phase
        twin.cards = self.cards.copy()
        twin.shown = self.shown
        twin.slot = self.slot
        twin.actor = self.actor
        twin.steps = self.steps
        twin.behind = self.behind
        twin.moment = self.moment
        return twin

    @property
    def to_move(self) -> int:
        return self.actor

    def legal_actions(self) -> Sequence[str]:
        if self.phase == "plan":
            return PLANS
        return self._listers[self.slot[self.actor]](self) or PASS

    def card_actions(self, card: str) -> Sequence[str]:
        """What `card` can do for the actor. A card must be played if it can be."""
        return self._listers[card](self) or PASS

    # The lie of the house

    def outside(self) -> list[tuple[str, str, str]]:
        """Each grid place with something outside the grid beside it: place, side, that thing."""
        return doorways(self.exit, self.stairs)

    def neighbours(self, place: str) -> dict[str, str]:
        """By side, walls or not."""
        return floor_plan(self.exit, self.stairs)[place]

    def joined(self, place: str) -> list[str]:
        """The neighbours with a door on both sides. What lies outside the grid always has one."""
        tiles, around, joined = self.tiles, self.neighbours(place), []
        for side in tiles.get(place, OPEN).doors:
            if side in around and OPPOSITE[side] in tiles.get(around[side], OPEN).doors:
                joined.append(around[side])
        return joined

    def coordinates(self, place: str) -> tuple[str, int, int]:
        """Floor, column and row of a pawn's place."""
        return ("G", -1, 0) if place == ENTRANCE else locate(place)

    # Chance: laying the tiles, and dealing the random phase

    def chances(self) -> int:
        if self.phase == "lay":
            return len(self.box) * 4
        return len(CARDS) - len(self.cards[self.actor]) if self.phase == "deal" else 0

    def resolve(self, outcome: int) -> None:
        if self.phase == "lay":
            index, quarters = divmod(outcome, 4)
            self.tiles = self.tiles | {self.grid[len(self.tiles)]: self.box[index].turned(quarters)}
            self.box = self.box[:index] + self.box[index + 1 :]
            if not self.box:
                self._finish_set_up()
            return
        dealt = self.cards[self.actor]
        self.cards[self.actor] = (*dealt, _undealt(dealt)[outcome])
        if len(dealt) == SLOTS - 1 and not self._next_actor():
            self.phase = "random"
            self.next_slot()

    def _finish_set_up(self) -> None:
        self._begin_phase("deal")

    def resample_hidden(self, seat: int, rng: Rng) -> None:
        for owner, cards in enumerate(self.cards):
            if not self.knows_cards(seat, owner):
                deck = CHOOSABLE if self.phase in ("plan", "chosen") else CARDS
                unseen = [card for card in deck if card not in self.shown[owner]]
                self.cards[owner] = tuple(rng.take(unseen) for _card in cards)

    def knows_cards(self, seat: int, owner: int) -> bool:
        return seat == owner and self.phase in ("plan", "chosen")

    # A round: four random slots, the plans, four chosen slots; then the next seat starts

    def _begin_phase(self, phase: str) -> None:
        self.phase = phase
        self.actor = self.first
        self.slot = ()
        self.shown = [()] * self.players
        self.tell("round" if phase == "deal" else "planning", self.first)

    def _next_actor(self) -> bool:
        """Goes one seat round the table; False once it is back at the start player."""
        self.actor = (self.actor + 1) % self.players
        return self.actor != self.first

    def _play_plan(self, *cards: str) -> None:
        self.cards[self.actor] = cards
        self.tell("plan", self.actor, secret={"cards": list(cards)})
        if not self._next_actor():
            self.phase = "chosen"
            self.next_slot()

    def next_slot(self) -> None:
        self.actor = self.first
        if self.cards[0]:
            slot, left, shown = [], [], []
            for seat, cards in enumerate(self.cards):
                slot.append(cards[0])
                left.append(cards[1:])
                shown.append(self.shown[seat] + cards[:1])
            self.slot, self.cards, self.shown = tuple(slot), left, shown
            self.tell("slot", self.first, cards=slot, number=SLOTS - len(left[0]))
            self._after_turning_up()
        elif self.phase == "random":
            self._begin_phase("plan")
        else:
            self.first = (self.first + 1) % self.players
            self._begin_phase("deal")

    def _after_turning_up(self) -> None:
        """In the base game nothing comes between the cards and the first to act."""

    def _before_card(self) -> None:
        """In the base game nothing comes between a card and its decision."""

    def _end_card(self) -> None:
        self.steps, self.behind = 0, None
        if self._next_actor():
            self._before_card()
        else:
            self.next_slot()

    def _play_pass(self) -> None:
        self.tell("pass", self.actor, card=self.slot[self.actor], steps=self.steps)
        self._end_card()

    # Move One, Move Two and Secret Passage

    def _move1_actions(self) -> list[str]:
        return [f"step {place}" for place in self.joined(self.pawns[self.actor])]

    def _move2_actions(self) -> list[str]:
        ways = self.joined(self.pawns[self.actor])
        return [f"step {place}" for place in ways if place != self.behind]

    def _passage_actions(self) -> list[str]:
        here = self.pawns[self.actor]
        joined = self.joined(here)
        return [f"step {place}" for place in BESIDE.get(here, {}).values() if place not in joined]

    def _play_step(self, place: str) -> None:
        self.behind = self.pawns[self.actor]
        self.pawns[self.actor] = place
        self.steps += 1
        self.tell("step", self.actor, origin=self.behind, place=place, card=self.slot[self.actor])
        if place == EXIT:
            self.finish(self.actor)
        else:
            self._arrive(place)

    def _arrive(self, place: str) -> None:
        self._end_step()

    def _end_step(self) -> None:
        if self.slot[self.actor] != "move2" or self.steps == 2:
            self._end_card()

    def finish(self, winner: int) -> None:
        self.winners = (winner,)
        self.phase = "over"
        self.slot = ()
        self.tell("over", winner, winners=[winner])

    # Switch Places

    def _places_actions(self) -> list[str]:
        around = self.neighbours(self.pawns[self.actor]).values()
        return [f"swap {seat}" for seat, place in enumerate(self.pawns) if place in around]

    def _play_swap(self, seat: str) -> None:
        other, pawns = int(seat), self.pawns
        self.tell("swap", self.actor, other=other, origin=pawns[self.actor], place=pawns[other])
        pawns[self.actor], pawns[other] = pawns[other], pawns[self.actor]
        self._end_card()

    # Trap Door and Hall of Mirrors

    def distance(self, origin: str, place: str) -> int:
        """Rows plus columns, whatever the walls."""
        (_floor, x, y), (_floor, column, row) = self.coordinates(origin), locate(place)
        return abs(column - x) + abs(row - y)

    def _trapdoor_actions(self) -> list[str]:
        here = self.pawns[self.actor]
        actions: list[str] = []
        nearest = 0
        for distance, place in by_distance(*self.coordinates(here)):
            if actions and distance > nearest:
                break
            if self.tiles[place].trapdoor and place != here:
                actions.append(f"fall {place}")
                nearest = distance
        return actions

    def _play_fall(self, place: str) -> None:
        self.tell("fall", self.actor, origin=self.pawns[self.actor], place=place)
        self.pawns[self.actor] = place
        self._end_card()

    def _mirrors_actions(self) -> list[str]:
        return []

    # Rotate 90, Rotate 180 and Switch Two Tiles

    def spares_pawns(self, action: str) -> bool:
        """All that can be wrong with turning or switching tiles is a pawn on one of them."""
        for place in self.pawns:  # noqa: SIM110 (a generator takes three times as long)
            if place in action:
                return False
        return True

    def _turn90_actions(self) -> Sequence[str]:
        return _clear_of_pawns(type(self), "turn90", *self.pawns)

    def _turn180_actions(self) -> Sequence[str]:
        return _clear_of_pawns(type(self), "turn180", *self.pawns)

    def _play_turn(self, place: str, way: str) -> None:
        self._turn_tile(place, way, marked=False)
        self._end_card()

    def _turn_tile(self, place: str, way: str, marked: bool) -> None:
        self.tiles = self.tiles | {place: self.tiles[place].turned(QUARTERS[way])}
        self.tell("turn", self.actor, place=place, way=way, marked=marked)

    def _tiles_actions(self) -> Sequence[str]:
        return _clear_of_pawns(type(self), "tiles", *self.pawns)

    def _play_tiles(self, one: str, other: str) -> None:
        self.tiles = self.tiles | {one: self.tiles[other], other: self.tiles[one]}
        self.tell("tiles", self.actor, places=[one, other])
        self._end_card()

    # Move Exit

    def _exit_actions(self) -> list[str]:
        return [f"exit {corner}" for corner in self.corners if corner != self.exit]

    def _play_exit(self, corner: str) -> None:
        self.tell("exit", self.actor, origin=self.exit, place=corner)
        self.exit = corner
        self._end_card()
