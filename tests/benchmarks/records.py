"""What a large import costs the page's main thread."""

import json
import tempfile
from datetime import date, timedelta
from pathlib import Path

from playwright.sync_api import sync_playwright

from sitebuild import site as builder
from tests.browser.support.hosting import Host, launch_chromium

RESULTS, PUZZLES, NAMES = 5000, 1000, ("Anna", "Ben", "Cas", "Dora")


def large_export():
    days = [date(2024, 1, 1) + timedelta(n) for n in range(PUZZLES)]
    solved = [f"puzzle/nachtwacht/{day}/1" for day in days]

    def result(n):
        stickers = ["monster-1", "monster-2b", "monster-4"]
        seats = [
            {"kind": "here", "name": NAMES[(n + seat) % 4], "won": not seat, "stickers": stickers}
            for seat in range(2)
        ]
        return {"id": f"nachtwacht-{n:016x}-0-0", "game": "nachtwacht", "time": n, "seats": seats}

    record = {
        "players": [{"name": name, "solved": solved} for name in NAMES],
        "results": [result(n) for n in range(RESULTS)],
    }
    return json.dumps({"format": "gloaming-saves", "version": 1, "games": [], "record": record})


def import_seconds(browser, url):
    page = browser.new_page()
    page.set_default_timeout(240_000)
    page.goto(url)
    page.wait_for_selector("html[data-state=ready] #todays i")
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")

    def cpu():
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

    before = cpu()
    file = {"name": "large.json", "mimeType": "application/json", "buffer": large_export().encode()}
    page.set_input_files("#import-file", file)
    page.get_by_text("The players’ records are up to date.").wait_for()
    spent = cpu() - before
    assert page.evaluate("localStorage.length") > RESULTS
    return spent


def measure():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        builder.write(builder.assemble(builder.read_sources()), Path(folder) / "site")
        host = Host(Path(folder) / "site")
        try:
            seconds = import_seconds(launch_chromium(playwright), host.url)
        finally:
            host.stop()
    return [(f"Seconds of the page's CPU to import {RESULTS:,} results", seconds, 3)]
