"""The cube's squares and which of them touch.

Faces are named by their place on this net, and a square by face, column and row: Ta1.

      N
    W T E
      S
      U
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import compress

Vector = tuple[int, int, int]
# A set of squares as one number, a bit for each square: | joins sets, & overlaps them, ~ inverts.
Bits = int

_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")

FACES = "TNESWU"
TOWN = "T"  # Schemermeer.
OPPOSITE = {"T": "U", "U": "T", "N": "S", "S": "N", "E": "W", "W": "E"}

# The net folded up, with x east, y south and z up: for each face, the way that it looks, the way
# that its columns count and the way that its rows count.
AXES: dict[str, tuple[Vector, Vector, Vector]] = {
    "T": ((0, 0, 1), (1, 0, 0), (0, 1, 0)),
    "N": ((0, -1, 0), (1, 0, 0), (0, 0, 1)),
    "E": ((1, 0, 0), (0, 0, -1), (0, 1, 0)),
    "S": ((0, 1, 0), (1, 0, 0), (0, 0, -1)),
    "W": ((-1, 0, 0), (0, 0, 1), (0, 1, 0)),
    "U": ((0, 0, -1), (1, 0, 0), (0, -1, 0)),
}


def square_at(face: str, column: int, row: int) -> str:
    return f"{face}{'abcdefghi'[column]}{row + 1}"


def locate(square: str) -> tuple[str, int, int]:
    """Face, column and row, counted from 0."""
    return square[0], ord(square[1]) - ord("a"), int(square[2]) - 1


def bordering(face: str) -> list[str]:
    return [other for other in FACES if other not in (face, OPPOSITE[face])]


def flags(squares: Bits) -> bytes:
    """For `compress`: a 0 or 1 for each of a cube's squares in turn."""
    return bin(squares)[:1:-1].encode().translate(_DIGIT_VALUES)


class Around(dict[Bits, Bits]):
    """For any squares, all that touch one of them. Remembered, as walks keep spreading alike."""

    MOST_KEPT = 2**15

    def __init__(self, touching: list[Bits]) -> None:
        """`touching` has the answer for each square. The tables have it for each byte of bits."""
        self._tables = []
        for first in range(0, len(touching), 8):
            table = [0]
            for near in touching[first : first + 8]:
                table += [others | near for others in table]
            self._tables.append((first // 8, table))

    def __missing__(self, squares: Bits) -> Bits:
        if len(self) >= self.MOST_KEPT:
            self.clear()
        around = 0
        in_bytes = squares.to_bytes(len(self._tables), "little")
        for index, table in compress(self._tables, in_bytes):
            around |= table[in_bytes[index]]
        self[squares] = around
        return around


class Cube:
    def __init__(self, size: int) -> None:
        self.size = size
        lines = range(size)
        self.faces = {
            face: frozenset(square_at(face, column, row) for column in lines for row in lines)
            for face in FACES
        }
        self.squares = tuple(sorted(frozenset().union(*self.faces.values())))
        # Two squares are neighbours when the middle of a side of each is the same point in space.
        sharing: dict[Vector, list[str]] = {}
        for square in self.squares:
            for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                sharing.setdefault(self._point(square, across, down), []).append(square)
        neighbours: dict[str, list[str]] = {square: [] for square in self.squares}
        for one, other in sharing.values():
            neighbours[one].append(other)
            neighbours[other].append(one)
        self.neighbours = {square: tuple(sorted(near)) for square, near in neighbours.items()}
        self.bit = {square: 1 << index for index, square in enumerate(self.squares)}
        self.face_bits = {face: self.bits(squares) for face, squares in self.faces.items()}
        self.all_bits = self.bits(self.squares)
        self.around = Around([self.bits(self.neighbours[square]) for square in self.squares])

    def __reduce__(self) -> tuple[Callable[[int], "Cube"], tuple[int]]:
        return cube_of, (self.size,)

    def has(self, square: object) -> bool:
        return isinstance(square, str) and square in self.bit

    def bits(self, squares: Iterable[str]) -> Bits:
        bit, bits = self.bit, 0
        for square in squares:
            bits |= bit[square]
        return bits

    def named(self, squares: Bits) -> Iterator[str]:
        """In alphabetical order."""
        return compress(self.squares, flags(squares))

    def _point(self, square: str, across: int, down: int) -> Vector:
        """In half squares from the cube's centre."""
        face, column, row = locate(square)
        out, right, below = AXES[face]
        across += 2 * column + 1 - self.size
        down += 2 * row + 1 - self.size
        x, y, z = (out[i] * self.size + right[i] * across + below[i] * down for i in range(3))
        return x, y, z


@cache
def cube_of(size: int) -> Cube:
    return Cube(size)
