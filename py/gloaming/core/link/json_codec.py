"""JSON values as packed numbers, for a link's sections.

A text that has occurred before is written as its number. That is the only compression: zlib's
output differs between builds, and a match must give the same link on every Python.
"""

from typing import Any

from gloaming.core.errors import BadLink
from gloaming.core.i18n import _
from gloaming.core.link.coder import Decoder, Encoder, Weights, not_a_game

MAX_VALUES = 10_000
MAX_TEXT_BYTES = 400
MAX_DEPTH = 8

_KINDS = ("null", "false", "true", "number", "text", "repeat", "list", "object")
_CONSTANTS = {"null": None, "false": False, "true": True}
_KNOWN_TEXTS = ("here", "link", "easy", "normal", "hard")
_BYTES = Weights(
    dict.fromkeys(range(256), 1)
    | dict.fromkeys(b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", 4)
    | dict.fromkeys(b"abcdefghijklmnopqrstuvwxyz", 32)
)


class JsonEncoder:
    def __init__(self, coder: Encoder) -> None:
        self._coder = coder
        self._texts = list(_KNOWN_TEXTS)

    def write(self, value: Any) -> None:
        coder = self._coder
        if value is None or isinstance(value, bool):
            coder.choice("null" if value is None else "true" if value else "false", _KINDS)
        elif isinstance(value, int):
            coder.choice("number", _KINDS)
            coder.natural(value)
        elif isinstance(value, str):
            self._write_text(value)
        elif isinstance(value, dict):
            coder.choice("object", _KINDS)
            coder.natural(len(value))
            for key in sorted(value):
                self.write(key)
                self.write(value[key])
        else:
            coder.choice("list", _KINDS)
            coder.natural(len(value))
            for item in value:
                self.write(item)

    def _write_text(self, text: str) -> None:
        if text in self._texts:
            self._coder.choice("repeat", _KINDS)
            self._coder.choice(text, self._texts)
            return
        self._texts.append(text)
        encoded = text.encode("utf-8", "surrogatepass")
        self._coder.choice("text", _KINDS)
        self._coder.natural(len(encoded))
        for byte in encoded:
            self._coder.likely(byte, _BYTES)


class JsonDecoder:
    def __init__(self, coder: Decoder) -> None:
        self._coder = coder
        self._texts = list(_KNOWN_TEXTS)
        self._count = 0

    def read(self, depth: int = 0) -> Any:
        self._count += 1
        if self._count > MAX_VALUES or depth > MAX_DEPTH:
            raise _too_big()
        coder = self._coder
        match kind := coder.choice(_KINDS):
            case "number":
                return coder.natural()
            case "text":
                return self._read_text()
            case "repeat":
                return coder.choice(self._texts)
            case "list":
                return [self.read(depth + 1) for _item in range(coder.natural())]
            case "object":
                return {self._key(depth): self.read(depth + 1) for _key in range(coder.natural())}
        return _CONSTANTS[kind]

    def _key(self, depth: int) -> str:
        key = self.read(depth + 1)
        if not isinstance(key, str):
            raise not_a_game()
        return key

    def _read_text(self) -> str:
        size = self._coder.natural()
        if size > MAX_TEXT_BYTES:
            raise _too_big()
        encoded = bytes(self._coder.likely(_BYTES) for _byte in range(size))
        try:
            self._texts.append(encoded.decode("utf-8", "surrogatepass"))
        except UnicodeDecodeError:
            raise not_a_game() from None
        return self._texts[-1]


def _too_big() -> BadLink:
    return BadLink("too-long", _("This link unpacks to far more than any game needs."))
