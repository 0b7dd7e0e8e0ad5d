"""Games with friends, between browsers on one machine, with a relay on loopback.

A move's delay runs from the call of `gloaming.play` on one page until another, which was waiting,
begins to act it out. Direct games are played for 40 actions at full speed; without WebRTC, there is
a choice every five seconds from the moment that the friend is seated. A friend's wait runs from
agreeing until the page shows their seat. A waiting move's runs from `data-state="ready"` until the
page begins to act it out.
"""

import tempfile
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import Visits
from tests.browser.live import table
from tests.browser.live.test_live import KEEP_CONNECTIONS
from tests.browser.support import steps
from tests.browser.support.hosting import Host, launch_chromium
from tests.browser.support.network import NO_WEBRTC, WIRETAP
from tests.browser.support.relay import Relay

PEOPLE = {"nachtwacht": 2, "haunting-house": 2, "second-story": 4}
PACE_MS, PACED_CHOICES, DIRECT_ACTIONS, VISITS = 5000, 20, 40, 5
SINCE_READY = """new MutationObserver(() => {
    if (document.documentElement?.dataset.state === "ready") window.readyAt ??= Date.now();
    if (document.querySelector("#game:is([data-turn=acting], [data-turn=choose])")) {
        window.shownAt ??= Date.now();
    }
}).observe(document, {subtree: true, attributeFilter: ["data-state", "data-turn"]})"""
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


def seated(visit, game, people, *scripts):
    """The pages, and each friend's wait."""
    first, invitation = table.invite(visit, game, people, WIRETAP, *scripts)
    pages, waits = [first], []
    for _friend in range(1, people):
        pages.append(page := table.phone(visit, invitation, WIRETAP, *scripts))
        began = perf_counter()
        page.evaluate("gloaming.goLive()")
        steps.attribute_of(page, "#live-bar [data-state=here]", "data-state")
        waits.append(perf_counter() - began)
    for page in pages:
        table.is_live(page)
        page.evaluate(STOPWATCH)
    return pages, waits


def figures(name, pages, target):
    found = list(delays(pages))
    yield f"{name}: ms until a move shows, median of {len(found)}", median(found), target
    yield f"{name}: the same, 95th percentile", quantiles(found, n=20)[-1], target
    times = [time for page in pages for time in page.evaluate("wire.times")]
    busiest = max(sum(first <= time <= first + 60_000 for time in times) for first in times)
    yield f"{name}: events in the busiest minute", busiest, 20
    for page in pages:
        page.context.close()


def directly(visit, game, people):
    name = f"{game}, {people} browsers"
    pages, waits = seated(visit, game, people, KEEP_CONNECTIONS)
    began = perf_counter()
    for page in pages:
        page.wait_for_function("n => connections() === n", arg=people - 1, timeout=120_000)
    yield f"{name}: seconds more until all are connected directly", perf_counter() - began, 3
    yield f"{name}: seconds until a friend is seated, at most", max(waits), 3
    table.play_on(pages, len(steps.match_on(pages[0]).actions) + DIRECT_ACTIONS)
    yield from figures(name, pages, 200)


def without_webrtc(visit):
    pages, _waits = seated(visit, "nachtwacht", 2, NO_WEBRTC)
    steps.turn_on(pages[0], "choose")
    for _choice in range(PACED_CHOICES):
        for page in pages:
            if (turn := table.standing(page))[0] == "choose":
                table.decide(page, *turn)
                break
        pages[0].wait_for_timeout(PACE_MS)
    yield from figures("without WebRTC", pages, 500)


def waiting_moves(visit):
    away, invitation = table.invite(visit, "nachtwacht", 2, SINCE_READY)
    away.close()
    page, waits = table.phone(visit, invitation, SINCE_READY), []
    page.evaluate("gloaming.goLive()")
    while len(waits) < VISITS and table.play_turn(page) == "send":
        table.is_delivered(page)
        page.close()
        page, away = visit(beside=away), page
        expect(page.locator("#live-bar")).to_contain_text("Up to date")
        waits += page.evaluate("window.shownAt ? [shownAt - readyAt] : []")  # Or it was a roll.
    page.close()
    yield f"ms from ready until a waiting move shows, most of {len(waits)}", max(waits), 1000


def measure():
    relay = Relay()
    try:
        with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
            host = Host(relay.build_site(Path(folder)))
            visit = Visits(launch_chromium(playwright), host)
            yield from waiting_moves(visit)
            yield from without_webrtc(visit)
            for game, people in PEOPLE.items():
                yield from directly(visit, game, people)
            host.stop()
    finally:
        relay.stop()
