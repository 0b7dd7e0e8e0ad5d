"""Installed outside the checkout, the package plays whole games. Its wheel is the site's wheel."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from sitebuild import ROOT, downloads, pins, site
from tests.test_examples import ARENA, DRAW, HUNTER

PLAY = """
import gloaming, sys
assert gloaming.__file__.startswith(sys.prefix), gloaming.__file__
match = gloaming.new_match("nachtwacht", players=2, seed=7)
player = gloaming.bot("easy", seed=1)
while match.result is None:
    match.play(player.choose(match))
assert gloaming.open_link(match.link()).position() == match.position()
print(len(match.actions), len(match.result.winners))
"""


def run(*command, cwd, typed=""):
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, input=typed, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the working tree's sources."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ROOT / "py", folder / "py")
    run("git", "init", "--quiet", cwd=folder)
    run("git", "add", ".", cwd=folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run("git", *author, "commit", "--quiet", "--no-gpg-sign", "--message=Sources", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def no_index():
    """pip's options for taking the build backend from the build's own downloads."""
    downloads.fetch(*pins.WHEEL_BUILDER)
    links = [f"--find-links={downloads.archive(package).parent}" for package in pins.WHEEL_BUILDER]
    return ["--no-index", "--no-cache-dir", "--disable-pip-version-check", *links]


def install_and_play(requirement, folder, options):
    venv.create(folder / "env")
    python = shutil.which("python", path=next((folder / "env").glob("[bS]*")))
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "install", *options, requirement, cwd=folder)
    actions, winners = map(int, run(python, "-I", "-c", PLAY, cwd=folder).split())
    assert actions > 10
    assert winners >= 1

    command = shutil.which("gloaming", path=Path(python).parent)
    seats = ["haunting-house", "here", "normal", "--seed=4"]
    typed = "1\nhint\n" * 2 + "1\n" * 500  # A hint needs the file of weights.
    assert "Won by: " in run(command, "play", *seats, cwd=folder, typed=typed)
    assert "@0 Ann" in run(python, "-I", "-c", DRAW, cwd=folder)
    (folder / "hunter.py").write_text(HUNTER)
    assert "hunter:choose" in run(command, *ARENA.split()[1:], "--games=2", cwd=folder)


def test_from_a_wheel_that_equals_the_sites(repository, no_index, tmp_path):
    run(sys.executable, "-m", "pip", "wheel", *no_index, repository, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    install_and_play(wheel, tmp_path, no_index)

    files = site.assemble(site.read_sources())
    (published,) = (data for path, data in files.items() if path.endswith(wheel.name))
    assert downloads.unzip(published) == downloads.unzip(wheel.read_bytes())
    assert not [path for path in downloads.unzip(published) if not path.startswith("gloaming")]


def test_from_a_git_url(repository, no_index, tmp_path):
    install_and_play(f"git+{repository.as_uri()}", tmp_path, no_index)
