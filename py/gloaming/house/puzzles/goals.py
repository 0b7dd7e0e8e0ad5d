"""Where a few cards can be asked to bring a pawn."""

from collections.abc import Sequence
from functools import cache
from heapq import heappop, heappush

from gloaming.core.goal import SOLVER, Goal, Line, Refutation
from gloaming.core.i18n import _, ngettext
from gloaming.house.puzzles.routes import TILE_CARDS, Routes
from gloaming.house.rules import events
from gloaming.house.rules.geometry import BESIDE, EXIT, GROUND
from gloaming.house.rules.state import House
from gloaming.house.text.names import place_name

_words = cache(str.split)


class ReachExit(Goal[House]):
    picture = "exit"
    targets = frozenset([EXIT])
    beside_the_point = "stairs"  # The use of Move Exit that cannot help.

    def __init__(self, start: House, routes: Routes, needs_mark: bool) -> None:
        """`needs_mark`: a solution is only worthy if a marked tile turns under the pawn."""
        super().__init__(start)
        self._routes, self._needs_mark = routes, needs_mark

    def outcome(self, state: House) -> bool | None:
        if state.pawns[SOLVER] in self.targets:
            return True
        return None if state.phase == self.start.phase else False

    def choices(self, state: House) -> list[list[str]]:
        if state.card not in TILE_CARDS:
            return super().choices(state)
        if not (places := self._routes.places(state, state.cards[SOLVER])):
            return []
        if "tiles" in state.cards[SOLVER]:  # A tile that is turned now may be switched in later.
            places = places.union(*(BESIDE[place].values() for place in places & BESIDE.keys()))
        actions = sorted(state.legal_actions())
        useful = [[action] for action in actions if not places.isdisjoint(_words(action))]
        idle = [action for action in actions if places.isdisjoint(_words(action))]
        return [idle, *useful] if idle else useful

    def is_obvious(self, action: str) -> bool:
        """No other action leaves a shorter way."""
        length = self._way_after(action)
        return all(length <= self._way_after(alike[0]) for alike in self.choices(self.start))

    def _way_after(self, action: str) -> int:
        state = self.start.copy()
        if action.startswith("step"):  # Whatever lies on that tile.
            state.pawns[SOLVER] = action.split()[1]
        else:
            state.apply(action)
        return sum(self._way(state))

    def _way(self, state: House) -> tuple[int, int]:
        """The steps and the walls on the way to a target that has the fewest of them together."""
        queue, seen = [(0, 0, state.pawns[SOLVER])], set()
        while True:
            length, walls, place = heappop(queue)
            if place in self.targets:
                return length - walls, walls
            if place not in seen:
                seen.add(place)
                joined = state.joined(place)
                for near in state.neighbours(place).values():
                    wall = near not in joined
                    heappush(queue, (length + 1 + wall, walls + wall, near))

    def is_worthy(self, solution: Line) -> bool:
        """Every card does something, and no step is taken back."""
        state, visited = self.start.copy(), [self.start.pawns[SOLVER]]
        for action in solution:
            if action.startswith(("pass", self.beside_the_point)) and state.actor == SOLVER:
                return False
            state.apply(action)
            visited += [state.pawns[SOLVER]] if action.startswith("step") else []
        marked = any(isinstance(e, events.TileTurned) and e.marked for e in state.events)
        fresh = len(set(visited)) == len(visited)
        return fresh and not state.cards[SOLVER] and (marked or not self._needs_mark)

    def sentence(self, names: Sequence[str]) -> str:
        return _("Reach the Exit with these cards, in this order.")

    def hint(self, solution: Line) -> str:
        change = next(action for action in solution if action.startswith(("turn", "tiles")))
        return _("This tile has to change: {place}.", place=place_name(change.split()[1]))

    def refute(self, state: House, names: Sequence[str]) -> Refutation[House]:
        steps, walls = self._way(state)
        short = ngettext(
            "Your cards are used up, {n} step too soon.",
            "Your cards are used up, {n} steps too soon.",
            steps,
        )
        blocked = [_("A wall is still in the way.")] if walls else []
        return Refutation(" ".join([short, *blocked]), self.picture)


class GoDownstairs(ReachExit):
    picture = "stairs"
    targets = frozenset(GROUND)
    beside_the_point = "exit"

    def sentence(self, names: Sequence[str]) -> str:
        return _("Get past the Stairs, onto the ground floor, with these cards in this order.")
