"""Plain play, to come by positions that look real. Released puzzles depend on each of its moves."""

from collections.abc import Iterator
from functools import cache

from gloaming.core.rng import Rng
from gloaming.core.state import FIRST_RULES
from gloaming.house.rules.geometry import EXIT, floor_plan
from gloaming.house.rules.second_story import SecondStory
from gloaming.house.rules.state import House

_PLAN = "plan passage move2 turn90 move1"


@cache
def steps_to_exit(exit_corner: str, stairs: int) -> dict[str, int]:
    """From every place, if there were no walls."""
    found, queue = {EXIT: 0}, [EXIT]
    for place in queue:
        for near in floor_plan(exit_corner, stairs)[place].values():
            if near not in found:
                found[near] = found[place] + 1
                queue.append(near)
    return found


def positions(kind: type[House], rng: Rng) -> Iterator[House | None]:
    """Each time a pawn has moved, in one game after another. Its only disks are known Ghosts."""
    while True:
        state = kind.set_up(2, {}, FIRST_RULES)
        state.settle(rng)
        state.tiles = {
            place: tile._replace(disk_known=True)
            if tile.disk == "ghost"
            else tile._replace(disk=None)
            for place, tile in state.tiles.items()
        }
        while not state.winners:
            seat, origin = state.actor, state.pawns[state.actor]
            state.apply(_choose(state, rng))
            state.settle(rng)
            yield _as_solver(state, seat) if state.pawns[seat] != origin else None


def _as_solver(state: House, seat: int) -> House:
    twin = state.copy()
    twin.pawns = [state.pawns[seat], state.pawns[1 - seat]]
    twin.steps, twin.behind = 0, None
    if isinstance(twin, SecondStory):
        twin.ghosts = twin.ghosts[seat], twin.ghosts[1 - seat]
    return twin


def _choose(state: House, rng: Rng) -> str:
    if state.phase == "plan":
        return _PLAN
    actions = sorted(state.legal_actions())
    if not actions[0].startswith("step"):
        return rng.pick(actions)
    steps = steps_to_exit(state.exit, state.stairs)
    return min(actions, key=lambda action: steps[action.split()[1]])
