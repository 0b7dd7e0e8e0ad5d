"""Writing to a terminal: progress."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_BAR = 30


def with_progress(items: Iterable[T], total: int) -> Iterable[T]:
    """Shows a bar on standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        return items
    try:
        from tqdm import tqdm
    except ImportError:
        return _with_plain_bar(items, total)
    shown: Iterable[T] = tqdm(items, total=total, unit="game", leave=False)
    return shown


def _with_plain_bar(items: Iterable[T], total: int) -> Iterator[T]:
    line = ""
    try:
        for done, item in enumerate(items, 1):
            line = f"[{'#' * (_BAR * done // total):{_BAR}}] {done}/{total}"
            print("\r" + line, end="", file=sys.stderr, flush=True)
            yield item
    finally:
        print("\r" + " " * len(line), end="\r", file=sys.stderr, flush=True)
