"""The cube as a diagram: its net, with each face's letters and numbers."""

from gloaming.core.diagram import Cell, Diagram
from gloaming.nachtwacht.rules.geometry import square_at
from gloaming.nachtwacht.rules.state import Nachtwacht

_NET = {"N": (1, 0), "W": (0, 1), "T": (1, 1), "E": (2, 1), "S": (1, 2), "U": (1, 3)}
_AWAKE, _ASLEEP, _START = "#4a3b73", "#2a2045", "#3f6f94"
_MONSTER, _PORTAL = "#ff8fa3", "#8fd8ff"


def diagram(view: Nachtwacht) -> Diagram:
    cells, lines = [], range(view.cube.size)
    for face, (across, down) in _NET.items():
        left, top = across * (len(lines) + 1), down * (len(lines) + 1)
        cells.append(Cell(left, top, text=f"[{face}]"))
        for line in lines:
            letter, number = tuple(square_at(face, line, line)[1:])
            cells.append(Cell(left + 1 + line, top, text=letter))
            cells.append(Cell(left, top + 1 + line, text=number + ":"))
            cells += [
                _square(view, square_at(face, column, line), left + 1 + column, top + 1 + line)
                for column in lines
            ]
    seats = [
        f"score {score}, on {square or 'no square'}"
        for score, square in zip(view.scores, view.heroes, strict=True)
    ]
    notes = []
    if view.unplaced:
        notes.append("Monsters to place: " + " ".join(map(str, view.unplaced)))
    elif view.dice[0] and not view.winners:
        notes.append("Dice: hero {}, monster {}, {}".format(*view.dice))
    key = f"A number is a monster, O a portal, s a start square. Face {view.down} is down."
    return Diagram(cells, key, seats, notes)


def _square(view: Nachtwacht, square: str, column: int, row: int) -> Cell:
    is_start = square in view.edition.starts
    ground = _ASLEEP if view.is_asleep(square) else _START if is_start else _AWAKE
    if square in view.monsters:
        return Cell(column, row, ground, str(view.monsters[square]), _MONSTER)
    if square in view.portals:
        return Cell(column, row, ground, "O", _PORTAL)
    seats = [seat for seat, at in enumerate(view.heroes) if at == square]
    return Cell(column, row, ground, "s" if is_start else ".", seats=seats)
