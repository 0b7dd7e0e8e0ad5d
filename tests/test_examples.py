"""The programs of docs/examples.md do what it says. `test_install.py` runs them installed."""

import re
import shlex
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import gloaming
from gloaming.cli import main

PAGE = (Path(__file__).parents[1] / "docs/examples.md").read_text("utf-8")
DRAW, HUNTER, TRAIN = re.findall(r"```python\n(.*?)```", PAGE, re.S)
(ARENA,) = re.findall(r"```sh\n(.*?)```", PAGE, re.S)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def test_draw_a_game(capsys):
    exec(DRAW, {})
    assert "@0 Ann: on G" in capsys.readouterr().out
    assert ElementTree.parse("house.svg").getroot().tag.endswith("svg")


def test_the_bot_beats_easy(capsys):
    Path("hunter.py").write_text(HUNTER)
    assert main(shlex.split(ARENA)[1:]) == 0
    report = capsys.readouterr().out
    lower_end = re.search(r"hunter:choose .*?% +([\d.]+)% to", report)[1]
    assert float(lower_end) > 50
    assert gloaming.open_link(report).result


def test_the_agent_learns_to_beat_random():
    names = {}
    exec(TRAIN, names)
    assert names["wins"] == 6
    assert names["weights"].argmax() == 0  # A monster's score.
