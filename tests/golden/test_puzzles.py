"""A day's puzzle is the same in every release. Add to puzzles-1.json; never remake it."""

import json
from datetime import date
from hashlib import sha256
from pathlib import Path

import pytest

import gloaming

GOLDEN = json.loads((Path(__file__).parent / "puzzles-1.json").read_text("utf-8"))


def summary(name):
    game, day, level = name.split()
    puzzle = gloaming.puzzle(game, date.fromisoformat(day), int(level))
    start = puzzle.match.position()
    assert not any(start.pop("rules", {}).values())  # The samples were made without that key.
    position = json.dumps(start, sort_keys=True)
    return f"{sha256(position.encode()).hexdigest()[:12]}: {', '.join(puzzle.solution)}"


@pytest.mark.parametrize("name", GOLDEN)
def test_a_puzzle_is_what_it_always_was(name):
    assert summary(name) == GOLDEN[name]
