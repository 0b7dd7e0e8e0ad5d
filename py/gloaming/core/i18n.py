"""Translation of every sentence. English, unless the page installs a catalogue."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

_catalogue: "NullTranslations | None" = None


def use(catalogue: "NullTranslations | None") -> None:
    global _catalogue
    _catalogue = catalogue


def in_use() -> object:
    """Changes with the language: a key for whatever keeps translated text."""
    return _catalogue


def _(text: str, /, **values: object) -> str:
    """`text` in the current language, with its {placeholders} filled in."""
    return (_catalogue.gettext(text) if _catalogue else text).format(**values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """The right plural for `n`, which also fills the placeholder {n}."""
    text = _catalogue.ngettext(one, many, n) if _catalogue else one if n == 1 else many
    return text.format(n=n, **values)


def N_(text: str) -> str:
    """Marks a constant for the catalogues; `_` translates it where it is shown."""
    return text
