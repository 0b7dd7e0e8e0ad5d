"""Whole games of live play: in a simulated storm, and in browsers over WebRTC on one machine.

A move's delay runs from the call of `gloaming.play` on one page until another, which was waiting,
begins to act it out. A friend's wait runs from agreeing until the page shows their seat.
"""

import tempfile
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from playwright.sync_api import sync_playwright

import gloaming
from tests.browser.conftest import Visits
from tests.browser.live import test_live as table
from tests.browser.support import steps
from tests.browser.support.hosting import Host, launch_chromium
from tests.browser.support.relay import Relay

PEOPLE = {"nachtwacht": 2, "haunting-house": 2, "second-story": 4}
STOPWATCH = """() => {
    const game = document.getElementById("game"), api = window.gloaming;
    window.times = {played: [], shown: []};
    window.gloaming = {...api, play(action) {
        const began = Date.now();
        api.play(action);
        if (!action.startsWith("plan")) times.played.push(began);
    }};
    let waitingSince = null;
    new MutationObserver(() => {
        const {turn} = game.dataset;
        if (turn === "acting" && waitingSince) times.shown.push([waitingSince, Date.now()]);
        waitingSince = turn === "send" ? waitingSince ?? Date.now() : null;
    }).observe(game, {attributeFilter: ["data-turn"]});
}"""


def delays(pages):
    times = [page.evaluate("times") for page in pages]
    played = [moment for own in times for moment in own["played"]]
    for since, shown in (wait for own in times for wait in own["shown"]):
        if causes := [moment for moment in played if since <= moment <= shown]:
            yield shown - min(causes)


def whole_game(visit, game, people):
    kinds = ["here"] + ["link"] * (people - 1)
    start = steps.near_its_end(game, 10**6, **table.table(game, kinds))
    pages, waits = {}, []
    pages[0], invitation = table.invite(visit, start)
    for seat in range(1, people):
        page = pages[seat] = visit(invitation, **table.PHONE)
        began = perf_counter()
        page.evaluate("gloaming.goLive()")
        page.wait_for_selector("#live-bar [data-state=here]")
        waits.append(perf_counter() - began)
    for page in pages.values():
        page.evaluate(STOPWATCH)
    table.end_as_one(pages, start)
    found = list(delays(pages.values()))
    name = f"{game}, {people} browsers"
    actions = len(gloaming.open_link(pages[0].evaluate("gloaming.link()")).actions)
    yield f"{name}: actions in the game", actions, None
    yield f"{name}: seconds until a friend is seated, at most", max(waits), 3
    yield f"{name}: ms until a move shows, median of {len(found)}", median(found), 200
    yield f"{name}: the same, 95th percentile", quantiles(found, n=20)[-1], 200
    for page in pages.values():
        page.context.close()


def in_browsers():
    relay = Relay()
    try:
        with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
            host = Host(relay.build_site(Path(folder)))
            visit = Visits(launch_chromium(playwright), host)
            for game, people in PEOPLE.items():
                yield from whole_game(visit, game, people)
            host.stop()
    finally:
        relay.stop()


def measure():
    yield from in_browsers()
