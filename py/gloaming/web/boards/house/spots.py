"""Places as spots on the board: the Exit and the Stairs each have several berths."""

from gloaming.core.state import Event
from gloaming.house.rules import events
from gloaming.house.rules.geometry import EXIT, STAIRS
from gloaming.house.rules.state import House


def spot_of(house: House, place: str) -> str:
    return {EXIT: f"exit {house.exit}", STAIRS: f"stairs {house.stairs}"}.get(place, place)


def place_of(house: House, spot: str) -> str | None:
    """None for an empty berth."""
    place = spot.split()[0]
    return place if spot_of(house, place) == spot else None


def pawn_spots(house: House) -> list[str]:
    return [spot_of(house, place) for place in house.pawns]


def is_bare(house: House, spot: str) -> bool:
    """Whether it is a tile with nothing on it."""
    tile = house.tiles.get(spot)
    return bool(tile and not tile.mark and not tile.trapdoor and spot not in house.pawns)


def blind_doors(house: House, place: str) -> str:
    """The doors of a tile that lead into a wall."""
    around, joined = house.neighbours(place), house.joined(place)
    return "".join(side for side in house.tiles[place].doors if around.get(side) not in joined)


def changed_spots(event: Event) -> list[str]:
    """What an event changes in the house itself."""
    match event:
        case events.TilesSwitched(places=places) | events.DisksSwitched(places=places):
            return list(places)
        case events.ExitMoved(place=corner):
            return [f"exit {corner}"]
        case events.StairsMoved(row=row):
            return [f"stairs {row}"]
        case events.TileTurned(place=place):
            return [place]
    return []
