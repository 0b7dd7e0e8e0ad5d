"""When a disk is worth playing."""

from collections.abc import Sequence

from gloaming.core.evaluation import SlicedTask
from gloaming.house.bot.evaluation import CARRIERS, DISK, Prospect, prospect_of
from gloaming.house.bot.move_ordering import MoveOrdering
from gloaming.house.rules.geometry import QUARTERS
from gloaming.house.rules.second_story import SecondStory

# What a disk must gain to be played now, rather than kept for a better moment.
PRICES = {"cancel": 2.5 * DISK, "trade": 2.5 * DISK, "hold": 0.6 * DISK, "switch": 0.5 * DISK}


def disk_gains(state: SecondStory, actions: Sequence[str]) -> SlicedTask[dict[str, float]]:
    """For each use of a disk that does some good, what it gains beyond its price; 0 for `pass`."""
    ordering = MoveOrdering(state)
    gains = {}
    for action in actions:
        if action.startswith("disk trade"):
            yield
            gains[action] = _trade_gain(ordering, state, int(action.split()[-1]))
    if "disk cancel" in actions:
        gains["disk cancel"] = _cancel_gain(ordering, state)
    if "disk hold" in actions:
        gains["disk hold"] = _hold_gain(ordering, state)
    if not state.disk_ban("switch"):
        gains |= _switch_gains(ordering, state)
    net = {action: gain - PRICES[action.split()[1]] for action, gain in gains.items() if gain > 0}
    return {"pass": 0.0} | net


def _value_with_cards(ordering: MoveOrdering, state: SecondStory) -> float:
    """With all face-up cards that have not acted still to come."""
    return ordering.value(ordering.maze, state.pawns, _prospects(ordering, state))


def _prospects(ordering: MoveOrdering, state: SecondStory) -> list[Prospect]:
    return [prospect_of(state, seat, ordering.maze, ordering.seat) for seat in range(state.players)]


def _trade_gain(ordering: MoveOrdering, state: SecondStory, other: int) -> float:
    traded, slot = state.copy(), list(state.slot)
    slot[ordering.seat], slot[other] = slot[other], slot[ordering.seat]
    traded.slot = tuple(slot)
    return _value_with_cards(ordering, traded) - _value_with_cards(ordering, state)


def _cancel_gain(ordering: MoveOrdering, state: SecondStory) -> float:
    card, without = state.slot[state.actor], ordering.value(ordering.maze, state.pawns)
    if card in CARRIERS:
        return without - _value_with_cards(ordering, state)
    if card not in ("places", "exit"):
        return 0.0
    acting = state.copy()
    acting.moment = None
    actor = MoveOrdering(acting)
    actor.prospects = ordering.prospects  # The actor's own cards are secret.
    choice = max(acting.legal_actions(), key=actor.of_card)
    return without - ordering.of_card(choice)


def _hold_gain(ordering: MoveOrdering, state: SecondStory) -> float:
    place, maze = state.pawns[state.actor], ordering.maze
    tile = state.tiles[place]
    turned = maze.with_tiles({place: tile.turned(QUARTERS[str(tile.mark)])})
    prospects = _prospects(ordering, state)
    return ordering.value(maze, state.pawns, prospects) - ordering.value(
        turned, state.pawns, prospects
    )


def _switch_gains(ordering: MoveOrdering, state: SecondStory) -> dict[str, float]:
    """A Ghost that everyone knows goes from the seat's own way onto the leader's, or far off."""
    maze, here = ordering.maze, state.pawns[state.actor]
    own, leaders = (ordering.way(seat, 3) for seat in (ordering.seat, ordering.leader))
    places = state.disk_places()
    unknown = [place for place in places if not state.tiles[place].disk_known]
    if state.moment == "ghost":
        ghosts = [here] if state.actor == ordering.seat else []
    else:
        ghosts = [place for place in places if place not in unknown and maze.bit(place) & own]
    others = [place for place in unknown if not maze.bit(place) & own]
    if not ghosts or not others:
        return {}
    other = max(others, key=lambda at: (bool(maze.bit(at) & leaders), maze.cost(maze.bit(at))))
    return {"disk switch " + " ".join(sorted((ghosts[0], other))): 2.0}
