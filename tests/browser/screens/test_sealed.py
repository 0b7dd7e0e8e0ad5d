"""New games with friends, by link: the invitation, the seats, and what a link keeps secret."""

import re
from itertools import count
from urllib.parse import unquote

import pytest
import segno
from playwright.sync_api import expect

import gloaming
from gloaming.games import GAMES
from tests.browser.support import steps
from tests.browser.support.steps import FAST, click, follow, go_home, notice, turn_on
from tests.sealed.tables import seeded

PHONE = {"size": (390, 844), "init_scripts": [FAST]}
AT_REST = ("choose", "ask", "send", "over")
PYTHON = """async ([release, code]) => {
    const {loadPyodide} = await import(new URL(`static/python.js?v=${release}`, document.baseURI));
    (await loadPyodide()).runPython(code);
}"""


@pytest.fixture
def phone(visit, build_config):
    """Opens a page whose keys and dice are the same in every run, as are those of this process."""
    seeds = count(1)

    def run(page, code):
        page.evaluate(PYTHON, [build_config["release"], f"import os, posix, random; {code}"])

    def opened(link=""):
        page = visit(link, **PHONE)
        run(page, f"os.urandom = random.Random({next(seeds)}).randbytes")
        visit.clean_up.callback(run, page, "os.urandom = posix.urandom")  # Its Python is borrowed.
        return page

    with seeded(0):
        yield opened


def link_of(page):
    return page.evaluate("gloaming.link()")


def invite(phone, game, is_short=False):
    page = phone()
    page.click(f"[data-setup={game}]")
    page.select_option("[name=kind1]", "link")
    if is_short and game != "haunting-house":  # That one keeps its random cards.
        page.get_by_text(GAMES[game].quick_form.label).click()
    for seat in range(2 * is_short):
        page.locator(f"[name=helped{seat}]").dispatch_event("click")
    click(page, "Start the game")
    click(page, "We pass the link ourselves")
    expect(page.locator("#dialog")).to_contain_text("Invite your friends")
    return page


def greedy_choice(link):
    return gloaming.bot("greedy", 1).choose(gloaming.open_link(link).sample(0, 1))


def play_until_it_waits(page):
    """As `greedy` would, from what an onlooker knows."""
    while (kind := turn_on(page, *AT_REST)) in ("choose", "ask"):
        legal = page.evaluate("gloaming.legalActions()")
        if kind == "ask" and "pass" not in legal:
            click(page, "Go on")
        else:
            action = "pass" if "pass" in legal else greedy_choice(link_of(page))
            page.evaluate("action => gloaming.play(action)", action)
    return kind


def test_an_invitation_a_seat_a_move_and_the_list_of_games(visit, phone):
    ann = invite(phone, "nachtwacht")
    click(ann, "QR code")
    drawn, invitation = ann.locator("img.qr").get_attribute("src"), ann.input_value("#link-box")
    code = segno.make(invitation, error="l", micro=False)
    assert unquote(drawn) == unquote(code.svg_data_uri(light="#fff"))
    click(ann, "Close")
    bo = gloaming.join(invitation, 1)
    follow(ann, bo.link())
    assert play_until_it_waits(ann) == "send"
    expect(ann.locator("#notice-link")).to_have_count(0)
    follow(ann, bo.link())
    notice(ann, "nothing that this device did not know")
    go_home(ann)
    ann.get_by_role("button", name="Moved, not yet sent").first.click()
    ann.reload()
    visit.ready(ann)
    bo.receive(link_of(ann))
    assert bo.legal_actions()


def test_a_stranger_sees_no_plan_and_a_seat_moves_only_by_its_private_link(phone, axe_source):
    ann = gloaming.invite("haunting-house", names=["Ann", "Bo"], rules={"random_phase": False})
    bo = phone(ann.link())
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

    other = phone(public)
    expect(other.locator("#dialog")).to_contain_text("All seats are taken")
    expect(other.locator("#dialog")).not_to_contain_text("I am")
    assert other.locator("img[src*=card-turn180]").count() == 0
    follow(other, private)
    expect(other.locator("#game img[src*=card-turn180]").first).to_be_attached()
    expect(other).to_have_url(re.compile(f"#{public}$"))


@pytest.mark.ci_only
def test_a_lost_seat_comes_back_in_two_taps_and_a_yes(phone):
    host = invite(phone, "nachtwacht")
    click(host, "Close")
    follow(host, gloaming.join(link_of(host), 1).link())
    found = phone(link_of(host))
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
def test_two_profiles_finish_a_game_by_link(phone, game):
    one = invite(phone, game, is_short=True)
    click(one, "Close")
    other, one = one, phone(link_of(one))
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
