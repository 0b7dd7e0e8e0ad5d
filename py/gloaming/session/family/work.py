"""Work on a box. It waits in the tab, through a reload too, until it is used or discarded."""

import json
from binascii import crc32

from gloaming.session.family.boxes import OwnBox, Shelf
from gloaming.session.family.drafts import Draft
from gloaming.session.saving.saves import Saves
from gloaming.session.saving.store import DRAFT_KEYS

_KEYS = DRAFT_KEYS + "box."


class Work:
    def __init__(self, saves: Saves, origin: OwnBox, draft: Draft) -> None:
        """`draft` holds the origin's values, and takes on any earlier work on that box."""
        self.origin, self.draft, self.name = origin, draft, origin.name
        self.key = f"{_KEYS}{crc32(json.dumps(origin).encode()):x}"
        self._tab, self._shelf = saves.tab, Shelf(saves, origin.game)
        self._untouched = draft.edition()
        if self.key in self._tab:
            self.name, draft.values, draft.set_aside = json.loads(self._tab[self.key])[2:]

    def box(self) -> OwnBox:
        return OwnBox(self.origin.game, self.name or self.origin.name, self.draft.edition())

    @property
    def is_saved(self) -> bool:
        """Whether it began from a box on the shelf, and not from a link or a file."""
        return self._shelf.get(self.origin.name) == self.origin

    @property
    def is_changed(self) -> bool:
        return self.box()[1:] != (self.origin.name, self._untouched)

    @property
    def would_replace(self) -> bool:
        return self.is_saved and self.is_changed and self.box().name == self.origin.name

    def keep(self) -> None:
        state = self.origin, self.is_changed, self.name, self.draft.values, self.draft.set_aside
        self._tab[self.key] = json.dumps(state)

    def discard(self) -> None:
        self._tab.pop(self.key, None)

    def use(self, replace: bool) -> None:
        """Puts it on the shelf. It takes the place of its origin only if asked to."""
        box = self.box() if self.is_changed else self.origin
        self._shelf.put(box if replace else box._replace(name=self._shelf.free_name(box)))
        self.discard()


def origin_of(saves: Saves, key: str) -> OwnBox | None:
    return OwnBox(*json.loads(saves.tab[key])[0]) if key in saves.tab else None


def unfinished(saves: Saves, game: str) -> list[tuple[str, str]]:
    """The key and the name of each of that game's boxes that has unsaved changes."""
    states = {key: json.loads(text) for key, text in saves.tab.items() if key.startswith(_KEYS)}
    return [
        (key, name or origin[1])
        for key, (origin, is_changed, name, *_draft) in states.items()
        if is_changed and origin[0] == game
    ]
