"""Where a plan would lead if nobody interfered, played out with the rules themselves."""

from collections.abc import Sequence

from gloaming.house.bot.bitboards import maze_of
from gloaming.house.bot.evaluation import BUILDERS, MOVERS, play_through
from gloaming.house.bot.move_ordering import MoveOrdering
from gloaming.house.rules.events import Fled, Stepped, SwappedPlaces
from gloaming.house.rules.state import House

BEAM = 4


def forecast(state: House, seat: int, cards: Sequence[str]) -> list[str]:
    """The places walked, from the pawn's own on, when each card is used for the best.

    A disk that is face down counts as no Ghost, and nobody plays one.
    """
    lines = [(_alone(state, seat), [state.pawns[seat]])]
    for done, card in enumerate(cards, 1):
        rest = tuple(cards[done:])
        lines = [line for before, way in lines for line in _uses(before, card, rest, way)]
        lines.sort(key=lambda line: _cost(line[0], seat, rest))
        del lines[BEAM:]
    return lines[0][1]


def _alone(state: House, seat: int) -> House:
    """The seat acts first in every slot, so that its card never ends a slot or a phase."""
    alone = state.copy()
    alone.phase, alone.first, alone.steps, alone.behind = "chosen", seat, 0, None
    alone.cards = [()] * state.players
    alone.tiles = {
        place: tile._replace(disk=None) if tile.disk and not tile.disk_known else tile
        for place, tile in state.tiles.items()
    }
    alone.hands, alone.moment = [()] * state.players, None
    return alone


def _uses(
    state: House, card: str, rest: Sequence[str], way: list[str]
) -> list[tuple[House, list[str]]]:
    if state.winners:
        return [(state, way)]
    state = state.copy()
    state.actor = seat = state.first
    state.slot = (card,) * state.players
    actions = state.legal_actions()
    if card in BUILDERS:
        ordering = MoveOrdering(state)
        pawn = ordering.maze.bit(state.pawns[seat])
        sites = ordering.way(seat, 3) | ordering.maze.beside(pawn)
        near = {place for place in state.grid if ordering.maze.bit(place) & sites}
        if not set(rest) & set(MOVERS):
            near = set()
        actions = ordering.building_at(near, actions, shapes=3)
    lines: list[tuple[House, list[str]]] = []
    for action in actions:
        after = state.copy()
        after.apply(action)
        walked = way + [
            e.place for e in after.events if isinstance(e, Stepped | Fled | SwappedPlaces)
        ]
        lines += _uses(after, card, rest, walked) if after.steps else [(after, walked)]
    return lines


def _cost(state: House, seat: int, rest: tuple[str, ...]) -> float:
    if state.winners:
        return -100
    maze = maze_of(state).of(seat)
    extra, end = play_through(maze, maze.bit(state.pawns[seat]), rest)
    return extra + maze.cost(end)
