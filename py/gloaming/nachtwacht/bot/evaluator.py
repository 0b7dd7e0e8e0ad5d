"""How a bot judges Nachtwacht: a rough shortlist, then each action on it played and weighed."""

from collections.abc import Callable, Sequence
from math import fsum

from gloaming.core.evaluation import (
    PLAYOUT,
    QUICK,
    BlunderRate,
    Effort,
    Progress,
    SlicedTask,
    best_first,
)
from gloaming.core.rng import Rng
from gloaming.nachtwacht.bot.attacks import Attacks, distances
from gloaming.nachtwacht.bot.duel import NETWORKS, duel, is_open
from gloaming.nachtwacht.bot.evaluation import (
    chances_from,
    next_to_walk,
    points_left,
    prospects,
    pull,
    standing_on,
)
from gloaming.nachtwacht.rules.geometry import Bits
from gloaming.nachtwacht.rules.options import EXTRA_STEPS, RETRACE
from gloaming.nachtwacht.rules.state import Nachtwacht

# How many actions of a shortlist are weighed: in a playout, at a glance and in a search.
WEIGHED = {"hero": (3, 3, 40), "monster": (4, 2, 60), "portal": (6, 2, 70), "place": (2, 4, 24)}
HIT = 6.0  # In the unit of a shortlist: points times sides of a die.
NOTICED = 12  # Of the hundreds of ways to move a monster, at a glance.
TRIFLE = 0.00005  # Per point.
AS_GOOD_AS_WON = 0.98
LONGEST_EXACT = 6  # Steps.
# Work is counted in looks at a monster from a square, so that it is the same on every device.
MOST_WORK = 450_000  # For one decision. The standard box needs under two thirds of it.
SET_UP_WORK = 45  # For each pair of monsters that are still to be placed.
FEWEST_MONSTERS = 12  # Moving a portal is as much work as these.
LINES_A_ROLL = 6  # On average.

_known_walks: dict[object, list[str]] = {}


def win_chances(state: Nachtwacht) -> list[float]:
    if not is_open(state):
        return chances_from(state, prospects(state))
    chances = [_fitted_chance(state, seat) for seat in range(state.players)]
    return [chance / fsum(chances) for chance in chances]


def worth(state: Nachtwacht, seat: int) -> float:
    if not is_open(state):
        return rough_worth(state, seat)
    return _fitted_chance(state, seat) + TRIFLE * state.scores[seat]


def _fitted_chance(state: Nachtwacht, seat: int) -> float:
    return NETWORKS.win_chance(duel, state, seat, next_to_walk(state))


def rough_worth(state: Nachtwacht, seat: int) -> float:
    """Three times as quick. It also serves in the set-up, and once the winner is certain."""
    totals = prospects(state)
    return chances_from(state, totals)[seat] + TRIFLE * totals[seat]


def imagine(state: Nachtwacht, seat: int, rng: Rng, obvious: bool) -> SlicedTask[None]:
    """The cube has no secrets."""
    yield from ()


def stage(state: Nachtwacht) -> object:
    """A playout ends with the turn, or with the whole set-up."""
    return None if state.unplaced else (state.turn, state.phase == "roll")


def effort(state: Nachtwacht) -> Effort:
    """24 rolls stand for all 216. Every other one of the first twelve has each side once.

    With three seats, or in a box where a turn takes much more work, there are fewer.
    """
    if max(win_chances(state)) > AS_GOOD_AS_WON:
        return Effort(actions=1)
    edition = state.edition
    light, red, blue = len(edition.light_blue), len(edition.dark_red), len(edition.dark_blue)
    rolls = [
        (i * light // 6 * red + (i + j) % 6 * red // 6) * blue + (2 * i + j) % 6 * blue // 6
        for shift in range(1 if state.players > 2 else 2)
        for side in (2, 4, 0, 3, 5, 1)
        for i, j in ((side, shift), ((side + 3) % 6, shift + 3))
    ]
    turns = MOST_WORK // _work_of_a_turn(state) // (state.players - 1)
    set_ups = MOST_WORK // (SET_UP_WORK * len(state.unplaced) ** 2 or 1)
    lines = max(2, min(16, turns // 4, set_ups))
    # Rivals overlook things, as `normal` does. Its exact walks are too slow where none retraces.
    replies = (PLAYOUT, QUICK) if RETRACE.holds(state.ruleset) else (PLAYOUT,)
    return Effort(lines, 0, rolls[: max(3, (turns - lines) // LINES_A_ROLL)], replies)


def _work_of_a_turn(state: Nachtwacht) -> int:
    """Each monster is weighed against each square that a walk can end on."""
    longest = max(*state.edition.light_blue, *state.edition.dark_red) + EXTRA_STEPS
    reach = min(len(state.cube.squares), longest * longest * (4 + len(state.portals)) // 4)
    return max(len(state.monsters) + len(state.unplaced), FEWEST_MONSTERS) * reach


def progress(state: Nachtwacht) -> Progress:
    """In an odd box, two players can keep each other from ever capturing."""
    is_usual = not state.edition.corrections and not state.ruleset.house_rules
    return Progress((points_left(state), state.unplaced), patience=600 if is_usual else 45)


def blunder_rate(state: Nachtwacht) -> BlunderRate:
    return BlunderRate(65) if state.phase == "hero" else BlunderRate(95, blind=True)


def ranked(state: Nachtwacht, purpose: int, rng: Rng) -> SlicedTask[list[str]]:
    weigh = rough_worth if purpose == QUICK else worth
    if purpose != PLAYOUT or state.phase != "hero":
        return (yield from ranked_by(weigh, state, purpose, rng))
    # A search meets each position with many rolls, and a walk depends on one die alone.
    pieces = *state.heroes, *state.monsters.items(), state.portals, state.down
    key = state.edition, state.ruleset, pieces, *state.scores, state.turn, state.dice[0]
    if (walks := _known_walks.get(key)) is None:
        walks = yield from ranked_by(weigh, state, purpose, rng)
        if len(_known_walks) > 100:
            _known_walks.clear()
        _known_walks[key] = walks
    return walks


def ranked_by(
    weigh: Callable[[Nachtwacht, int], float], state: Nachtwacht, purpose: int, rng: Rng
) -> SlicedTask[list[str]]:
    actions = (_retracing(state) if purpose == PLAYOUT else state).legal_actions()
    if len(actions) == 1:
        return list(actions)
    yield
    task = state.due
    if task == "monster" and purpose == QUICK:
        hits = [action for action in actions if action.split()[2] in state.heroes]
        actions = hits + [rng.pick(actions) for _look in range(NOTICED)]
    if task in WEIGHED:
        actions = (yield from _shortlist(state, actions))[: WEIGHED[task][purpose]]
    values = {}
    for action in actions:
        yield
        after = state.copy()
        after.is_watched = False
        after.apply(action)
        values[action] = weigh(after, state.to_move)
    return best_first(values)


def _retracing(state: Nachtwacht) -> Nachtwacht:
    """Long walks that enter no square twice are slow to find, and end almost where others do."""
    if RETRACE.holds(state.ruleset) or max(state.dice[:2]) <= LONGEST_EXACT:
        return state
    twin = state.copy()
    twin.ruleset = state.ruleset._replace(house_rules=state.ruleset.house_rules - {RETRACE.key})
    return twin


def _shortlist(state: Nachtwacht, actions: Sequence[str]) -> SlicedTask[Sequence[str]]:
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
