"""JSON files as people write them."""

import pytest

import gloaming
from gloaming import BadOptions
from gloaming.session.files import read_json


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "This file is empty"),
        (" \n", "This file is empty"),
        ('{"disks": {"ghost": 5},\n"a": "{",\n"disks": {}}', "'disks' is there twice"),
        ('{"a": {"b": 1},\n"c": {"b": 1,\n"\\u0062": 2}}', "'b' is there twice"),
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
        ('{\n"size": 06}', "Line 2: a number cannot start with 0"),
        ('{\n"size":\xa06}', "Line 2: there is an invisible character"),
        ('{"size" 6}', "Line 1: a colon"),
        ('{"size": 6x6}', "Line 1: 'x' does not belong here"),
        ('{"name": "Oma’s" "size": 6}', "Line 1: a comma is missing"),
        ('{"young": True}', "Line 1: write 'True' in small letters"),
        ("Look: https://example.org/#gloam1720q4j", "This file holds a link"),
        ("My box\n{}", "Line 1: the file must begin with {"),
        ("PK\x03\x04\x14\x00\x06\x00[Content_Types].xml", "a Word document"),
        ("[" * 10**6, "far too big"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_line(text, message, newline):
    with pytest.raises(BadOptions, match=message):
        read_json(text.replace("\n", newline).encode())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_any_editors_encoding_gives_the_clean_result(encoding):
    assert read_json('\r\n{\t"size": 6}\r\n'.encode(encoding)) == {"size": 6}


def test_an_older_encoding_is_named_and_never_misread():
    with pytest.raises(BadOptions, match="choose plain text and UTF-8"):
        read_json('{"name": "Zoë"}'.encode("cp1252"))


@pytest.mark.parametrize(
    ("size", "words"),
    [
        (None, "an empty value"),
        ({}, "a group in { }"),
        ([6], "a list in [ ]"),
        (True, "true"),
        ("6\xa0", "'6[invisible character]'"),
    ],
)
def test_a_wrong_value_is_named_without_a_word_of_python(size, words):
    with pytest.raises(BadOptions) as refusal:
        gloaming.new_match("nachtwacht", edition={"size": size})
    assert str(refusal.value).endswith(f"not {words}")
