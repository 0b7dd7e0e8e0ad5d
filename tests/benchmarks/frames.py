"""How the page moves, answers and keeps its memory: `python -m tests.benchmarks.frames`.

All in headless Chromium, as a phone (390×844, two pixels to a point) and as a desktop (1280×800).

- **Work per frame** is the processor time of all tasks on the page's main thread, from one
  animation frame to the next, read from Chromium's trace. *Script* is the part spent in the page's
  own code. *Painting* is the rest: style, layout and, where there is no graphics card, filling the
  canvas's pixels. The cube is spun by a mouse, in the middle of a move. The Second Story is played
  by two easy bots; the rests between its animations are left out. The slow processor is Chromium's
  own throttle.
- **A click** is timed from the pointer's release to the end of the next frame. A click that has
  changed nothing on the page by then is an error. The clicks are the moves of a game of each kind;
  and, while two hard bots play without pauses, taps that explain a die or a card, from a
  second after the game has opened. Of these, one that asks for what is already shown is left out.
- **A bot's answer** is how long the board stands still for it, in those same games, untapped. They
  are played fast and with reduced motion, so that little of its thinking hides behind an animation.
- **Memory** is read after collecting the garbage: once after a game of each kind, then again
  after 20 more games. The figure is the ratio.
"""

import json
import sys
import tempfile
from bisect import bisect_right
from collections import Counter
from contextlib import contextmanager
from math import ceil, cos, sin
from pathlib import Path
from statistics import median
from time import monotonic

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "py"))

from playwright.sync_api import sync_playwright

import gloaming
from sitebuild import site
from tests.browser.conftest import UNHURRIED
from tests.browser.support import cube_player, gauges
from tests.browser.support.hosting import Host, launch_chromium
from tests.browser.support.house_player import HousePlayer, help_seat_0
from tests.browser.support.steps import (
    GAMES,
    NEXT_FRAME,
    follow,
    laid_out,
    match_on,
    played,
    turn_on,
)

FRAME_MS = 1000 / 60
SCREENS = {"phone": (390, 844, 2), "desktop": (1280, 800, 1)}
FRAMES = 150
CLICKS = 40
THINKING_SECONDS = 25
CLICKING_SECONDS = 8
SCRIPT = ("FunctionCall", "RunMicrotasks")

NO_OFFLINE_COPY = "delete Navigator.prototype.serviceWorker"
REAL_TIME = "window.realTime = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get"
STOPWATCHES = """() => {
    window.clicks = [];
    window.answers = [];
    const game = document.getElementById("game");
    let changed = false, thinkingSince = null;
    new MutationObserver(() => { changed = true })
        .observe(game, {subtree: true, childList: true, attributes: true});
    addEventListener("pointerup", event => {
        changed = false;
        const {port1, port2} = new MessageChannel();
        const released = realTime.call(event);
        port1.onmessage = () => clicks.push(changed ? performance.now() - released : null);
        requestAnimationFrame(() => port2.postMessage(0));
    }, true);
    new MutationObserver(() => {
        const thinks = game.dataset.turn === "think";
        if (thinkingSince && !thinks) answers.push(performance.now() - thinkingSince);
        thinkingSince = thinks ? thinkingSince ?? performance.now() : null;
    }).observe(game, {attributeFilter: ["data-turn"]});
}"""
SOMETHING_TO_ASK_ABOUT = """() => {
    const things = document.querySelectorAll(":is(.nw-die, .hh-played:enabled)");
    return things[clicks.length % things.length]?.getBoundingClientRect().toJSON();
}"""
AFTER_FRAMES = """count => new Promise(done => {
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = draw => {
        if (--count === 0) {
            window.requestAnimationFrame = ask;
            done();
        }
        return ask(draw);
    };
})"""


def percentile_95(values):
    return sorted(values)[ceil(0.95 * len(values)) - 1]


@contextmanager
def _page(browser, url, screen):
    width, height, ratio = SCREENS[screen]
    size = {"width": width, "height": height}
    with browser.new_context(viewport=size, device_scale_factor=ratio) as context:
        for script in (gauges.METERS, REAL_TIME, UNHURRIED, NO_OFFLINE_COPY):
            context.add_init_script(script)
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector("html[data-state=ready]", state="attached", timeout=120_000)
        yield page


# Frames


def spin_the_cube(page, seed):
    follow(page, laid_out(seed).link())
    turn_on(page, "choose")
    cube_player.faces_in_sight(page)
    page.wait_for_timeout(1000)  # for the art
    box = page.locator("#canvas").bounding_box()
    x, y = box["x"] + 0.3 * box["width"], box["y"] + box["height"] / 2
    tools = page.context.new_cdp_session(page)

    def mouse(kind, x, y):  # Playwright's own runs scripts in the page during a drag.
        event = {"type": kind, "x": x, "y": y, "button": "left", "buttons": 1}
        tools.send("Input.dispatchMouseEvent", event)

    mouse("mousePressed", x, y)
    yield
    for frame in range(FRAMES):
        mouse("mouseMoved", x + 250 * (1 - cos(frame / 25)), y + 30 * sin(frame / 15))
    mouse("mouseReleased", x, y)


def animate_the_house(page, seed):
    match = gloaming.new_match("second-story", seed=seed, seats=["easy", "easy"])
    follow(page, match.link())
    page.evaluate(AFTER_FRAMES, 30)
    yield
    page.evaluate(AFTER_FRAMES, 2 * FRAMES)


