"""A choice being made on the board: what can be picked next, and which action that spells.

A *key* is what gets picked: a square, a face to tilt onto, or the score of a monster to place.
"""

from collections import Counter

from gloaming.nachtwacht.rules.state import Nachtwacht
from gloaming.session.scene import Scene


class Choice:
    def __init__(self, scene: Scene[Nachtwacht]) -> None:
        self._state: Nachtwacht = scene.view
        self.task = scene.view.due if scene.actions else ""
        self.may_pass = "pass" in scene.actions
        # For each thing to pick up, where it can go. A choice of one step holds "" from the start.
        self.moves: dict[str, list[str]] = {}
        for action in scene.actions:
            words = action.split()
            if len(words) > 1:
                self.moves.setdefault(words[1] if words[2:] else "", []).append(words[-1])
        self.held: str | None = None
        self.marked: str | None = None  # Picked, and waiting to be confirmed.
        if len(self.moves) == 1 or (self.moves and self.task == "place"):
            self.held = list(self.moves)[-1]

    @property
    def pieces(self) -> list[str]:
        """The squares of the pieces that can be picked up."""
        return list(self.moves) if self.task in ("monster", "portal") else []

    @property
    def can_let_go(self) -> bool:
        return self.held is not None and len(self.pieces) > 1

    @property
    def keys(self) -> list[str]:
        """What is lit now."""
        return self.pieces if self.held is None else self.moves[self.held]

    def prizes(self) -> dict[str, int]:
        """The keys that lead to a capture, with its score, or to a hit, with 0."""
        state = self._state
        if self.task == "hero":
            return {key: state.monsters[key] for key in self.keys if key in state.monsters}
        if self.task == "monster" and self.held is None:
            return {key: 0 for key in self.keys if self.victims(key)}
        return {key: 0 for key in self.keys if self.task == "monster" and key in state.heroes}

    def victims(self, monster: str) -> list[int]:
        return [seat for seat, at in enumerate(self._state.heroes) if at in self.moves[monster]]

    @property
    def origin(self) -> str | None:
        """The square of the piece that will move."""
        if self.task == "hero":
            return self._state.hero_square(self._state.turn)
        return self.held if self.pieces else None

    def action(self, key: str) -> str | None:
        """What putting the held thing there would spell, legal or not."""
        if not self.task or self.held is None:
            return None
        return " ".join(word for word in (self.task, self.held, key) if word)

    def path(self, key: str) -> list[str]:
        state = self._state
        if self.task == "hero":
            return state.hero_path(key)
        if self.task == "monster" and self.held:
            return state.monster_path(self.held, key)
        return []

    def pick(self, key: str, confirm: bool = False) -> str | None:
        """Takes a step, and gives the action once there is one to play, or to refuse."""
        marked, self.marked = self.marked, None
        if key in self.moves:
            self.held = None if key == self.held and self.can_let_go else key
            return None
        if confirm and key in self.keys and key != marked:
            self.marked = key
            return None
        return self.action(key)

    def back(self) -> None:
        if self.marked is None and self.can_let_go:
            self.held = None
        self.marked = None

    def suggest(self, action: str) -> None:
        """Makes the choice, all but confirming it."""
        words = action.split()
        held = words[1] if words[2:] else ""
        if words[-1] in self.moves.get(held, ()):
            self.held, self.marked = held, words[-1]

    def interest(self) -> Counter[str]:
        """How much each face matters to this choice."""
        weights = Counter(key[0] for key in self.keys)
        for key in self.prizes():
            weights[key[0]] += 4
        for key in filter(None, (self.origin, self.marked)):
            weights[key[0]] += 2 * weights.total() + 1
        return weights
