"""The rules of Nachtwacht, phase by phase in the order of the rule sheet."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from itertools import compress
from typing import Self

from gloaming.core.errors import BadOptions
from gloaming.core.state import PASS, GameOver, Json, Ruleset, State
from gloaming.core.validation import Field
from gloaming.nachtwacht.rules import events
from gloaming.nachtwacht.rules.edition import BOX, Edition, read_edition
from gloaming.nachtwacht.rules.geometry import FACES, TOWN, Bits, Cube, bordering, flags
from gloaming.nachtwacht.rules.options import (
    CAST,
    EXACT,
    EXTRA_STEPS,
    HEROES,
    MONSTERS_CROSS_PORTALS,
    RETRACE,
    SHORT,
)
from gloaming.nachtwacht.rules.walks import Bans, Gait, Walks, banned

SET_UP = ("start", "place")
_QUARTER_TURNS = {down: tuple(f"tilt {face}" for face in bordering(down)) for down in FACES}


@cache
def _to_every_square(cube: Cube, *words: str) -> tuple[str, ...]:
    """Spelled once: it takes longer to spell an action than to find it."""
    start = " ".join(words)
    return tuple([f"{start} {square}" for square in cube.squares])


_portal_bits = lru_cache(maxsize=64)(Cube.bits)  # Portals seldom move.


@cache
def _gait(ruleset: Ruleset, hero: int | None = None) -> Gait:
    """That of a seat's hero, or else of the monsters. A helped hero may stop early."""
    return Gait(RETRACE.holds(ruleset), EXACT.holds(ruleset) and hero not in ruleset.helped)


class Monster(int):
    """To the rules a monster is its score. For its looks, it knows which of its equals it is."""

    twin = 0


