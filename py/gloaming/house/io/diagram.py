"""The house as a diagram: the upper floor, if there is one, to the left of the ground floor."""

from gloaming.core.diagram import Cell, Diagram
from gloaming.core.state import HIDDEN
from gloaming.house.rules.geometry import ENTRANCE, EXIT, OFFSETS, OPPOSITE, STAIRS, locate
from gloaming.house.rules.state import House

_TILE, _HALL = "#4a3b73", "#8fd8ff"
_HALLS = {ENTRANCE: "IN", STAIRS: "ST", EXIT: "OUT"}
_MARKS = {None: " ", "right": "R", "left": "L", "half": "H"}
_DISKS = {None: " ", HIDDEN: "?", "ghost": "G"}
_KEY = "IN is the Entrance, OUT the Exit, T a trapdoor."
_SECOND_STORY_KEY = (
    "ST is the Stairs, OUT the Exit, T a trapdoor, ? a disk, G a Ghost."
    " A marked tile turns right (R), left (L) or half round (H)."
)


def diagram(view: House) -> Diagram:
    def spot(place: str) -> tuple[int, int]:
        floor, column, row = locate(place)
        return column + (1 if floor == "U" else 7 if view.stairs else 2), row + 1

    def seats(place: str) -> list[int]:
        return [seat for seat, at in enumerate(view.pawns) if at == place]

    cells = [Cell(0, row, text=str(row)) for row in range(1, 7)]
    for place, tile in view.tiles.items():
        signs = ("T" if tile.trapdoor else " ") + _MARKS[tile.mark] + _DISKS[tile.disk]
        cells.append(Cell(*spot(place), _TILE, seats=seats(place), doors=tile.doors, corners=signs))
        if place[2] == "1":
            cells.append(Cell(spot(place)[0], 0, text=place[:2]))
    halls: dict[str, Cell] = {}
    for inner, side, hall in view.outside():
        column, row = spot(inner)
        doors = "EW" if hall == STAIRS else OPPOSITE[side]
        column += OFFSETS[side][0]
        halls[hall] = Cell(column, row, _HALL, _HALLS[hall], seats=seats(hall), doors=doors)
    return Diagram(
        [*cells, *halls.values()],
        _SECOND_STORY_KEY if view.stairs else _KEY,
        [_seat(view, seat) for seat in range(view.players)],
        [] if view.winners else [f"Phase: {view.phase}. Start player: @{view.first}."],
    )


def _seat(view: House, seat: int) -> str:
    piles = {
        "card": view.slot[seat : seat + 1],
        "next": view.cards[seat],
        "disks": view.hands[seat],
    }
    facts = [f"{name} {' '.join(pile)}" for name, pile in piles.items() if pile]
    return ", ".join([f"on {view.pawns[seat]}", *facts]).replace(HIDDEN, "?")
