"""The two streams beside a sealed link's log: small numbers as choices, and hashes as bytes."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from gloaming.core.link.coder import Decoder, Encoder, not_a_game, spell, unspell
from gloaming.core.link.json_codec import JsonDecoder, JsonEncoder

T = TypeVar("T")

_RUN = 32  # Bytes, which fill 43 characters with next to no waste.
_WIDTHS = [next(w for w in range(44) if 62**w >= 256**size) for size in range(_RUN + 1)]
_LENGTH = 3


class Writer(Encoder):
    def __init__(self) -> None:
        super().__init__()
        self.data = b""
        self.json = JsonEncoder(self).write
        self.repeats = False  # From then on, bytes that have come before go by their number.
        self._earlier: list[bytes] = []

    def give(self, data: bytes) -> None:
        if self.repeats:
            self.flag(data in self._earlier)
        if self.repeats and data in self._earlier:
            self.choice(data, self._earlier)
        else:
            self.data += data
            self._earlier.append(data)

    def flag(self, holds: object) -> None:
        self._add(1 if holds else 0, 1, 2)

    def optional(self, data: bytes) -> None:
        self.flag(data)
        if data:
            self.give(data)

    def each(self, things: Sequence[T]) -> Sequence[T]:
        """Writes how many there are, in one bit if none."""
        self.flag(things)
        if things:
            self.natural(len(things) - 1)
        return things

    def packed(self) -> str:
        runs = (self.data[at : at + _RUN] for at in range(0, len(self.data), _RUN))
        data = "".join(map(_spelled, runs))
        return "".join(spell(len(text), _LENGTH) + text for text in (self.text(), data))


class Reader(Decoder):
    def __init__(self, packed: str) -> None:
        choices, rest = _cut(packed)
        data, self.rest = _cut(rest)
        super().__init__(choices)
        self.json = JsonDecoder(self).read
        self.repeats = False
        self._earlier: list[bytes] = []
        runs = (data[at : at + _WIDTHS[_RUN]] for at in range(0, len(data), _WIDTHS[_RUN]))
        try:
            self._data = b"".join(map(_unspelled, runs))
        except (OverflowError, ValueError):
            raise not_a_game() from None

    def flag(self) -> bool:
        return self.choice((False, True))

    def at_most(self, most: int) -> int:
        if (number := self.natural()) > most:
            raise not_a_game()
        return number

    def take(self, size: int) -> bytes:
        if self.repeats and self.flag():
            taken = self.choice(self._earlier)
        else:
            taken, self._data = self._data[:size], self._data[size:]
            self._earlier.append(taken)
        if len(taken) != size:
            raise not_a_game()
        return taken

    def optional(self, size: int) -> bytes:
        return self.take(size) if self.flag() else b""

    def each(self, read: Callable[[], T], most: int) -> tuple[T, ...]:
        return tuple(read() for _one in range(self.at_most(most - 1) + 1)) if self.flag() else ()


@lru_cache(256)
def _spelled(run: bytes) -> str:
    return spell(int.from_bytes(run), _WIDTHS[len(run)])


@lru_cache(256)
def _unspelled(run: str) -> bytes:
    return unspell(run).to_bytes(_WIDTHS.index(len(run)))


def _cut(text: str) -> tuple[str, str]:
    end = _LENGTH + unspell(text[:_LENGTH])
    return text[_LENGTH:end], text[end:]
