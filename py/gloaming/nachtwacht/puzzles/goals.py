"""What a turn on the cube can be asked to do."""

from collections.abc import Iterator, Sequence

from gloaming.core.goal import SOLVER, Goal, Line, Refutation
from gloaming.core.i18n import _
from gloaming.nachtwacht.puzzles.play import distances, obvious_walks
from gloaming.nachtwacht.rules.state import Nachtwacht
from gloaming.nachtwacht.text.monsters import monster_art, monster_name
from gloaming.nachtwacht.text.narration import avatar, place_name, points

RIVAL = 1
ROLLS = range(1, 7)


def captures(state: Nachtwacht, seat: int, roll: int) -> list[str]:
    """The squares of the monsters that a hero could capture."""
    return list(state.cube.named(state.hero_ends(seat, roll) & state.cube.bits(state.monsters)))


def hits(state: Nachtwacht, victim: int, rolls: Sequence[int]) -> Iterator[tuple[int, str]]:
    """Each roll, and the square of each monster that could send a hero home with it."""
    target = state.hero_square(victim)
    steps = distances(target)
    for origin in state.awake_monsters():
        if steps[origin] <= rolls[-1]:
            walks = state.monster_walks(1 - victim, origin)
            for roll in rolls:
                if roll >= steps[origin] and walks.ends(origin, roll) & state.cube.bit[target]:
                    yield roll, origin


def _next_turn(state: Nachtwacht, seat: int, phase: str, roll: int) -> Nachtwacht:
    twin = state.copy()
    twin.turn, twin.phase, twin.dice = seat, phase, (roll, roll, "blank")
    return twin


class TurnGoal(Goal[Nachtwacht]):
    """Unless a goal says otherwise: capture any monster, and end the turn as `is_met` wants."""

    def __init__(self, start: Nachtwacht) -> None:
        super().__init__(start)
        self.picture = self.picture or avatar(start, RIVAL)  # Whom the sentence names.

    def is_met(self, state: Nachtwacht) -> bool:
        return False

    def gain(self, state: Nachtwacht) -> int:
        return state.scores[SOLVER] - self.start.scores[SOLVER]

    def outcome(self, state: Nachtwacht) -> bool | None:
        if state.turn == SOLVER and state.phase == "hero":
            return None
        if not self.gain(state) or state.phase == "home":
            return False
        return None if state.turn == SOLVER else self.is_met(state)

    def choices(self, state: Nachtwacht) -> list[list[str]]:
        if state.phase == "hero":
            return [[f"hero {end}"] for end in captures(state, SOLVER, state.dice[0])]
        return super().choices(state)

    def is_obvious(self, action: str) -> bool:
        return action in obvious_walks(self.start)

    def is_worthy(self, solution: Line) -> bool:
        """Some piece goes over an edge or through a portal."""
        hero, monster = (action.split() for action in solution[:2])
        origin = self.start.hero_square(SOLVER)
        return monster[0] == "monster" and (
            origin[0] != hero[1][0] or monster[1][0] != monster[2][0]
        )

    def hint(self, solution: Line) -> str:
        score = self.start.monsters[solution[0].split()[1]]
        return _("Begin with a monster that is worth {points}.", points=points(score))

    def refute(self, state: Nachtwacht, names: Sequence[str]) -> Refutation[Nachtwacht]:
        if self.gain(state):
            sentence = _("This time, leave {name} on the cube.", name=names[RIVAL])
            return Refutation(sentence, avatar(state, RIVAL))
        sentence = _("No monster stood there. End your walk on one to capture it.")
        return Refutation(sentence, avatar(state, SOLVER))


class MostPoints(TurnGoal):
    picture = "trophy"

    def _best(self) -> int:
        start = self.start
        return max(start.monsters[square] for square in captures(start, SOLVER, start.dice[0]))

    def outcome(self, state: Nachtwacht) -> bool | None:
        return None if state.phase == "hero" and state.turn == SOLVER else self.is_met(state)

    def is_met(self, state: Nachtwacht) -> bool:
        return self.gain(state) == self._best()

    def is_worthy(self, solution: Line) -> bool:
        """The best monster is not on the hero's own face."""
        return solution[0].split()[1][0] != self.start.hero_square(SOLVER)[0]

    def sentence(self, names: Sequence[str]) -> str:
        return _("Capture the monster with the most points that you can reach.")

    def hint(self, solution: Line) -> str:
        return _("Look here: {place}.", place=place_name(solution[0].split()[1][0]))

    def refute(self, state: Nachtwacht, names: Sequence[str]) -> Refutation[Nachtwacht]:
        if not (gain := self.gain(state)):
            return super().refute(state, names)
        sentence = _("That one is worth {points}. You can reach a better one!", points=points(gain))
        caught = self.start.monsters[state.hero_square(SOLVER)]
        return Refutation(sentence, monster_art(state, caught))


class SendHome(TurnGoal):
    def outcome(self, state: Nachtwacht) -> bool | None:
        return state.phase == "home" if state.phase in ("home", "cube") else super().outcome(state)

    def sentence(self, names: Sequence[str]) -> str:
        return _("Capture a monster. Then send {name} home with another.", name=names[RIVAL])

    def refute(self, state: Nachtwacht, names: Sequence[str]) -> Refutation[Nachtwacht]:
        if not self.gain(state):
            return super().refute(state, names)
        sentence = _(
            "{name} is still there. A monster must end on that very square, with a roll of {roll}.",
            name=names[RIVAL],
            roll=self.start.dice[1],
        )
        return Refutation(sentence, avatar(state, RIVAL))


