"""The one door through which unchecked data (options, positions, editions, files) comes in."""

from collections.abc import Collection
from operator import index
from typing import Any, NoReturn, TypeVar

from gloaming.core.errors import GloamingError
from gloaming.core.i18n import _

T = TypeVar("T")


def quote(value: object) -> str:
    """A short, printable mention of a value that may be huge or hostile."""
    match value:
        case str():
            unseen = _("[invisible character]")
            shown = "".join(c if c.isprintable() else unseen for c in value[:40])
            return f"'{shown}'" + "…" * (len(value) > 40)
        case None:
            return _("an empty value")
        case bool():
            return str(value).lower()
        case int() | float():
            return str(value) if abs(value) < 1e30 else _("an impossible number")
        case dict():
            return _("a group in {brackets}", brackets="{ }")
        case list() | tuple():
            return _("a list in {brackets}", brackets="[ ]")
    return type(value).__name__  # Only a program can pass anything else.


class Field:
    """A value and the path of keys that led to it, so that every error names the key at fault."""

    __slots__ = ("error", "path", "value")

    def __init__(self, value: Any, error: type[GloamingError], path: str = "") -> None:
        self.value = value
        self.error = error
        self.path = path

    def fail(self, problem: str) -> NoReturn:
        raise self.error("invalid", f"{self.path}: {problem}" if self.path else problem)

    def expect(self, holds: object, expected: str) -> None:
        if not holds:
            self._unexpected(expected)

    def _unexpected(self, expected: str) -> NoReturn:
        self.fail(_("expected {expected}, not {found}", expected=expected, found=quote(self.value)))

    def _mapping(self) -> dict[Any, Any]:
        if not isinstance(self.value, dict):
            self._unexpected(quote({}))
        return self.value

    def get(self, key: str, default: object = None) -> "Field":
        path = f"{self.path}.{key}" if self.path else key
        return type(self)(self._mapping().get(key, default), self.error, path)

    def __getitem__(self, key: str) -> "Field":
        field = self.get(key)
        if key not in self.value:
            field.fail(_("this key is missing"))
        return field

    def entries(self, keys: Collection[str], expected: str = "") -> dict[str, "Field"]:
        """The fields of an object that has no keys but `keys`."""
        for key in self._mapping():
            if key not in keys:
                expected = expected or ", ".join(keys)
                self.fail(_("unknown key {key}; expected {keys}", key=quote(key), keys=expected))
        return {key: self.get(key) for key in self.value}

    def items(self, fewest: int, most: int) -> list["Field"]:
        if not isinstance(self.value, list | tuple):
            self._unexpected(quote([]))
        if not fewest <= len(self.value) <= most:
            count = fewest if fewest == most else f"{fewest}–{most}"
            self.fail(_("expected a list of {count}, not of {n}", count=count, n=len(self.value)))
        kind = type(self)
        return [kind(item, self.error, f"{self.path}[{i}]") for i, item in enumerate(self.value)]

    def number(self, lowest: int, highest: int) -> int:
        """Takes NumPy's integers too, but neither True nor 2.0."""
        try:
            number = None if isinstance(self.value, bool) else index(self.value)
        except TypeError:
            number = None
        if number is None or not lowest <= number <= highest:
            self._unexpected(_("a whole number from {low} to {high}", low=lowest, high=highest))
        return number

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            self._unexpected(_("true or false"))
        return self.value

    def text(self, longest: int) -> str:
        if not isinstance(self.value, str) or not 0 < len(self.value) <= longest:
            self._unexpected(_("text of 1 to {most} characters", most=longest))
        return self.value

    def one_of(self, choices: Collection[T], expected: str = "") -> T:
        """One of some words, or None where that is among the choices."""
        if not isinstance(self.value, str | None) or self.value not in choices:
            self._unexpected(expected or " | ".join(str(c or "null") for c in choices))
        choice: T = self.value  # type: ignore[assignment]
        return choice


class TypedField(Field):
    """From a file that a person typed or a spreadsheet saved: 5.0 is 5, and " tb2" is "Tb2"."""

    @classmethod
    def of(cls, field: Field) -> "TypedField":
        return cls(field.value, field.error, field.path)

    def number(self, lowest: int, highest: int) -> int:
        if isinstance(self.value, float) and self.value.is_integer():
            self.value = int(self.value)
        if isinstance(self.value, str) and self.value.isdecimal():
            self.fail(
                _("a number needs no quotes. Remove those round {found}", found=quote(self.value))
            )
        return super().number(lowest, highest)

    def one_of(self, choices: Collection[T], expected: str = "") -> T:
        if isinstance(self.value, str) and self.value not in choices:
            spellings = {str(choice).lower(): choice for choice in choices}
            self.value = spellings.get(self.value.strip().lower(), self.value)
        return super().one_of(choices, expected)
