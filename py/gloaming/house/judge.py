"""How a bot judges both games of the house."""

from collections.abc import Sequence

from gloaming.core.chance import Chance
from gloaming.core.judging import PLAYOUT, SEARCH, Effort, Slips, Thought, best_first
from gloaming.house.disks import disk_gains
from gloaming.house.glance import Glance
from gloaming.house.maze import maze_of
from gloaming.house.outlook import BUILDERS, win_chances
from gloaming.house.plans import likely_cards, promising_plans
from gloaming.house.rules import House
from gloaming.house.second_story import SecondStory

__all__ = ["effort", "imagine", "ranked", "slips", "stage", "win_chances", "worth"]


def worth(state: House, seat: int) -> float:
    if state.winners:  # A win now is better than the same win a few cards later.
        return (seat in state.winners) * (1 + len(state.cards[seat]) / 1000)
    return win_chances(state)[seat]


def imagine(state: House, seat: int, chance: Chance) -> None:
    if state.phase in ("plan", "chosen"):
        maze = maze_of(state)
        for rival in range(state.players):
            if rival != seat and state.cards[rival]:
                state.cards[rival] = likely_cards(state, maze, rival, chance)


def stage(state: House) -> object:
    """A playout ends with the phase, when all cards come back."""
    return "chosen" if state.phase == "plan" else state.phase


def effort(state: House) -> Effort:
    """Fewer playouts where each is longer, and few for a disk: people wait for that answer."""
    length = state.players * (state.players + 2) * (3 if isinstance(state, SecondStory) else 2)
    if state.moment:
        return Effort(3, 400 // length)
    if state.phase == "plan":
        return Effort(32 // state.players, 2400 // length)
    return Effort(8 if state.slot[state.actor] in BUILDERS else 4, 1500 // length)


def slips(state: House) -> Slips:
    """Poor plans and idle tiles, but few steps the wrong way: those would drag a game out."""
    if state.moment:
        return Slips(0)
    if state.phase == "plan":
        return Slips(100)
    return Slips(90, blind=True) if state.slot[state.actor] in (*BUILDERS, "exit") else Slips(5)


def ranked(state: House, purpose: int, chance: Chance) -> Thought[list[str]]:
    actions = state.legal_actions()
    if len(actions) == 1:
        return list(actions)
    if "step exit" in actions:
        return ["step exit"]
    yield
    if state.phase == "plan":
        if purpose == PLAYOUT:
            return ["plan " + " ".join(likely_cards(state, maze_of(state), state.actor, chance))]
        return (yield from promising_plans(state, maze_of(state), purpose == SEARCH))
    if isinstance(state, SecondStory) and state.moment:
        return best_first((yield from disk_gains(state, actions)))
    glance = Glance(state)
    if builds := state.slot[state.actor] in BUILDERS:
        actions = _near_the_pawns(glance, actions, purpose)
    values: dict[str, float] = {}
    for count, action in enumerate(actions, 1):
        value = glance.of_card(action)
        if not builds or value not in values.values():  # Of tiles that do the same, one will do.
            values[action] = value
        if count % 3 == 0:
            yield
    return best_first(values)


def _near_the_pawns(glance: Glance, actions: Sequence[str], purpose: int) -> list[str]:
    """Those that touch a tile on someone's way, after one that does not."""
    sites = glance.building_sites(3 + purpose, purpose == SEARCH)
    near = [action for action in actions if not sites.isdisjoint(action.split())]
    return [next((action for action in actions if action not in near), actions[0]), *near]
