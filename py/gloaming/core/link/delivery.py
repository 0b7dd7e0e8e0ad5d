"""What travels with a link, and is no part of the game."""

from typing import NamedTuple

from gloaming.core.record import MAX_NAME
from gloaming.core.state import Json
from gloaming.core.validation import Field

_ROOM_LENGTHS = range(16, 65)


class Delivery(NamedTuple):
    sender: int | None = None  # The seat from whose device the link comes.
    orders: list[Json] | None = None  # What each seat wants done for it while it is away.
    room: str | None = None  # The secret by which the devices of a live game find each other.
    secrets: list[str] | None = None  # Only in the link that moves a sealed game's seats.


def read_delivery(data: Field, players: int) -> Delivery:
    sender, orders, room, secrets = map(data.value.get, Delivery._fields)
    if orders is not None:
        orders = [read_orders(one) for one in data["orders"].items(players, players)]
    return Delivery(
        None if sender is None else data["sender"].number(0, players - 1),
        orders if orders and any(orders) else None,
        room if isinstance(room, str) and len(room) in _ROOM_LENGTHS else None,
        secrets and [secret.text(MAX_NAME) for secret in data["secrets"].items(1, players)],
    )


def read_orders(orders: Field) -> Json:
    """Each order is a word or a flag; one that a game does not know is never acted on."""
    orders.expect(isinstance(orders.value, dict), "{}")
    return {
        key: value if isinstance(value, bool) else orders[key].text(MAX_NAME)
        for key, value in orders.value.items()
    }
