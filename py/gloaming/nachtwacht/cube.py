"""The cube's squares and which of them touch.

Faces are named by their place on this net, and a square by face, column and row: Ta1.

      N
    W T E
      S
      U
"""

from functools import cache

Vector = tuple[int, int, int]

FACES = "TNESWU"
TOWN = "T"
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
