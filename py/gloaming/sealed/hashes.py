"""All that is built from SHA-256 alone: the chains behind the draws, plans, and a deck's order."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256

SHORT = 16  # Bytes in a value of a chain.
CHAIN = 10_000  # Values in a chain, and so draws in a game.


def digest(*parts: bytes | str | int) -> bytes:
    joined = b""
    for part in parts:
        data = part if type(part) is bytes else str(part).encode()
        joined += len(data).to_bytes(4) + data
    return sha256(joined).digest()


def number(*parts: bytes | str | int) -> int:
    return int.from_bytes(digest(*parts))


def earlier(value: bytes, steps: int) -> bytes:
    """A value of a chain gives all those before it, and none after."""
    for _step in range(steps):
        value = sha256(value).digest()[:SHORT]
    return value


@lru_cache(16)
def _every_hundredth(seed: bytes) -> list[bytes]:
    values = [seed[:SHORT]]
    for _hundred in range(CHAIN // 100):
        values.append(earlier(values[-1], 100))
    return values


def chain_value(seed: bytes, index: int) -> bytes:
    hundreds, rest = divmod(CHAIN - index, 100)
    return earlier(_every_hundredth(seed)[hundreds], rest)


def cover(game: int, cards: Iterable[str], value: bytes) -> bytes:
    """Lays cards on a value, the last one first. What lies under a card is also its salt."""
    for card in reversed(list(cards)):
        value = digest("card", game, card, value)[:SHORT]
    return value


def shuffled(secret: bytes, size: int) -> list[int]:
    """For each place after a device's shuffle, the place before it."""
    return sorted(range(size), key=lambda place: digest("shuffle", secret, place))
