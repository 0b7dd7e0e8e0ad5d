"""Packs choices into letters and digits: the likelier a choice, the less room it takes.

Choices fill a block as the digits of one mixed-radix integer; where their odds are uneven, that is
the coding known as rANS (Duda, 2013). Blocks have a fixed size because a single integer for the
whole link would take quadratic time.
"""

from collections.abc import Sequence
from typing import Generic, TypeVar

from gloaming.core.errors import BadLink
from gloaming.core.i18n import _

T = TypeVar("T")
# A block's latest choice (its first ticket, its tickets, all tickets), and the choices before it.
_Choices = tuple[int, int, int, "_Choices"] | None
Mark = tuple[int, int, _Choices]  # A place to which a writer can go back.

ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
BLOCK = 20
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


def not_a_game() -> BadLink:
    return BadLink("altered", _("This link has been altered: it does not describe a game."))


class Weights(Generic[T]):
    """Things to choose from, each with so many tickets."""

    def __init__(self, tickets: dict[T, int]) -> None:
        self.holders: list[tuple[T, int, int]] = []  # By ticket: the thing, its first, its count.
        self.spans: dict[T, tuple[int, int]] = {}
        for thing, count in tickets.items():
            self.spans[thing] = len(self.holders), count
            self.holders += [(thing, len(self.holders), count)] * count


class Encoder:
    def __init__(self) -> None:
        self._full_blocks = ""
        self._room = _CAPACITY
        self._choices: _Choices = None

    def _add(self, first: int, count: int, total: int) -> None:
        if self._room < total:
            self._full_blocks += self._block()
            self._room, self._choices = _CAPACITY, None
        self._room = self._room // total * count
        self._choices = first, count, total, self._choices

    def _block(self) -> str:
        block, choices = 0, self._choices
        while choices:
            first, count, total, choices = choices
            block = block // count * total + first + block % count
        return spell(block, BLOCK)

    def number(self, number: int, radix: int) -> None:
        self._add(number, 1, radix)

    def likely(self, thing: T, weights: Weights[T]) -> None:
        self._add(*weights.spans[thing], len(weights.holders))

    def choice(self, thing: T, things: Sequence[T]) -> None:
        self.number(things.index(thing), len(things))

    def natural(self, number: int) -> None:
        """A number of any size: four bits at a time, with a fifth that says "more"."""
        while number > 15:
            self.number(16 + number % 16, 32)
            number //= 16
        self.number(number, 32)

    def mark(self) -> Mark:
        return len(self._full_blocks), self._room, self._choices

    def rewind(self, mark: Mark) -> None:
        length, self._room, self._choices = mark
        self._full_blocks = self._full_blocks[:length]

    def text(self) -> str:
        """The last block needs none of its high zeros, but keeps one character."""
        return self._full_blocks + (self._block().rstrip("0") or "0")

    def follow(self, text: str) -> "Decoder | None":
        """A reader that stands after these choices, if the text begins with them."""
        rest, choices, in_block = text.removeprefix(self._full_blocks), self._choices, []
        if not rest or not text.startswith(self._full_blocks):
            return None
        while choices:
            in_block.append(choices[:3])
            choices = choices[3]
        coder = Decoder(rest)
        return coder if all(coder.skip(*choice) for choice in reversed(in_block)) else None


class Decoder:
    __slots__ = ("_block", "_end", "_room", "_text")

    def __init__(self, text: str) -> None:
        self._text = text
        self._end = 0
        self._next_block()

    def _next_block(self) -> None:
        if self._end >= len(self._text):
            raise not_a_game()
        self._block = unspell(self._text[self._end : self._end + BLOCK])
        self._end += BLOCK
        self._room = _CAPACITY

    def choice(self, things: Sequence[T]) -> T:
        radix = len(things)
        if radix == 1:
            return things[0]
        if self._room < radix:
            self._next_block()
        self._room //= radix
        self._block, index = divmod(self._block, radix)
        return things[index]

    def likely(self, weights: Weights[T]) -> T:
        total = len(weights.holders)
        if self._room < total:
            self._next_block()
        rest, ticket = divmod(self._block, total)
        thing, first, count = weights.holders[ticket]
        self._room = self._room // total * count
        self._block = rest * count + (ticket - first)
        return thing

    def skip(self, first: int, count: int, total: int) -> bool:
        """Reads a choice within the block, and says whether it fell on one of these tickets."""
        self._block, ticket = divmod(self._block, total)
        self._room = self._room // total * count
        self._block = self._block * count + ticket - first
        return first <= ticket < first + count

    def number(self, radix: int) -> int:
        return self.choice(range(radix))

    def natural(self) -> int:
        number = 0
        for shift in range(0, 64, 4):
            more, bits = divmod(self.number(32), 16)
            number |= bits << shift
            if not more:
                return number
        raise not_a_game()
