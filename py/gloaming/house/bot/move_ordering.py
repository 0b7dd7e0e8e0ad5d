"""What one action is worth at a glance: how it changes each pawn's expected cost."""

from collections.abc import Sequence

from gloaming.core.evaluation import shares
from gloaming.house.bot.bitboards import BITS, Maze, maze_of
from gloaming.house.bot.evaluation import (
    DISK,
    PER_SQUARE,
    Prospect,
    expected_cost,
    prospect_of,
    squares_apart,
)
from gloaming.house.rules.geometry import QUARTERS
from gloaming.house.rules.options import ANY_TWO_TILES, RANDOM_PHASE
from gloaming.house.rules.state import House

SPITE = 0.8  # What the rivals' cost counts for, beside the seat's own.
NEARLY_OUT = 8
ELSEWHERE = 0.2  # What the corners without the Exit count for.


class MoveOrdering:
    """The view of the seat that decides in `state`."""

    def __init__(self, state: House) -> None:
        self.state, self.seat = state, state.to_move
        self.maze = maze = maze_of(state)
        seats = range(state.players)
        self.prospects = [prospect_of(state, s, maze, self.seat, acting=False) for s in seats]
        # The nearer a rival is to the Exit, the more it matters; those far behind not at all.
        rivals = [seat for seat in seats if seat != self.seat]
        threats = shares([-self.cost(seat) / 3 for seat in rivals])
        self.leader = rivals[threats.index(max(threats))]
        self.stakes = {self.seat: -1.0} | {
            seat: SPITE * threat
            for seat, threat in zip(rivals, threats, strict=True)
            if threat > 0.1
        }

    def cost(self, seat: int) -> int:
        return self.maze.of(seat).cost(self.maze.bit(self.state.pawns[seat]))

    def way(self, seat: int, steps: int) -> int:
        return self.maze.of(seat).way(self.maze.bit(self.state.pawns[seat]), steps)

    def value(self, maze: Maze, pawns: Sequence[str], prospects: Sequence[Prospect] = ()) -> float:
        value, prospects = 0.0, prospects or self.prospects
        for seat, stake in self.stakes.items():
            value += stake * expected_cost(maze.of(seat), maze.bit(pawns[seat]), prospects[seat])
        return value

    def of_card(self, action: str) -> float:
        """For one of the things that the acting card can do."""
        verb, *details = action.split()
        state, maze, tiles = self.state, self.maze, self.state.tiles
        if verb == "step":
            return self._of_step(details[0])
        if verb == "turn":
            turned = tiles[details[0]].turned(QUARTERS[details[1]])
            return self.value(maze.with_tiles({details[0]: turned}), state.pawns)
        if verb == "tiles":
            one, other = details
            return self.value(maze.with_tiles({one: tiles[other], other: tiles[one]}), state.pawns)
        after = state.copy()
        after.apply(action)
        return self.value(maze_of(after), after.pawns)

    def _of_step(self, place: str) -> float:
        """Not played on the sample, whose disk on that tile is only a guess."""
        state, maze, pawns = self.state, self.maze, self.state.pawns.copy()
        behind, pawns[state.actor] = pawns[state.actor], place
        tile, extra = state.tiles.get(place), 0.0
        if tile and tile.disk_known:
            behind, pawns[state.actor] = place, behind
        elif tile and tile.mark:
            maze = maze.with_tiles({place: tile.turned(QUARTERS[tile.mark])})
            extra = DISK / 3 if tile.disk else 0.0
        prospects = self.prospects.copy()
        if state.slot[state.actor] == "move2" and not state.steps:
            orders, dealt, _barred = prospects[state.actor]
            orders = tuple(("move1", *cards) for cards in orders)
            prospects[state.actor] = Prospect(orders, dealt, maze.bit(behind))
        return self.value(maze, pawns, prospects) + extra - self._far_from_other_corners(pawns)

    def _far_from_other_corners(self, pawns: Sequence[str]) -> float:
        """The Exit may yet move, unless the pawn is nearly out."""
        state, maze = self.state, self.maze
        if self.cost(state.actor) <= NEARLY_OUT or not RANDOM_PHASE.holds(state.ruleset):
            return 0.0
        place = maze.bit(pawns[state.actor])
        away = [squares_apart(maze, place, other) for other in state.corners if other != state.exit]
        return ELSEWHERE * PER_SQUARE * sum(away) / len(away)

    def building_sites(self, reach: int, with_surroundings: bool) -> set[str]:
        """The tiles on the next steps of this seat and of the leader."""
        maze, sites = self.maze, 0
        for seat, steps in ((self.seat, reach), (self.leader, reach - 1)):
            pawn = maze.bit(self.state.pawns[seat])
            sites |= self.way(seat, steps)
            if with_surroundings:
                sites |= maze.beside(pawn | maze.beside(pawn)) | maze.beside(maze.exit)
        return {place for place in self.state.grid if BITS[place] & sites}

    def building_at(self, sites: set[str], actions: Sequence[str], shapes: int) -> list[str]:
        """The actions that touch one of the sites, after one that does not.

        Where any two tiles may be switched, a site gets only one far tile of each of so many
        shapes: the most open, and then the most closed.
        """
        near = [action for action in actions if not sites.isdisjoint(action.split())]
        idle = next((action for action in actions if sites.isdisjoint(action.split())), actions[0])
        state = self.state
        if state.card == "tiles" and ANY_TWO_TILES.holds(state.ruleset):
            taken = sites.union(state.pawns)
            spare = {(at[0], tile.doors): at for at, tile in state.tiles.items() if at not in taken}
            places = {"tiles", *sites}
            for floor in {site[0] for site in sites}:
                kinds = sorted(
                    [kind for kind in spare if kind[0] == floor], key=lambda k: len(k[1])
                )
                places.update(spare[kind] for kind in (*kinds[-1:], *kinds[: shapes - 1]))
            near = [action for action in near if places.issuperset(action.split())]
        return [idle, *near]
