"""Plain play, to come by positions that look real. Released puzzles depend on each of its moves."""

from collections.abc import Iterator
from functools import cache

from gloaming.core.goal import SOLVER
from gloaming.core.rng import Rng
from gloaming.core.state import FIRST_RULES
from gloaming.nachtwacht.rules.edition import standard_edition
from gloaming.nachtwacht.rules.options import CAST, HEROES
from gloaming.nachtwacht.rules.state import Nachtwacht

_MOST_MONSTERS, _FEWEST_MONSTERS = 8, 3  # More are a chore to look through, on a cube.


@cache
def distances(origin: str) -> dict[str, int]:
    """To every square, over an empty cube."""
    found, queue = {origin: 0}, [origin]
    for square in queue:
        for near in standard_edition().cube.neighbours[square]:
            if near not in found:
                found[near] = found[square] + 1
                queue.append(near)
    return found


def obvious_walks(state: Nachtwacht) -> list[str]:
    """Onto the best monster in reach, or else as near to one as can be."""
    cube, ends = state.cube, state.hero_ends(state.turn, state.dice[0])
    near = cube.bits(state.awake_monsters() or state.monsters)
    while ends and not ends & near:
        near |= cube.around[near]
    squares = list(cube.named(ends & near))
    best = max([state.monsters.get(square, 0) for square in squares], default=0)
    return [f"hero {square}" for square in squares if state.monsters.get(square, 0) == best]


def turns(rng: Rng) -> Iterator[Nachtwacht | None]:
    """The start of each turn in the middle of one game after another."""
    while True:
        heroes = list(HEROES)
        state = Nachtwacht.set_up(2, {CAST.key: [rng.take(heroes), rng.take(heroes)]}, FIRST_RULES)
        while state.unplaced or len(state.monsters) >= _FEWEST_MONSTERS:
            if state.phase == "hero":
                yield _as_solver(state) if len(state.monsters) <= _MOST_MONSTERS else None
            state.apply(_choose(state, rng))
            state.settle(rng)


def _as_solver(state: Nachtwacht) -> Nachtwacht:
    twin = state.copy()
    if twin.turn != SOLVER:
        twin.turn, twin.cast = SOLVER, twin.cast[::-1]
        twin.heroes.reverse()
        twin.scores.reverse()
    return twin


def _choose(state: Nachtwacht, rng: Rng) -> str:
    if state.phase == "hero":
        return rng.pick(obvious_walks(state) or ["pass"])
    if state.phase == "monster" and (awake := state.awake_monsters()):
        origin = rng.pick(awake)
        if ends := state.monster_walks(state.turn, origin).ends(origin, state.dice[1]):
            return f"monster {origin} {rng.pick(list(state.cube.named(ends)))}"
    if state.due == "portal" and rng.below(4):
        return "pass"
    return rng.pick(sorted(state.legal_actions()))
