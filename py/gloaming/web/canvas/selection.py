"""A choice in the making, on any board: an action is reached by picking keys, one after another."""

Path = tuple[str, ...]


class Selection:
    def __init__(self, actions: dict[Path, str], begun: Path = ()) -> None:
        """`begun` is picked from the start. It can be changed for another key, but not dropped."""
        self._actions, self._begun = actions, begun
        self._options: dict[Path, dict[str, None]] = {}
        for path in actions:
            for depth, key in enumerate(path):
                self._options.setdefault(path[:depth], {})[key] = None
        self.path = begun
        self.armed: str | None = None  # A last key that waits to be confirmed.
        self._suggested: str | None = None  # A hint's action, until anything is picked or dropped.

    def options(self, path: Path | None = None) -> list[str]:
        """The keys that lead on from `path`; by default, from what has been picked."""
        return list(self._options.get(self.path if path is None else path, ()))

    def action(self, key: str | None) -> str | None:
        """The action that `key` would complete."""
        return self._actions.get((*self.path, key or ""))

    def keys_towards(self, action: str | None) -> list[str]:
        """The keys that lead on to an action. If there are none, or with None: all that lead on."""
        depth = len(self.path)
        ways = (path for path, its_action in self._actions.items() if its_action == action)
        return [way[depth] for way in ways if way[:depth] == self.path] or self.options()

    def takes(self, key: str) -> bool:
        return key in self.options() or key in self.options(self.path[:-1])

    def pick(self, key: str, careful: bool = False) -> str | None:
        """Gives the action once it is whole. With `careful`, the last key is picked twice.

        Picking a key of the path again lets go of it; picking a rival to it changes one's mind.
        """
        armed, self.armed, self._suggested = self.armed, None, None
        if key not in self.options():
            if (key,) == self.path[-1:]:
                self.back()
                return None
            self.path = self.path[:-1]
        action = self.action(key)
        if not action:
            self.path += (key,)
        elif careful and key != armed:
            self.armed = key
            return None
        return action

    def suggest(self, action: str) -> None:
        """Drops what was picked, and makes this choice, all but confirming it."""
        self.path, self.armed, self._suggested = self._begun, None, action
        for path, its_action in self._actions.items():
            if its_action == action:
                self.path, self.armed = path[:-1], path[-1]
                return

    @property
    def is_suggested(self) -> bool:
        return self._suggested is not None

    @property
    def ticked(self) -> str | None:
        """The action that the choice stands at. A hint's may have no keys, as a pass has none."""
        return self.action(self.armed) or self._suggested

    @property
    def can_go_back(self) -> bool:
        return bool(self.armed) or len(self.path) > len(self._begun)

    def back(self) -> None:
        self._suggested = None
        if self.can_go_back:
            self.path, self.armed = self.path if self.armed else self.path[:-1], None
