"""The fixed baseline: the best capture, else closer; a hit if there is one; the rest by lot."""

from gloaming.core.rng import Rng
from gloaming.nachtwacht.bot.attacks import distances
from gloaming.nachtwacht.rules.state import Nachtwacht


def choose(state: Nachtwacht, rng: Rng) -> str:
    actions = state.legal_actions()
    if state.phase not in ("hero", "home", "monster"):
        return rng.pick(actions)
    merits = [_merit(state, action.split()[-1]) for action in actions]
    best = max(merits)
    return rng.pick([a for a, merit in zip(actions, merits, strict=True) if merit == best])


def _merit(state: Nachtwacht, end: str) -> int:
    if state.phase == "monster":
        return end in state.heroes
    if end in state.monsters:
        return state.monsters[end]
    return -min(
        distances(state.cube, prey)[end] for prey in state.awake_monsters() or state.monsters
    )
