"""What sealing costs in Chromium, as time of the main thread: opening a link, and one move."""

import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

import gloaming
from sitebuild import site
from tests.browser.conftest import Visits, read_config
from tests.browser.support import steps
from tests.browser.support.hosting import Host, launch_chromium
from tests.sealed.tables import Table

TABLES = (("nachtwacht", 2, 24), ("second-story", 2, 50), ("second-story", 6, 150))  # And links.
VISITS = 5
PYTHON = """async ([release, code]) => {
    const {loadPyodide} = await import(new URL(`static/python.js?v=${release}`, document.baseURI));
    (await loadPyodide()).runPython(code);
}"""


class Watch:
    def __init__(self, page):
        self._tools = page.context.new_cdp_session(page)
        self._tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def milliseconds(self, work):
        before = self._read()
        work()
        return 1000 * (self._read() - before)

    def _read(self):
        metrics = self._tools.send("Performance.getMetrics")["metrics"]
        return next(one["value"] for one in metrics if one["name"] == "TaskDuration")


def opening(visit, release, code, library=None):
    """On a page that has only just started. Drawing the game is the same for both kinds."""
    page = visit(own_python=True)
    page.evaluate(PYTHON, [release, "pass"])

    def work():
        if library:
            page.evaluate("name => gloamingRuntime.libraries.add(name)", library)
        page.evaluate(PYTHON, [release, code])

    took = Watch(page).milliseconds(work)
    page.context.close()
    return took


def moves(visit, release, table):
    """For each of the next links to one player: checking it, answering, and the match to show."""
    player, page = table.players[0], visit(table.holder.link(), own_python=True)

    def run(code):
        page.evaluate(PYTHON, [release, code])

    watch, times = Watch(page), []
    while len(times) < 20 and not table.holder.is_over:
        if table.holder.waiting_for[:1] == [0]:
            kept = player.link(), player.private_text()
            run(f"from gloaming.sealed.player import resume; p = resume(*{kept!r}); p.match")
            code = f"p.receive({table.holder.link()!r}); p.match; p.link()"
            times.append(watch.milliseconds(lambda code=code: run(code)))
        table.step()
    page.context.close()
    return times


def figures_of(visit, release, game, players, links):
    table = Table(game, players, seed=2)
    table.until(lambda holder: len(table.links) > links and holder.waiting_for[:1] == [0])
    player, match = table.players[0], gloaming.open_link(table.holder.link())
    plain = steps.played(gloaming.new_match(game, players, 2), len(match.actions)).link()
    sealed = f"""
import gloaming.web.live.joining
from gloaming.sealed.player import resume
p = resume({player.link()!r}, {player.private_text()!r})
p.receive({table.holder.link()!r}); p.match; p.link()"""
    # The saved copy, and then the one that has arrived.
    seeded = f"import gloaming; [gloaming.open_link({plain!r}).link() for copy in range(2)]"
    times = [
        median(opening(visit, release, *work) for _visit in range(VISITS))
        for work in ((sealed, "ecdsa"), (seeded,))
    ]
    name, each = f"{game}, sealed, {players} seats", moves(visit, release, table)
    yield f"{name}: ms that opening a link adds", times[0] - times[1], 200
    yield f"{name}: ms to take in a move, median", median(each), 50
    yield f"{name}: the same, 95th percentile", quantiles(each, n=20, method="inclusive")[-1], None


def measure():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site.write(site.assemble(site.read_sources()), Path(folder))
        host, release = Host(Path(folder)), read_config(Path(folder))["release"]
        visit = Visits(launch_chromium(playwright), host)
        for table in TABLES:
            yield from figures_of(visit, release, *table)
        host.stop()