class Nachtwacht(State):
    __slots__ = (
        "cast", "cube", "dice", "down", "edition", "haul", "heroes",
        "monsters", "phase", "portals", "scores", "turn", "unplaced",
    )  # fmt: skip

    def __init__(self, edition: Edition, cast: Sequence[str], ruleset: Ruleset) -> None:
        super().__init__(len(cast), ruleset)
        self.edition = edition
        self.cube = edition.cube
        self.cast = tuple(cast)  # Which hero each seat plays.
        self.unplaced: tuple[int, ...] = ()  # Scores of the monsters still in the box, sorted.
        self.heroes: list[str | None] = [None] * self.players
        self.monsters: dict[str, int] = {}
        self.portals = frozenset(edition.portals)
        self.down = "U"
        self.scores = [0] * self.players
        self.haul: tuple[tuple[int, int], ...] = ()  # Each capture's seat and monster, for looks.
        self.turn = 0
        self.phase = "start"
        self.dice: tuple[int, int, str] = (0, 0, "")  # Meaningless until the first roll.

    @classmethod
    def set_up(cls, players: int, options: Json, ruleset: Ruleset) -> Self:
        edition = read_edition(Field(options.get(BOX.key), BadOptions))
        state = cls(edition, options.get(CAST.key, HEROES[:players]), ruleset)
        state.unplaced = tuple(
            sorted(edition.short_scores if SHORT.key in options else edition.scores)
        )
        return state

    def copy(self) -> Self:
        twin = State.copy(self)
        twin.edition = self.edition
        twin.cube = self.cube
        twin.cast = self.cast
        twin.unplaced = self.unplaced
        twin.heroes = self.heroes.copy()
        twin.monsters = self.monsters.copy()
        twin.portals = self.portals
        twin.down = self.down
        twin.scores = self.scores.copy()
        twin.haul = self.haul
        twin.turn = self.turn
        twin.phase = self.phase
        twin.dice = self.dice
        return twin

    @property
    def to_move(self) -> int:
        return self.heroes.index(None) if self.phase == "home" else self.turn

    @property
    def due(self) -> str:
        """The phase or, in the cube's phase, what the dark blue die shows."""
        return self.dice[2] if self.phase == "cube" else self.phase

    def legal_actions(self) -> Sequence[str]:
        """What can be done must be done. Only a portal's move may be passed up."""
        match self.due:
            case "hero":
                return self._hero_actions() or PASS
            case "monster":
                return self._monster_actions() or PASS
            case "tilt":
                return _QUARTER_TURNS[self.down]
            case "portal":
                return self._portal_actions()
            case "start" | "home":
                return [f"{self.phase} {square}" for square in self.free_starts()]
            case "place":
                return self._place_actions()
        return PASS

    def apply(self, action: str) -> None:
        match action.split():
            case ["hero", end]:
                self._walk_hero(end)
            case ["monster", origin, end]:
                self._walk_monster(origin, end)
            case ["pass"]:
                self._pass()
            case ["tilt", face]:
                self._tilt(face)
            case ["portal", origin, square]:
                self._move_portal(origin, square)
            case ["home", square]:
                self._go_home(square)
            case ["start", square]:
                self._start(square)
            case ["place", score, lair]:
                self._place(int(score), lair)

    def _pass(self) -> None:
        asleep = self.phase == "hero" and self.is_asleep(self.hero_square(self.turn))
        self.emit(events.Passed, self.turn, self.phase, asleep, self.dice[2])
        if self.phase == "cube":
            self._end_turn()
        else:
            self.phase = "monster" if self.phase == "hero" else "cube"

    def _snapshot(self) -> Self:
        """For an event that works out a walk's path when it is asked for."""
        return self.copy() if self.is_watched else self

    # What stands where

    def hero_square(self, seat: int) -> str:
        return self.heroes[seat] or ""

    def hero_squares(self) -> set[str]:
        return {square for square in self.heroes if square}

    def pieces(self) -> set[str]:
        return {*self.hero_squares(), *self.monsters, *self.portals}

    def is_asleep(self, square: str) -> bool:
        """The down face lies on the table: nothing enters it, leaves it or moves on it."""
        return square[0] == self.down

    def masks(self) -> tuple[Bits, Bits, Bits, Bits]:
        """The squares that are asleep, and those of the heroes, the monsters and the portals."""
        cube, heroes = self.cube, 0
        for square in self.heroes:
            if square:
                heroes |= cube.bit[square]
        portals = _portal_bits(cube, self.portals)
        return cube.face_bits[self.down], heroes, cube.bits(self.monsters), portals

    def occupied(self) -> Bans:
        _asleep, heroes, monsters, portals = self.masks()
        return {
            "hero-in-the-way": heroes,
            "monster-in-the-way": monsters,
            "portal-in-the-way": portals,
        }

    def _free(self, squares: Iterable[str]) -> list[str]:
        occupied = banned(self.occupied())
        return [square for square in squares if not self.cube.bit[square] & occupied]

    # Set-up 1: each hero picks a free start square

    def free_starts(self) -> list[str]:
        return self._free(self.edition.starts)

    def _start(self, square: str) -> None:
        self.heroes[self.turn] = square
        self.emit(events.Started, self.turn, square)
        self.turn = (self.turn + 1) % self.players
        if self.turn == 0:
            self.phase = "place"

    # Set-up 2: round and round, a monster goes on an empty lair

    def free_lairs(self) -> list[str]:
        return self._free(self.edition.lairs)

    def _place_actions(self) -> list[str]:
        lairs = self.free_lairs()
        return [f"place {score} {lair}" for score in sorted(set(self.unplaced)) for lair in lairs]

    def add_monster(self, square: str, score: int) -> None:
        monster = Monster(score)
        # Counting on from the first hero's square lets every twin into the short game at times.
        monster.twin = self.cube.bit.get(self.hero_square(0), 0).bit_length()
        monster.twin += list(self.monsters.values()).count(score)
        self.monsters[square] = monster

    def _place(self, score: int, lair: str) -> None:
        self.add_monster(lair, score)
        index = self.unplaced.index(score)
        self.unplaced = self.unplaced[:index] + self.unplaced[index + 1 :]
        self.emit(events.Placed, self.turn, lair, self.monsters[lair])
        self.turn = (self.turn + 1) % self.players
        if not self.unplaced:
            self.turn, self.phase = 0, "roll"

    # A turn begins: all three dice are rolled at once

    def chances(self) -> int:
        return len(self.edition.rolls) if self.phase == "roll" else 0

    def resolve(self, outcome: int) -> None:
        self.dice, self.phase = self.edition.rolls[outcome], "hero"
        self.emit(events.Rolled, self.turn, self.dice)

    # Light blue: the hero walks, and captures the monster that it ends on

    def hero_walks(self, seat: int) -> Walks:
        asleep, heroes, monsters, portals = self.masks()
        rivals = heroes ^ self.cube.bit[self.hero_square(seat)]
        bans = {"face-down": asleep, "ends-on-portal": portals, "hero-in-the-way": rivals}
        gait = _gait(self.ruleset, seat)
        blocked = asleep | rivals | monsters  # A monster bars the way, but a walk may end on it.
        return Walks(self.cube, blocked, bans, gait, portals & ~asleep)

    def hero_steps(self, seat: int, roll: int) -> int:
        return roll + EXTRA_STEPS if seat in self.ruleset.helped else roll

    def hero_ends(self, seat: int, roll: int) -> Bits:
        origin, steps = self.hero_square(seat), self.hero_steps(seat, roll)
        return 0 if self.is_asleep(origin) else self.hero_walks(seat).ends(origin, steps)

    def hero_path(self, end: str) -> list[str]:
        steps = self.hero_steps(self.turn, self.dice[0])
        return self.hero_walks(self.turn).path(self.hero_square(self.turn), steps, end)

    def _hero_actions(self) -> list[str]:
        ends = self.hero_ends(self.turn, self.dice[0])
        return list(compress(_to_every_square(self.cube, "hero"), flags(ends)))

    def _walk_hero(self, end: str) -> None:
        path = partial(self._snapshot().hero_path, end)
        self.heroes[self.turn] = end
        self.emit(events.HeroWalked, self.turn, path)
        if end in self.monsters:
            score = self.monsters.pop(end)
            self.scores[self.turn] += score
            self.haul += ((self.turn, score),)
            self.emit(events.Captured, self.turn, end, score)
        if self.monsters:
            self.phase = "monster"
        else:
            self.finish()

    # Dark red: one monster walks, and sends home the rival that it ends on

    def monster_walks(self, seat: int, origin: str = "") -> Walks:
        """When `seat` moves it. Its `origin` counts as a free start square, if it is one."""
        asleep, heroes, monsters, portals = self.masks()
        bit, pieces = self.cube.bit, heroes | monsters | portals
        free_starts = self.edition.start_bits & (~pieces | bit.get(origin, 0))
        bans = {
            "face-down": asleep,
            "own-hero": bit.get(self.hero_square(seat), 0),
            "town-asleep": heroes if self.down == TOWN else 0,  # Then nobody is sent home.
            "no-free-start": 0 if free_starts else heroes,
            "monster-in-the-way": monsters,
            "portal-in-the-way": portals,
        }
        in_the_way = pieces ^ portals if MONSTERS_CROSS_PORTALS.holds(self.ruleset) else pieces
        return Walks(self.cube, asleep | in_the_way, bans, _gait(self.ruleset))

    def awake_monsters(self) -> list[str]:
        return sorted([square for square in self.monsters if square[0] != self.down])

    def monster_path(self, origin: str, end: str) -> list[str]:
        return self.monster_walks(self.turn, origin).path(origin, self.dice[1], end)

    def _monster_actions(self) -> list[str]:
        actions: list[str] = []
        usual, starts, steps = self.monster_walks(self.turn), self.edition.starts, self.dice[1]
        for origin in self.awake_monsters():
            walks = self.monster_walks(self.turn, origin) if origin in starts else usual
            if ends := walks.ends(origin, steps):
                actions += compress(_to_every_square(self.cube, "monster", origin), flags(ends))
        return actions

    def _walk_monster(self, origin: str, end: str) -> None:
        path = partial(self._snapshot().monster_path, origin, end)
        self.monsters[end] = self.monsters.pop(origin)
        self.emit(events.MonsterWalked, self.turn, path, self.monsters[end])
        self.phase = "cube"
        if end in self.heroes:
            victim = self.heroes.index(end)
            self.heroes[victim], self.phase = None, "home"
            self.emit(events.WasHit, victim, end)

    def _go_home(self, square: str) -> None:
        victim = self.to_move
        self.heroes[victim], self.phase = square, "cube"
        self.emit(events.WentHome, victim, square)

    # Dark blue: the cube must tilt, a portal may move, or nothing happens

    def _tilt(self, face: str) -> None:
        """No piece moves. All on the new down face sleep, and those on the old one wake."""
        was, self.down = self.down, face
        self.emit(events.Tilted, self.turn, was, face)
        self._end_turn()

    def portal_bans(self) -> Bans:
        return {"face-down": self.cube.face_bits[self.down]} | self.occupied()

    def _portal_actions(self) -> list[str]:
        actions: list[str] = []
        free = flags(self.cube.all_bits ^ banned(self.portal_bans()))
        for portal in sorted(self.portals):
            if not self.is_asleep(portal):
                actions += compress(_to_every_square(self.cube, "portal", portal), free)
        actions += PASS
        return actions

    def _move_portal(self, origin: str, square: str) -> None:
        self.portals = self.portals - {origin} | {square}
        self.emit(events.PortalMoved, self.turn, origin, square)
        self._end_turn()

    def _end_turn(self) -> None:
        self.turn = (self.turn + 1) % self.players
        self.phase = "roll"

    # The end: the last monster is captured, and the highest totals win

    def finish(self) -> None:
        best = max(self.scores)
        self.winners = tuple(seat for seat, score in enumerate(self.scores) if score == best)
        self.phase = "over"
        self.emit(GameOver, self.turn, self.winners)
