"""Which actions catch the eye, the best first. Weighing them all would take too long."""

from collections.abc import Sequence

from gloaming.core.evaluation import SlicedTask, best_first
from gloaming.nachtwacht.bot.attacks import Attacks, distances
from gloaming.nachtwacht.bot.evaluation import pull, standing_on
from gloaming.nachtwacht.rules.geometry import Bits
from gloaming.nachtwacht.rules.state import Nachtwacht

HIT = 6.0  # In points times sides of a die.


def shortlist(state: Nachtwacht, actions: Sequence[str]) -> SlicedTask[Sequence[str]]:
    if state.phase == "cube":
        return _portal_moves(state)
    rate = {"place": _rate_placings, "hero": _rate_walks, "monster": _rate_chases}[state.phase]
    return best_first((yield from rate(state, actions)))


def _rivals(state: Nachtwacht) -> list[int]:
    return [seat for seat in range(state.players) if seat != state.turn]


def _rate_placings(state: Nachtwacht, actions: Sequence[str]) -> SlicedTask[dict[str, float]]:
    """Rich monsters go near the hero, and far from the rivals."""
    own = distances(state.cube, standing_on(state, state.turn))
    others = [distances(state.cube, standing_on(state, seat)) for seat in _rivals(state)]
    yield
    rates = {}
    for action in actions:
        _verb, score, lair = action.split()
        rates[action] = int(score) * (1 / own[lair] - 1 / min(away[lair] for away in others))
    return rates


def _rate_walks(state: Nachtwacht, actions: Sequence[str]) -> SlicedTask[dict[str, float]]:
    rates = {}
    for action in actions:
        end = action.split()[1]
        rates[action] = state.monsters.get(end, 0) + pull(state, end) / 2
        yield
    return rates


def _rate_chases(state: Nachtwacht, actions: Sequence[str]) -> SlicedTask[dict[str, float]]:
    """A monster should leave the rivals' sight and enter the hero's, unless it can hit."""
    attacks, bit = Attacks(state), state.cube.bit
    views = [
        (0.45 if seat == state.turn else -1 / (state.players - 1), ends, attacks.prey(ends))
        for seat in range(state.players)
        for ends in attacks.of_hero(seat, state.hero_square(seat))
    ]
    rates: dict[str, float] = {}
    lures: dict[str, list[tuple[Bits, float]]] = {}
    for action in actions:
        _verb, origin, end = action.split()
        if origin not in lures:
            yield
            # What the mover gains, for each hero and roll, if this monster is in its sight.
            score, lures[origin] = state.monsters[origin], []
            for stake, ends, prey in views:
                catch = max([other for other, lair in prey if lair != origin], default=0)
                if score > catch:
                    change = stake * (score - catch)
                    lures[origin].append((~ends, -change) if ends & bit[origin] else (ends, change))
        rate = HIT * (end in state.heroes)
        for ends, gain in lures[origin]:
            if ends & bit[end]:
                rate += gain
        rates[action] = rate
    return rates


def _portal_moves(state: Nachtwacht) -> list[str]:
    """A portal is taken from near a rival, and put beside the hero or a rich monster."""
    cube, taken = state.cube, state.pieces() | state.cube.faces[state.down]
    rival = distances(cube, state.hero_square((state.turn + 1) % state.players))
    portals = sorted(
        state.portals - cube.faces[state.down], key=lambda portal: (rival[portal], portal)
    )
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
