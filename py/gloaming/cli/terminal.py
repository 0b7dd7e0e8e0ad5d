"""Writing to a terminal: progress."""

import sys
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def with_progress(items: Iterable[T], total: int) -> Iterable[T]:
    """Shows tqdm's bar on standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        return items
    try:
        from tqdm import tqdm
    except ImportError:  # It comes with the extra `cli`.
        return items
    shown: Iterable[T] = tqdm(items, total=total, unit="game", leave=False)
    return shown
