"""JSON files as people write them: read, or refused with the line and the cause."""

import json
import re

from gloaming.core.errors import BadOptions
from gloaming.core.i18n import _
from gloaming.core.validation import quote

MAX_FILE_BYTES = 20_000_000

_CURLY_QUOTES = "[\u2018-\u201f«»]"
_KEY_OR_BRACE = r'("(?:[^"\\]|\\.)*")(\s*:)?|[{}]'


class _RepeatedKey(Exception):
    pass


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise BadOptions("too-long", _("This file is far too big for Gloaming."))


def unreadable() -> BadOptions:
    return BadOptions("unreadable", _("This file could not be read. Choose it again."))


def read_json(data: bytes) -> object:
    """In UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    check_size(len(data))
    text = data.decode(json.detect_encoding(data), "replace")
    if not text.strip():
        raise BadOptions("not-json", _("This file is empty."))
    try:
        return json.loads(text, object_pairs_hook=_object)
    except _RepeatedKey:
        at, cause = _repeated_key(text)
    except json.JSONDecodeError as error:
        at, cause = _mistake(text, error)
    except (ValueError, RecursionError):  # Endless digits or brackets.
        raise BadOptions("too-long", _("This file is far too big for Gloaming.")) from None
    line = len(re.findall(r"\r\n?|\n", text[:at])) + 1
    raise BadOptions("not-json", _("Line {line}: {cause}", line=line, cause=cause))


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(found := dict(pairs)) < len(pairs):
        raise _RepeatedKey
    return found


def _repeated_key(text: str) -> tuple[int, str]:
    """The parser tells neither which key it was, nor where."""
    open_objects: list[set[str]] = []
    for token in re.finditer(_KEY_OR_BRACE, text):
        if token[0] == "{":
            open_objects.append(set())
        elif token[0] == "}":
            open_objects.pop()
        elif token[2]:
            if (key := json.loads(token[1])) in open_objects[-1]:
                break
            open_objects[-1].add(key)
    return token.start(), _("{key} is there twice. Join the two into one.", key=quote(key))


def _mistake(text: str, error: json.JSONDecodeError) -> tuple[int, str]:
    """Where it is, and what to do about it."""
    at, before, rest = error.pos, text[: error.pos].rstrip(), text[error.pos :]
    # Python 3.13 points at a trailing comma, and earlier versions at the bracket after it.
    if re.match(r",\s*[]}]", rest) or (before.endswith(",") and rest.startswith(("]", "}"))):
        comma = at if rest.startswith(",") else len(before) - 1
        return comma, _("remove the comma after the last item.")
    if text.startswith("{\\rtf"):
        return at, _("this is formatted text. Save the file as plain text.")
    if rest.startswith(("//", "/*", "#")):
        return at, _("remove the comment. This kind of file cannot have any.")
    line = text[text.rfind("\n", 0, at) + 1 :].partition("\n")[0]
    if re.search(_CURLY_QUOTES, line) or rest.startswith("'"):
        return at, _('use straight double quotes ("), not curly or single ones.')
    if not rest.strip():
        return len(before), _("the file ends too soon. Is a closing bracket missing?")
    if error.msg.startswith(("Unterminated string", "Invalid control")):
        return at, _("a closing quote is missing.")
    if error.msg.startswith("Expecting ','") and re.match(r'["[{\w-]', rest):
        return len(before), _("a comma is missing.")
    if word := re.match(r"[^\W\d]\w*", rest):
        return at, _("{word} needs double quotes round it.", word=quote(word[0]))
    return at, _("{character} does not belong here.", character=quote(rest[0]))
