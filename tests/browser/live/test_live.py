"""Games whose moves arrive by themselves, in real browsers, over real WebRTC and a real relay."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.live.boxes import CALM_CUBE, OPEN_HOUSE
from tests.browser.live.table import (
    BY_THEMSELVES,
    NAMES,
    invite,
    is_live,
    join,
    last_round,
    phone,
    play_on,
    sees,
)
from tests.browser.support import steps
from tests.browser.support.network import BEHIND_A_WALL, SKIPPING
from tests.browser.support.steps import click, match_on, notice, turn_on

pytestmark = pytest.mark.live
KEEP_CONNECTIONS = """{
    const made = [], Real = RTCPeerConnection;
    window.RTCPeerConnection = class extends Real {
        constructor(...settings) { super(...settings); made.push(this) }
    };
    window.connections = () => made.filter(one => one.connectionState === "connected").length;
}"""


def test_four_finish_the_second_story_though_the_guests_cannot_reach_each_other(
    visit, relay, a_minute_passes
):
    pages = []
    for link in last_round("second-story", 4, short=True, edition=OPEN_HOUSE):
        a_minute_passes(*pages)  # Or the last to come might have to wait for the allowance.
        pages.append(phone(visit, link, SKIPPING, *[BEHIND_A_WALL] * bool(pages)))
        click(pages[-1], BY_THEMSELVES)
        for seat, guest in enumerate(pages[1:], 1):
            sees(pages[0], seat)
            guest.wait_for_function("n => refusedRoutes >= n", arg=len(pages) - 2, polling=100)
    play_on(pages)
    assert len({tuple(match_on(page).actions) for page in pages}) == 1
    for page in pages:
        expect(page.locator("#dialog [data-do=review]")).to_be_visible()
        expect(page.locator("#notices")).not_to_contain_text("relay")
    assert "hidden" not in str(match_on(pages[0]).position())


def test_three_play_on_through_a_reload_a_leaver_and_no_relay(visit, relay, a_minute_passes):
    visit.allow("WebSocket connection")
    host, invitation = invite(visit, "second-story", 3, SKIPPING)
    pages = [host]
    for is_last in (False, True):
        a_minute_passes(*pages)
        join(visit, pages, invitation, SKIPPING, KEEP_CONNECTIONS, is_last=is_last)
    play_on(pages, actions=3)
    a_minute_passes(*pages)
    pages[1].reload()
    visit.ready(pages[1])
    for page in pages[1:]:
        page.wait_for_function("() => connections() === 2", polling=100)
    relay.stop()
    play_on(pages, actions=6)
    pages.pop(0).close()
    is_live(pages[0], "lost")
    pages[0].click("#live-bar")
    click(pages[0], "Let the computer play")
    click(pages[1], "Agree")
    play_on(pages, actions=len(match_on(pages[0]).actions) + 6)
    expect(pages[1].locator("#live-bar")).to_contain_text("Annthe computer stands in")


def test_undo_asks_and_a_resignation_leads_to_a_rematch(visit, relay):
    ann, invitation = invite(visit, "nachtwacht", 2, CALM_CUBE)
    bob = join(visit, [ann], invitation)
    turn_on(ann, "choose")
    expect(ann).to_have_title(re.compile("Your turn"))
    expect(bob.locator("#live-bar")).to_contain_text("Annis thinking")
    before, action = match_on(ann), ann.evaluate("gloaming.legalActions()[0]")
    with pytest.raises(Exception, match="It is the turn of Ann"):
        bob.evaluate("action => gloaming.play(action)", action)
    ann.evaluate("action => gloaming.play(action)", action)
    ann.click("#undo")
    notice(bob, "Ann asks to take a move back.")
    click(bob, "Agree")
    expect(ann.locator("#notices")).not_to_contain_text("to agree")
    play_on([ann, bob], actions=0)
    assert match_on(ann).actions == match_on(bob).actions == before.actions

    bob.click("#live-bar")
    click(bob, "Resign")
    click(bob, "Resign")
    expect(ann.locator("#dialog")).to_contain_text("You win!")
    click(bob, "Rematch")
    notice(ann, "You are offered a rematch.")
    click(ann, "Rematch")
    turn_on(ann, "choose")
    is_live(bob)
    assert match_on(ann).record.seed == match_on(bob).record.seed != before.record.seed
    assert len(steps.saved_matches(ann)) == 2


def test_a_game_with_a_seed_goes_live_by_script(visit, relay):
    start = steps.near_its_end("haunting-house", 12, seats=["here", "link"], names=NAMES[:2])
    ann = phone(visit, start.link())
    ann.click("[data-do=claim][data-with='0']")
    bob = phone(visit, ann.evaluate("gloaming.goLive()").partition("#")[2])
    bob.evaluate("gloaming.goLive()")
    is_live(ann)
    play_on([ann, bob])
    assert match_on(ann).actions == match_on(bob).actions


def test_its_screens_are_accessible_and_a_second_tab_takes_over(visit, relay, axe_source):
    ann, invitation = invite(visit, "nachtwacht", 2)
    bob = phone(visit, invitation)
    expect(bob.locator("#dialog")).to_contain_text("Ann invites you.")
    bob.evaluate(axe_source)
    assert bob.evaluate(steps.VIOLATIONS) == []
    bob.evaluate("gloaming.goLive()")
    is_live(ann)
    play_on([ann, bob], actions=0)
    assert bob.evaluate(steps.VIOLATIONS) == []
    bob.click("#live-bar")
    assert bob.evaluate(steps.VIOLATIONS) == []

    click(bob, "Close")
    bob.click("#tools [data-do=home]")
    is_live(ann, "lost")
    bob.go_back()
    is_live(ann)

    again = visit(invitation, beside=bob)
    notice(bob, "This game is going on in another tab.")
    assert bob.get_attribute("html", "data-live") is None
    is_live(again)
    expect(again.locator("#live-bar")).to_contain_text("Bobon this device")
