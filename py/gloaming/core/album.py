"""What a game adds to a player's album."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from gloaming.core.state import Event, S


class Sticker(NamedTuple):
    picture: str  # Also its key in records, so it never changes.
    name: str  # Untranslated.


class Album(NamedTuple, Generic[S]):
    stickers: Sequence[Sticker]
    earned: Callable[[Event, S], str | None]  # The sticker that an event brings its seat.
