"""When a disk is worth playing."""

from collections.abc import Sequence

from gloaming.core.judging import Thought
from gloaming.house.glance import Glance
from gloaming.house.outlook import CARRIERS, DISK, Prospect, prospect_of
from gloaming.house.second_story import SecondStory
from gloaming.house.tiles import QUARTERS

# What a disk must gain to be played now, rather than kept for a better moment.
PRICES = {"cancel": 2.5 * DISK, "trade": 2.5 * DISK, "hold": 0.6 * DISK, "switch": 0.5 * DISK}


def disk_gains(state: SecondStory, actions: Sequence[str]) -> Thought[dict[str, float]]:
    """For each use of a disk that does some good, what it gains beyond its price; 0 for `pass`."""
    glance = Glance(state)
    gains = {}
    for action in actions:
        if action.startswith("disk trade"):
            yield
            gains[action] = _trade_gain(glance, state, int(action.split()[-1]))
    if "disk cancel" in actions:
        gains["disk cancel"] = _cancel_gain(glance, state)
    if "disk hold" in actions:
        gains["disk hold"] = _hold_gain(glance, state)
    if state.moment in ("card", "ghost") and "switch" in state.hands[state.asked]:
        gains |= _switch_gains(glance, state)
    net = {action: gain - PRICES[action.split()[1]] for action, gain in gains.items() if gain > 0}
    return {"pass": 0.0} | net


def _value_with_cards(glance: Glance, state: SecondStory) -> float:
    """With all face-up cards that have not acted still to come."""
    return glance.value(glance.maze, state.pawns, _prospects(glance, state))


def _prospects(glance: Glance, state: SecondStory) -> list[Prospect]:
    return [prospect_of(state, seat, glance.maze, glance.seat) for seat in range(state.players)]


def _trade_gain(glance: Glance, state: SecondStory, other: int) -> float:
    traded, slot = state.copy(), list(state.slot)
    slot[glance.seat], slot[other] = slot[other], slot[glance.seat]
    traded.slot = tuple(slot)
    return _value_with_cards(glance, traded) - _value_with_cards(glance, state)


def _cancel_gain(glance: Glance, state: SecondStory) -> float:
    card, without = state.slot[state.actor], glance.value(glance.maze, state.pawns)
    if card in CARRIERS:
        return without - _value_with_cards(glance, state)
    if card not in ("places", "exit"):
        return 0.0
    acting = state.copy()
    acting.moment = None
    actor = Glance(acting)
    actor.prospects = glance.prospects  # The actor's own cards are secret.
    choice = max(acting.legal_actions(), key=actor.of_card)
    return without - glance.of_card(choice)


def _hold_gain(glance: Glance, state: SecondStory) -> float:
    place, maze = state.pawns[state.actor], glance.maze
    tile = state.tiles[place]
    turned = maze.with_tiles({place: tile.turned(QUARTERS[str(tile.mark)])})
    prospects = _prospects(glance, state)
    return glance.value(maze, state.pawns, prospects) - glance.value(turned, state.pawns, prospects)


def _switch_gains(glance: Glance, state: SecondStory) -> dict[str, float]:
    """A Ghost that everyone knows goes from the seat's own way onto the leader's, or far off."""
    maze, here = glance.maze, state.pawns[state.actor]
    own, leaders = (maze.way(maze.bit(state.pawns[s]), 3) for s in (glance.seat, glance.leader))
    places = state.disk_places()
    unknown = [place for place in places if not state.tiles[place].disk_known]
    if state.moment == "ghost":
        ghosts = [here] if state.actor == glance.seat else []
    else:
        ghosts = [place for place in places if place not in unknown and maze.bit(place) & own]
    others = [place for place in unknown if not maze.bit(place) & own]
    if not ghosts or not others:
        return {}
    other = max(others, key=lambda at: (bool(maze.bit(at) & leaders), maze.cost(maze.bit(at))))
    return {"disk switch " + " ".join(sorted((ghosts[0], other))): 2.0}
