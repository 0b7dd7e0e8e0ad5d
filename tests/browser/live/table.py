"""Seats friends in browsers, and plays for them."""

import re
from functools import cache
from time import monotonic

import pytest
from playwright.sync_api import expect

import gloaming
from gloaming.sealed.joining import moving_link
from tests.browser.support.steps import FAST, click, turn_on
from tests.sealed.tables import Table, sync

NAMES = ["Ann", "Bob", "Cy", "Di"]
PHONE = (390, 844)
BY_THEMSELVES = "Moves arrive by themselves"
_PATIENCE_SECONDS = 90  # A move may have to wait a minute for the relay's allowance.
_STANDING = "[document.getElementById('game').dataset.turn, gloaming.link()]"
# A friend's move may have come since the test looked.
_IF_UNCHANGED = f"""([standing, action]) => {{
    if (String(standing) !== String({_STANDING})) return;
    if (action) gloaming.play(action);
    else document.querySelector("[data-do=go-on]").click();
}}"""


def phone(visit, link="", *scripts, **options):
    return visit(link, size=PHONE, init_scripts=[FAST, *scripts], **options)


def is_live(page, state="connected"):
    page.wait_for_selector(f"html[data-live={state}]", state="attached")


def is_delivered(page):
    """To someone who is away."""
    expect(page.locator("#prompt")).to_contain_text("Delivered.", timeout=_PATIENCE_SECONDS * 1000)


def invite(visit, game, people, *scripts, **options):
    """From the set-up. Gives the host's page and the invitation."""
    page = phone(visit, "", *scripts, **options)
    page.click(f"[data-setup={game}]")
    page.evaluate(
        """([people, names]) => {
            const form = document.querySelector("#setup form");
            form.elements.players.value = people;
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


def join(visit, pages, invitation, *scripts, is_last=True, **options):
    """Adds the next friend to `pages`. The last free seat is given without asking."""
    name, page = NAMES[len(pages)], phone(visit, invitation, *scripts, **options)
    click(page, BY_THEMSELVES)
    if not is_last:
        click(page, f"I am {name}")
    pages.append(page)
    for other in pages[:-1]:
        sees(other, len(pages) - 1)
    return page


def sees(page, seat):
    dot = page.locator("#live-bar .dot").nth(seat)
    expect(dot).to_have_attribute("data-state", re.compile("there|thinking"))


def last_round(game, people, **options):
    """A seeded game in which the last plans have been laid: each seat's private link."""
    table, links = Table(game, people, **options), []
    table.choose = lambda: choice(table.holder.link(), table.holder.legal_actions())
    for player in table.players:
        player.set_room("0123456789abcdef" * 2)
    while not table.holder.match.result:
        was_planning = table.holder.copy.log.step.kind == "plan"
        table.step()
        if was_planning and table.holder.copy.log.step.kind != "plan":
            sync(table.players)
            links = [moving_link([player]) for player in table.players]
    return links


def standing(page):
    """The kind of turn, and the link."""
    return page.evaluate(_STANDING)


def choice(link, legal):
    """It follows from what is open to all, so a dealt game goes the same way in the browsers."""
    match = gloaming.open_link(link)
    match = match.sample(match.to_move, 1)
    if "pass" in legal and match.record.game.policy.question(match.state):
        return "pass"
    action = gloaming.bot("greedy", 1).choose(match)
    return action if action in legal else legal[-1]


def decide(page, turn, link):
    """One choice, if there is any."""
    legal = page.evaluate("gloaming.legalActions()") if turn == "choose" else ()
    action = choice(link, legal) if legal else None
    if action or turn == "ask":
        page.evaluate(_IF_UNCHANGED, [[turn, link], action])


def play_turn(page):
    """Its choices, until the game is over or waits for another device.

    That wait may be a short one, for a draw or for a choice in the middle of the turn.
    """
    while (turn := turn_on(page, "choose", "ask", "send", "over")) in ("choose", "ask"):
        decide(page, *standing(page))
    return turn


@cache
def _actions(link):
    return tuple(gloaming.open_link(link).actions)


def play_on(pages, actions=None):
    """Each device makes its own choices: to the end, or until all rest after so many actions."""
    before, changed_at = None, monotonic()
    while monotonic() < changed_at + _PATIENCE_SECONDS:
        now = [standing(page) for page in pages]
        turns, played = {turn for turn, _link in now}, {_actions(link) for _turn, link in now}
        is_enough = actions is not None and max(map(len, played)) >= actions
        ends = {"over", "choose", "ask", "send"} if is_enough else {"over"}
        if turns <= ends and len(played) == 1 and now == before:
            return
        for page, one in () if is_enough else zip(pages, now, strict=True):
            decide(page, *one)
        if now == before:
            pages[0].wait_for_timeout(30)  # Looking without a pause would slow the pages down.
        else:
            before, changed_at = now, monotonic()
    pytest.fail(f"The game stands still: {turns}")