class LeaveNothing(TurnGoal):
    def _leftovers(self, state: Nachtwacht) -> Iterator[tuple[int, str]]:
        return ((roll, square) for roll in ROLLS for square in captures(state, RIVAL, roll))

    def is_met(self, state: Nachtwacht) -> bool:
        return not any(self._leftovers(state))

    def sentence(self, names: Sequence[str]) -> str:
        return _(
            "Capture a monster, and leave none that {name} could capture with any roll.",
            name=names[RIVAL],
        )

    def refute(self, state: Nachtwacht, names: Sequence[str]) -> Refutation[Nachtwacht]:
        if state.turn == SOLVER:
            return super().refute(state, names)
        roll, square = next(self._leftovers(state))
        sentence = _(
            "With a roll of {roll}, {name} captures {monster}.",
            roll=roll,
            name=names[RIVAL],
            monster=monster_name(state, state.monsters[square]),
        )
        sequel = _next_turn(state, RIVAL, "hero", roll), f"hero {square}"
        return Refutation(sentence, monster_art(state, state.monsters[square]), sequel)


class StaySafe(TurnGoal):
    picture = "die-tilt"

    def is_met(self, state: Nachtwacht) -> bool:
        awake = not state.is_asleep(state.hero_square(SOLVER))
        return awake and not any(hits(state, SOLVER, ROLLS))

    def is_worthy(self, solution: Line) -> bool:
        """It takes the tilt, and it holds wherever the rival walks first."""
        state = self.start.copy()
        for action in solution[:-1]:
            state.apply(action)
        safe_already = self.is_met(state)
        state.apply(solution[-1])
        state.heroes[RIVAL] = None
        return not safe_already and self.is_met(state)

    def sentence(self, names: Sequence[str]) -> str:
        return _(
            "Capture a monster and stay safe: end your turn awake, out of every monster’s reach."
        )

    def hint(self, solution: Line) -> str:
        reach = _("A monster can walk up to six steps, unless it is asleep.")
        return f"{reach} {super().hint(solution)}"

    def refute(self, state: Nachtwacht, names: Sequence[str]) -> Refutation[Nachtwacht]:
        if state.turn == SOLVER:
            return super().refute(state, names)
        if state.is_asleep(here := state.hero_square(SOLVER)):
            return Refutation(_("You have put your own hero to sleep."), "asleep")
        roll, origin = min(hits(state, SOLVER, ROLLS))
        monster = monster_name(state, state.monsters[origin])
        sentence = _("With a roll of {roll}, {monster} sends you home.", roll=roll, monster=monster)
        sequel = _next_turn(state, RIVAL, "monster", roll), f"monster {origin} {here}"
        return Refutation(sentence, monster_art(state, state.monsters[origin]), sequel)


class Ambush(TurnGoal):
    """A walk may go to and fro, so a monster one step away and another two away do it."""

    picture = "die-light-6"

    def _misses(self, state: Nachtwacht) -> Iterator[int]:
        return (roll for roll in ROLLS if not captures(state, SOLVER, roll))

    def outcome(self, state: Nachtwacht) -> bool | None:
        if state.turn == SOLVER:
            return False if state.phase == "home" else None
        return not any(self._misses(state))

    def choices(self, state: Nachtwacht) -> list[list[str]]:
        """A roll of 1 must capture, so a monster must end up beside the hero or beside a portal."""
        everything = Goal.choices(self, state)
        if state.phase != "monster":
            return everything
        around, bit = state.cube.around, state.cube.bit
        near, portals = around[bit[state.hero_square(SOLVER)]], state.cube.bits(state.portals)
        if near & portals:
            near |= around[portals]
        if near & state.cube.bits(state.monsters):
            return everything
        return [alike for alike in everything if near & bit.get(alike[0].split()[-1], 0)]

    def sentence(self, names: Sequence[str]) -> str:
        return _(
            "Set a trap: move your hero and a monster, so that next turn every roll captures one."
        )

    def hint(self, solution: Line) -> str:
        return _(
            "A walk may go to and fro: get one monster a step away, and one two steps. "
            "Look here: {place}.",
            place=place_name(solution[0].split()[1][0]),
        )

    def refute(self, state: Nachtwacht, names: Sequence[str]) -> Refutation[Nachtwacht]:
        if state.phase == "home":
            sentence = _("This time, leave {name} on the cube.", name=names[RIVAL])
            return Refutation(sentence, avatar(state, RIVAL))
        if state.is_asleep(state.hero_square(SOLVER)):
            return Refutation(_("You have put your own hero to sleep."), "asleep")
        roll = next(self._misses(state))
        sentence = _("From there, a roll of {roll} captures nothing.", roll=roll)
        ahead = _next_turn(state, SOLVER, "hero", roll)
        sequels = [(ahead, walk) for walk in obvious_walks(ahead)]
        return Refutation(sentence, f"die-light-{roll}", *sequels[:1])


class WakeAnAmbush(Ambush):
    most_solutions = 6  # Every tilt wakes the down face, so solutions come in twos and threes.

    def is_worthy(self, solution: Line) -> bool:
        """The tilt wakes a monster that is needed."""
        state = self.start.copy()
        for action in solution[:-1]:
            state.apply(action)
        return any(self._misses(state))

    def sentence(self, names: Sequence[str]) -> str:
        return _("Set a trap: move and tilt, so that next turn every roll captures a monster.")

    def hint(self, solution: Line) -> str:
        return _(
            "The tilt wakes the monsters under the cube. "
            "You need one monster a step away, and one two steps."
        )
