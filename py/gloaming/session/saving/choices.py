"""What a device remembers for its next game: house rules, the box, the table, the solver."""

import json

from gloaming.core.record import MAX_NAME
from gloaming.core.state import Json
from gloaming.core.validation import Field
from gloaming.session.saving.entry import parse
from gloaming.session.saving.saves import Saves
from gloaming.session.saving.store import CHOICE_KEYS


class Choices:
    """Each is stored with a count of its changes. Of two copies, the higher count wins."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def _entry(self, name: str) -> tuple[int, object]:
        match parse(self._saves.text(CHOICE_KEYS + name) or ""):
            case [int(changes), value]:
                return changes, value
        return -1, None

    def get(self, name: str) -> object:
        """None until it is chosen. It may come from a file, so its reader checks it."""
        return self._entry(name)[1]

    def set(self, name: str, value: object) -> None:
        changes, old = self._entry(name)
        if value != old:
            self.offer(name, value, max(changes, 0) + 1)

    def offer(self, name: str, value: object, changes: int) -> None:
        known, old = self._entry(name)
        if (changes, json.dumps(value)) > (known, json.dumps(old)):
            self._saves.note(CHOICE_KEYS + name, json.dumps([changes, value]))

    def export(self) -> list[Json]:
        names = [key.removeprefix(CHOICE_KEYS) for key in self._saves.all_keys(CHOICE_KEYS)]
        entries = {name: self._entry(name) for name in names}
        return [{"name": k, "changes": n, "value": v} for k, (n, v) in entries.items() if n >= 0]

    def merge(self, entry: Field) -> None:
        changes = entry["changes"].number(0, 2**63)
        self.offer(entry["name"].text(MAX_NAME), entry["value"].value, changes)
