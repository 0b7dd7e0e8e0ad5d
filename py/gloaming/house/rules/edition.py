"""What is in the boxes. The rule sheets do not say, so an owner may correct the numbers."""

from functools import cache

from gloaming.core.errors import BadOptions
from gloaming.core.i18n import N_, _
from gloaming.core.options import Box, Group, Number
from gloaming.core.state import Json
from gloaming.core.validation import Field
from gloaming.house.rules.geometry import GROUND, QUARTERS, UPPER, Tile

# By key: its doors, and its label.
SHAPES = {
    "crossing": ("NESW", N_("Crossing")),
    "junction": ("NES", N_("Junction")),
    "corridor": ("NS", N_("Straight")),
    "corner": ("NE", N_("Corner")),
    "dead_end": ("N", N_("Dead end")),
}
DISKS = ("ghost", "trade", "cancel", "switch", "hold")


def _count(key: str, label: str, default: int) -> Number:
    return Number(key, label, default, 0, len(GROUND))


def _shapes(key: str, label: str, *counts: int) -> Group:
    shapes = zip(SHAPES.items(), counts, strict=True)
    return Group(key, label, *[_count(shape, name, n) for (shape, (_doors, name)), n in shapes])


def _check(box: Json, file: Field) -> None:
    for key, floor in (("base", GROUND), ("expansion", UPPER)):
        if (total := len(_tiles(box[key]))) != len(floor):
            problem = _(
                "the tiles must add up to {size}, not {total}", size=len(floor), total=total
            )
            file.get(key).fail(problem)
    disks = sum(box["disks"].values())
    marked = sum(bool(tile.mark) for tile in _tiles(box["expansion"]))
    if disks < marked:
        problem = _(
            "{marked} marked tiles each need a disk, but there are {disks}",
            marked=marked,
            disks=disks,
        )
        file.get("disks" if "disks" in file.value else "expansion").fail(problem)


BOX = Box(
    N_("Does your box differ?"),
    Group(
        "base",
        N_("The Haunting House"),
        _shapes("plain", N_("Plain"), 3, 10, 7, 8, 3),
        _shapes("trapdoor", N_("With trapdoor"), 1, 2, 1, 1, 0),
    ),
    Group(
        "expansion",
        N_("The Second Story"),
        _shapes("plain", N_("Plain"), 1, 4, 2, 2, 1),
        _shapes("trapdoor", N_("With trapdoor"), 1, 1, 0, 1, 0),
        _shapes("right", N_("Marked: a quarter to the right"), 0, 1, 1, 2, 0),
        _shapes("half", N_("Marked: halfway round"), 0, 1, 1, 2, 0),
        _shapes("left", N_("Marked: a quarter to the left"), 0, 1, 1, 2, 0),
    ),
    Group(
        "disks",
        N_("Disks"),
        _count("ghost", N_("Ghost"), 4),
        _count("trade", N_("Trade Card"), 2),
        _count("cancel", N_("Cancel Card"), 2),
        _count("switch", N_("Switch Disks"), 2),
        _count("hold", N_("No Rotation"), 2),
    ),
    check=_check,
)


class Edition:
    """One pair of boxes, checked, in the form that the rules use."""

    def __init__(self, corrections: Field) -> None:
        box = BOX.read(corrections, {})
        self.corrections = BOX.change(box)
        self.counts = box
        self.base = _tiles(box["base"])
        self.expansion = _tiles(box["expansion"])
        self.disks = tuple(disk for disk, count in box["disks"].items() for _n in range(count))


def _tiles(box: dict[str, dict[str, int]]) -> tuple[Tile, ...]:
    tiles: tuple[Tile, ...] = ()
    for kind, shapes in box.items():
        for shape, count in shapes.items():
            mark = kind if kind in QUARTERS else None
            tiles += (Tile(SHAPES[shape][0], kind == "trapdoor", mark),) * count
    return tiles


@cache
def standard_edition() -> Edition:
    return Edition(Field(None, BadOptions))


def read_edition(corrections: Field) -> Edition:
    return standard_edition() if corrections.value is None else Edition(corrections)
