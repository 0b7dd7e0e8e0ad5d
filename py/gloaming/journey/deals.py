"""Short ways to write a night's box, house rules and start."""

from collections.abc import Sequence

from gloaming.core.state import Json
from gloaming.house.rules.edition import SHAPES
from gloaming.house.rules.geometry import QUARTERS
from gloaming.journey.night import Deal

SMALL_DIE = [1, 2, 3]
BLANK, TILT = ["blank"], ["tilt"]
PLANNED = {"random_phase": False}


def cube(
    size: int,
    monsters: Sequence[int],
    lairs: str,
    portals: str = "",
    lead: Sequence[int] | None = None,
    rules: Json | None = None,
    **dice: object,
) -> Deal:
    """The monsters go on some of the lairs, by lot. `lead` is each seat's points at the start."""
    box = {"size": size, "scores": list(monsters), "lairs": lairs.split()}
    box |= {"portals": portals.split(), **dice}
    changes = {"scores": list(lead)} if lead else {}
    return Deal("nachtwacht", {"edition": box, "rules": rules or {}}, changes)


def tiles(*counts: int) -> Json:
    """Crossings, junctions, straights, corners and dead ends."""
    return dict(zip(SHAPES, counts, strict=True))


# An expansion in which 21 of the 25 tiles are marked, and so hold a disk.
HAUNTED = {"plain": tiles(1, 0, 0, 0, 0)} | dict.fromkeys(QUARTERS, tiles(2, 3, 1, 1, 0))


def house(pawns: str, rules: Json | None = None, **base: Json) -> Deal:
    options = {"edition": {"base": base}, "rules": rules or {}}
    return Deal("haunting-house", options, {"pawns": pawns.split()})


def second_story(
    pawns: str, rules: Json | None = None, box: Json | None = None, **changes: object
) -> Deal:
    options = {"edition": box or {}, "rules": rules or {}}
    return Deal("second-story", options, {"pawns": pawns.split(), **changes})
