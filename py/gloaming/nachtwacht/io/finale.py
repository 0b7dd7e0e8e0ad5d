"""The ending on the cube: each hero's haul of monsters, counted up."""

from collections.abc import Sequence

from gloaming.core.finale import HEIGHT, Figure, Finale, Shape, Tally
from gloaming.nachtwacht.rules.events import Captured
from gloaming.nachtwacht.rules.state import Nachtwacht
from gloaming.nachtwacht.text.monsters import monster_art
from gloaming.nachtwacht.text.narration import avatar

_FIRST_MONSTER, _ROOM_FOR_MONSTERS = 42, 130


def finale(states: Sequence[Nachtwacht]) -> Finale:
    end = states[-1]
    captures = [(e, state) for state in states for e in state.events if isinstance(e, Captured)]
    pitch = (HEIGHT - 8) / end.players
    size = min(pitch - 5, 32)
    shapes, figures, tallies = [], [], []
    for row, seat in enumerate(sorted(range(end.players), key=lambda seat: -end.scores[seat])):
        floor = (row + 1) * pitch
        wood = "#ffc857" if seat in end.winners else "#6b5ca5"
        shapes.append(Shape(wood, f"M7 {floor}h186a1.5 1.5 0 0 1 0 3h-186a1.5 1.5 0 0 1 0-3"))
        figures.append(Figure(avatar(end, seat), (22, floor - 0.44 * size), size))
        haul = [
            ((number + 1) / (len(captures) + 1), event.score)
            for number, (event, _state) in enumerate(captures)
            if event.seat == seat
        ]
        step = min(0.7 * size, _ROOM_FOR_MONSTERS / (len(haul) or 1))
        for place, (due, score) in enumerate(haul):
            centre = _FIRST_MONSTER + (place + 0.5) * step, floor - 0.33 * size
            figures.append(Figure(monster_art(end, score), centre, 0.75 * size, due))
        head_start = end.scores[seat] - sum(score for _due, score in haul)
        tallies.append(Tally((183, floor - 10), [(0, head_start), *haul]))
    best = max(
        reversed(captures), key=lambda one: (one[0].seat in end.winners, one[0].score), default=None
    )
    return Finale(shapes, figures, best, tallies=tallies)
