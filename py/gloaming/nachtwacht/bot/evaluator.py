"""How a bot judges Nachtwacht: a rough shortlist, then each action on it played and weighed."""

from math import fsum

from gloaming.core.evaluation import (
    PLAYOUT,
    QUICK,
    SEARCH,
    BlunderRate,
    Effort,
    Progress,
    SlicedTask,
    best_first,
)
from gloaming.core.rng import Rng
from gloaming.nachtwacht.bot.duel import NETWORKS, duel, is_open
from gloaming.nachtwacht.bot.evaluation import chances_from, next_to_walk, points_left, prospects
from gloaming.nachtwacht.bot.shortlists import shortlist
from gloaming.nachtwacht.rules.geometry import bordering
from gloaming.nachtwacht.rules.options import EXTRA_STEPS, RETRACE
from gloaming.nachtwacht.rules.state import Nachtwacht

REPLY = SEARCH + 1  # A search takes the next player to overlook things, as `normal` does.
# How many actions of a shortlist are weighed: in a playout, at a glance and in a search.
WEIGHED = {"hero": (9, 3, 80), "monster": (10, 2, 140), "portal": (10, 2, 500), "place": (2, 4, 24)}
NOTICED = 12  # Of the hundreds of ways to move a monster, at a glance.
LINES = 16  # The actions that a search plays to the end of the turn.
TRIFLE = 0.00005  # Per point.
AS_GOOD_AS_WON = 0.98
LONGEST_EXACT = 6  # Steps.
USUAL_MONSTERS, USUAL_REACH = 12, 150

_known_walks: dict[object, list[str]] = {}


def win_chances(state: Nachtwacht) -> list[float]:
    if not is_open(state):
        return chances_from(state, prospects(state))
    chances = [_fitted_chance(state, seat) for seat in range(state.players)]
    return [chance / fsum(chances) for chance in chances]


def worth(state: Nachtwacht, seat: int, is_better: bool = False) -> float:
    if not is_open(state):
        return rough_worth(state, seat)
    return _fitted_chance(state, seat, is_better) + TRIFLE * state.scores[seat]


def _worth_to_the_better_player(state: Nachtwacht, seat: int) -> float:
    """Who expects most of the monsters that are left would rather guard them than race."""
    return worth(state, seat, is_better=True)


def _fitted_chance(state: Nachtwacht, seat: int, is_better: bool = False) -> float:
    return NETWORKS.win_chance(duel, state, seat, next_to_walk(state), is_better)


def rough_worth(state: Nachtwacht, seat: int) -> float:
    """Four times as quick. It also serves in the set-up, and once the winner is certain."""
    totals = prospects(state)
    return chances_from(state, totals)[seat] + TRIFLE * totals[seat]


def imagine(state: Nachtwacht, seat: int, rng: Rng, obvious: bool) -> SlicedTask[None]:
    """The cube has no secrets."""
    yield from ()


def stage(state: Nachtwacht) -> object:
    """A playout ends with the turn, or with the whole set-up."""
    return None if state.unplaced else (state.turn, state.phase == "roll")


