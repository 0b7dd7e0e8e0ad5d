"""The steps that turn the checkout into a static site. Not part of the wheel."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# File contents by path, with "/" between folders.
Files = dict[str, bytes]


class BuildError(Exception):
    """The build cannot go on. The message says what to do about it."""
