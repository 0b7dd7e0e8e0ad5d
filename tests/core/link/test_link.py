"""Links as people paste them: whole, cut short, altered, newer and too long."""

import html
import json
import quopri
import textwrap
from urllib.parse import quote

import pytest

import gloaming
from gloaming.core.link import envelope
from gloaming.core.link.coder import ALPHABET, Decoder, Encoder, Weights, spell
from gloaming.core.link.contents import MAX_ACTIONS
from gloaming.core.link.json_codec import MAX_VALUES, JsonEncoder


def long_link():
    match = gloaming.new_match("nachtwacht", seed=7, names=["Zoë", "Bo"])
    for _action in range(150):
        match.play(match.legal_actions()[-1])
    return match.link()


LINK = long_link()
URL = f"https://example.org/gloaming/index.html#{LINK}"


def broken(text, glue, width=50):
    return glue.join(text[at : at + width] for at in range(0, len(text), width))


def refusal(text):
    with pytest.raises(gloaming.BadLink) as error:
        gloaming.open_link(text)
    return error.value.code


def forged(game=0, rules=1, sections=(), count=0, actions="0"):
    """A link with a good checksum."""
    coder = Encoder()
    for number in (game, rules, 2, 7):
        coder.natural(number)
    values = JsonEncoder(coder)
    for tag, value in sections:
        coder.number(tag, 32)
        values.write(value)
    coder.number(0, 32)
    coder.natural(count)
    return envelope.wrap(spell(len(coder.text()), 3) + coder.text() + actions)


PASTED = {
    "hash": f"#{LINK}",
    "address": URL,
    "another host": f"file:///C:/gloam1/gloaming2/#{LINK}",
    "full stop": f"Your move: {URL}. Thanks",
    "word glued on": f"look{LINK}and2",
    "brackets": f"(<{URL}>)",
    "markdown": f"[{URL[:70]}…]({URL})",
    "markdown escapes": URL.replace("-", "\\-"),
    "bold": f"*_{URL}_*",
    "escaped hash": URL.replace("#", "%23"),
    "tracking query": f"https://example.org/?utm_source=a&b=1#{LINK}?fbclid=IwAR0",
    "redirect": "https://example.com/l?u=" + quote(quote(broken(URL, "\r\n"), safe="")) + "&h=A",
    "escaped hyphens": URL.replace("-", "%2D"),
    "mail scanner": URL.replace("-", "-2D").replace("#", "-23"),
    "line breaks": broken(URL, "\r\n"),
    "narrow lines": broken(URL, "\n", 3),
    "quoted mail": "> > " + broken(URL, "\n> > "),
    "quoted with initials": "AB> " + broken(URL, "\nAB> "),
    "wrapped at hyphens": textwrap.fill(URL, 72, initial_indent="  ", subsequent_indent="  "),
    "hyphenated": broken(URL, "-\n"),
    "hyphens dropped": URL.replace("-", ""),
    "typographic hyphens": URL.replace("-", "\u2011"),
    "invisible breaks": broken(broken(URL, "\u200b"), "\xad", 33),
    "raw mail": quopri.encodestring(f"Hé {broken(URL, chr(0xAD))} ".encode()).decode(),
    "html": f"<p>{broken(URL, '<wbr>')}</p>",
    "html with attributes": broken(URL, '</span><br clear="all"><span class="a1">'),
    "html entities": html.escape(broken(URL, "\n> ")).replace("-", "&#45;"),
    "json": json.dumps({"text": broken(URL, "\n")}),
    "json escapes": json.dumps(broken(URL, "\u200b")),
    "capital first letter": LINK[0].upper() + LINK[1:],
    "chat": f"[12:03] Zoë: in the gloaming 👻 100%\n{URL}\n[12:04] Bo: ok",
    "after a cut copy": f"{URL[:99]}\nSorry, again: {URL}",
}


@pytest.mark.parametrize("way", PASTED)
def test_a_link_that_lost_nothing_opens_the_same_game(way):
    assert gloaming.open_link(PASTED[way]).link() == LINK


@pytest.mark.parametrize("after", ["", "…", ". See you soon", "\nDo we go on with our game?" * 20])
def test_a_link_that_is_cut_anywhere_says_so(after):
    codes = [refusal(LINK[:length] + after) for length in range(6, len(LINK) - 8)]
    assert set(codes) == {"cut-short"}


def test_a_link_without_its_last_character_was_cut_short():
    assert refusal(LINK[:-1]) == "cut-short"


@pytest.mark.parametrize("around", ["{}", "Your move: https://example.org/#{} See you!"])
def test_a_link_with_any_one_character_altered_says_so(around):
    for at, letter in enumerate(LINK):
        if letter != "-":
            other = ALPHABET[ALPHABET.index(letter) - 11]
            assert refusal(around.format(LINK[:at] + other + LINK[at + 1 :])) == "altered", at


def test_a_link_in_another_case_or_with_something_added_was_altered():
    assert {refusal(LINK.lower()), refusal(LINK.upper())} == {"altered"}
    assert refusal(LINK[:30] + "x" + LINK[30:]) == "altered"


@pytest.mark.parametrize("text", ["", "#", "https://example.org/gloaming/", "a" * 999, None, b"x"])
def test_text_without_a_link_says_so(text):
    assert refusal(text) == "no-link"


@pytest.mark.parametrize(
    "link",
    [envelope.wrap("abc", version=2), forged(game=3), forged(rules=2), forged(0, 1, [(15, 1)])],
)
def test_a_link_from_a_newer_version_says_so(link):
    assert refusal(link) == "newer"


def test_an_unknown_section_that_may_be_skipped_is_skipped():
    link = forged(sections=[(16, {"later": [1]}), (4, ["Al", "Bo"])])
    assert gloaming.open_link(link).names == ["Al", "Bo"]


@pytest.mark.parametrize(
    "link",
    [
        forged(rules=0),
        forged(count=2),  # Two heroes on one square.
        forged(sections=[(4, ["Al"])]),
        forged(sections=[(2, {"game": "nachtwacht"})]),
        envelope.wrap(envelope.unwrap(LINK), version=0),
    ],
)
def test_a_whole_link_that_describes_no_game_was_altered(link):
    assert refusal(link) == "altered"


def test_past_a_limit_a_link_is_too_long(monkeypatch):
    nested = [[[[[[[[[[]]]]]]]]]]
    for link in (
        LINK + " " * envelope.MAX_TEXT,
        forged(count=MAX_ACTIONS + 1),
        forged(sections=[(16, [None] * MAX_VALUES)]),
        forged(sections=[(16, "x" * 401)]),
        forged(sections=[(16, nested)]),
    ):
        assert refusal(link) == "too-long"
    monkeypatch.setattr(envelope, "MAX_CONTENTS", 50)
    assert refusal(LINK) == "too-long"


def test_numbers_of_any_range_come_back_across_blocks():
    numbers = [(radix * 7 // 9, radix) for radix in (1, 2, 62, 840, 62**10, 3, 256) * 5]
    coder = Encoder()
    for number, radix in numbers:
        coder.number(number, radix)
    reader = Decoder(coder.text())
    assert [(reader.number(radix), radix) for _number, radix in numbers] == numbers


def test_likely_choices_take_little_room_and_come_back():
    weights, coder = Weights({"pass": 63, "disk": 1}), Encoder()
    choices = (["pass"] * 99 + ["disk"]) * 50
    for choice in choices:
        coder.likely(choice, weights)
    assert len(coder.text()) < 80  # With even odds, 840.
    reader = Decoder(coder.text())
    assert [reader.likely(weights) for _choice in choices] == choices
