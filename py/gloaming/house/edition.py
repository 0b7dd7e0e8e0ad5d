"""What is in the boxes. The rule sheets do not say, so an owner may correct the numbers."""

from gloaming.core.errors import BadOptions
from gloaming.core.field import Field
from gloaming.core.game import Json
from gloaming.core.words import _
from gloaming.house.tiles import GROUND, QUARTERS, UPPER, Tile

SHAPES = {"crossing": "NESW", "junction": "NES", "corridor": "NS", "corner": "NE", "dead_end": "N"}
DISKS = ("ghost", "trade", "cancel", "switch", "hold")

_MARKED = {"junction": 1, "corridor": 1, "corner": 2}
STANDARD: Json = {
    "base": {
        "plain": {"crossing": 3, "junction": 10, "corridor": 7, "corner": 8, "dead_end": 3},
        "trapdoor": {"crossing": 1, "junction": 2, "corridor": 1, "corner": 1},
    },
    "expansion": {
        "plain": {"crossing": 1, "junction": 4, "corridor": 2, "corner": 2, "dead_end": 1},
        "trapdoor": {"crossing": 1, "junction": 1, "corner": 1},
        "right": _MARKED,
        "left": _MARKED,
        "half": _MARKED,
    },
    "disks": {"ghost": 4, "trade": 2, "cancel": 2, "switch": 2, "hold": 2},
}


class Edition:
    """The standard edition, with the keys of `corrections` replaced."""

    def __init__(self, corrections: Field) -> None:
        corrections.entries(STANDARD)
        data = {key: corrections.get(key, standard) for key, standard in STANDARD.items()}
        counts: Json = {
            "base": _read_box(data["base"], ("plain", "trapdoor"), len(GROUND)),
            "expansion": _read_box(data["expansion"], ("plain", "trapdoor", *QUARTERS), len(UPPER)),
            "disks": _read_counts(data["disks"], DISKS),
        }
        self.base = _tiles(counts["base"])
        self.expansion = _tiles(counts["expansion"])
        self.disks = tuple(disk for disk, count in counts["disks"].items() for _n in range(count))
        if len(self.disks) < sum(tile.mark is not None for tile in self.expansion):
            data["disks"].fail(_("each marked tile needs a disk"))
        self.corrections = {key: value for key, value in counts.items() if value != STANDARD[key]}


def _read_counts(field: Field, kinds: tuple[str, ...]) -> dict[str, int]:
    """In the order of `kinds`, so that the order in a file cannot change a shuffle."""
    given = field.entries(kinds)
    return {kind: n for kind in kinds if kind in given and (n := given[kind].number(0, 36))}


def _read_box(field: Field, kinds: tuple[str, ...], size: int) -> dict[str, dict[str, int]]:
    given = field.entries(kinds)
    box = {kind: _read_counts(given[kind], tuple(SHAPES)) for kind in kinds if kind in given}
    if (total := sum(sum(shapes.values()) for shapes in box.values())) != size:
        field.fail(_("the tiles must add up to {size}, not {total}", size=size, total=total))
    return {kind: shapes for kind, shapes in box.items() if shapes}


def _tiles(box: dict[str, dict[str, int]]) -> tuple[Tile, ...]:
    return tuple(
        Tile(SHAPES[shape], kind == "trapdoor", kind if kind in QUARTERS else None)
        for kind, shapes in box.items()
        for shape, count in shapes.items()
        for _n in range(count)
    )


STANDARD_EDITION = Edition(Field({}, BadOptions))


def read_edition(corrections: Field) -> Edition:
    return STANDARD_EDITION if corrections.value in (None, {}) else Edition(corrections)
