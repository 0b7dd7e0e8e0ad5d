"""Links: opening them, pasting them, and playing a friend by trading them."""

import re

import pytest
from playwright.sync_api import expect

import gloaming
from gloaming.bots import make_player
from gloaming.core.link import envelope
from gloaming.session.session import Session
from tests.browser.support.steps import (
    FAST,
    GAMES,
    click,
    follow,
    go_home,
    laid_out,
    match_on,
    move,
    near_its_end,
    notice,
    played,
    saved_matches,
    turn_on,
)

LAST_ACTIONS = 16  # Of a game by link; `tests/session` trades whole games without a browser.
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def test_the_address_opens_the_same_position_in_a_fresh_profile(visit):
    page = visit(init_scripts=[FAST])
    entries = page.evaluate("history.length")
    page.click("[data-setup=nachtwacht]")
    page.select_option("[name=heroes0]", "vladimir")
    page.fill("[name=name1]", "Zoë")
    click(page, "Start the game")
    for _move in range(4):
        match = move(page)
    assert (match.names, match.position()["cast"]) == (["Vladimir", "Zoë"], ["vladimir", "keelin"])
    expect(page).to_have_url(re.compile(f"#{match.link()}$"))
    assert page.evaluate("history.length") == entries + 1
    assert match_on(visit(url=page.url)).position() == match.position()
    page.go_back()
    expect(page.locator("#under-way")).to_contain_text("Vladimir, Zoë")


def test_the_browser_makes_the_same_links_as_this_python(visit):
    page = visit()
    for game in GAMES:
        start = gloaming.new_match(game, 3, seed=2**64 - 1, names=["Zoë", "🎃", "Őz"])
        end = played(start, 120)
        # One task, so that the page has no chance to play a forced move in between.
        link = page.evaluate(
            """([link, actions]) => new Promise(done => {
                addEventListener("hashchange", () => {
                    actions.forEach(action => gloaming.play(action));
                    done(gloaming.link());
                }, {once: true});
                location.hash = link;
            })""",
            [start.link(), end.actions],
        )
        assert link == end.link()
    with pytest.raises(Exception, match="is not an action of this game"):
        page.evaluate("gloaming.play('dance')")


def test_pasted_links_open_and_broken_ones_say_why_and_harm_nothing(visit):
    page, match = visit(init_scripts=[FAST]), laid_out()
    link = match.link()
    page.fill("#paste", f"Your go!\n> <https://x.example/a?utm=1%23{link[:30]}\n> {link[30:]}>.")
    click(page, "Open")
    later = move(page)
    flipped = link[:20] + ("1" if link[20] == "0" else "0") + link[21:]
    for bad, why in (
        (link[:-8], "cut short"),
        (flipped, "altered"),
        (envelope.wrap("abc", version=2), "newer version"),
        ("hello", "no Gloaming link"),
        (link, "older than your copy"),
    ):
        follow(page, bad)
        notice(page, why)
        assert [saved.actions for saved in saved_matches(page)] == [later.actions]
        expect(page).to_have_url(re.compile(f"#{later.link()}$"))
    follow(page, played(later, 3).link())
    assert len(saved_matches(page)) == 1
    match.play(match.legal_actions()[-1])
    follow(page, match.link())
    notice(page, "Both games are kept")
    assert len(saved_matches(page)) == 2


def test_names_stay_text(visit):
    names = ["<img src=x onerror=alert(1)>", "{name} \u202e%s \ud800"]
    page = visit(played(laid_out(short=True, names=names)).link())
    expect(page.locator("#dialog .standings")).to_contain_text(names[0])
    expect(page.locator("#log")).to_contain_text(names[0])
    assert names[0] in page.title()
    click(page, "Close")
    go_home(page)
    expect(page.locator("#finished")).to_contain_text(names[0])
    assert page.locator("img[src=x]").count() == 0


def test_an_unknown_device_asks_before_it_shows_secrets_and_then_replays(visit):
    match = gloaming.new_match(
        "haunting-house", seed=1, names=["Ada", "Bo"], seats=["here", "link"]
    )
    while match.position()["phase"] != "chosen" or match.to_move != 1:
        match = played(match, 1)
    page = visit(Session(match, me=0).link())
    expect(page.locator("#dialog")).to_contain_text("Are you Bo?")
    expect(page.locator("#dialog")).to_contain_text("Ada sent")
    before = page.inner_text("#log")
    assert saved_matches(page) == []
    click(page, "Yes, I am Bo")
    turn_on(page, "acting")
    turn_on(page, "choose", "send")
    assert page.inner_text("#log") != before  # Bo's own plan is in it now.


def test_an_invitation_orders_sent_again_and_a_watcher(visit):
    refuse = """navigator.share = async () => { throw new DOMException("", window.refusal) }"""
    session = Session(laid_out(names=["Ada", "Bo"], seats=["here", "link"]), me=0)
    session.leave_orders(0, {"home": "Td4"})
    page = visit(session.link(), init_scripts=[FAST, refuse])
    click(page, "Yes, I am Bo")
    turn_on(page, "send")
    session.leave_orders(0, {})
    follow(page, session.link())
    notice(page, "Ada has changed their standing orders")

    page.click("#tools [data-do=share]")
    expect(page.locator("[data-do=share-sheet]")).to_be_focused()
    for spot in ("Column 2, row 2", "Column 4, row 2"):
        page.get_by_label(spot).check()
    assert match_on(page).delivery.orders == [{}, {"home": "Td2"}]
    for refusal, said in (("AbortError", "^$"), ("NotAllowedError", "Sharing failed")):
        page.evaluate("name => { window.refusal = name }", refusal)
        click(page, "Share")
        expect(page.locator("#share-outcome")).to_have_text(re.compile(said))

    click(page, "Play as someone else")
    click(page, "Just watching")
    follow(page, played(session.match, 6).link())
    turn_on(page, "send")
    expect(page.get_by_role("button", name="Join")).to_be_visible()
    assert (page.is_visible("#dialog"), len(saved_matches(page))) == (False, 1)


@pytest.mark.ci_only
@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_finished_by_trading_links_with_storage_wiped(visit, game):
    person = make_player("greedy", 1)
    match = near_its_end(game, LAST_ACTIONS, seats=["here", "link"])
    page, link, trades = visit(init_scripts=[FAST], permissions=CLIPBOARD), match.link(), 0
    while match.result is None:
        page.evaluate("localStorage.clear()")
        follow(page, link)
        page.get_by_role("button", name="Yes, I am").click()
        page.evaluate("document.querySelector('[data-do=hurry]')?.click()")
        while (kind := turn_on(page, "choose", "ask", "send", "over")) not in ("send", "over"):
            if kind == "ask":
                click(page, "Go on")
            else:
                session = Session(match_on(page))
                session.me = session.match.to_move
                page.evaluate("action => gloaming.play(action)", person.choose(session.shown()))
        click(page, "Send" if kind == "send" else "Send the last link")
        for order in page.locator(".orders input").all():
            order.check()
        click(page, "Copy")
        expect(page.locator("#share-outcome")).to_contain_text("Copied")
        sent = gloaming.open_link(page.evaluate("navigator.clipboard.readText()"))
        assert sent.actions[: len(match.actions)] == match.actions != sent.actions
        match, link, trades = sent, sent.link(), trades + 1
        click(page, "Close")
        page.evaluate("document.querySelector('#tools [data-do=home]').click()")
    assert trades > 3
