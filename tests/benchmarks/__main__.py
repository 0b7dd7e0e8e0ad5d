"""Every figure beside its peer and its target: `python -m tests.benchmarks [NAME ...]`."""

import sys
from importlib import import_module
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "py"))

BENCHMARKS = (
    "startup",
    "frames",
    "engine",
    "levels",
    "links",
    "sealed",
    "sealed_page",
    "session",
    "family",
    "waiting",
    "puzzles",
    "records",
    "journey",
)
# The first needs a network of its own (see docs/live.md), and the second many minutes.
ON_REQUEST = ("live", "sealed_network")


def main(names):
    known = BENCHMARKS + ON_REQUEST
    if unknown := set(names) - set(known):
        sys.exit(f"No benchmark {', '.join(sorted(unknown))}. There are: {', '.join(known)}.")
    print("| figure | measured | at most | |\n|---|---|---|---|")
    for name in names or BENCHMARKS:
        for figure, value, target in import_module(f"tests.benchmarks.{name}").measure():
            verdict = "" if target is None else "met" if value <= target else "**missed**"
            limit = "" if target is None else f"{target:g}"
            print(f"| {figure} | {value:.3g} | {limit} | {verdict} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