def trace_of(page, motion, slowdown):
    """The main thread's events. A motion prepares, yields, and then moves."""
    browser, tools = page.context.browser, page.context.new_cdp_session(page)
    next(motion)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    categories = ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"]
    browser.start_tracing(page=page, categories=categories)
    next(motion, None)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    follow(page, "")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    threads = Counter((e["pid"], e["tid"]) for e in events if e["name"] == "FireAnimationFrame")
    [(main, _frames)] = threads.most_common(1)
    return [e for e in events if (e["pid"], e["tid"]) == main]


def _outermost(events, names):
    end = 0
    for event in sorted(
        (e for e in events if e["name"] in names and "tdur" in e), key=lambda e: e["ts"]
    ):
        if event["ts"] >= end:
            end = event["ts"] + event["dur"]
            yield event


def work_per_frame(events):
    """The milliseconds of each frame: in all, and in script."""
    tasks = list(_outermost(events, ("RunTask",)))
    starts = [task["ts"] for task in tasks]

    def tasks_with(name):
        return {starts[bisect_right(starts, e["ts"]) - 1] for e in events if e["name"] == name}

    edges = sorted(tasks_with("FireAnimationFrame"))
    # A frame that asks for no other is followed by a rest.
    moving = tasks_with("RequestAnimationFrame")

    def by_frame(pieces):
        sums = [0.0] * (len(edges) + 1)
        for piece in pieces:
            sums[bisect_right(edges, piece["ts"])] += piece["tdur"] / 1000
        return [ms for ms, edge in zip(sums[1:-1], edges, strict=False) if edge in moving]

    return by_frame(tasks), by_frame(_outermost(events, SCRIPT))


def _frames(page, screen):
    for name, motion in (("cube spins", spin_the_cube), ("house animates", animate_the_house)):
        for slowdown, target in ((1, 0.2), (4, 1.0)):
            whole, script = work_per_frame(trace_of(page, motion(page, slowdown), slowdown))
            painting = [all_ - part for all_, part in zip(whole, script, strict=True)]
            where = f"{name}, {screen}" + (", slowed four times" if slowdown > 1 else "")
            yield f"{where}: work per frame, in frames", percentile_95(whole) / FRAME_MS, target
            yield f"{where}: script alone", percentile_95(script) / FRAME_MS, None
            yield f"{where}: painting alone", percentile_95(painting) / FRAME_MS, None


# Clicks and bots


def _take(page, name, may_repeat=False):
    page.evaluate(NEXT_FRAME)
    times = page.evaluate(f"{name}.splice(0)")
    if may_repeat:
        times = [ms for ms in times if ms is not None]
    assert times and None not in times, f"{name}: {times}"
    return times


def _clicks(page):
    times, player = [], HousePlayer(page)
    page.evaluate("document.querySelector('[data-with=fast]').click()")
    for game in GAMES:
        follow(
            page, (laid_out(7) if game == "nachtwacht" else gloaming.new_match(game, seed=7)).link()
        )
        while page.evaluate("clicks.length") < CLICKS and player.settle() == "choose":
            if game == "nachtwacht":
                cube_player.by_mouse(page, cube_player.brisk_action(match_on(page)))
            else:
                player.perform(help_seat_0(player.decision()))
        times += _take(page, "clicks")
    yield "click to first effect, in frames", percentile_95(times) / FRAME_MS, 2.0


def _while_hard_bots_play(page, game, seed, seconds):
    """Yields ten times a second."""
    start = gloaming.new_match(game, seed=seed, seats=["hard", "hard"])
    follow(page, played(start, 30 if game == "nachtwacht" else 4).link())
    page.wait_for_timeout(1000)  # for the art
    page.evaluate("answers.length = 0")
    deadline = monotonic() + seconds
    while monotonic() < deadline and page.get_attribute("#game", "data-turn") != "over":
        yield
        page.wait_for_timeout(100)


def _hard_bots(page):
    page.emulate_media(reduced_motion="reduce")
    times = []
    for game in GAMES:
        list(_while_hard_bots_play(page, game, 8, THINKING_SECONDS))
        answers = _take(page, "answers")
        name = f"{game}: a hard bot's answer, in seconds"
        yield f"{name}, median of {len(answers)}", median(answers) / 1000, None
        yield name, percentile_95(answers) / 1000, 1.0
    for game in GAMES:
        for _tick in _while_hard_bots_play(page, game, 9, CLICKING_SECONDS):
            if spot := page.evaluate(SOMETHING_TO_ASK_ABOUT):
                page.mouse.click(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
        times += _take(page, "clicks", may_repeat=True)
    frames = percentile_95(times) / FRAME_MS
    yield f"{len(times)} clicks to first effect while a bot thinks, in frames", frames, 3.0


def _memory(page):
    readings = []
    for numbers in (range(3), range(3, 23)):
        for number in numbers:
            gauges.play_a_game(page, number)
        readings.append(gauges.holdings(page))
    for name, before in readings[0].items():
        yield f"{name} after 20 more games, as a ratio", readings[1][name] / before, 1.1


def measure() -> list[tuple[str, float, float | None]]:
    """Each figure, its value at the 95th percentile where it varies, and the most it should be."""
    figures = []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site.write(site.assemble(site.read_sources()), Path(folder))
        host, browser = Host(folder), launch_chromium(playwright)
        with _page(browser, host.url, "phone") as page:
            figures += _frames(page, "phone")
            page.evaluate(STOPWATCHES)
            figures += [*_clicks(page), *_hard_bots(page)]
        with _page(browser, host.url, "desktop") as page:
            figures += [*_frames(page, "desktop"), *_memory(page)]
        host.stop()
    return figures


if __name__ == "__main__":
    for figure, value, target in measure():
        print(f"{figure:72} {value:5.2f}" + (f"  (at most {target})" if target else ""))
