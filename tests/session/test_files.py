"""JSON files as people write them."""

import pytest

from gloaming import BadOptions
from gloaming.session.files import read_json


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "This file is empty"),
        (" \n", "This file is empty"),
        ('{"disks": {"ghost": 5},\n"a": "{",\n"disks": {}}', "Line 3: 'disks' is there twice"),
        ('{"a": {"b": 1},\n"c": {"b": 1,\n"\\u0062": 2}}', "Line 3: 'b' is there twice"),
        ('{\n"size": 6,\n}', "Line 2: remove the comma"),
        ('{"scores":\n[1, 2, ]}', "Line 2: remove the comma"),
        ("{\n“size”: 6}", "Line 2: use straight double quotes"),
        ('{\n"size”: 6}', "Line 2: use straight double quotes"),
        ("{'size': 6}", "Line 1: use straight double quotes"),
        ('// my box\n{"size": 6}', "Line 1: remove the comment"),
        ('{\n"size": 6 # mine\n}', "Line 2: remove the comment"),
        ('{\n"size": 6, /* mine */\n"a": 1}', "Line 2: remove the comment"),
        ('{\n"size": 6\n"a": 1}', "Line 2: a comma is missing"),
        ('{\n"size: 6\n}', "Line 2: a closing quote is missing"),
        ('{\n"size": 6\n', "Line 2: the file ends too soon"),
        ("{\nsize: 6}", "Line 2: 'size' needs double quotes"),
        ('{"size" = 6}', "Line 1: '=' does not belong here"),
        ('{"size": 6}\n}', "Line 2: '}' does not belong here"),
        ("{\\rtf1\\ansi", "Line 1: this is formatted text"),
        ("[" * 10**6, "far too big"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_line(text, message, newline):
    with pytest.raises(BadOptions, match=message):
        read_json(text.replace("\n", newline).encode())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_any_editors_encoding_gives_the_clean_result(encoding):
    assert read_json('\r\n{\t"size": 6}\r\n'.encode(encoding)) == {"size": 6}
