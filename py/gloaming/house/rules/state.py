"""The rules of The Haunting House: set-up, the round, then the ten cards."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from typing import Self

from gloaming.core.errors import BadOptions
from gloaming.core.rng import Rng
from gloaming.core.state import HIDDEN, PASS, GameOver, Json, Ruleset, State
from gloaming.core.validation import Field
from gloaming.house.rules import events
from gloaming.house.rules.edition import BOX, Edition, read_edition
from gloaming.house.rules.geometry import (
    BESIDE,
    ENTRANCE,
    EXIT,
    GROUND,
    OPEN,
    OPPOSITE,
    QUARTERS,
    STAIRS,
    Tile,
    by_distance,
    doorways,
    floor_plan,
    locate,
)
from gloaming.house.rules.options import ANY_TWO_TILES, RANDOM_PHASE
from gloaming.house.rules.tile_actions import tile_actions

CHOOSABLE = ("move1", "move2", "passage", "places", "turn90", "turn180", "tiles")
CARDS = (*CHOOSABLE, "trapdoor", "mirrors", "exit")
STEPS = {"move1": 1, "move2": 2, "passage": 1}  # How many each card takes.
SLOTS = 4
SET_UP = frozenset(("lay", "hide"))  # The phases. Only the expansion has disks to hide.


class _Plans(list[str]):
    """Too many to search one by one."""

    def __contains__(self, action: object) -> bool:
        return action in _PLAN_SET


PLANS: Sequence[str] = _Plans("plan " + " ".join(cards) for cards in permutations(CHOOSABLE, SLOTS))
_PLAN_SET = frozenset(PLANS)
_words = cache(str.split)  # There are only so many actions.


@cache
def _undealt(dealt: tuple[str, ...]) -> tuple[str, ...]:
    return tuple([card for card in CARDS if card not in dealt])


class House(State):
    __slots__ = (
        "actor", "behind", "box", "cards", "edition", "exit", "face_up", "first", "hands",
        "moment", "pawns", "phase", "shown", "slot", "stairs", "steps", "tiles",
    )  # fmt: skip

    name = "haunting-house"
    grid = GROUND
    start = ENTRANCE
    corners: tuple[str, ...] = ("Ga6", "Gf1", "Gf6")  # Where the Exit may be.

    def __init__(self, edition: Edition, players: int, ruleset: Ruleset) -> None:
        super().__init__(players, ruleset)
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
        self.face_up = False  # In a composed position, this phase's cards may all lie open.
        self.slot: tuple[str, ...] = ()  # The face-up card that each seat performs.
        self.actor = 0  # The seat whose card acts, or who plans.
        self.steps = 0  # Taken with the acting card.
        self.behind: str | None = None  # Barred to a second step: the last place, or a Ghost's.
        # For disks, which only the expansion has. A hand is sorted, so that order tells nothing.
        self.hands: list[tuple[str, ...]] = [()] * players
        self.moment: str | None = None

    @classmethod
    def set_up(cls, players: int, options: Json, ruleset: Ruleset) -> Self:
        return cls(read_edition(Field(options.get(BOX.key), BadOptions)), players, ruleset)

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
        twin.face_up = self.face_up
        twin.slot = self.slot
        twin.actor = self.actor
        twin.steps = self.steps
        twin.behind = self.behind
        twin.hands = self.hands
        twin.moment = self.moment
        return twin

    @property
    def to_move(self) -> int:
        return self.actor

    @property
    def card(self) -> str:
        """The one that acts."""
        return self.slot[self.actor]

    def legal_actions(self) -> Sequence[str]:
        return PLANS if self.phase == "plan" else self.card_actions()

    def card_actions(self) -> Sequence[str]:
        """A card must be played if it can be, even to the player's harm."""
        match self.slot[self.actor]:
            case "move1" | "move2" | "passage":
                return self._step_actions() or PASS
            case "turn90" | "turn180" | "tiles" as card:
                return self._tile_actions(card)
            case "places":
                return self._swap_actions() or PASS
            case "trapdoor":
                return self._fall_actions() or PASS
            case "exit":
                return self._exit_actions()
        return PASS  # Hall of Mirrors: you lose this action.

    def apply(self, action: str) -> None:
        match _words(action):
            case ["step", place]:
                self._step(place)
            case ["pass"]:
                self._pass()
            case ["turn", place, way]:
                self._turn_tile(place, way)
                self._end_card()
            case ["tiles", one, other]:
                self._switch_tiles(one, other)
            case ["swap", seat]:
                self._swap_places(int(seat))
            case ["fall", place]:
                self._fall(place)
            case ["exit", corner]:
                self._move_exit(corner)
            case ["plan", *cards]:
                self._plan(tuple(cards))
            case words:
                self._apply_other(words)

    def _apply_other(self, words: list[str]) -> None:
        """The base game has no other actions."""

    def _pass(self) -> None:
        self.emit(events.Passed, self.actor, self.slot[self.actor], self.steps)
        self._end_card()

    # The lie of the house

    def outside(self) -> list[tuple[str, str, str]]:
        """Each grid place with something outside the grid beside it: place, side, that thing."""
        return doorways(self.exit, self.stairs)

    def neighbours(self, place: str) -> dict[str, str]:
        """By side, walls or not."""
        return floor_plan(self.exit, self.stairs)[place]

    def joined(self, place: str) -> list[str]:
        """The neighbours with a door on both sides. What lies outside the grid always has one."""
        tiles, around, joined = self.tiles, floor_plan(self.exit, self.stairs)[place], []
        for side in tiles.get(place, OPEN).doors:
            if side in around and OPPOSITE[side] in tiles.get(around[side], OPEN).doors:
                joined.append(around[side])
        return joined

    def walkable(self, place: str, seat: int) -> list[str]:
        """The neighbours that a seat can walk to. A helping hand takes it through most walls."""
        joined = self.joined(place)
        if seat not in self.ruleset.helped or place == STAIRS:
            return joined
        around = self.neighbours(place).values()
        return [other for other in around if other in joined or other not in (STAIRS, EXIT)]

    def coordinates(self, place: str) -> tuple[str, int, int]:
        """Floor, column and row of a pawn's place."""
        return ("G", -1, 0) if place == ENTRANCE else locate(place)

    # Chance: laying the tiles, and dealing the random phase

    def chances(self) -> int:
        if self.phase == "deal":
            return len(CARDS) - len(self.cards[self.actor])
        return self._set_up_chances() if self.phase in SET_UP else 0

    def resolve(self, outcome: int) -> None:
        if self.phase != "deal":
            self._set_up_with(outcome)
            return
        dealt = self.cards[self.actor]
        self.cards[self.actor] = dealt = (*dealt, _undealt(dealt)[outcome])
        if len(dealt) == SLOTS and not self._next_actor():
            self.phase = "random"
            self.next_slot()

    def _set_up_chances(self) -> int:
        return len(self.box) * 4

    def _set_up_with(self, outcome: int) -> None:
        index, quarters = divmod(outcome, 4)
        self.tiles = self.tiles | {self.grid[len(self.tiles)]: self.box[index].turned(quarters)}
        self.box = self.box[:index] + self.box[index + 1 :]
        if not self.box:
            self._finish_set_up()

    def _finish_set_up(self) -> None:
        self._begin_round()

    def resample_hidden(self, seat: int, rng: Rng) -> None:
        for owner, cards in enumerate(self.cards):
            if not self.knows_cards(seat, owner):
                deck = CHOOSABLE if self.phase in ("plan", "chosen") else CARDS
                unseen = [card for card in deck if card not in self.shown[owner]]
                self.cards[owner] = tuple(rng.take(unseen) for _card in cards)

    def view(self, seat: int) -> Self:
        view = self.copy()
        for owner, cards in enumerate(self.cards):
            if not self.knows_cards(seat, owner):
                view.cards[owner] = (HIDDEN,) * len(cards)
        return view

    def knows_cards(self, seat: int, owner: int) -> bool:
        return self.face_up or (seat == owner and self.phase in ("plan", "chosen"))

    # A round: four random slots, the plans, four chosen slots; then the next seat starts

    def _begin_round(self) -> None:
        self._begin_phase("deal" if RANDOM_PHASE.holds(self.ruleset) else "plan")

    def _begin_phase(self, phase: str) -> None:
        self.phase = phase
        self.actor = self.first
        self.slot = ()
        self.shown = [()] * self.players
        self.face_up = False
        self.emit(events.RoundBegan if phase == "deal" else events.PlanningBegan, self.first)

    def _next_actor(self) -> bool:
        """Goes one seat round the table; False once it is back at the start player."""
        self.actor = (self.actor + 1) % self.players
        return self.actor != self.first

    def _plan(self, cards: tuple[str, ...]) -> None:
        self.cards[self.actor] = cards
        self.emit(events.Planned, self.actor, cards)
        if not self._next_actor():
            self.phase = "chosen"
            self.next_slot()

    def next_slot(self) -> None:
        self.actor = self.first
        if self.cards[0]:
            slot: tuple[str, ...] = ()
            left, shown = self.cards, self.shown.copy()
            for seat, cards in enumerate(left):
                top, left[seat] = cards[:1], cards[1:]
                slot += top
                shown[seat] += top
            self.slot, self.shown = slot, shown
            self.emit(events.CardsTurnedUp, self.first, slot, SLOTS - len(left[0]))
            self._after_turning_up()
        elif self.phase == "random":
            self._begin_phase("plan")
        else:
            self.first = (self.first + 1) % self.players
            self._begin_round()

    def _after_turning_up(self) -> None:
        """In the base game nothing comes between the cards and the first to act."""

    def _before_card(self) -> None:
        """In the base game nothing comes between a card and its decision."""

    def _end_card(self) -> None:
        self.steps, self.behind = 0, None
        self.actor = (self.actor + 1) % self.players
        if self.actor != self.first:
            self._before_card()
        else:
            self.next_slot()

    # Move One, Move Two and Secret Passage

    def takes_a_passage(self) -> bool:
        """To a helped pawn, walls and doors are alike: its Secret Passage is an ordinary step."""
        return self.slot[self.actor] == "passage" and self.actor not in self.ruleset.helped

    def _step_actions(self) -> list[str]:
        here, actions = self.pawns[self.actor], []
        if self.takes_a_passage():  # From tile to tile, and only through a wall.
            joined = self.joined(here)
            for place in BESIDE.get(here, {}).values():
                if place not in joined:
                    actions.append(f"step {place}")
        else:
            for place in self.walkable(here, self.actor):
                if place != self.behind:  # Move Two's second step may not go back.
                    actions.append(f"step {place}")
        return actions

    def _step(self, place: str) -> None:
        self.behind = self.pawns[self.actor]
        self.pawns[self.actor] = place
        self.steps += 1
        self.emit(events.Stepped, self.actor, self.behind, place, self.slot[self.actor])
        if place == EXIT:  # The first pawn to step onto the Exit wins at once.
            self.finish(self.actor)
        else:
            self._arrive(place)

    def _arrive(self, place: str) -> None:
        self._end_step()

    def _end_step(self) -> None:
        if self.steps == STEPS[self.slot[self.actor]]:
            self._end_card()

    def finish(self, winner: int) -> None:
        self.winners = (winner,)
        self.phase = "over"
        self.slot = ()
        self.emit(GameOver, winner, self.winners)

    # Switch Places: with a pawn on a neighbouring place, wall or no wall

    def _swap_actions(self) -> list[str]:
        around = self.neighbours(self.pawns[self.actor]).values()
        return [f"swap {seat}" for seat, place in enumerate(self.pawns) if place in around]

    def _swap_places(self, other: int) -> None:
        origin, place = self.pawns[self.actor], self.pawns[other]
        self.pawns[self.actor], self.pawns[other] = place, origin
        self.emit(events.SwappedPlaces, self.actor, other, origin, place)
        self._end_card()

    # Trap Door: to the nearest other trapdoor on the pawn's floor

    def distance(self, origin: str, place: str) -> int:
        """Rows plus columns, whatever the walls."""
        (_floor, x, y), (_floor, column, row) = self.coordinates(origin), locate(place)
        return abs(column - x) + abs(row - y)

    def _fall_actions(self) -> list[str]:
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

    def _fall(self, place: str) -> None:
        origin, self.pawns[self.actor] = self.pawns[self.actor], place
        self.emit(events.Fell, self.actor, origin, place)
        self._end_card()

    # Rotate 90, Rotate 180 and Switch Two Tiles

    def fixed_places(self) -> Sequence[str]:
        """No card turns or switches a tile with a pawn on it."""
        return self.pawns

    def _tile_actions(self, card: str) -> Sequence[str]:
        any_two = ANY_TWO_TILES.holds(self.ruleset)
        return tile_actions(self.stairs > 0, card, any_two, *self.fixed_places())

    def _turn_tile(self, place: str, way: str, marked: bool = False) -> None:
        self.tiles = tiles = self.tiles.copy()
        tiles[place] = tiles[place].turned(QUARTERS[way])
        self.emit(events.TileTurned, self.actor, place, way, marked)

    def _switch_tiles(self, one: str, other: str) -> None:
        self.tiles = tiles = self.tiles.copy()
        tiles[one], tiles[other] = tiles[other], tiles[one]
        self.emit(events.TilesSwitched, self.actor, (one, other))
        self._end_card()

    # Move Exit: to another corner, never the Entrance's

    def _exit_actions(self) -> list[str]:
        return [f"exit {corner}" for corner in self.corners if corner != self.exit]

    def _move_exit(self, corner: str) -> None:
        origin, self.exit = self.exit, corner
        self.emit(events.ExitMoved, self.actor, origin, corner)
        self._end_card()
