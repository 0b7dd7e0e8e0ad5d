"""A box in the editor. Each change keeps it within the declared limits; `missing` says the rest."""

from copy import deepcopy
from typing import Any

from gloaming.core.errors import BadOptions
from gloaming.core.i18n import _, ngettext
from gloaming.core.options import ListOf, Number, Option
from gloaming.core.state import Json
from gloaming.house.rules.geometry import GROUND, QUARTERS, UPPER
from gloaming.nachtwacht.rules.edition import SQUARE_KEYS
from gloaming.nachtwacht.rules.geometry import TOWN, locate, square_at
from gloaming.session.family.boxes import declared, in_full

Path = tuple[str | int, ...]  # Keys and indices, down to one value.


class Draft:
    def __init__(self, game: str, edition: Json) -> None:
        self.game = game
        self.shown = list(declared(game).members)  # The parts that its editor has controls for.
        self.load(edition)

    def load(self, edition: object) -> None:
        self.values = deepcopy(in_full(self.game, edition))
        self.set_aside: list[Any] = []  # What a change has pushed out, and its reverse brings back.

    def reset(self) -> None:
        """Back to the standard box, as far as the editor shows it."""
        self.load({key: value for key, value in self.values.items() if key not in self.shown})

    def edition(self) -> Json:
        return deepcopy(self.values)

    def missing(self) -> list[str]:
        """Empty only if the engine accepts the box."""
        try:
            in_full(self.game, self.edition())
        except BadOptions as error:
            return self._advice() or [str(error)]
        return []

    def _advice(self) -> list[str]:
        return []

    def option(self, path: Path) -> Option:
        option: Option = declared(self.game)
        for key in path:
            option = option.item if isinstance(option, ListOf) else option.members[key]  # type: ignore[attr-defined]
        return option

    def number(self, path: Path) -> int:
        return int(self._holder(path)[path[-1]])

    def can_step(self, path: Path, by: int) -> bool:
        option = self.option(path)
        return isinstance(option, Number) and option.low <= self.number(path) + by <= option.high

    def step(self, path: Path, by: int) -> None:
        if self.can_step(path, by):
            self._holder(path)[path[-1]] += by

    def _holder(self, path: Path) -> dict[str | int, int]:
        holder = self.values
        for key in path[:-1]:
            holder = holder[key]  # type: ignore[index]
        return holder  # type: ignore[return-value]


class CubeDraft(Draft):
    def load(self, edition: object) -> None:
        super().load(edition)
        # The editor has no place for these. Unless a file gives its own, they follow the scores.
        if not (isinstance(edition, dict) and "short_scores" in edition) or (
            self.values["short_scores"] == self.option(("short_scores",)).default
        ):
            del self.values["short_scores"]

    def edition(self) -> Json:
        edition = super().edition()
        if len(edition.get("short_scores", ())) > len(edition["lairs"]):
            del edition["short_scores"]
        return edition

    def step(self, path: Path, by: int) -> None:
        before = self.values["size"]
        super().step(path, by)
        if (size := self.values["size"]) != before:
            self._move_squares(int((size - 5) / 2) - int((before - 5) / 2), size)

    def _move_squares(self, shift: int, size: int) -> None:
        """They stay round the middle of their face. What falls off the edge waits for room."""
        marks: list[Any] = [
            [key, *locate(square)] for key in SQUARE_KEYS for square in self.values[key]
        ]
        marks, self.set_aside = marks + self.set_aside, []
        self.values |= {key: [] for key in SQUARE_KEYS}
        for key, face, *at in marks:
            x, y = (line + shift for line in at)
            if 0 <= min(x, y) <= max(x, y) < size and self.has_room(key, 1):
                self.values[key].append(square_at(face, x, y))
            else:
                self.set_aside.append([key, face, x, y])

    def use_of(self, square: str) -> str | None:
        return next((key for key in SQUARE_KEYS if square in self.values[key]), None)

    def has_room(self, key: str, by: int) -> bool:
        """Whether that list can be so much longer."""
        option = self.option((key,))
        return isinstance(option, ListOf) and 1 <= len(self.values[key]) + by <= option.most

    def mark(self, square: str, key: str) -> str | None:
        """Puts a lair, start or portal there, or takes it away again. Gives the reason if not."""
        was = self.use_of(square)
        if was != key and key == "starts" and square[0] != TOWN:
            return _("Start squares lie in Schemermeer.")
        if was != key and not self.has_room(key, 1):
            return _("That is as many as a box can have.")
        if was:
            self.values[was].remove(square)
        if was != key:
            self.values[key].append(square)
        return None

    def lengthen(self, key: str, by: int) -> None:
        """One more monster or face of a die, like the last; or one fewer."""
        if self.has_room(key, by):
            items = self.values[key]
            self.values[key] = items + items[-1:] if by > 0 else items[:-1]

    def can_count(self, face: str, by: int) -> bool:
        return self.has_room("dark_blue", by) and (by > 0 or face in self.values["dark_blue"])

    def count(self, face: str, by: int) -> None:
        """One more or one fewer of that face on the dark blue die."""
        die = self.values["dark_blue"]
        if self.can_count(face, by):
            die.insert(die.index(face) if face in die else 0, face) if by > 0 else die.remove(face)

    def _advice(self) -> list[str]:
        box, advice = self.values, []
        if (starts := 3 - len(box["starts"])) > 0:
            advice.append(
                ngettext("Add {n} more start square.", "Add {n} more start squares.", starts)
            )
        if (lairs := len(box["scores"]) - len(box["lairs"])) > 0:
            advice.append(
                ngettext(
                    "Add {n} more lair, or take a monster away.",
                    "Add {n} more lairs, or take monsters away.",
                    lairs,
                )
            )
        if "tilt" not in box["dark_blue"] and any(lair[0] == "U" for lair in box["lairs"]):
            advice.append(_("The dark blue die needs a tilt, or nobody gets to the Underworld."))
        return advice


class HouseDraft(Draft):
    def total(self, key: str) -> tuple[int, int]:
        """How many tiles or disks there are, and how many are needed."""
        if key == "disks":
            marked = sum(sum(self.values["expansion"][mark].values()) for mark in QUARTERS)
            return sum(self.values[key].values()), marked
        tiles = sum(sum(shapes.values()) for shapes in self.values[key].values())
        return tiles, len(GROUND if key == "base" else UPPER)

    def _advice(self) -> list[str]:
        advice = []
        for key in ("base", "expansion"):
            (tiles, needed), box = self.total(key), _(self.option((key,)).label)
            if (n := needed - tiles) > 0:
                advice.append(ngettext("{box}: add {n} tile.", "{box}: add {n} tiles.", n, box=box))
            elif n:
                advice.append(
                    ngettext(
                        "{box}: take {n} tile away.", "{box}: take {n} tiles away.", -n, box=box
                    )
                )
        disks, marked = self.total("disks")
        if disks < marked:
            advice.append(
                ngettext(
                    "Add {n} disk: each marked tile needs one.",
                    "Add {n} disks: each marked tile needs one.",
                    marked - disks,
                )
            )
        return advice
