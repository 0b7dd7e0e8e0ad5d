"""Packs small numbers, each with its own range, into letters and digits.

Numbers fill a block as the digits of one mixed-radix integer. Blocks have a fixed size because a
single integer for the whole link would take quadratic time.
"""

from collections.abc import Sequence
from typing import TypeVar

from gloaming.core.errors import BadLink
from gloaming.core.words import _

T = TypeVar("T")
Mark = tuple[int, int, int]  # A place to which a writer can go back.

ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
BLOCK = 10
_CAPACITY = len(ALPHABET) ** BLOCK
_WORTH = {letter: worth for worth, letter in enumerate(ALPHABET)}


def spell(number: int, width: int) -> str:
    """Base 62, lowest digit first; what does not fit in `width` is dropped."""
    letters = ""
    for _place in range(width):
        number, worth = divmod(number, 62)
        letters += ALPHABET[worth]
    return letters


def unspell(letters: str) -> int:
    number = 0
    for letter in letters[::-1]:
        number = number * 62 + _WORTH[letter]
    return number


def nonsense() -> BadLink:
    return BadLink("altered", _("This link has been altered: it does not describe a game."))


class Writer:
    def __init__(self) -> None:
        self._full_blocks = ""
        self._block = 0
        self._scale = 1

    def number(self, number: int, radix: int) -> None:
        if self._scale * radix > _CAPACITY:
            self._full_blocks = self.text()
            self._block, self._scale = 0, 1
        self._block += number * self._scale
        self._scale *= radix

    def choice(self, thing: T, things: Sequence[T]) -> None:
        self.number(things.index(thing), len(things))

    def natural(self, number: int) -> None:
        """A number of any size: four bits at a time, with a fifth that says "more"."""
        while number > 15:
            self.number(16 + number % 16, 32)
            number //= 16
        self.number(number, 32)

    def mark(self) -> Mark:
        return len(self._full_blocks), self._block, self._scale

    def rewind(self, mark: Mark) -> None:
        length, self._block, self._scale = mark
        self._full_blocks = self._full_blocks[:length]

    def text(self) -> str:
        return self._full_blocks + spell(self._block, BLOCK)


class Reader:
    __slots__ = ("_block", "_end", "_room", "_text")

    def __init__(self, text: str) -> None:
        self._text = text
        self._end = 0
        self.next_block()

    def next_block(self) -> None:
        if self._end >= len(self._text):
            raise nonsense()
        self._block = unspell(self._text[self._end : self._end + BLOCK])
        self._end += BLOCK
        self._room = _CAPACITY

    def choice(self, things: Sequence[T]) -> T:
        radix = len(things)
        if self._room < radix:
            self.next_block()
        self._room //= radix
        block = self._block
        self._block = block // radix
        return things[block % radix]

    def number(self, radix: int) -> int:
        return self.choice(range(radix))

    def natural(self) -> int:
        number = 0
        for shift in range(0, 64, 4):
            more, bits = divmod(self.number(32), 16)
            number |= bits << shift
            if not more:
                return number
        raise nonsense()
