"""What is in the boxes. The rule sheets do not say, so an owner may correct the numbers."""

from gloaming.core.errors import BadOptions
from gloaming.core.game import Json
from gloaming.core.i18n import _
from gloaming.core.validation import Field, TypedField
from gloaming.house.rules.geometry import GROUND, QUARTERS, UPPER, Tile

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
# The keys that an edition may have, at every depth.
_KEYS: Json = {
    "base": dict.fromkeys(("plain", "trapdoor"), dict.fromkeys(SHAPES)),
    "expansion": dict.fromkeys(("plain", "trapdoor", *QUARTERS), dict.fromkeys(SHAPES)),
    "disks": dict.fromkeys(DISKS),
}


class Edition:
    """The standard edition, with the numbers of `corrections` replaced."""

    def __init__(self, corrections: Field) -> None:
        counts, self.corrections = _correct(_KEYS, STANDARD, corrections)
        self.base = _tiles(counts["base"])
        self.expansion = _tiles(counts["expansion"])
        self.disks = tuple(disk for disk, count in counts["disks"].items() for _n in range(count))
        _check_total(corrections.get("base"), len(self.base), len(GROUND))
        _check_total(corrections.get("expansion"), len(self.expansion), len(UPPER))
        if len(self.disks) < sum(tile.mark is not None for tile in self.expansion):
            corrections.get("disks").fail(_("each marked tile needs a disk"))


def _check_total(box: Field, total: int, size: int) -> None:
    if total != size:
        box.fail(_("the tiles must add up to {size}, not {total}", size=size, total=total))


def _correct(keys: Json, standard: Json, corrections: Field) -> tuple[Json, Json]:
    """All the counts, and those that differ from the standard ones.

    They come in the order of `keys`, so that the order in a file cannot change a shuffle.
    """
    corrections.entries(keys)
    counts: Json = {}
    changed: Json = {}
    for key, inner_keys in keys.items():
        if inner_keys:
            given = corrections.get(key, {})
            counts[key], inner = _correct(inner_keys, standard.get(key, {}), given)
            if inner:
                changed[key] = inner
        else:
            counts[key] = corrections.get(key, standard.get(key, 0)).number(0, len(GROUND))
            if counts[key] != standard.get(key, 0):
                changed[key] = counts[key]
    return counts, changed


def _tiles(box: dict[str, dict[str, int]]) -> tuple[Tile, ...]:
    return tuple(
        Tile(SHAPES[shape], kind == "trapdoor", kind if kind in QUARTERS else None)
        for kind, shapes in box.items()
        for shape, count in shapes.items()
        for _n in range(count)
    )


STANDARD_EDITION = Edition(Field({}, BadOptions))


def read_edition(corrections: Field) -> Edition:
    if corrections.value is None:
        return STANDARD_EDITION
    return Edition(TypedField(corrections.value, corrections.error, corrections.path))
