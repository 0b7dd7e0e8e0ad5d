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
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        links = re.findall(r'(?:\]\(|src=")([\w./-]*)(?:#([\w-]+))?[)"]', page.read_text("utf-8"))
        for path, anchor in links:
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {path}#{anchor}"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_name_on_the_way_of_one_tap_is_in_the_code():
    package = ROOT / "py" / "gloaming"
    code = "".join(path.read_text("utf-8") for path in package.rglob("*.py"))
    names = re.findall(r"`([\w./]+)`", (ROOT / "docs" / "architecture.md").read_text("utf-8"))
    paths = [name for name in names if name.endswith(".py") and not name.startswith("tests")]
    assert paths and [path for path in paths if not any(package.rglob(path))] == []
    parts = [part for name in names if re.match(r"[A-Z]\w+\.", name) for part in name.split(".")]
    assert parts and [part for part in parts if not re.search(rf"(class|def) {part}\b", code)] == []
