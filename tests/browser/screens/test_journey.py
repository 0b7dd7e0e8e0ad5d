"""From the home screen through a night, and back to the map."""

from playwright.sync_api import expect

import gloaming
from tests.browser.support.cube_player import by_touch
from tests.browser.support.steps import FAST, click, follow, match_on, tap, turn_on
from tests.journey.attempts import play_out


def won(start):
    """With the last move for the person."""
    for seed in range(500):
        play_out(match := start.copy(), ["normal", "random"], seed)
        if match.result.winners == (0,) and match.history[-2].state.to_move == 0:
            return match
    raise AssertionError("No game was won.")


def test_stars_are_earned_by_taps_and_outlast_a_restart(visit):
    page = visit(size=(360, 640), touch=True, init_scripts=[FAST])
    tap(page, "#long-night")
    expect(page.locator(".night-map button:enabled")).to_have_count(1)
    tap(page, ".night-map .next")
    expect(page.locator(".night-goals li")).to_have_count(3)
    click(page, "Let’s go!")
    turn_on(page, "choose")
    end = won(match_on(page))
    follow(page, end.until(len(end.actions) - 1).link())
    by_touch(page, end.actions[-1])
    stars = gloaming.nights()[0].stars(end)
    expect(page.locator(".night-goals .earned")).to_have_count(stars)
    click(page, "Next night")
    expect(page.locator("#dialog-title")).to_have_text("Night 2: Open doors")
    click(page, "Map")

    page.reload()
    visit.ready(page)
    expect(page.locator(".night-map .earned")).to_have_count(stars)
