"""New games with friends, by link: the invitation, the seats, and what a link keeps secret."""

import re
from urllib.parse import unquote

import pytest
import segno
from playwright.sync_api import expect

import gloaming
from tests.browser.support import steps
from tests.browser.support.steps import FAST, click, follow, go_home, notice, turn_on

PHONE = {"size": (390, 844), "init_scripts": [FAST]}
AT_REST = ("choose", "ask", "send", "over")


def link_of(page):
    return page.evaluate("gloaming.link()")


def invite(visit, game):
    page = visit(**PHONE)
    page.click(f"[data-setup={game}]")
    page.select_option("[name=kind1]", "link")
    click(page, "Start the game")
    click(page, "We pass the link ourselves")
    expect(page.locator("#dialog")).to_contain_text("Invite your friends")
    return page


def play_until_it_waits(page):
    """As `greedy` would, from what an onlooker knows."""
    while (kind := turn_on(page, *AT_REST)) in ("choose", "ask"):
        legal = page.evaluate("gloaming.legalActions()")
        sample = gloaming.open_link(link_of(page)).sample(0, 1)
        if kind == "ask" and "pass" not in legal:
            click(page, "Go on")
        else:
            action = "pass" if "pass" in legal else gloaming.bot("greedy", 1).choose(sample)
            page.evaluate("action => gloaming.play(action)", action)
    return kind


def test_an_invitation_a_seat_a_move_and_the_list_of_games(visit):
    ann = invite(visit, "nachtwacht")
    click(ann, "QR code")
    drawn, invitation = ann.locator("img.qr").get_attribute("src"), ann.input_value("#link-box")
    code = segno.make(invitation, error="l", micro=False)
    assert unquote(drawn) == unquote(code.svg_data_uri(light="#fff"))
    click(ann, "Close")
    bo = gloaming.join(invitation, 1)
    follow(ann, bo.link())
    assert play_until_it_waits(ann) == "send"
    go_home(ann)
    ann.get_by_role("button", name="Moved, not yet sent").first.click()
    ann.reload()
    visit.ready(ann)
    bo.receive(link_of(ann))
    assert bo.legal_actions()


def test_a_stranger_sees_no_plan_and_a_seat_moves_only_by_its_private_link(visit, axe_source):
    ann = gloaming.invite("haunting-house", names=["Ann", "Bo"], rules={"random_phase": False})
    bo = visit(ann.link(), **PHONE)
    bo.evaluate(axe_source)
    assert bo.evaluate(steps.VIOLATIONS) == []
    click(bo, "Yes, I am Bo")
    turn_on(bo, "choose")
    bo.evaluate("gloaming.play('plan tiles places turn180 turn90')")
    ann.receive(link_of(bo))
    ann.play("plan move1 move2 passage turn90")
    follow(bo, ann.link())
    turn_on(bo, *AT_REST)
    bo.click("#tools [data-do=menu]")
    click(bo, "Link")
    assert bo.evaluate(steps.VIOLATIONS) == []
    public = bo.input_value("#link-box").partition("#")[2]
    click(bo, "Play on another device")
    private = bo.input_value("#link-box").partition("#")[2]

    other = visit(public, **PHONE)
    expect(other.locator("#dialog")).to_contain_text("All seats are taken")
    expect(other.locator("#dialog")).not_to_contain_text("I am")
    assert other.locator("img[src*=card-turn180]").count() == 0
    follow(other, private)
    expect(other.locator("#game img[src*=card-turn180]").first).to_be_attached()
    expect(other).to_have_url(re.compile(f"#{public}$"))


@pytest.mark.ci_only
def test_a_lost_seat_comes_back_in_two_taps_and_a_yes(visit):
    host = invite(visit, "nachtwacht")
    click(host, "Close")
    follow(host, gloaming.join(link_of(host), 1).link())
    found = visit(link_of(host), **PHONE)
    click(found, "I was already playing")
    click(found, "I am Vladimir")
    follow(host, link_of(found))
    notice(host, "Someone asks to play as Vladimir")
    click(host, "Agree")
    play_until_it_waits(host)
    follow(found, link_of(host))
    assert turn_on(found, "choose") == "choose"


@pytest.mark.ci_only
@pytest.mark.parametrize("game", steps.GAMES)
def test_two_profiles_finish_a_game_by_link(visit, game):
    one = invite(visit, game)
    click(one, "Close")
    other, one = one, visit(link_of(one), **PHONE)
    one.get_by_role("button", name="Yes, I am").click()
    while play_until_it_waits(one) != "over":
        follow(other, link_of(one))
        other.evaluate("document.querySelector('#prompt').click()")
        one, other = other, one
    follow(other, link_of(one))
    if link_of(other) != link_of(one):  # The cube has no secrets to send back.
        follow(one, link_of(other))
    assert "hidden" not in str(gloaming.open_link(link_of(one)).position())
    click(other, "Review")
    turn_on(other, "review")
