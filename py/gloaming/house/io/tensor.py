"""A view of the house as numbers."""

from gloaming.core.evaluation.tensor import Tensor, one_hot, seats_from
from gloaming.core.state import HIDDEN
from gloaming.house.rules.edition import DISKS
from gloaming.house.rules.geometry import ENTRANCE, EXIT, QUARTERS, SIDES, STAIRS, Tile
from gloaming.house.rules.second_story import MOMENTS, SecondStory
from gloaming.house.rules.state import CARDS, SLOTS, House

_PHASES = ("random", "plan", "chosen", "over")
_NO_TILE = Tile("")


def tensor(view: House, seat: int) -> Tensor:
    seats, most_disks = seats_from(seat, view), len(view.edition.disks) or 1
    pawns = [view.pawns[other] for other in seats]
    leads_to = {inner: hall for inner, _side, hall in view.outside()}

    def place_row(place: str) -> list[float]:
        tile = view.tiles.get(place, _NO_TILE)
        return [
            *[side in tile.doors for side in SIDES],
            tile.trapdoor,
            *one_hot(tile.mark, QUARTERS),
            *one_hot(tile.disk, (HIDDEN, "ghost")),
            *one_hot(leads_to.get(place), (ENTRANCE, STAIRS, EXIT)),
            place == view.behind,
            *one_hot(place, pawns),
        ]

    def seat_row(other: int) -> list[float]:
        face_down = [*view.cards[other], *[None] * SLOTS][:SLOTS]
        return [
            *one_hot(other, (view.first, view.actor, view.to_move)),
            other in view.ruleset.helped,
            *one_hot(view.slot[other] if view.slot else None, CARDS),
            *[card in view.shown[other] for card in CARDS],
            *[bit for card in face_down for bit in one_hot(card, (*CARDS, HIDDEN))],
            *[view.hands[other].count(disk) / most_disks for disk in (*DISKS[1:], HIDDEN)],
        ]

    gone = [*view.spent, *["ghost"] * sum(view.ghosts)] if isinstance(view, SecondStory) else []
    return {
        "places": [place_row(place) for place in (*view.grid, ENTRANCE, STAIRS, EXIT)],
        "seats": [seat_row(other) for other in seats],
        "table": [
            one_hot(view.phase, _PHASES)
            + one_hot(view.moment, MOMENTS)
            + one_hot(view.steps, (1, 2))
            + [gone.count(disk) / most_disks for disk in DISKS]
            + one_hot(seat, range(view.players))  # Some actions name a seat by its number.
        ],
    }
