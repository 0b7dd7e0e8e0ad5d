"""A year of puzzles: whether each works, who solves it, and how long it takes to make."""

import json
import tempfile
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from statistics import fmean, quantiles
from time import process_time

from playwright.sync_api import sync_playwright

import gloaming
from gloaming.games import GAMES
from gloaming.puzzles import LEVELS
from gloaming.puzzles.solver import luck
from sitebuild import site
from tests.browser.support.hosting import Host, launch_chromium
from tests.puzzles.test_puzzles import brute_force, played

YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]
GREEDY_TRIES = 3
SEARCHED, OPENED = 4, 40  # Days of each game and level: by brute force, and in the browser.
OPEN = """link => new Promise(done => {
    const began = performance.now(), game = document.getElementById("game");
    game.dataset.turn = "";
    new MutationObserver((changes, observer) => {
        if (game.dataset.turn !== "choose") return;
        observer.disconnect();
        done((performance.now() - began) / 1000);
    }).observe(game, {attributes: true});
    location.hash = link;
})"""


def greedy_solves(puzzle, seed):
    match, bot = puzzle.match, gloaming.bot("greedy", seed)
    while puzzle.outcome(match) is None:
        match.play(bot.choose(match))
    return puzzle.solved(match)


def examine(game, level, day):
    began = process_time()
    puzzle = gloaming.puzzle(game, day, level)
    seconds = process_time() - began
    works = puzzle.solved(played(puzzle.match, puzzle.solution))
    if day in YEAR[:SEARCHED]:
        lines = brute_force(puzzle, puzzle.match, len(puzzle.solution))
        works &= sorted(lines) == sorted(puzzle.solutions)
    greedy = fmean(greedy_solves(puzzle, seed) for seed in range(GREEDY_TRIES))
    by_lot = luck(puzzle.aim.start, puzzle.solutions)
    return json.dumps(puzzle.match.position()), works, by_lot, greedy, seconds


def in_the_browser():
    """From a change of the address until the board asks for a move."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site.write(site.assemble(site.read_sources()), Path(folder))
        host = Host(folder)
        page = launch_chromium(playwright).new_page(viewport={"width": 390, "height": 844})
        page.goto(host.url)
        page.wait_for_selector("html[data-state=ready]", state="attached", timeout=120_000)
        for game in GAMES:
            for level in LEVELS:
                links = [f"puzzle/{game}/{day}/{level}" for day in YEAR[:OPENED]]
                seconds = quantiles([page.evaluate(OPEN, link) for link in links], n=20)[-1]
                yield f"{game}, level {level}: seconds to open, 95th percentile", seconds, 1.0
        host.stop()


def measure():
    yield from in_the_browser()
    yield from in_python()


def in_python():
    starts, faulty = [], 0
    with ProcessPoolExecutor() as pool:
        for game in GAMES:
            for level in LEVELS:
                rows = pool.map(partial(examine, game, level), YEAR)
                start, works, by_lot, greedy, seconds = zip(*rows, strict=True)
                starts, faulty = [*starts, *start], faulty + works.count(False)
                name = f"{game}, level {level}"
                yield f"{name}: solved by random play, %", 100 * fmean(by_lot), 5.0
                yield f"{name}: solved by greedy, %", 100 * fmean(greedy), None
                yield (
                    f"{name}: seconds to make, 95th percentile",
                    quantiles(seconds, n=20)[-1],
                    None,
                )
    yield "puzzles whose solution fails, or where brute force disagrees", faulty, 0
    yield "puzzles that repeat another", len(starts) - len(set(starts)), 0
