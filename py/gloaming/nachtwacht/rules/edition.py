"""What is in the box. The rule sheet does not say, so an owner may correct any of it."""

from itertools import product

from gloaming.core.errors import BadOptions
from gloaming.core.game import Json
from gloaming.core.i18n import _
from gloaming.core.validation import Field, TypedField
from gloaming.nachtwacht.rules.geometry import TOWN, Cube, cube_of

CUBE_DIE = ("tilt", "portal", "blank")
MAX_SCORE = 99
MAX_PORTALS = 12

STANDARD: Json = {
    "size": 5,
    "starts": ["Tb2", "Td2", "Tb4", "Td4"],
    "portals": ["Nc3", "Ec3", "Sc3", "Wc3"],
    "lairs": ["Nb2", "Nd4", "Eb4", "Ed2", "Sb2", "Sd4", "Wb4", "Wd2", "Ub2", "Ud2", "Ub4", "Ud4"],
    "scores": [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5],
    "short_scores": [1, 2, 3, 4, 5],
    "light_blue": [1, 2, 3, 4, 5, 6],
    "dark_red": [1, 2, 3, 4, 5, 6],
    "dark_blue": ["tilt", "tilt", "portal", "portal", "blank", "blank"],
}


def read_square(field: Field, cube: Cube) -> str:
    return field.one_of(cube.neighbours, a_square(cube))


def a_square(cube: Cube) -> str:
    return _("a square of the {size}×{size} cube, such as Tb2", size=cube.size)


def claim(field: Field, square: str, taken: set[str]) -> str:
    if square in taken:
        field.fail(_("{square} is used twice", square=square))
    taken.add(square)
    return square


class Edition:
    """The standard edition, with the keys of `corrections` replaced."""

    def __init__(self, corrections: Field) -> None:
        corrections.entries(STANDARD)
        data = {key: corrections.get(key, standard) for key, standard in STANDARD.items()}
        self.cube = cube = cube_of(data["size"].number(3, 9))
        taken: set[str] = set()

        def squares(key: str, fewest: int, most: int) -> list[str]:
            listed = data[key].items(fewest, most)
            return [claim(item, read_square(item, cube), taken) for item in listed]

        def numbers(key: str, most: int, highest: int) -> list[int]:
            return [item.number(1, highest) for item in data[key].items(1, most)]

        self.starts = squares("starts", 3, 12)
        self.portals = squares("portals", 0, MAX_PORTALS)
        self.lairs = squares("lairs", 1, 48)
        self.scores = numbers("scores", 48, MAX_SCORE)
        self.short_scores = numbers("short_scores", 48, MAX_SCORE)
        self.light_blue = numbers("light_blue", 12, 12)
        self.dark_red = numbers("dark_red", 12, 12)
        self.dark_blue = [side.one_of(CUBE_DIE) for side in data["dark_blue"].items(1, 12)]
        if any(square[0] != TOWN for square in self.starts):
            data["starts"].fail(_("start squares lie in the town, on face T"))
        for key in ("scores", "short_scores"):
            if len(getattr(self, key)) > len(self.lairs):
                data[key].fail(_("there are more monsters than lairs"))
        if "tilt" not in self.dark_blue and any(lair[0] == "U" for lair in self.lairs):
            data["dark_blue"].fail(_("without a tilt, the monsters on face U can never be caught"))
        self.rolls = list(product(self.light_blue, self.dark_red, self.dark_blue))
        self.size = cube.size
        self.start_bits = cube.bits(self.starts)
        self.corrections = {
            key: getattr(self, key) for key in STANDARD if getattr(self, key) != STANDARD[key]
        }


STANDARD_EDITION = Edition(Field({}, BadOptions))


def read_edition(corrections: Field) -> Edition:
    if corrections.value is None:
        return STANDARD_EDITION
    return Edition(TypedField(corrections.value, corrections.error, corrections.path))
