"""A game of each kind in Firefox and in WebKit; then a later visit, and one without a network.

Each leaves screenshots in its temporary folder, which `--basetemp` names.
"""

import json
from base64 import b64encode
from pathlib import Path
from time import monotonic

import pytest

import gloaming
from gloaming.session.session import Session
from tests.browser.support import other_browsers
from tests.browser.support.steps import GAMES, laid_out, played

pytestmark = [
    pytest.mark.ci_only,
    pytest.mark.filterwarnings("ignore::DeprecationWarning:selenium"),
]


def short_game(game):
    options = {"short": True} if game == "nachtwacht" else {}
    matches = [played(gloaming.new_match(game, seed=seed, **options)) for seed in range(8)]
    return min(matches, key=lambda match: len(match.actions))


def step_for_the_mouse(match):
    """One near the middle at which the page waits for a single click on the board."""

    def takes_one_click(step):
        session = Session(match.until(step))
        walks = match.actions[step].startswith(("hero", "step"))
        return walks and session.next_step().kind == "choose"

    steps = range(len(match.actions) - 1)
    return min(filter(takes_one_click, steps), key=lambda step: abs(step - len(steps) / 2))


def screenshot_with_art(browser):
    """Waits until the board lights up much of the stage, in thousands of colours."""
    deadline = monotonic() + other_browsers.PATIENCE_SECONDS / 3
    while True:
        screenshot = browser.screenshot()
        share, colours = browser.call(f"probe.paint('{b64encode(screenshot).decode()}')")
        if share > 0.2 and colours > 10_000:
            return screenshot
        assert monotonic() < deadline, f"{share:.0%} of the stage is lit, in {colours} colours"


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_each_game_is_played_to_its_end(name, site, server, tmp_path):
    page = (site / "index.html").read_bytes()
    script = b'<script src="probe.js"></script>'
    server.faults["probed.html"] = page.replace(b"<script ", script + b"<script ", 1)
    server.faults["probe.js"] = (Path(__file__).parents[1] / "support" / "probe.js").read_bytes()
    (profile := tmp_path / "profile").mkdir()

    with getattr(other_browsers, name)(profile) as browser:

        def probe(function, *arguments):
            return browser.call(f"probe.{function}(...{json.dumps(arguments)})")

        browser.open(server.url + "probed.html")
        probe("sees", "html:not([data-state=loading])")
        assert browser.call("[document.documentElement.dataset.state, ...probe.problems]") == [
            "ready"
        ]
        (tmp_path / "home.png").write_bytes(browser.screenshot())
        for game in GAMES:
            match = short_game(game)
            actions, middle = match.actions, step_for_the_mouse(match)
            links = [match.until(step).link() for step in range(len(actions) + 1)]
            probe("open", links[0])
            assert probe("play", actions[:middle]) == links[1 : middle + 1]

            spot = probe("spotOf", actions[middle].split()[-1])
            (tmp_path / f"{game}.png").write_bytes(screenshot_with_art(browser))
            assert probe("brokenPictures") == []
            probe("playAfterClick", actions[middle + 1 :])
            browser.click(*spot)
            assert browser.call("probe.links") == links[middle + 1 :]

            probe("sees", "dialog[open][data-topic=result]")
            assert browser.call("probe.problems") == []
        (tmp_path / "end.png").write_bytes(browser.screenshot())
        probe("open", gloaming.new_match("haunting-house", seed=9, seats=["hard"] * 2).link())
        probe("sees", "#game[data-turn=think]")
        probe("movesByItself")
        probe("sees", "html[data-offline=ready]")
        assert browser.call("probe.problems") == []


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_later_visit_and_an_offline_one_go_on_with_the_game(name, server, tmp_path):
    def arrive(url):
        browser.open("about:blank")
        browser.open(url)
        wait_for("state")
        state = browser.call("document.documentElement.dataset.state")
        assert state == "ready", browser.call("document.getElementById('boot').textContent")

    def wait_for(mark):
        browser.call(f"""new Promise(function look(done) {{
            const value = document.documentElement.dataset.{mark};
            if (value && value !== "loading") done(); else setTimeout(look, 50, done);
        }})""")

    def actions():
        return gloaming.open_link(browser.call("gloaming.link()")).actions

    with getattr(other_browsers, name)(tmp_path) as browser:
        arrive(f"{server.url}#{laid_out().link()}")
        wait_for("offline")
        for visit in ("later", "offline"):
            browser.call("gloaming.play(gloaming.legalActions()[0])")
            before = actions()
            server.requests.clear()
            if visit == "offline":
                server.stop()
            arrive(server.url)
            assert actions()[: len(before)] == before
            assert set(server.requests) <= {"sw.js"}
            wait_for("offline")
        house = gloaming.new_match("second-story", seed=3)
        arrive(f"{server.url}#{house.link()}")
        assert browser.call("gloaming.legalActions()") == house.legal_actions()
