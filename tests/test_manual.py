"""The examples and sample files of the engine's manual are true."""

import doctest
import json
import re
from pathlib import Path

import pytest

from gloaming.games import GAMES

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["api.md", "editions.md", "formats.md"])
def test_the_examples_run(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile(f"docs/{page}", module_relative=False, encoding="utf-8")
    assert tried and not failed


@pytest.mark.parametrize(
    ("game", "file"), [("nachtwacht", "nachtwacht"), ("second-story", "house")]
)
def test_the_sample_editions_hold_the_standard_data(game, file):
    sample = json.loads((ROOT / f"docs/editions/{file}.json").read_text("utf-8"))
    assert sample == GAMES[game].options.default["edition"]


def test_the_readmes_example_plays_a_whole_game():
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
    names = {}
    exec(example, names)
    assert names["match"].result.winners


def test_every_link_in_the_manual_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for path in re.findall(
            r'(?:\]\(|src=")([\w./-]+)(?:#[\w-]+)?[)"]', page.read_text("utf-8")
        ):
            assert (page.parent / path).exists(), f"{page.name}: {path}"
