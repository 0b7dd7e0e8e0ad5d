"""Translation of every sentence. English, unless the page installs a catalogue."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

_TURNS_TEXT = "[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]"
_ISOLATES = "[\u2066-\u2069]"

_catalogue: "NullTranslations | None" = None


def use(catalogue: "NullTranslations | None") -> None:
    global _catalogue
    _catalogue = catalogue


def in_use() -> object:
    """Changes with the language: a key for whatever keeps translated text."""
    return _catalogue


def _isolated(values: dict[str, object]) -> dict[str, object]:
    """A name that runs right to left, or says that it does, must not turn its sentence round."""
    for key, value in values.items():
        if isinstance(value, str) and not value.isascii() and re.search(_TURNS_TEXT, value):
            values[key] = f"\u2068{re.sub(_ISOLATES, '', value)}\u2069"
    return values


def _(text: str, /, **values: object) -> str:
    """`text` in the current language, with its {placeholders} filled in."""
    return (_catalogue.gettext(text) if _catalogue else text).format(**_isolated(values))


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """The right plural for `n`, which also fills the placeholder {n}."""
    text = _catalogue.ngettext(one, many, n) if _catalogue else one if n == 1 else many
    return text.format(n=n, **_isolated(values))


def N_(text: str) -> str:
    """Marks a constant for the catalogues; `_` translates it where it is shown."""
    return text
