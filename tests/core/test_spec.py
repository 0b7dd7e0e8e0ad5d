"""mypy holds a game to its spec. `test_every_game.py` plays the same toy game."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
TOY = (ROOT / "tests" / "toy.py").read_text("utf-8")


def test_the_toy_game_is_small():
    assert len(TOY.splitlines()) < 200


def test_mypy_names_what_a_spec_lacks(tmp_path):
    games = {
        "whole.py": TOY,
        "no_member.py": TOY.replace("    refuse=refuse,\n", ""),
        "no_method.py": TOY.replace("def waiting(", "def idling("),
    }
    for name, source in games.items():
        (tmp_path / name).write_text(source, "utf-8")
    checked = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "--cache-dir", ROOT / ".cache/mypy", *games],
        cwd=tmp_path,
        env=os.environ | {"MYPYPATH": str(ROOT / "py")},
        capture_output=True,
        text=True,
    )
    lines = checked.stdout.splitlines()
    said = {name: " ".join(line for line in lines if line.startswith(name)) for name in games}
    assert said["whole.py"] == ""
    assert 'Missing positional argument "refuse"' in said["no_member.py"]
    assert 'Argument "narrator"' in said["no_method.py"]
