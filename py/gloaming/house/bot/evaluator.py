"""How a bot judges both games of the house."""

from gloaming.core.evaluation import (
    PLAYOUT,
    SEARCH,
    BlunderRate,
    Effort,
    Progress,
    SlicedTask,
    best_first,
)
from gloaming.core.rng import Rng
from gloaming.house.bot.bitboards import maze_of
from gloaming.house.bot.disk_play import disk_gains
from gloaming.house.bot.duel import NETWORKS, duel
from gloaming.house.bot.evaluation import BUILDERS, win_chances
from gloaming.house.bot.move_ordering import MoveOrdering
from gloaming.house.bot.planning import likely_cards, obvious_cards, promising_plans
from gloaming.house.rules.options import RANDOM_PHASE
from gloaming.house.rules.second_story import SecondStory
from gloaming.house.rules.state import House

__all__ = [
    "blunder_rate",
    "effort",
    "imagine",
    "progress",
    "ranked",
    "stage",
    "win_chances",
    "worth",
]

LAST_TILES = 70  # How many ways to use a tile card are tried in a phase's last slot.
MOST_KNOWN = 2000

# A search meets the same position in many playouts.
_known_choices: dict[object, list[str]] = {}
_known_worths: dict[object, float] = {}


def worth(state: House, seat: int) -> float:
    if state.winners:  # A win now is better than the same win a few cards later.
        return (seat in state.winners) * (1 + len(state.cards[seat]) / 1000)
    key = _in_sight(state), seat, *state.hands
    if (chance := _known_worths.get(key)) is None:
        if len(_known_worths) > MOST_KNOWN:
            _known_worths.clear()
        chance = _known_worths[key] = NETWORKS.win_chance(duel, state, seat, state.first)
    return chance


def _in_sight(state: House) -> object:
    """The house and the pawns, without the disks."""
    maze = maze_of(state)
    return maze.boards, maze.setting, state.ruleset, state.phase, state.first, *state.pawns


def imagine(state: House, seat: int, rng: Rng, obvious: bool) -> SlicedTask[None]:
    """A rival who has yet to plan gets its cards too, and a playout then plans those."""
    if state.phase != "plan" and not (state.phase == "chosen" and state.cards[seat]):
        return
    maze = maze_of(state)
    for rival in range(state.players):
        if not state.knows_cards(seat, rival):
            yield
            cards = (yield from obvious_cards(state, maze.of(rival), rival)) if obvious else ()
            state.cards[rival] = cards or likely_cards(state, maze.of(rival), rival, rng)


def stage(state: House) -> object:
    """A playout ends with the phase, when all cards come back."""
    return "chosen" if state.phase == "plan" else state.phase, state.first


def effort(state: House) -> Effort:
    """Fewer playouts where each is longer, and few for a disk: people wait for that answer."""
    length = state.players * (state.players + 2) * (3 if isinstance(state, SecondStory) else 2)
    if state.moment:
        return Effort(3, 600 // length)
    if state.phase == "plan":
        playouts = (3600 if isinstance(state, SecondStory) else 5000) // length
        return Effort(max(playouts * 2 // 7, 6), playouts)
    builds = state.slot[state.actor] in BUILDERS
    if state.cards[state.actor]:
        return Effort(8 if builds else 4, 2200 // length)
    # In the last slot only disks are secret.
    playouts = 2200 // length if isinstance(state, SecondStory) else 1
    return Effort(2 * LAST_TILES // state.players if builds else 4, playouts)


def progress(state: House) -> Progress:
    """Without random cards, two players can block each other for ever."""
    rounds = 150 if RANDOM_PHASE.holds(state.ruleset) else 30
    return Progress(None, patience=rounds * 10 * state.players)


def blunder_rate(state: House) -> BlunderRate:
    """Poor plans and idle tiles, but few steps the wrong way: those would drag a game out."""
    if state.moment:
        return BlunderRate(0)
    if state.phase == "plan":
        return BlunderRate(100)
    return (
        BlunderRate(90, blind=True)
        if state.slot[state.actor] in (*BUILDERS, "exit")
        else BlunderRate(5)
    )


def ranked(state: House, purpose: int, rng: Rng) -> SlicedTask[list[str]]:
    if purpose != PLAYOUT or state.phase == "plan" or state.moment:
        return (yield from _ranked(state, purpose, rng))
    if len(actions := state.legal_actions()) == 1:
        return list(actions)
    # A step is judged by the disk and the mark where it ends.
    ends = () if state.card in BUILDERS else [(a, state.tiles.get(a[-3:])) for a in actions]
    plan = state.cards[state.actor] if state.phase == "chosen" else len(state.cards[0])
    key = (
        _in_sight(state),
        state.actor,
        state.slot,
        state.steps,
        plan,
        *map(frozenset, state.shown),
        *ends,
    )
    if (best := _known_choices.get(key)) is None:
        best = yield from _ranked(state, purpose, rng)
        if len(_known_choices) > MOST_KNOWN:
            _known_choices.clear()
        _known_choices[key] = best
    return best


def _ranked(state: House, purpose: int, rng: Rng) -> SlicedTask[list[str]]:
    actions = state.legal_actions()
    if len(actions) == 1:
        return list(actions)
    if "step exit" in actions:
        return ["step exit"]
    yield
    if state.phase == "plan":
        maze = maze_of(state).of(state.actor)
        if purpose == PLAYOUT:
            cards = state.cards[state.actor] or likely_cards(state, maze, state.actor, rng)
            return ["plan " + " ".join(cards)]
        return (yield from promising_plans(state, maze, purpose == SEARCH))
    if isinstance(state, SecondStory) and state.moment:
        return best_first((yield from disk_gains(state, actions)))
    ordering = MoveOrdering(state)
    if builds := state.slot[state.actor] in BUILDERS:
        sites = ordering.building_sites(3 + purpose, purpose == SEARCH)
        actions = ordering.building_at(sites, actions, shapes=3 + 4 * purpose)
    # Of tiles that seem to do the same, one will do, unless a search can afford to try them all.
    thins = builds and (purpose != SEARCH or state.cards[state.actor])
    values: dict[str, float] = {}
    for count, action in enumerate(actions, 1):
        value = ordering.of_card(action)
        if not thins or value not in values.values():
            values[action] = value
        if count % 3 == 0:
            yield
    return best_first(values)
