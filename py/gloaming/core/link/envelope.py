"""The wrapping of a link, which finds it in pasted text and proves that it is whole.

    gloam  version  length  header check  contents  checksum
      5       1       3          2         length       6      characters

Every future version keeps this layout, so that an old page can tell "newer" from "altered".
"""

import re
from binascii import crc32
from contextlib import suppress
from itertools import accumulate, islice, pairwise

from gloaming.core.errors import BadLink
from gloaming.core.i18n import _
from gloaming.core.link.coder import spell, unspell

PREFIX = "gloam"
VERSION = 1
MAX_CONTENTS = 200_000
MAX_TEXT = 1_000_000

_HEADER, _CHECKSUM = 6, 6  # The header counts from the end of the prefix.
_HYPHEN_EVERY = 60
_MAX_CANDIDATES = 200
_RARE_DAMAGE = (
    r"(?m)^[ >]{0,20}\w{1,20}>",  # Mail that quotes with initials: "AB> ".
    r"<[^<>]{1,500}>",  # Any HTML tag.
    r"-2D",  # A mail scanner's way to write a hyphen.
    r"\\u[0-9A-Fa-f]{4}",  # JSON's escapes.
)


def wrap(contents: str, version: int = VERSION) -> str:
    if len(contents) > MAX_CONTENTS:
        raise too_long()
    body = _checked(spell(version, 1) + spell(len(contents), 3), 2) + contents
    link = PREFIX + _checked(body, _CHECKSUM)
    # Some chat apps split a very long word, but leave one with hyphens alone.
    return "-".join(link[at : at + _HYPHEN_EVERY] for at in range(0, len(link), _HYPHEN_EVERY))


def unwrap(text: object) -> str:
    """The contents of the first whole link in `text`."""
    if not isinstance(text, str):
        raise _no_link()
    if len(text) > MAX_TEXT:
        raise too_long()
    try:
        return _find(_words(text))
    except BadLink as error:
        # These repairs could spoil a link that needs none, so they are only tried afterwards.
        for damage in _RARE_DAMAGE if error.code in ("cut-short", "altered") else ():
            with suppress(BadLink):
                return _find(_words(re.sub(damage, " ", text)))
        raise


def _find(words: list[str]) -> str:
    letters = "".join(words)
    prefixes = re.finditer(f"(?i){PREFIX}(?=[0-9])", letters)
    starts = [found.end() for found in islice(prefixes, _MAX_CANDIDATES)]
    headed = [start for start in starts if _is_checked(letters[start : start + _HEADER], 2)]
    for start in headed:
        body = letters[start : _end(letters, start)]
        if _is_checked(body, _CHECKSUM):
            if unspell(body[0]) != VERSION:
                raise too_new() if unspell(body[0]) > VERSION else _altered()
            if len(body) > _HEADER + MAX_CONTENTS + _CHECKSUM:
                raise too_long()
            return body[_HEADER:-_CHECKSUM]
    if headed:
        raise _diagnose(words, headed[-1], _end(letters, headed[-1]))
    if starts:
        header_ends = range(starts[-1], starts[-1] + _HEADER)
        raise _cut_short() if any(at in header_ends for at in _ends(words)) else _altered()
    if any(map(_was_a_link, islice((w for w in words if len(w) > 30), _MAX_CANDIDATES))):
        raise _altered()
    raise _cut_short() if letters.endswith(PREFIX) else _no_link()


def _was_a_link(word: str) -> bool:
    """A long word that has a link's prefix or its header, but not both."""
    return word.startswith(PREFIX) or _is_checked(word[len(PREFIX) :][:_HEADER], 2)


def _words(text: str) -> list[str]:
    """The runs of letters and digits that remain when escapes and markup are undone."""
    text = re.sub(r"=\r?\n", "", text)  # Mail's soft line break may fall inside an escape.
    text = re.sub(r"%(?:25){0,3}([0-9A-Fa-f]{2})", lambda code: chr(int(code[1], 16)), text)
    text = re.sub(r"(?:=[0-9A-F]{2}){2,}|=(?:09|0A|20|2D)|\\[nrt]|&#?\w{1,8};", " ", text)
    text = re.sub(r"(?i)</?(?:w?br|p|div|span|blockquote) ?/?>", " ", text)
    return re.findall(r"[0-9A-Za-z]+", text.replace("-", ""))


def _checked(text: str, width: int) -> str:
    return text + spell(crc32(text.encode()), width)


def _is_checked(text: str, width: int) -> bool:
    return len(text) > width and text == _checked(text[:-width], width)


def _end(letters: str, start: int) -> int:
    return start + _HEADER + unspell(letters[start + 1 : start + 4]) + _CHECKSUM


def _ends(words: list[str]) -> list[int]:
    return list(accumulate(map(len, words)))


def _diagnose(words: list[str], start: int, end: int) -> BadLink:
    """A link that was cut short either runs out, or runs on into the words after it."""
    ends = _ends(words)
    breaks = [at for at in ends if start < at < end]
    in_lines = end in ends and all(after - at > 20 for at, after in pairwise(breaks))
    return _altered() if ends[-1] >= end and (not breaks or in_lines) else _cut_short()


def _no_link() -> BadLink:
    return BadLink("no-link", _("There is no Gloaming link in this text."))


def _cut_short() -> BadLink:
    return BadLink("cut-short", _("This link was cut short. Copy all of it, or ask for it again."))


def _altered() -> BadLink:
    return BadLink("altered", _("This link was altered on its way. Ask for it again."))


def too_new() -> BadLink:
    return BadLink("newer", _("This link is from a newer version of Gloaming. Update to open it."))


def too_long() -> BadLink:
    return BadLink("too-long", _("This is too long for a Gloaming link."))
