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
from gloaming.house.bot.duel import NETWORKS, duel, is_fitted_for
from gloaming.house.bot.evaluation import BUILDERS, win_chances
from gloaming.house.bot.move_ordering import MoveOrdering
from gloaming.house.bot.planning import likely_cards, promising_plans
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


def worth(state: House, seat: int) -> float:
    if state.winners:  # A win now is better than the same win a few cards later.
        return (seat in state.winners) * (1 + len(state.cards[seat]) / 1000)
    if is_fitted_for(state):
        return NETWORKS.win_chance(duel, state, seat, state.first)
    return win_chances(state)[seat]


def imagine(state: House, seat: int, rng: Rng) -> None:
    if state.phase in ("plan", "chosen"):
        maze = maze_of(state)
        for rival in range(state.players):
            if rival != seat and state.cards[rival]:
                state.cards[rival] = likely_cards(state, maze.of(rival), rival, rng)


def stage(state: House) -> object:
    """A playout ends with the phase, when all cards come back."""
    return "chosen" if state.phase == "plan" else state.phase, state.first


def effort(state: House) -> Effort:
    """Fewer playouts where each is longer, and few for a disk: people wait for that answer."""
    length = state.players * (state.players + 2) * (3 if isinstance(state, SecondStory) else 2)
    if state.moment:
        return Effort(3, 600 // length)
    if state.phase == "plan":
        return Effort(32 // state.players, 2600 // length)
    return Effort(8 if state.slot[state.actor] in BUILDERS else 4, 2200 // length)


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
    actions = state.legal_actions()
    if len(actions) == 1:
        return list(actions)
    if "step exit" in actions:
        return ["step exit"]
    yield
    if state.phase == "plan":
        maze = maze_of(state).of(state.actor)
        if purpose == PLAYOUT:
            return ["plan " + " ".join(likely_cards(state, maze, state.actor, rng))]
        return (yield from promising_plans(state, maze, purpose == SEARCH))
    if isinstance(state, SecondStory) and state.moment:
        return best_first((yield from disk_gains(state, actions)))
    ordering = MoveOrdering(state)
    if builds := state.slot[state.actor] in BUILDERS:
        sites = ordering.building_sites(3 + purpose, purpose == SEARCH)
        actions = ordering.building_at(sites, actions, shapes=3 + 4 * purpose)
    values: dict[str, float] = {}
    for count, action in enumerate(actions, 1):
        value = ordering.of_card(action)
        if not builds or value not in values.values():  # Of tiles that do the same, one will do.
            values[action] = value
        if count % 3 == 0:
            yield
    return best_first(values)
