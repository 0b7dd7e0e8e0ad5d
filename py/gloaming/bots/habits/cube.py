"""The rivals' habits on the cube."""

from collections.abc import Callable

from gloaming.core.rng import Rng
from gloaming.nachtwacht.bot.attacks import distances
from gloaming.nachtwacht.rules.state import Nachtwacht


def _end(action: str) -> str:
    return action.split()[-1]


def _opponent(state: Nachtwacht) -> str:
    """The square of the other hero with the most points."""
    others = [seat for seat in range(state.players) if seat != state.turn]
    return state.hero_square(max(others, key=state.scores.__getitem__))


def _is_idle_walk(state: Nachtwacht, action: str) -> bool:
    return state.phase == "hero" and _end(action) not in state.monsters


def _is_idle_chase(state: Nachtwacht, action: str) -> bool:
    return state.phase == "monster" and _end(action) not in state.heroes


def _moves_of(state: Nachtwacht, merit: Callable[[str], int]) -> list[str]:
    """Those of the monster whose square has the most merit."""
    actions = state.legal_actions()
    origin = max((action.split()[1] for action in actions), key=merit)
    return [action for action in actions if action.split()[1] == origin]


def _explore(state: Nachtwacht, action: str, rng: Rng) -> str:
    """Jumps through a portal, or else goes and stands by one."""
    if not (_is_idle_walk(state, action) and state.portals):
        return action
    walks, away = state.legal_actions(), distances(state.cube, state.hero_square(state.turn))
    if jumps := [walk for walk in walks if away[_end(walk)] > state.dice[0]]:
        return rng.pick(jumps)
    portals = [distances(state.cube, portal) for portal in state.portals]
    return min(walks, key=lambda walk: min(portal[_end(walk)] for portal in portals))


def _meddle(state: Nachtwacht, action: str, rng: Rng) -> str:
    """Drops a portal at the opponent's feet."""
    if state.due != "portal":
        return action
    beside = state.cube.neighbours[_opponent(state)]
    return rng.pick([move for move in state.legal_actions() if _end(move) in beside] or [action])


def _hoard(state: Nachtwacht, action: str, _rng: Rng) -> str:
    """Draws the biggest monster towards her own hero."""
    if state.phase != "monster":
        return action
    away = distances(state.cube, state.hero_square(state.turn))
    return min(_moves_of(state, state.monsters.__getitem__), key=lambda move: away[_end(move)])


def _bully(state: Nachtwacht, action: str, _rng: Rng) -> str:
    """Sends the opponent home, or else brings a monster close for the next time."""
    if not _is_idle_chase(state, action):
        return action
    away = distances(state.cube, _opponent(state))
    return min(state.legal_actions(), key=lambda move: away[_end(move)])


def _haunt(state: Nachtwacht, action: str, _rng: Rng) -> str:
    """Walks up to the opponent."""
    if not _is_idle_walk(state, action):
        return action
    away = distances(state.cube, _opponent(state))
    return min(state.legal_actions(), key=lambda walk: away[_end(walk)])


def _scheme(state: Nachtwacht, action: str, _rng: Rng) -> str:
    """Shoos away the monster that is nearest to the opponent."""
    if not _is_idle_chase(state, action):
        return action
    away = distances(state.cube, _opponent(state))
    return max(_moves_of(state, lambda origin: -away[origin]), key=lambda move: away[_end(move)])


def _hurry(state: Nachtwacht, action: str, _rng: Rng) -> str:
    """Has no time to move a portal."""
    return "pass" if state.due == "portal" else action


HABITS = {
    "explore": _explore,
    "meddle": _meddle,
    "hoard": _hoard,
    "bully": _bully,
    "haunt": _haunt,
    "scheme": _scheme,
    "hurry": _hurry,
}
