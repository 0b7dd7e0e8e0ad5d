"""Boxes with which a test holds whatever the dice say."""

import json

from gloaming.session.family.boxes import OwnBox, Shelf
from gloaming.session.saving.saves import Saves
from tests.session.saving.devices import FakeStore


def _in_use(game, edition):
    """An init script for the host."""
    saves = Saves(FakeStore(), {})
    Shelf(saves, game).put(OwnBox(game, "Ours", edition))
    kept = json.dumps({key: saves.text(key) for key in saves.all_keys("gloaming.")})
    return f"for (const [key, text] of Object.entries({kept})) localStorage[key] ??= text"


# The monster is 14 steps away, and every walk is one step. So for six turns nobody is sent home,
# which would be a choice in the other's turn: each turn is a roll and two choices of one seat.
CALM_CUBE = _in_use(
    "nachtwacht",
    {"size": 9, "starts": ["Td5", "Tf5", "Te6"], "portals": [], "lairs": ["Ne1"]}
    | {"light_blue": [1, 1], "dark_red": [1, 1], "dark_blue": ["blank"]},
)
# Three monsters near the town: a game takes a handful of turns.
SMALL_CUBE = _in_use(
    "nachtwacht",
    {"size": 3, "starts": ["Ta1", "Tb2", "Tc3"], "portals": [], "lairs": ["Nb3", "Ea2", "Sb1"]}
    | {"scores": [1, 1, 1], "dark_blue": ["blank"]},
)
_NO_TILES = dict.fromkeys(("crossing", "junction", "corridor", "corner", "dead_end"), 0)
# An edition with no walls or trapdoors, which keeps a game short.
OPEN_HOUSE = {
    "base": {"plain": _NO_TILES | {"crossing": 36}, "trapdoor": _NO_TILES},
    "expansion": {"plain": _NO_TILES | {"crossing": 13}, "trapdoor": _NO_TILES}
    | dict.fromkeys(("right", "left", "half"), _NO_TILES | {"crossing": 4}),
}
