"""`build.py --bot FILE` takes a bot as people save it, or says what is wrong."""

import pytest

from sitebuild import BuildError, own_bot

PAGE = {"index.html": b"<select><!-- build: own bot --></select>"}


@pytest.mark.parametrize(
    ("source", "suffix"),
    [
        (b"\xef\xbb\xbfimport random\r\ndef choose(match):\r\n    return 'pass' # \xc3\xa9", ""),
        (b"import gloaming\nthink = lambda match: 'pass'", ":think"),
    ],
)
def test_the_file_becomes_the_sites_bot_and_a_seat(source, suffix, tmp_path):
    (tmp_path / "a&b.py").write_bytes(source)
    sources, names = own_bot.add(PAGE, f"{tmp_path / 'a&b.py'}{suffix}"), {}
    exec(sources["py/gloaming/bots/site_bot.py"], names)
    assert names["choose"](None) == "pass"
    assert b'value="custom"' in sources["index.html"] and b">a&amp;b.py<" in sources["index.html"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"def choose(match:\n", "not valid Python.*line 1"),
        (b"\xff\xfed\0e\0f\0", "not valid Python"),
        (b"def pick(match): ...", "must define `choose`"),
        (b"def choose(match):\n    import numpy", "imports numpy"),
        (b"from .helper import choose", "imports .helper"),
    ],
)
def test_a_file_that_cannot_play_is_refused(source, cause, tmp_path):
    (tmp_path / "mine.py").write_bytes(source)
    with pytest.raises(BuildError, match=cause):
        own_bot.add(PAGE, str(tmp_path / "mine.py"))
