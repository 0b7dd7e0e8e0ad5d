"""Bots in the browser: ours play as on the host, and a site can bring its own."""

import pytest
from playwright.sync_api import expect

from sitebuild import own_bot
from sitebuild.site import read_sources
from tests.browser.start.test_bytecode import RUN_PYTHON
from tests.browser.support.steps import FAST, click, match_on, turn_on

PLAY = """
import json, gloaming

played = []
for game in ("nachtwacht", "haunting-house", "second-story"):
    match = gloaming.new_match(game, 3, seed=4)
    while not match.result and len(match.actions) < 120:
        turn = 2 if len(match.actions) % 20 == 19 else match.to_move % 2
        match.play(gloaming.bot(("easy", "normal", "hard")[turn], seed=9).choose(match))
    played.append(match.actions)
"""


def test_seeded_bots_repeat_in_the_browser(visit, build_config):
    on_host = {}
    exec(PLAY, on_host)
    code = PLAY + "json.dumps(played)"
    assert visit().evaluate(RUN_PYTHON, [build_config["release"], code]) == on_host["played"]


MOODY = """
calls = []

def choose(match):
    calls.append(match.text())
    if len(calls) == 2:
        raise ValueError("<b>no idea</b>")
    return match.legal_actions()[-1]
"""


@pytest.mark.ci_only
def test_a_sites_own_bot_takes_a_seat_and_another_site_stands_in(
    visit, server, site, build_variant, tmp_path
):
    (tmp_path / "moody.py").write_text(MOODY)
    server.serve(build_variant(own_bot.add(read_sources(), str(tmp_path / "moody.py"))))
    page = visit(init_scripts=[FAST], size=(360, 640))
    page.click("[data-setup=nachtwacht]")
    page.locator("select[name=kind0]").select_option(label="moody.py")
    page.locator("select[name=kind1]").select_option("here")
    click(page, "Start the game")
    turn_on(page, "choose")
    expect(page.locator("#notice-bot")).to_contain_text("ValueError: <b>no idea</b>")
    match = match_on(page)
    walk = next(ply for ply, action in enumerate(match.actions) if action.startswith("hero"))
    assert match.seats == ["custom", "here"]
    assert match.actions[walk] == match.until(walk).legal_actions()[-1]

    server.serve(site)
    page = visit(match.until(walk).link(), init_scripts=[FAST])
    turn_on(page, "choose")
    expect(page.locator("#notice-bot")).to_contain_text("this site lacks")
