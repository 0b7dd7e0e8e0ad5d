"""What is in the box. The rule sheet does not say, so an owner may correct any of it."""

from bisect import bisect_left
from functools import cache
from itertools import product

from gloaming.core.errors import BadOptions
from gloaming.core.i18n import N_, _
from gloaming.core.options import Box, Choice, ListOf, Number, Option
from gloaming.core.state import Json
from gloaming.core.validation import Field
from gloaming.nachtwacht.rules.geometry import TOWN, Cube, cube_of, locate, square_at

CUBE_DIE = ("tilt", "portal", "blank")
SQUARE_KEYS = ("starts", "portals", "lairs")
RANKS = 5  # Kinds of monster, from the least to the most fearsome.
MAX_SCORE = 99
MAX_PORTALS = 12
MAX_MONSTERS = 48


class Square(Option):
    def __init__(self, key: str, label: str) -> None:
        super().__init__(key, label, None)

    def read(self, field: Field, known: Json) -> str:
        return read_square(field, cube_of(known["size"]))


def read_square(field: Field, cube: Cube) -> str:
    return field.value if cube.has(field.value) else field.one_of(cube.squares, a_square(cube))


def a_square(cube: Cube) -> str:
    return _("a square of the {size}×{size} cube, such as Tb2", size=cube.size)


def claim(field: Field, square: str, taken: set[str]) -> str:
    if square in taken:
        field.fail(_("{square} is used twice", square=square))
    taken.add(square)
    return square


def _check(box: Json, file: Field) -> None:
    taken: set[str] = set()
    for key in SQUARE_KEYS:
        for field, square in zip(file.get(key, box[key]).items(0, 99), box[key], strict=True):
            claim(field, square, taken)
    if any(square[0] != TOWN for square in box["starts"]):
        file.get("starts").fail(_("start squares lie in the town, on face T"))
    for key in ("scores", "short_scores"):
        if len(box[key]) > len(box["lairs"]):
            file.get(key).fail(_("there are more monsters than lairs"))
    if "tilt" not in box["dark_blue"] and any(lair[0] == "U" for lair in box["lairs"]):
        file.get("dark_blue").fail(_("without a tilt, the monsters on face U can never be caught"))


class CubeBox(Box):
    def complete(self, written: Field, options: Json) -> Json:
        """Squares stay round the middle of their face, and monsters fit the lairs and scores."""
        fields = written.entries(self.members)
        box = {"size": self.members["size"].read(written.get("size", self.default["size"]), {})}
        box |= {key: self.members[key].read(field, box) for key, field in fields.items()}
        if shift := int((box["size"] - self.default["size"]) / 2):
            taken = {square for key in SQUARE_KEYS for square in box.get(key, ())}
            for key in SQUARE_KEYS:
                if key not in box:
                    cube = cube_of(box["size"])
                    box[key] = [_shifted(cube, at, shift, taken) for at in self.default[key]]
        room = len(box.get("lairs", self.default["lairs"]))
        scores = box.setdefault("scores", spread_of(self.default["scores"], room))
        if options.get("short") or room < RANKS:
            kinds = scores if len(set(scores)) < RANKS else list(set(scores))
            box.setdefault("short_scores", spread_of(kinds, min(room, RANKS)))
        return box


def _shifted(cube: Cube, square: str, shift: int, taken: set[str]) -> str:
    """So many columns and rows on or, if that square is taken, the nearest free one."""
    face, column, row = locate(square)
    wanted = square_at(face, column + shift, row + shift)

    def distance(other: str) -> int:
        return abs(locate(other)[1] - column - shift) + abs(locate(other)[2] - row - shift)

    free = min(sorted(cube.faces[face] - taken), key=distance, default=wanted)
    taken.add(free)
    return free


def spread_of(scores: list[int], most: int) -> list[int]:
    """At most so many of the scores, evenly from the lowest to the highest."""
    ranked, count = sorted(scores), min(most, len(scores))
    return [ranked[n * (len(ranked) - 1) // max(count - 1, 1)] for n in range(count)]


def _scores(key: str, label: str, default: list[int]) -> ListOf:
    return ListOf(Number(key, label, 1, 1, MAX_SCORE), 1, MAX_MONSTERS, default)


def _die(key: str, label: str) -> ListOf:
    return ListOf(Number(key, label, 1, 1, 12), 1, 12, [1, 2, 3, 4, 5, 6])


_LAIRS = ["Nb2", "Nd4", "Eb4", "Ed2", "Sb2", "Sd4", "Wb4", "Wd2", "Ub2", "Ud2", "Ub4", "Ud4"]
_DARK_BLUE = ["tilt", "tilt", "portal", "portal", "blank", "blank"]

BOX = CubeBox(
    N_("Does your box differ?"),
    Number("size", N_("Squares along a side"), 5, 3, 9),
    ListOf(Square("starts", N_("Start squares")), 3, 12, ["Tb2", "Td2", "Tb4", "Td4"]),
    ListOf(Square("portals", N_("Portals")), 0, MAX_PORTALS, ["Nc3", "Ec3", "Sc3", "Wc3"]),
    ListOf(Square("lairs", N_("Lairs")), 1, MAX_MONSTERS, _LAIRS),
    _scores("scores", N_("Monsters"), [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5]),
    _scores("short_scores", N_("Monsters in the short game"), [1, 2, 3, 4, 5]),
    _die("light_blue", N_("Light blue die")),
    _die("dark_red", N_("Dark red die")),
    ListOf(Choice("dark_blue", N_("Dark blue die"), CUBE_DIE), 1, 12, _DARK_BLUE),
    check=_check,
)


class Edition:
    """One box, checked, in the form that the rules use."""

    def __init__(self, corrections: Field) -> None:
        box = BOX.read(corrections, {})
        self.corrections = BOX.change(box)
        self.size: int = box["size"]
        self.starts: list[str] = box["starts"]
        self.portals: list[str] = box["portals"]
        self.lairs: list[str] = box["lairs"]
        self.scores: list[int] = box["scores"]
        self.short_scores: list[int] = box["short_scores"]
        self.light_blue: list[int] = box["light_blue"]
        self.dark_red: list[int] = box["dark_red"]
        self.dark_blue: list[str] = box["dark_blue"]
        self.rolls = list(product(self.light_blue, self.dark_red, self.dark_blue))
        self.cube = cube_of(self.size)
        self.start_bits = self.cube.bits(self.starts)

    def rank(self, score: int) -> int:
        return rank_among(self.scores, score)


def rank_among(scores: list[int], score: int) -> int:
    """Which kind of monster has this score, from 1. Small scores are their own rank."""
    kinds = sorted(set(scores))
    if kinds[-1] <= RANKS or len(kinds) == 1:
        return min(score, RANKS)
    return min(1 + bisect_left(kinds, score) * (RANKS - 1) // (len(kinds) - 1), RANKS)


@cache
def standard_edition() -> Edition:
    return Edition(Field(None, BadOptions))


def read_edition(corrections: Field) -> Edition:
    return standard_edition() if corrections.value is None else Edition(corrections)
