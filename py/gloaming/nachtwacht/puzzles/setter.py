"""Drafts on the cube: a turn of a real game, with dice that might suit the day's goal."""

from collections.abc import Callable, Iterator

from gloaming.core.goal import SOLVER, Goal
from gloaming.core.rng import Rng
from gloaming.nachtwacht.puzzles import goals
from gloaming.nachtwacht.puzzles.goals import RIVAL, ROLLS, captures, hits
from gloaming.nachtwacht.puzzles.play import distances, turns
from gloaming.nachtwacht.rules.geometry import OPPOSITE, TOWN
from gloaming.nachtwacht.rules.state import Nachtwacht

Drafts = Iterator[Goal[Nachtwacht]]
_SHORT_ROLLS = (1, 2, 3)  # A monster that can go far has too many places that will do.


def _rolled(state: Nachtwacht, hero: int, monster: int, cube: str = "blank") -> Nachtwacht:
    twin = state.copy()
    twin.dice = hero, monster, cube
    return twin


def _lesser_captures(state: Nachtwacht, roll: int) -> list[str]:
    """Those that the obvious move passes over."""
    squares = captures(state, SOLVER, roll)
    best = max((state.monsters[square] for square in squares), default=0)
    return [square for square in squares if state.monsters[square] < best]


def _most_points(state: Nachtwacht, rng: Rng) -> Drafts:
    for roll in ROLLS:
        if _lesser_captures(state, roll):
            yield goals.MostPoints(_rolled(state, roll, rng.pick(ROLLS)))


def _send_home(state: Nachtwacht, rng: Rng) -> Drafts:
    """For a child, so the rival is near enough to be seen along with the hero."""
    roll, steps = rng.pick(ROLLS), distances(state.hero_square(SOLVER))
    if steps[state.hero_square(RIVAL)] <= 4 and captures(state, SOLVER, roll):
        for red, _origin in hits(state, RIVAL, [rng.pick(_SHORT_ROLLS) + 1]):
            yield goals.SendHome(_rolled(state, roll, red))


def _spare_the_best(state: Nachtwacht, rng: Rng) -> Drafts:
    """The best monster in reach is the one that can send the rival home."""
    for roll in ROLLS:
        if _lesser_captures(state, roll):
            for red, origin in hits(state, RIVAL, ROLLS[2:]):
                if origin in captures(state, SOLVER, roll):
                    yield goals.SendHome(_rolled(state, roll, red))


def _leave_nothing(state: Nachtwacht, rng: Rng) -> Drafts:
    if state.is_asleep(state.hero_square(RIVAL)):
        return
    exposed = {square for roll in ROLLS[-2:] for square in captures(state, RIVAL, roll)}
    for roll in ROLLS if len(exposed) == 2 else ():
        if exposed.intersection(_lesser_captures(state, roll)):
            yield goals.LeaveNothing(_rolled(state, roll, rng.pick(_SHORT_ROLLS)))


def _faces_in_danger(state: Nachtwacht, capture: str) -> int:
    ahead = state.copy()
    ahead.apply(f"hero {capture}")
    return len({origin[0] for _roll, origin in hits(ahead, SOLVER, ROLLS[-2:])})


def _tilted(state: Nachtwacht, down: str) -> Nachtwacht:
    """As if the rival had just tilted the cube."""
    twin = state.copy()
    twin.down = down
    return twin


def _stay_safe(state: Nachtwacht, rng: Rng) -> Drafts:
    """Danger comes from two sides, so that neither the tilt nor the monster's move is enough.
    The town is up: putting it to sleep would make anyone safe.
    """
    state = _tilted(state, OPPOSITE[TOWN])
    for roll in ROLLS:
        squares = captures(state, SOLVER, roll) if _lesser_captures(state, roll) else []
        if squares and all(_faces_in_danger(state, square) > 1 for square in squares):
            yield goals.StaySafe(_rolled(state, roll, rng.pick(_SHORT_ROLLS), "tilt"))


def _ambush(state: Nachtwacht, rng: Rng) -> Drafts:
    yield goals.Ambush(_rolled(state, rng.pick(_SHORT_ROLLS) + 1, rng.pick(_SHORT_ROLLS)))


def _wake_an_ambush(state: Nachtwacht, rng: Rng) -> Drafts:
    """The hero can come close to a sleeper, and only one other monster is near."""
    roll, here = rng.pick(_SHORT_ROLLS) + 1, state.hero_square(SOLVER)
    near = [square for square in sorted(state.monsters) if distances(here)[square] <= roll + 2]
    for sleeper in near if len(near) <= 2 else ():
        tilted = _tilted(state, sleeper[0])
        ends = tilted.cube.named(tilted.hero_ends(SOLVER, roll))
        spots = [end for end in ends if distances(sleeper)[end] <= 2]
        gaps = [distances(spot)[other] for spot in spots for other in tilted.awake_monsters()]
        # The other monster's move must be long enough, and no longer than that.
        if gaps and (red := max(min(gaps) - rng.pick((1, 2)), 1)) in _SHORT_ROLLS:
            yield goals.WakeAnAmbush(_rolled(tilted, roll, red, "tilt"))


# By level. The days take turns.
_KINDS: dict[int, list[Callable[[Nachtwacht, Rng], Drafts]]] = {
    1: [_most_points, _send_home],
    2: [_spare_the_best, _ambush, _leave_nothing],
    3: [_wake_an_ambush, _stay_safe],
}


def drafts(level: int, day: int, rng: Rng) -> Iterator[Goal[Nachtwacht] | None]:
    kind = _KINDS[level][day % len(_KINDS[level])]
    for state in turns(rng):
        yield None
        if state and not state.is_asleep(state.hero_square(SOLVER)):
            yield from kind(state, rng)
