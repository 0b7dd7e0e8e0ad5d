"""The rules of Nachtwacht, phase by phase in the order of the rule sheet."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import compress
from typing import Self

from gloaming.core.game import State
from gloaming.nachtwacht.rules.edition import Edition
from gloaming.nachtwacht.rules.geometry import FACES, Bits, Cube, bordering, flags
from gloaming.nachtwacht.rules.walks import Walk, landings

HEROES = ("keelin", "vladimir", "wilko")
PASS = ("pass",)
_TILTS = {down: tuple(f"tilt {face}" for face in bordering(down)) for down in FACES}


@cache
def _to_every_square(cube: Cube, *words: str) -> tuple[str, ...]:
    """Spelled once: it takes longer to spell an action than to find it."""
    start = " ".join(words)
    return tuple([f"{start} {square}" for square in cube.squares])


class Nachtwacht(State):
    __slots__ = (
        "cast",
        "cube",
        "dice",
        "down",
        "edition",
        "heroes",
        "monsters",
        "phase",
        "portals",
        "scores",
        "turn",
        "unplaced",
    )

    def __init__(self, edition: Edition, cast: Sequence[str], unplaced: Sequence[int]) -> None:
        super().__init__(len(cast))
        self.edition = edition
        self.cube = edition.cube
        self.cast = tuple(cast)  # Which hero each seat plays.
        self.unplaced = tuple(sorted(unplaced))  # Scores of the monsters still in the box.
        self.heroes: list[str | None] = [None] * self.players
        self.monsters: dict[str, int] = {}
        self.portals = frozenset(edition.portals)
        self.down = "U"
        self.scores = [0] * self.players
        self.turn = 0
        self.phase = "start"
        self.dice: tuple[int, int, str] = (0, 0, "")  # Meaningless until the first roll.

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
        twin.turn = self.turn
        twin.phase = self.phase
        twin.dice = self.dice
        return twin

    @property
    def to_move(self) -> int:
        return self.heroes.index(None) if self.phase == "home" else self.turn

    def legal_actions(self) -> Sequence[str]:
        actions: Sequence[str] = self._listers[self.phase](self)
        return actions or PASS

    def _play_pass(self) -> None:
        asleep = self.phase == "hero" and self.hero_square(self.turn)[0] == self.down
        self.tell("pass", self.turn, phase=self.phase, asleep=asleep, die=self.dice[2])
        if self.phase == "cube":
            self._end_turn()
        else:
            self.phase = "monster" if self.phase == "hero" else "cube"

    # What stands where

    def hero_square(self, seat: int) -> str:
        return self.heroes[seat] or ""

    def hero_squares(self) -> set[str]:
        return {square for square in self.heroes if square}

    def pieces(self) -> set[str]:
        return {*self.hero_squares(), *self.monsters, *self.portals}

    def asleep(self) -> frozenset[str]:
        """The down face lies on the table: nothing enters it, leaves it or moves on it."""
        return self.cube.faces[self.down]

    def free_starts(self) -> list[str]:
        pieces = self.pieces()
        return [square for square in self.edition.starts if square not in pieces]

    # Set-up 1: each hero picks a start square

    def _start_actions(self) -> list[str]:
        return [f"start {square}" for square in self.free_starts()]

    def _play_start(self, square: str) -> None:
        self.heroes[self.turn] = square
        self.tell("start", self.turn, square=square)
        self.turn = (self.turn + 1) % self.players
        if self.turn == 0:
            self.phase = "place"

    # Set-up 2: round and round, a monster goes on an empty lair

    def free_lairs(self) -> list[str]:
        pieces = self.pieces()
        return [lair for lair in self.edition.lairs if lair not in pieces]

    def _place_actions(self) -> list[str]:
        lairs = self.free_lairs()
        return [f"place {score} {lair}" for score in sorted(set(self.unplaced)) for lair in lairs]

    def _play_place(self, score: str, lair: str) -> None:
        self.monsters[lair] = int(score)
        index = self.unplaced.index(int(score))
        self.unplaced = self.unplaced[:index] + self.unplaced[index + 1 :]
        self.tell("place", self.turn, square=lair, score=int(score))
        self.turn = (self.turn + 1) % self.players
        if not self.unplaced:
            self.turn, self.phase = 0, "roll"

    # A turn begins: all three dice are rolled at once

    def chances(self) -> int:
        return len(self.edition.rolls) if self.phase == "roll" else 0

    def resolve(self, outcome: int) -> None:
        self.dice = self.edition.rolls[outcome]
        self.tell("roll", self.turn, dice=list(self.dice))
        self.phase = "hero"

    # Light blue: the hero walks, and captures the monster that it ends on

    def hero_walk(self, seat: int, steps: int) -> Walk:
        cube, origin = self.cube, self.hero_square(seat)
        asleep = cube.face_bits[self.down]
        rivals = cube.bits(filter(None, self.heroes)) & ~cube.bit[origin]
        blocked = asleep | rivals | cube.bits(self.monsters)
        barred = cube.all_bits if origin[0] == self.down else asleep | rivals
        return Walk(cube, origin, steps, blocked, cube.bits(self.portals) & ~asleep, barred)

    def _hero_actions(self) -> list[str]:
        ends = self.hero_walk(self.turn, self.dice[0]).end_bits()
        return list(compress(_to_every_square(self.cube, "hero"), flags(ends)))

    def _hero_path(self, end: str) -> list[str]:
        return self.hero_walk(self.turn, self.dice[0]).path(end)

    def _play_hero(self, end: str) -> None:
        self.tell("hero", self.turn, path=partial(self.copy()._hero_path, end))
        self.heroes[self.turn] = end
        self.phase = "monster"
        if end in self.monsters:
            score = self.monsters.pop(end)
            self.scores[self.turn] += score
            self.tell("capture", self.turn, square=end, score=score)
            if not self.monsters:
                self.finish()

    # Dark red: one monster walks, and sends home the rival that it ends on

    def _monster_bounds(self, seat: int) -> tuple[Bits, Bits]:
        """The squares that a monster may cross, and the heroes that `seat` may end it on."""
        cube = self.cube
        awake = cube.all_bits ^ cube.face_bits[self.down]
        heroes = cube.bits(filter(None, self.heroes))
        rivals = awake & heroes & ~cube.bit.get(self.hero_square(seat), 0)
        free = awake & ~(heroes | cube.bits(self.monsters) | cube.bits(self.portals))
        return free, rivals

    def _monster_stops(self, start: Bits, free: Bits, rivals: Bits) -> Bits:
        """A hero is only hit if it has somewhere to go: a free start square on a town awake."""
        return free | rivals if (free | start) & self.edition.start_bits else free

    def monster_walk(self, origin: str, steps: int, seat: int) -> Walk:
        """For a monster that is awake, moved by `seat`."""
        cube, (free, rivals) = self.cube, self._monster_bounds(seat)
        start = cube.bit[origin]
        barred = cube.all_bits ^ self._monster_stops(start, free, rivals)
        return Walk(cube, origin, steps, cube.all_bits ^ free, barred=barred)

    def awake_monsters(self) -> list[str]:
        return sorted([square for square in self.monsters if square[0] != self.down])

    def _monster_actions(self) -> list[str]:
        actions: list[str] = []
        cube, steps, (free, rivals) = self.cube, self.dice[1], self._monster_bounds(self.turn)
        for origin in self.awake_monsters():
            start = cube.bit[origin]
            ends = landings(cube, start, steps, free)[-1] & self._monster_stops(start, free, rivals)
            actions += compress(_to_every_square(cube, "monster", origin), flags(ends))
        return actions

    def _monster_path(self, origin: str, end: str) -> list[str]:
        return self.monster_walk(origin, self.dice[1], self.turn).path(end)

    def _play_monster(self, origin: str, end: str) -> None:
        path = partial(self.copy()._monster_path, origin, end)
        self.monsters[end] = self.monsters.pop(origin)
        self.tell("monster", self.turn, path=path, score=self.monsters[end])
        self.phase = "cube"
        if end in self.heroes:
            victim = self.heroes.index(end)
            self.heroes[victim] = None
            self.tell("hit", victim, square=end)
            self.phase = "home"

    def _home_actions(self) -> list[str]:
        return [f"home {square}" for square in self.free_starts()]

    def _play_home(self, square: str) -> None:
        self.tell("home", self.to_move, square=square)
        self.heroes[self.to_move] = square
        self.phase = "cube"

    # Dark blue: the cube must tilt, a portal may move, or nothing happens

    def _cube_actions(self) -> Sequence[str]:
        if self.dice[2] == "tilt":
            return _TILTS[self.down]
        if self.dice[2] == "blank":
            return PASS
        cube = self.cube
        actions: list[str] = []
        free = flags(cube.all_bits & ~cube.face_bits[self.down] & ~cube.bits(self.pieces()))
        for portal in sorted(self.portals):
            if portal[0] != self.down:
                actions += compress(_to_every_square(cube, "portal", portal), free)
        actions += PASS
        return actions

    def _play_tilt(self, face: str) -> None:
        self.tell("tilt", self.turn, was=self.down, down=face)
        self.down = face
        self._end_turn()

    def _play_portal(self, origin: str, square: str) -> None:
        self.portals = self.portals - {origin} | {square}
        self.tell("portal", self.turn, origin=origin, square=square)
        self._end_turn()

    def _end_turn(self) -> None:
        self.turn = (self.turn + 1) % self.players
        self.phase = "roll"

    # The end: the last monster is captured, and the highest totals win

    def finish(self) -> None:
        best = max(self.scores)
        self.winners = tuple(seat for seat, score in enumerate(self.scores) if score == best)
        self.phase = "over"
        self.tell("over", self.turn, winners=list(self.winners))
