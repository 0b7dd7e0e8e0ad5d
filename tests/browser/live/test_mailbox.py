"""Playing a friend through the relay's mailbox, on networks and with relays that do not help."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.live.boxes import CALM_CUBE, SMALL_CUBE
from tests.browser.live.table import (
    BY_THEMSELVES,
    invite,
    is_delivered,
    is_live,
    join,
    phone,
    play_on,
    play_turn,
)
from tests.browser.support import network, steps
from tests.browser.support.network import NO_WEBRTC, SKIPPING, WIRETAP
from tests.browser.support.steps import click, match_on, notice, turn_on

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


def two_by_relay(visit, *scripts, guest=(), **options):
    """At Ann's first choice. From there the two take turns, whatever the dice say."""
    ann, invitation = invite(visit, "nachtwacht", 2, CALM_CUBE, NO_WEBRTC, *scripts, **options)
    bob = join(visit, [ann], invitation, NO_WEBRTC, WIRETAP, *guest, **options)
    turn_on(ann, "choose")
    return ann, bob


def leave(page, other):
    """Once the other knows it."""
    steps.go_home(page)
    is_live(other, "lost")
    page.close()


def test_one_invitation_from_the_home_screen_serves_two_who_are_never_there_together(
    visit, relay, a_minute_passes
):
    ann = phone(visit, "", SMALL_CUBE, SHARE_SHEET)
    for tap in ("Play a friend", "Nachtwacht", BY_THEMSELVES, "Share"):
        click(ann, tap)
    shared = ann.wait_for_function("() => window.shared").json_value()
    assert shared["text"] == "Will you play Nachtwacht with me?"
    expect(ann.locator("#live-bar")).to_contain_text("Up to date")
    ann.close()

    invitation = shared["url"].partition("#")[2]
    bob = phone(visit, invitation)
    bob.get_by_label("Your name").fill("Bob")
    click(bob, BY_THEMSELVES)
    expect(bob.locator("#live-bar")).to_contain_text("Bobon this device")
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
        a_minute_passes()
        page, away = visit(invitation, beside=away), page
        expect(page.locator("#live-bar")).to_contain_text("Up to date")
    assert ends[0] == ends[1]
    assert match_on(page).names[1] == "Bob"


def test_the_home_screen_the_title_the_badge_and_a_notification_say_whose_turn_it_is(
    visit, relay, a_minute_passes
):
    ann, bob = two_by_relay(visit, SKIPPING, guest=[ELSEWHERE, SKIPPING])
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

    turn_on(ann, "choose")
    a_minute_passes(ann, bob)  # The table is near its allowance.
    steps.go_home(bob)
    bob.click("[data-do=play-now]")
    click(bob, "Let’s go!")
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
    leave(bob, ann)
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
    leave(bob, ann)
    play_turn(ann)
    is_delivered(ann)
    steps.go_home(ann)
    relay.stop()
    expect(ann.locator("#home")).to_contain_text("No relay answers.")
    expect(ann.get_by_role("button", name="Try again")).to_be_visible()
    ann.close()
    relay.start()
    visit(beside=ann)
    expect(visit(beside=bob).locator("#latest")).to_contain_text("Your turn")


def test_wrong_clocks_old_events_and_rubbish_change_nothing(visit, relay):
    slow, fast = network.wrong_clock(-DAY), network.wrong_clock(DAY)
    ann, bob = two_by_relay(visit, slow, guest=[fast], own_python=True)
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


def test_a_page_that_was_frozen_for_a_minute_catches_up(visit, relay, a_minute_passes):
    ann, invitation = invite(visit, "nachtwacht", 2, CALM_CUBE, SKIPPING, WIRETAP)
    bob = join(visit, [ann], invitation, SKIPPING, WIRETAP)
    play_on([ann, bob], actions=0)
    asked = bob.evaluate("wire.subscription")
    with bob.expect_event("dialog") as frozen:  # Nothing in a page runs during an alert.
        bob.evaluate("setTimeout(() => { alert(); skip(63000) }, 50)")
    play_turn(ann)
    a_minute_passes(ann)
    frozen.value.dismiss()
    bob.wait_for_function("asked => wire.subscription !== asked", arg=asked)  # As after 45 seconds.
    turn_on(bob, "choose")
    play_turn(bob)
    turn_on(ann, "choose")
    is_live(ann)
    assert bob.locator("#notices .notice").count() == 0
