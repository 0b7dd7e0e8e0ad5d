"""What a game adds to a player's album."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple

from gloaming.core.state import Event, S


class Sticker(NamedTuple):
    picture: str  # Also its key in records, so it never changes.
    name: str  # Untranslated.


class Album(NamedTuple, Generic[S]):
    stickers: Sequence[Sticker]
    earned: Callable[[Event, S], Iterable[tuple[int, str]]]  # By an event: seats and pictures.
