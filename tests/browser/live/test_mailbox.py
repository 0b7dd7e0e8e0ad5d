"""Playing a friend through the relay's mailbox, on networks and with relays that do not help."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.live.test_live import (
    BY_THEMSELVES,
    PHONE,
    invite,
    is_live,
    play_on,
    play_turn,
    sit_down,
)
from tests.browser.support import network, steps
from tests.browser.support.network import NO_WEBRTC, WIRETAP
from tests.browser.support.steps import FAST, click, match_on, notice, turn_on

pytestmark = pytest.mark.live
DAY = 24 * 3600
SHARE_SHEET = "navigator.share = async (shared) => { window.shared = shared }"
ELSEWHERE = """window.notified = [];
document.hasFocus = () => false;
navigator.setAppBadge = async (count) => { window.badge = count };
Notification.requestPermission = async () => "granted";
const showNotification = async (title, {body}) => notified.push([title, body]);
Object.defineProperty(navigator, "serviceWorker", {value: Object.assign(new EventTarget(), {
    ready: Promise.resolve({showNotification}), register: () => new Promise(() => {}),
})});"""


def is_delivered(page):
    expect(page.locator("#prompt")).to_contain_text("Delivered.", timeout=70_000)


def two_by_relay(visit, *scripts, guest=()):
    ann, invitation = invite(visit, "nachtwacht", 2, init_scripts=[FAST, NO_WEBRTC, *scripts])
    bob = visit(invitation, **PHONE | {"init_scripts": [FAST, NO_WEBRTC, WIRETAP, *guest]})
    click(bob, BY_THEMSELVES)
    turn_on(ann, "choose")
    return ann, bob


def test_one_invitation_from_the_home_screen_serves_two_who_are_never_there_together(visit, relay):
    ann = visit(**PHONE | {"init_scripts": [FAST, SHARE_SHEET]}, own_python=True)
    for tap in ("Play a friend", "The Haunting House", BY_THEMSELVES, "Share"):
        click(ann, tap)
    shared = ann.evaluate("shared")
    assert shared["text"] == "Will you play The Haunting House with me?"
    expect(ann.locator("#live-bar")).to_contain_text("Up to date")
    ann.close()

    invitation = shared["url"].partition("#")[2]
    bob = visit(invitation, **PHONE, own_python=True)
    click(bob, BY_THEMSELVES)
    expect(bob.locator("#live-bar")).to_contain_text("Player 2on this device")
    page, away, ends = bob, ann, []
    while len(ends) < 2:
        if play_turn(page) == "over":
            end = match_on(page)  # The first to see it may still lack the other's last cards.
            ends.append((len(end.actions), end.result))
            page.evaluate("document.querySelector('#tools [data-do=home]').click()")
            expect(page.locator("#finished li")).to_have_count(1)
        else:
            is_delivered(page)
        page.close()
        page, away = visit(invitation, beside=away), page
        expect(page.locator("#live-bar")).to_contain_text("Up to date")
    assert ends[0] == ends[1]


def test_four_finish_the_second_story_though_the_guests_cannot_reach_each_other(visit, relay):
    pages = sit_down(visit, "second-story", 4, init_scripts=[FAST, network.BEHIND_A_WALL])
    play_on(pages)
    assert len({tuple(match_on(page).actions) for page in pages}) == 1
    for guest in pages[1:]:
        assert guest.evaluate("refusedRoutes") >= 2
        expect(guest.locator("#notices")).not_to_contain_text("relay")


def test_the_home_screen_the_title_the_badge_and_a_notification_say_whose_turn_it_is(visit, relay):
    ann, bob = two_by_relay(visit, guest=[ELSEWHERE])
    bob.click("#live-bar")
    bob.get_by_label("Notify me when a friend has moved").check()
    expect(bob.locator("#dialog")).to_contain_text("only while Gloaming is open")
    click(bob, "Close")
    steps.go_home(bob)
    bob.reload()
    visit.ready(bob)
    expect(bob.locator("#latest")).to_contain_text("Waiting for Ann")
    bob.wait_for_function("() => window.badge === 0")
    assert bob.title() == "Gloaming"

    play_turn(ann)
    expect(bob.locator("#latest")).to_contain_text("Your turn")
    expect(bob).to_have_title("● Your turn · Gloaming")
    bob.wait_for_function("() => badge === 1 && notified.length")
    assert bob.evaluate("notified") == [["Your turn", "Ann · Nachtwacht"]]
    bob.click("#latest button")
    turn_on(bob, "choose")
    play_turn(bob)
    bob.wait_for_function("() => badge === 0")
    expect(bob).not_to_have_title(re.compile("Your turn"))

    steps.go_home(bob)
    bob.click("[data-do=play-now]")
    click(bob, "Let’s go!")
    turn_on(ann, "choose")
    play_turn(ann)
    notice(bob, "Your turn · Ann · Nachtwacht")
    click(bob, "Open")
    turn_on(bob, "choose")
    assert match_on(bob).actions == match_on(ann).actions


@pytest.mark.parametrize(
    ("fault", "cause"),
    [({"proof_of_work": 28}, "proof of work"), ({"notes_per_minute": 0}, "ask for a pause")],
)
def test_a_relay_that_refuses_is_named_and_the_link_goes_by_hand(visit, relay, fault, cause):
    visit.allow("WebSocket connection")
    ann, bob = two_by_relay(visit)
    bob.goto("about:blank")
    relay.stop()
    relay.start(**fault)
    play_turn(ann)
    notice(ann, cause)
    expect(ann.locator("#prompt")).to_contain_text("Not yet sent")
    click(ann, "Send")
    bob = visit(ann.input_value("#link-box").partition("#")[2], beside=bob)
    turn_on(bob, "choose")


def test_a_relay_that_forgets_gets_the_move_again_from_the_home_screen(visit, relay):
    visit.allow("WebSocket connection")
    ann, bob = two_by_relay(visit)
    bob.goto("about:blank")
    play_turn(ann)
    is_delivered(ann)
    steps.go_home(ann)
    relay.stop()
    expect(ann.locator("#home")).to_contain_text("No relay answers.")
    ann.goto("about:blank")
    relay.start()
    visit(beside=ann)
    turn_on(visit(beside=bob), "choose")


def test_wrong_clocks_old_events_and_rubbish_change_nothing(visit, relay):
    ann, bob = two_by_relay(visit, network.wrong_clock(-DAY), guest=[network.wrong_clock(DAY)])
    play_turn(ann)
    turn_on(bob, "choose")
    before = bob.evaluate("gloaming.link()")
    bob.evaluate(
        """() => {
            const [first] = wire.heard;
            const forged = [null, 5, "", "rubbish", first.content.slice(0, -4) + "AAAA"];
            const events = [...wire.heard, ...forged.map(content => ({...first, content})), {}, 7];
            for (const one of events) wire.say(JSON.stringify(["EVENT", wire.subscription, one]));
            for (const text of ["", "{", "null", '["OK"]', '["NOTICE", {}]']) wire.say(text);
        }"""
    )
    assert bob.evaluate("gloaming.link()") == before
    play_turn(bob)
    turn_on(ann, "choose")
    assert bob.locator("#notices .notice").count() == 0
    for event in bob.evaluate("wire.heard"):
        tags = dict(event["tags"])
        assert event["kind"] == 30078 and abs(event["created_at"] - time.time()) < 600
        assert int(tags["expiration"]) == event["created_at"] + 60 * DAY
        assert before[:24] not in str(event)


def test_a_page_that_was_frozen_for_a_minute_catches_up(visit, relay):
    ann, bob = sit_down(visit, "nachtwacht", 2, own_python=True)
    debugger = bob.context.new_cdp_session(bob)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    play_turn(ann)
    ann.wait_for_timeout(60_000)
    debugger.send("Debugger.disable")
    turn_on(bob, "choose")
    play_turn(bob)
    turn_on(ann, "choose")
    is_live(ann)
    assert bob.locator("#notices .notice").count() == 0
