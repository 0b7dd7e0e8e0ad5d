"""Start-up time and bytes, beside a stock PyScript page. The method is in docs/start-up.md.

Run it alone with `.venv/bin/python -m tests.benchmarks.startup [rounds]`.
"""

import gzip
import sys
import tempfile
import threading
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "py"))

from playwright.sync_api import sync_playwright

import gloaming
from sitebuild import downloads, pins, site
from tests.browser.support.hosting import Host, HostHandler, installed_chromium

BYTES_A_SECOND = 20_000_000 / 8
ROUNDS = 5

HELLO = b"""<!doctype html>
<html data-state="loading"><meta charset="utf-8"><title>Hello</title><link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body><script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.append("hello")
document.documentElement.dataset.state = "ready"
</script>
"""

# Reads the page's own clock, which starts with the navigation.
STOPWATCH = """
window.whenReady = new Promise((resolve, reject) => new MutationObserver(() => {
  const { state } = document.documentElement.dataset;
  if (state === "ready") resolve(performance.now());
  if (state === "error") reject(new Error(document.body.innerText));
}).observe(document, { subtree: true, attributeFilter: ["data-state"] }));
"""
FIRST_PAINT = """new Promise((resolve) => new PerformanceObserver((list) => {
  for (const entry of list.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
}).observe({ type: "paint", buffered: true }))"""


class Line:
    """A host behind one 20 Mbit/s line, which gzips everything and lets it be cached."""

    def __init__(self, files):
        self.bodies = {path: gzip.compress(data, 6) for path, data in files.items()}
        self._free_at = 0.0
        self._lock = threading.Lock()
        self.host = Host("", handler=lambda host, *args: _LineHandler(self, host, *args))

    def wait_for_room(self, size):
        with self._lock:
            # The little slack makes up for sleeps that run over.
            self._free_at = max(self._free_at, time.monotonic() - 0.005) + size / BYTES_A_SECOND
            delay = self._free_at - time.monotonic()
        time.sleep(max(delay, 0))


class _LineHandler(HostHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, line, *args):
        self.line = line
        super().__init__(*args)

    def do_GET(self):
        path = self.translate_path(self.path).removeprefix("./") or "index.html"
        self.host.requests.append((path, self.headers.get("Referer", "")))
        if path not in self.line.bodies:
            self.send_error(404)
            return
        body = self.line.bodies[path]
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        for start in range(0, len(body), 16384):
            chunk = body[start : start + 16384]
            self.line.wait_for_room(len(chunk))
            self.wfile.write(chunk)


class Visit(NamedTuple):
    paint_ms: float
    ready_ms: float
    fetched: int


def _hello_site():
    files = {"index.html": HELLO}
    files |= {f"pyodide/{path}": data for path, data in downloads.contents(pins.PYODIDE).items()}
    for path, data in downloads.contents(pins.PYSCRIPT).items():
        if path.startswith("dist/") and not path.endswith(".map"):
            files[path.replace("dist/", "pyscript/")] = data
    return files


def _visit(playwright, profile, line, link=""):
    """One visit in a newly started browser, with whatever the profile has kept."""
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=installed_chromium()
    )
    try:
        context.add_init_script(STOPWATCH)
        page = context.pages[0]
        page.wait_for_timeout(1000)  # the browser's own start is not being measured
        line.host.requests.clear()
        page.goto(line.host.url + (f"#{link}" if link else ""), wait_until="commit")
        ready = page.evaluate("whenReady")
        if "sw.js" in line.bodies:
            page.wait_for_selector("html[data-offline=ready]", state="attached", timeout=120_000)
        else:
            page.wait_for_timeout(2000)  # as much time as ours gets to write its caches
        # All that the page asked for, also just after it was ready, but not the offline copy.
        asked = [p for p, by in line.host.requests if "sw.js" not in p + by]
        fetched = sum(len(line.bodies.get(path, b"")) for path in asked)
        return Visit(page.evaluate(FIRST_PAINT), ready, fetched)
    finally:
        context.close()


def raw_figures(rounds=ROUNDS):
    """The median of each measurement, by kind of visit."""
    ours, peer = Line(site.assemble(site.read_sources())), Line(_hello_site())
    link = gloaming.new_match("nachtwacht", players=2, seed=7).link()
    plans = [
        [("hello, first", peer, ""), ("hello, later", peer, "")],
        [("game, first", ours, link), ("game, later", ours, link)],
        [("home, first", ours, "")],
    ]
    visits = {}
    with sync_playwright() as playwright:
        for plan in plans * rounds:
            with tempfile.TemporaryDirectory() as profile:
                for name, line, fragment in plan:
                    visits.setdefault(name, []).append(_visit(playwright, profile, line, fragment))
    ours.host.stop()
    peer.host.stop()
    return {name: Visit(*map(median, zip(*runs, strict=True))) for name, runs in visits.items()}


def _ratios(raw):
    hello, game = raw["hello, first"], raw["game, first"]
    later = raw["game, later"].ready_ms / raw["hello, later"].ready_ms
    return [
        ("home screen visible", raw["home, first"].paint_ms / hello.ready_ms, 0.1),
        ("game ready for a move: first visit", game.ready_ms / hello.ready_ms, 0.62),
        ("game ready for a move: later visit", later, 0.4),
        ("bytes fetched before the first move", game.fetched / hello.fetched, 0.92),
    ]


def measure() -> list[tuple[str, float, float]]:
    """Each figure, its ratio to the hello page, and the most that it should be."""
    return _ratios(raw_figures())


if __name__ == "__main__":
    raw = raw_figures(int(sys.argv[1]) if sys.argv[1:] else ROUNDS)
    for name, (paint, ready, fetched) in raw.items():
        print(f"{name:14} paint {paint:5.0f} ms  ready {ready:5.0f} ms  {fetched / 1e6:.3f} MB")
    for figure, ratio, target in _ratios(raw):
        print(f"{figure:38} {ratio:.3f}×  (at most {target}×)")
