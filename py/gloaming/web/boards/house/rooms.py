"""The character of each part of the house: its floor, and what hangs in its walls.

These belong to a place, not to a tile, and mean nothing in the game.
"""

from gloaming.house.rules.geometry import locate

ROOMS = {"G": ("ground", "kitchen", "library", "ballroom"), "U": ("upper", "nursery", "attic")}
# In the order of furniture.svg, which has four to a row.
FURNITURE = (
    "portrait", "window", "clock", "cobweb",
    "books", "owl", "pumpkin", "cauldron",
    "mouse", "candles", "armour", "cat",
    "teddy", "bat", "spider", "ghost",
)  # fmt: skip
_THINGS = {
    "ground": ("clock", "armour", "portrait", "cat", "window"),
    "kitchen": ("cauldron", "pumpkin", "mouse", "window"),
    "library": ("books", "owl", "candles", "books", "spider"),
    "ballroom": ("portrait", "candles", "window", "ghost"),
    "upper": ("portrait", "window", "cat", "candles", "clock"),
    "nursery": ("teddy", "window", "mouse", "ghost"),
    "attic": ("bat", "spider", "owl", "books"),
}
# The middle of each wall and corner of a tile, in hundredths. The numbers and a mark have the rest.
_WALLS = {"N": (50, 14), "E": (86, 50), "W": (14, 50), "S": (50, 86)}
_CORNER = (86, 14)


def room_of(place: str) -> str:
    floor, column, row = locate(place)
    if floor == "G":
        return ROOMS["G"][column // 3 + 2 * (row // 3)]
    return ROOMS["U"][2 if column < 2 else row > 2]


def furniture_of(place: str, sides: str, is_marked: bool) -> list[tuple[str, int, int]]:
    """Each thing with its middle. `sides` are the tile's doors as they lie in the picture."""
    _floor, column, row = locate(place)
    things = _THINGS[room_of(place)]
    thing = things[(column + 3 * row) % len(things)]
    spots = [spot for side, spot in _WALLS.items() if side not in sides]
    spots += [_CORNER] * (not is_marked)
    found = [(thing, *spot) for spot in spots[:1]]
    return found + [("cobweb", 86, 86)] * ((2 * column + 3 * row) % 5 == 0)