def effort(state: Nachtwacht) -> Effort:
    """36 rolls stand for all 216: three dozens, each with every side of every die twice."""
    if max(win_chances(state)) > AS_GOOD_AS_WON:
        return Effort(actions=1)
    edition, share = state.edition, _share_of_the_work(state)
    light, red, blue = len(edition.light_blue), len(edition.dark_red), len(edition.dark_blue)
    rolls = [
        (i * light // 6 * red + (i + j) % 6 * red // 6) * blue + (2 * i + j) % 6 * blue // 6
        for j in (0, 3, 1, 4, 2, 5)
        for i in range(6)
    ]
    lines, dozens = LINES * share, max(1, round(3 * share))
    if state.unplaced:  # Each line places all the rest.
        lines, dozens = lines * USUAL_MONSTERS / max(len(state.unplaced), USUAL_MONSTERS), 1
    return Effort(max(2, int(lines)), 0, rolls[: 12 * dozens], REPLY, _worth_to_the_better_player)


def _share_of_the_work(state: Nachtwacht) -> float:
    """1 for two seats with the standard box. Where a turn is dearer, a search tries less.

    Each monster is weighed against each square that a walk can end on, and each rival by itself.
    """
    longest = max(*state.edition.light_blue, *state.edition.dark_red) + EXTRA_STEPS
    reach = min(len(state.cube.squares), longest * longest * (4 + len(state.portals)) // 4)
    monsters = max(len(state.monsters) + len(state.unplaced), USUAL_MONSTERS)
    return min(1, USUAL_MONSTERS * USUAL_REACH / (monsters * reach)) / (state.players - 1)


def progress(state: Nachtwacht) -> Progress:
    """In an odd box, two players can keep each other from ever capturing."""
    is_usual = not state.edition.corrections and not state.ruleset.house_rules
    return Progress((points_left(state), state.unplaced), patience=600 if is_usual else 45)


def blunder_rate(state: Nachtwacht) -> BlunderRate:
    return BlunderRate(65) if state.phase == "hero" else BlunderRate(95, blind=True)


def ranked(state: Nachtwacht, purpose: int, rng: Rng) -> SlicedTask[list[str]]:
    if purpose == REPLY:
        return _reply(state, rng)
    if purpose == QUICK or (purpose == PLAYOUT and state.unplaced):
        return _at_a_glance(state, rng)
    return _with_care(state if purpose == SEARCH else _retracing(state), purpose)


def _at_a_glance(state: Nachtwacht, rng: Rng) -> SlicedTask[list[str]]:
    actions = state.legal_actions()
    if len(actions) == 1:
        return list(actions)
    yield
    if state.due == "monster":
        hits = [action for action in actions if action.split()[2] in state.heroes]
        actions = hits + [rng.pick(actions) for _look in range(NOTICED)]
    if state.due in WEIGHED:
        actions = (yield from shortlist(state, actions))[: WEIGHED[state.due][QUICK]]
    values = {}
    for action in actions:
        yield
        values[action] = rough_worth(_after(state, action), state.to_move)
    return best_first(values)


def _reply(state: Nachtwacht, rng: Rng) -> SlicedTask[list[str]]:
    """A search meets each position with many rolls, and a walk depends on one die alone."""
    if state.phase != "hero":
        return (yield from _at_a_glance(_retracing(state), rng))
    pieces = *state.heroes, *state.monsters.items(), state.portals, state.down
    key = state.edition, state.ruleset, pieces, *state.scores, state.turn, state.dice[0]
    if (walks := _known_walks.get(key)) is None:
        walks = yield from _at_a_glance(_retracing(state), rng)
        if len(_known_walks) > 100:
            _known_walks.clear()
        _known_walks[key] = walks
    return walks


def _with_care(state: Nachtwacht, purpose: int) -> SlicedTask[list[str]]:
    """By the network. Where the cube must still tilt, each action meets its best tilt."""
    actions = state.legal_actions()
    if len(actions) == 1:
        return list(actions)
    futures = _as_it_may_lie(state)
    pick = max if state.to_move == state.turn else min  # A hero who goes home has no say in it.
    values: dict[str, float] = {}
    for future in futures:
        yield
        weighed = actions
        if state.due in WEIGHED:
            weighed = yield from shortlist(future, actions)
            if state.due == "portal" and purpose == SEARCH:  # That shortlist leaves most out.
                weighed = list(dict.fromkeys([*weighed, *actions]))
            most = WEIGHED[state.due][purpose] * _share_of_the_work(state)
            weighed = weighed[: max(2, int(most / 2 if futures[1:] else most))]
        for action in weighed:
            yield
            value = _worth_to_the_better_player(_after(future, action), state.to_move)
            values[action] = pick(value, values.get(action, value))
    return best_first(values)


def _as_it_may_lie(state: Nachtwacht) -> list[Nachtwacht]:
    """When the turn is over. Actions are judged there, though they are legal before the tilt."""
    if state.dice[2] != "tilt" or state.phase == "cube":
        return [state]
    futures = [state.copy() for _face in range(4)]
    for future, face in zip(futures, bordering(state.down), strict=True):
        future.down = face
    return futures


def _after(state: Nachtwacht, action: str) -> Nachtwacht:
    after = state.copy()
    after.is_watched = False
    after.apply(action)
    return after


def _retracing(state: Nachtwacht) -> Nachtwacht:
    """Long walks that enter no square twice are slow to find, and end almost where others do."""
    if RETRACE.holds(state.ruleset) or max(state.dice[:2]) <= LONGEST_EXACT:
        return state
    twin = state.copy()
    twin.ruleset = state.ruleset._replace(house_rules=state.ruleset.house_rules - {RETRACE.key})
    return twin
