"""How a bot judges Nachtwacht: a rough shortlist, then each action on it played and weighed."""

from collections.abc import Sequence
from math import fsum

from gloaming.core.chance import Chance
from gloaming.core.judging import Effort, Slips, Thought, best_first
from gloaming.nachtwacht.outlook import (
    chances_from,
    prospects,
    pull,
    standing_on,
)
from gloaming.nachtwacht.rules import Nachtwacht
from gloaming.nachtwacht.sight import distances, hero_sight

# How many actions of a shortlist are weighed: in a playout, at a glance and in a search.
WEIGHED = {"hero": (3, 4, 40), "monster": (8, 2, 40), "portal": (12, 2, 70), "place": (2, 4, 12)}
TRIFLE = 0.0005  # Per point.


def win_chances(state: Nachtwacht) -> list[float]:
    return chances_from(state, prospects(state))


def worth(state: Nachtwacht, seat: int) -> float:
    totals = prospects(state)
    return chances_from(state, totals)[seat] + TRIFLE * totals[seat]


def imagine(state: Nachtwacht, seat: int, chance: Chance) -> None:
    """The cube has no secrets."""


def stage(state: Nachtwacht) -> object:
    """A playout ends with the turn; `worth` then averages over the next dice exactly."""
    return state.turn, state.phase == "roll", len(state.unplaced)


def effort(state: Nachtwacht) -> Effort:
    return Effort(actions=10, playouts=0)


def slips(state: Nachtwacht) -> Slips:
    return Slips(55) if state.phase == "hero" else Slips(90, blind=True)


def ranked(state: Nachtwacht, purpose: int, chance: Chance) -> Thought[list[str]]:
    actions = state.legal_actions()
    if len(actions) == 1:
        return list(actions)
    yield
    task = state.dice[2] if state.phase == "cube" else state.phase
    if task in WEIGHED:
        actions = (yield from _shortlist(state, actions))[: WEIGHED[task][purpose]]
    values = {}
    for action in actions:
        yield
        after = state.copy()
        after.apply(action)
        values[action] = worth(after, state.to_move)
    return best_first(values)


def _shortlist(state: Nachtwacht, actions: Sequence[str]) -> Thought[Sequence[str]]:
    if state.phase == "cube":
        return _portal_moves(state)
    rate = {"place": _rate_placings, "hero": _rate_walks, "monster": _rate_chases}[state.phase]
    return best_first((yield from rate(state, actions)))


def _rivals(state: Nachtwacht) -> list[int]:
    return [seat for seat in range(state.players) if seat != state.turn]


def _rate_placings(state: Nachtwacht, actions: Sequence[str]) -> Thought[dict[str, float]]:
    """Rich monsters go near the hero, and far from the rivals."""
    own = distances(state.cube, standing_on(state, state.turn))
    others = [distances(state.cube, standing_on(state, seat)) for seat in _rivals(state)]
    yield
    rates = {}
    for action in actions:
        _verb, score, lair = action.split()
        rates[action] = int(score) * (1 / own[lair] - 1 / min(away[lair] for away in others))
    return rates


def _rate_walks(state: Nachtwacht, actions: Sequence[str]) -> Thought[dict[str, float]]:
    rates = {}
    for action in actions:
        end = action.split()[1]
        rates[action] = state.monsters.get(end, 0) + pull(state, end) / 2
        yield
    return rates


def _rate_chases(state: Nachtwacht, actions: Sequence[str]) -> Thought[dict[str, float]]:
    """A monster should leave the rivals' sight and enter the hero's, unless it can hit."""
    sights = [hero_sight(state, square) for square in map(state.hero_square, range(state.players))]
    yield
    rates: dict[str, float] = {}
    lures: dict[str, list[tuple[set[str], float]]] = {}
    for action in actions:
        _verb, origin, end = action.split()
        if origin not in lures:
            lures[origin] = _lures(state, origin, sights)
            yield
        rates[action] = fsum(
            [gain * ((end in ends) - (origin in ends)) for ends, gain in lures[origin]]
        ) + 6 * (end in state.heroes)
    return rates


def _lures(
    state: Nachtwacht, origin: str, sights: list[list[set[str]]]
) -> list[tuple[set[str], float]]:
    """For each hero and roll: its sight, and the mover's gain if the monster is in it."""
    others = state.monsters.copy()
    score = others.pop(origin)
    lures = []
    for seat, sight in enumerate(sights):
        stake = 0.45 if seat == state.turn else -1 / (state.players - 1)
        for ends in sight:
            catch = max([others[lair] for lair in others.keys() & ends], default=0)
            if score > catch:
                lures.append((ends, stake * (score - catch)))
    return lures


def _portal_moves(state: Nachtwacht) -> list[str]:
    """A portal is taken from near a rival, and put beside the hero or a rich monster."""
    cube, taken = state.cube, state.pieces() | state.asleep()
    rival = distances(cube, state.hero_square((state.turn + 1) % state.players))
    portals = sorted(state.portals - state.asleep(), key=lambda portal: (rival[portal], portal))
    richest = sorted(state.awake_monsters(), key=lambda lair: -state.monsters[lair])[:2]
    anchors = [state.hero_square(state.turn), *richest]
    rings = [
        sorted(set(cube.neighbours[anchor]) - taken, key=lambda near: (-rival[near], near))
        for anchor in anchors
    ]
    farthest = [square for square in reversed(rival) if square not in taken][:1]
    targets = [ring[i] for i in range(4) for ring in (*rings, farthest) if i < len(ring)]
    order = {
        f"portal {portal} {target}": -(2 * i + j)
        for i, portal in enumerate(portals)
        for j, target in enumerate(targets)
    }
    return ["pass", *sorted(order, key=order.__getitem__, reverse=True)]
