"""JSON files as people write them: read, or refused with the cause and its line."""

import json
import re
from collections import Counter

from gloaming.core.errors import BadOptions
from gloaming.core.i18n import N_, _
from gloaming.core.validation import quote

MAX_FILE_BYTES = 20_000_000

# Each pattern is looked for in the line at fault, with a NUL where the parser stopped.
_CAUSES = (
    (r"\0,\s*[]}]", N_("remove the comma after the last item.")),
    (r"^\{\0\\rtf|^\0(%PDF|<)", N_("this is formatted text. Save the file as plain text.")),
    (r"\0(//|/\*|#)", N_("remove the comment. This kind of file cannot have any.")),
    (
        "\0.*[\u2018-\u201f«»]|\0'|[\u2018-\u201f«»].*\0[\r\n]",
        N_('use straight double quotes ("), not curly or single ones.'),
    ),
    (r"(?<![\d.])0\0\d", N_("a number cannot start with 0. Remove the 0.")),
    (r"\0\\", N_("remove the backslash, or write two.")),
    (
        "\0[\xa0\xad\u2000-\u200f\u2028-\u202f\u2060\u3000\ufeff]",
        N_("there is an invisible character, such as a no-break space. Type the line again."),
    ),
)


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise BadOptions("too-long", _("This file is far too big for Gloaming."))


def unreadable() -> BadOptions:
    return BadOptions("unreadable", _("This file could not be read. Choose it again."))


def read_json(data: bytes) -> object:
    check_size(len(data))
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError:
        raise _not_plain_text() from None
    except json.JSONDecodeError as error:
        raise _explained(error) from None
    except (ValueError, RecursionError):  # Endless digits or brackets.
        raise BadOptions("too-long", _("This file is far too big for Gloaming.")) from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(found := dict(pairs)) < len(pairs):
        ((key, _times),) = Counter(key for key, _value in pairs).most_common(1)
        sentence = _("{key} is there twice. Join the two into one.", key=quote(key))
        raise BadOptions("not-json", sentence)
    return found


def _not_plain_text() -> BadOptions:
    sentence = _(
        "This file is not plain text in UTF-8. It may be a Word document, a picture or text in an"
        " older encoding. Use Save as, and choose plain text and UTF-8."
    )
    return BadOptions("not-json", sentence)


def _explained(error: json.JSONDecodeError) -> BadOptions:
    if not error.doc.strip():
        return BadOptions("not-json", _("This file is empty."))
    if re.search(r"(^|#)gloam\d", error.doc, re.MULTILINE) and "{" not in error.doc:
        sentence = _("This file holds a link. Paste the link under More, on the home screen.")
        return BadOptions("not-json", sentence)
    if "\0" in error.doc:
        return _not_plain_text()
    at, cause = _mistake(error.doc, error.pos, error.msg)
    line = len(re.findall(r"\r\n?|\n", error.doc[:at])) + 1
    return BadOptions("not-json", _("Line {line}: {cause}", line=line, cause=cause))


def _mistake(text: str, at: int, complaint: str) -> tuple[int, str]:
    """Where it is, and what to do about it."""
    before, rest = text[:at].rstrip(), text[at:]
    if not rest.strip():
        return len(before), _("the file ends too soon. Is a closing bracket missing?")
    if before.endswith(",") and rest[0] in "]}":  # Python 3.13 points at the comma itself.
        at = len(before) - 1
    line = text[:at].rpartition("\n")[2][-200:] + "\0" + text[at : at + 200]
    for pattern, cause in _CAUSES:
        if re.search(pattern, line):
            return at, _(cause)
    if complaint.startswith(("Unterminated string", "Invalid control")):
        return at, _("a closing quote is missing.")
    is_glued = before[-1:].isdigit() and len(before) == at and rest[0] not in '"[{'  # As in 6x6.
    if complaint.startswith("Expecting ','") and re.match(r'["[{\w-]', rest) and not is_glued:
        return len(before), _("a comma is missing.")
    if complaint.startswith("Expecting ':'") and re.match(r'["[{\w-]', rest):
        return len(before), _("a colon (:) is missing.")
    if (word := re.match(r"[^\W\d]\w*", rest)) and before.endswith(("{", "[", ",", ":")):
        if word[0].lower() in ("true", "false"):
            return at, _("write {word} in small letters.", word=quote(word[0]))
        return at, _("{word} needs double quotes round it.", word=quote(word[0]))
    if not before:
        return at, _("the file must begin with {bracket}.", bracket="{")
    return at, _("{character} does not belong here.", character=quote(rest[0]))
