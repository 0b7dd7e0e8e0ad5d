"""Live play in real browsers, over real WebRTC."""

import re

import pytest
from playwright.sync_api import expect

import gloaming
from gloaming.bots import make_player
from gloaming.games import GAMES
from tests.browser.support import steps
from tests.browser.support.steps import FAST, click, match_on, notice, turn_on

pytestmark = pytest.mark.live
NAMES = ["Ann", "Bob", "Cy", "Di"]
PHONE = {"size": (390, 844), "init_scripts": [FAST]}
TURN = "[document.getElementById('game').dataset.turn, gloaming.link()]"


def table(game, kinds):
    options = GAMES[game].on_the_page or {}
    return {"players": len(kinds), "seats": kinds, "names": NAMES[: len(kinds)], **options}


def is_live(page, state="connected"):
    page.wait_for_selector(f"html[data-live={state}]", state="attached")


def invite(visit, match):
    page = visit(match.link(), **PHONE)
    click(page, "Close")
    page.evaluate("document.querySelector('#choices [data-do=who]').click()")
    page.click("[data-do=claim][data-with='0']")
    page.click("#tools [data-do=menu]")
    click(page, "Play live")
    expect(page.locator("#dialog")).to_contain_text("network address")
    assert page.get_attribute("html", "data-live") is None
    click(page, "Yes, play live")
    invitation = page.input_value("#link-box")
    click(page, "Close")
    return page, invitation.partition("#")[2]


def join(visit, invitation, name=None):
    """The last free seat is given without asking."""
    page = visit(invitation, **PHONE)
    click(page, "Yes, play live")
    if name:
        click(page, f"I am {name}")
    expect(page.locator("#live-bar")).to_contain_text("on this device")
    return page


def sit_down(visit, match):
    first, invitation = invite(visit, match)
    friends = [seat for seat, kind in enumerate(match.seats) if kind == "link"]
    names = [*(NAMES[seat] for seat in friends[:-1]), None]
    pages = {0: first}
    for seat, name in zip(friends, names, strict=True):
        pages[seat] = join(visit, invitation, name)
    for page in pages.values():
        is_live(page)
    return pages


def play_on(pages, until=lambda match: False):
    """Each device makes its own choices, up to the end or to a position."""
    player = make_player("greedy", 1)
    for _round in range(5000):
        turns = {seat: page.evaluate(TURN) for seat, page in pages.items()}
        if all(turn == "over" for turn, _link in turns.values()):
            return
        for seat, (turn, link) in turns.items():
            page = pages[seat]
            if turn == "ask":
                page.evaluate("document.querySelector('[data-do=go-on]')?.click()")
            elif turn == "choose":
                match = gloaming.open_link(link)
                if until(match):
                    return
                while match.record.game.policy.is_secret(match.state) and match.to_move != seat:
                    match.play(match.legal_actions()[0])
                page.evaluate("action => gloaming.play(action)", player.choose(match))
        next(iter(pages.values())).evaluate(steps.NEXT_FRAME)
    pytest.fail(f"The game stands still: {turns}")


def end_as_one(pages, start):
    play_on(pages)
    records = {tuple(match_on(page).actions) for page in pages.values()}
    assert len(records) == 1
    assert list(records.pop()[: len(start.actions)]) == list(start.actions)


def after(start, actions):
    return lambda match: len(match.actions) >= len(start.actions) + actions


@pytest.mark.parametrize(
    ("game", "people", "actions_left"),
    [("second-story", 4, 70), ("haunting-house", 2, 40), ("nachtwacht", 2, 30)],
)
def test_a_game_ends_as_one_through_a_reload_a_leaver_and_no_relay(
    visit, relay, game, people, actions_left
):
    visit.allow("WebSocket connection", "peer error")
    kinds = ["here"] + ["link"] * (people - 1)
    start = steps.near_its_end(game, actions_left, **table(game, kinds))
    pages = sit_down(visit, start)
    play_on(pages, after(start, 3))

    pages[1].reload()
    visit.ready(pages[1])
    for page in pages.values():
        is_live(page)
    play_on(pages, after(start, 6))

    relay.stop()
    play_on(pages, after(start, 9))
    assert match_on(pages[1]).result is None
    pages.pop(0).close()
    is_live(pages[1], "lost")
    pages[1].click("#live-bar")
    click(pages[1], "Computer plays")
    for page in pages.values():
        is_live(page)
    end_as_one(pages, start)


def test_undo_asks_and_a_rematch_keeps_the_room(visit, relay):
    start = steps.near_its_end("nachtwacht", 14, **table("nachtwacht", ["here", "link", "easy"]))
    pages = sit_down(visit, start)
    play_on(pages, lambda match: match.to_move == 0)
    ann, bob = pages.values()
    expect(ann).to_have_title(re.compile("Your turn"))
    expect(bob.locator("#live-bar")).to_contain_text("Annis thinking")
    before = match_on(ann).actions
    with pytest.raises(Exception, match="It is the turn of Ann"):
        bob.evaluate("gloaming.play(gloaming.legalActions()[0])")
    ann.evaluate("gloaming.play(gloaming.legalActions()[0])")
    ann.click("#undo")
    notice(bob, "Ann asks to take a move back. (Ann ")
    click(bob, "Agree")
    for page in ann, bob:
        expect(page.locator("#note")).to_contain_text("The move was taken back.")
        assert match_on(page).actions == before

    end_as_one(pages, start)
    click(ann, "Review")
    click(bob, "Rematch")
    notice(ann, "A rematch has begun.")
    is_live(bob)
    click(ann, "Join")
    turn_on(ann, "choose")
    is_live(ann)
    assert match_on(ann).record.seed == match_on(bob).record.seed != start.record.seed
    assert len(steps.saved_matches(ann)) == 2


def test_with_no_relay_the_page_says_why_and_goes_on_by_link(visit, relay):
    visit.allow("WebSocket connection")
    relay.stop()
    ann, _invitation = invite(visit, steps.laid_out(seats=["here", "link"], names=NAMES[:2]))
    notice(ann, "No relay answers.")
    is_live(ann, "lost")
    while turn_on(ann, "choose", "send") == "choose":
        ann.evaluate("gloaming.play(gloaming.legalActions()[0])")
    link = ann.evaluate("gloaming.link()")

    bob = visit(link, **PHONE)
    click(bob, "No, play by link")
    click(bob, "Yes, I am Bob")
    while turn_on(bob, "choose", "send") == "choose":
        bob.evaluate("gloaming.play(gloaming.legalActions()[0])")
    assert bob.get_attribute("html", "data-live") is None
    assert "trystero" not in str(bob.evaluate("performance.getEntries().map(entry => entry.name)"))
    steps.follow(ann, bob.evaluate("gloaming.link()"))
    assert match_on(ann).actions == match_on(bob).actions

    relay.start()
    assert bob.evaluate("gloaming.goLive()").startswith(bob.url.partition("#")[0])
    is_live(ann)
    is_live(bob)


def test_its_screens_are_accessible_and_a_second_tab_takes_over(visit, relay, axe_source):
    start = gloaming.new_match(
        "haunting-house", seed=1, **table("haunting-house", ["here", "link"])
    )
    ann, invitation = invite(visit, start)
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
