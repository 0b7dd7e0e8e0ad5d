"""Games whose moves arrive by themselves, in real browsers, over real WebRTC and a real relay."""

import re

import pytest
from playwright.sync_api import expect

import gloaming
from gloaming.games import GAMES
from tests.browser.support import steps
from tests.browser.support.steps import FAST, click, match_on, notice, turn_on

pytestmark = pytest.mark.live
NAMES = ["Ann", "Bob", "Cy", "Di"]
PHONE = {"size": (390, 844), "init_scripts": [FAST]}
TURN = "[document.getElementById('game').dataset.turn, gloaming.link(), gloaming.legalActions()]"
BY_THEMSELVES = "Moves arrive by themselves"
KEEP_CONNECTIONS = """{
    const made = [], Real = RTCPeerConnection;
    window.RTCPeerConnection = class extends Real {
        constructor(...settings) { super(...settings); made.push(this) }
    };
    window.connections = () => made.filter(one => one.connectionState === "connected").length;
}"""


def is_live(page, state="connected"):
    page.wait_for_selector(f"html[data-live={state}]", state="attached")


def invite(visit, game, people, **options):
    """A short game, from the set-up."""
    page = visit(**PHONE | options)
    page.click(f"[data-setup={game}]")
    page.evaluate(
        """([people, names]) => {
            const form = document.querySelector("#setup form");
            form.elements.players.value = people;
            form.elements.quick.checked = true;
            for (let seat = 0; seat < people; seat++) {
                form.elements[`name${seat}`].value = names[seat];
                form.elements[`kind${seat}`].value = seat ? "link" : "here";
            }
            form.dispatchEvent(new Event("change", {bubbles: true}));
        }""",
        [people, NAMES],
    )
    click(page, "Start the game")
    expect(page.locator("#dialog")).to_contain_text("network address")
    assert page.get_attribute("html", "data-live") is None
    click(page, BY_THEMSELVES)
    return page, page.input_value("#link-box").partition("#")[2]


def sit_down(visit, game, people, **guests_options):
    """The last free seat is given without asking."""
    first, invitation = invite(visit, game, people)
    pages = [first]
    for seat in range(1, people):
        pages.append(visit(invitation, **PHONE | guests_options))
        click(pages[-1], BY_THEMSELVES)
        if seat < people - 1:
            click(pages[-1], f"I am {NAMES[seat]}")
        expect(first.locator("#live-bar")).to_contain_text(re.compile(f"{NAMES[seat]}is"))
    for page in pages:
        is_live(page)
    return pages


def decide(page, turn, link, legal):
    if turn == "ask" or (turn == "choose" and "pass" in legal):
        page.evaluate("document.querySelector('[data-do=go-on]')?.click()")
    if turn == "choose" and legal:
        action = gloaming.bot("greedy", 1).choose(gloaming.open_link(link).sample(0, 1))
        page.evaluate("a => gloaming.play(a)", action if action in legal else legal[-1])


def play_turn(page):
    """All of its choices, until the game waits for another device or is over."""
    while (turn := turn_on(page, "choose", "ask", "send", "over")) in ("choose", "ask"):
        decide(page, *page.evaluate(TURN))
    return turn


def play_on(pages, until=lambda match: False):
    """Each device makes its own choices, up to the end or to a position."""
    for _round in range(5000):
        turns = [page.evaluate(TURN) for page in pages]
        if all(turn == "over" for turn, _link, _legal in turns):
            return
        for page, (turn, link, legal) in zip(pages, turns, strict=True):
            if turn == "choose" and legal and until(gloaming.open_link(link)):
                return
            decide(page, turn, link, legal)
        pages[0].evaluate(steps.NEXT_FRAME)
    pytest.fail(f"The game stands still: {[turn for turn, *_rest in turns]}")


def after(actions):
    return lambda match: len(match.actions) >= actions


def test_three_finish_the_second_story_through_a_reload_a_leaver_and_no_relay(visit, relay):
    visit.allow("WebSocket connection")
    pages = sit_down(visit, "second-story", 3, init_scripts=[FAST, KEEP_CONNECTIONS])
    play_on(pages, after(6))
    pages[1].reload()
    visit.ready(pages[1])
    # A table that has just written much may have to wait a minute for its introductions.
    for page in pages[1:]:
        page.wait_for_function("() => connections() === 2", timeout=90_000, polling=200)
    relay.stop()
    play_on(pages, after(12))
    pages.pop(0).close()
    is_live(pages[0], "lost")
    pages[0].click("#live-bar")
    click(pages[0], "Let the computer play")
    click(pages[1], "Agree")
    play_on(pages)
    for page in pages:
        expect(page.locator("#dialog [data-do=review]")).to_be_visible()
    assert match_on(pages[0]).actions == match_on(pages[1]).actions
    assert "hidden" not in str(match_on(pages[0]).position())


def test_undo_asks_and_a_resignation_leads_to_a_rematch(visit, relay):
    ann, bob = sit_down(visit, "nachtwacht", 2)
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
    start = steps.near_its_end("haunting-house", 30, seats=["here", "link"], names=NAMES[:2])
    ann = visit(start.link(), **PHONE)
    ann.click("[data-do=claim][data-with='0']")
    bob = visit(ann.evaluate("gloaming.goLive()").partition("#")[2], **PHONE)
    bob.evaluate("gloaming.goLive()")
    is_live(ann)
    play_on([ann, bob])
    assert match_on(ann).actions == match_on(bob).actions


def test_its_screens_are_accessible_and_a_second_tab_takes_over(visit, relay, axe_source):
    ann, invitation = invite(visit, next(iter(GAMES)), 2)
    bob = visit(invitation, **PHONE)
    bob.evaluate(axe_source)
    assert bob.evaluate(steps.VIOLATIONS) == []
    bob.evaluate("gloaming.goLive()")
    is_live(ann)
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
