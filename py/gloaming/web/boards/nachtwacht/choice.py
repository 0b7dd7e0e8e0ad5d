"""A choice on the cube. A key is a square, a face to tilt onto, or a monster's score."""

from collections import Counter

from gloaming.nachtwacht.rules.state import Nachtwacht
from gloaming.session.scene import Scene
from gloaming.web.canvas.selection import Selection


class Choice(Selection):
    def __init__(self, scene: Scene[Nachtwacht]) -> None:
        self._state = scene.view
        self.task = scene.view.due if scene.actions else ""
        self.may_pass = "pass" in scene.actions
        paths = {tuple(action.split()[1:]): action for action in scene.actions if action != "pass"}
        firsts = list(dict.fromkeys(path[0] for path in paths if path[1:]))
        # The squares of the pieces that can be picked up.
        self.pieces = firsts if self.task in ("monster", "portal") else []
        super().__init__(paths, tuple(firsts[-1:]) if len(self.pieces) <= 1 else ())

    @property
    def held(self) -> str | None:
        return self.path[0] if self.path else None

    @property
    def picks_a_piece(self) -> bool:
        return bool(self.pieces) and not self.path

    def prizes(self) -> dict[str, int]:
        """The keys that lead to a capture, with its score, or to a hit, with 0."""
        state, keys = self._state, self.options()
        if self.task == "hero":
            return {key: state.monsters[key] for key in keys if key in state.monsters}
        if self.task != "monster":
            return {}
        return {key: 0 for key in keys if key in state.heroes or self.victims(key)}

    def victims(self, monster: str) -> list[int]:
        ends = self.options((monster,))
        return [seat for seat, square in enumerate(self._state.heroes) if square in ends]

    @property
    def origin(self) -> str | None:
        """The square of the piece that will move."""
        if self.task == "hero":
            return self._state.hero_square(self._state.turn)
        return self.held if self.pieces else None

    def attempt(self, key: str) -> str | None:
        """What a tap on a key that is not offered was meant to do, for the rules to refuse."""
        if not self.task or self.picks_a_piece:
            return None
        return " ".join((self.task, *self.path, key))

    def way_to(self, key: str) -> list[str]:
        if self.task == "hero":
            return self._state.hero_path(key)
        return (
            self._state.monster_path(self.held, key) if self.task == "monster" and self.held else []
        )

    def interest(self) -> Counter[str]:
        """How much each face matters to this choice."""
        weights = Counter(key[0] for key in self.options())
        for key in self.prizes():
            weights[key[0]] += 4
        if self.task == "tilt":  # It is about who falls asleep.
            for square in self._state.hero_squares():
                weights[square[0]] += 4 * (not self._state.is_asleep(square))
        for key in filter(None, (self.origin, self.armed)):
            weights[key[0]] += 2 * weights.total() + 1
        return weights
