"""The set-up form's house rules and helping hand, and a box that is made by taps."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gloaming.session.family.boxes import OwnBox
from tests.browser.support.steps import VIOLATIONS, click, go_home, match_on, notice, turn_on

PHONE = (360, 640)


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name).last.tap()


@pytest.mark.ci_only
def test_a_box_is_built_by_taps_kept_played_and_opened_by_a_friend(visit, axe_source):
    page = visit(size=PHONE, touch=True)
    page.tap("[data-setup=nachtwacht]")
    expect(page.locator("#setup-minutes")).to_have_text("Expect about 20 minutes.")
    page.get_by_text("Short game with fewer monsters").tap()
    expect(page.locator("#setup-minutes")).to_have_text("Expect about 12 minutes.")
    page.get_by_text("Short game with fewer monsters").tap()
    page.get_by_text("House rules", exact=True).tap()
    page.get_by_text("A walk may stop early").tap()
    page.get_by_text("Does your box differ?").tap()
    press(page, "Make or change a box", "Squares along a side: one more", "Start squares: 4")
    press(page, "Schemermeer b2", "Schemermeer d2")
    expect(page.locator("#box-status")).to_have_text("Add 1 more start square.")
    expect(page.locator("[data-do=box-save]")).to_be_disabled()
    press(page, "Schemermeer f6", "Portals: 4")
    page.tap(".net .U")
    page.locator(".large button").first.tap()
    page.locator("summary", has_text="Light blue die").tap()
    press(page, "Light blue die, 6: one more", "Light blue die. How many faces: one more")
    page.fill("#box-name", "Oma’s <b>doos</b>")
    page.evaluate(axe_source)
    assert page.evaluate(VIOLATIONS) == []
    assert page.evaluate("dialog.scrollWidth == dialog.clientWidth")
    press(page, "Copy its link")
    expect(page.locator("#link-box")).to_be_visible()
    box_link = page.input_value("#link-box").partition("#")[2]
    press(page, "Use this box")
    expect(page.locator("#box-menu")).to_have_value("Oma’s <b>doos</b>")

    page = visit(beside=page)  # Nothing of the first tab's own memory is left.
    page.reload()
    visit.ready(page)
    page.tap("[data-do=play-now][data-with=nachtwacht]")
    turn_on(page, "choose")
    position = match_on(page).position()
    edition = {
        "size": 6,
        "starts": ["Tb4", "Td4", "Tf6"],
        "portals": ["Nc3", "Ec3", "Sc3", "Wc3", "Ua1"],
        "light_blue": [1, 2, 3, 4, 5, 7, 7],
    }
    assert (position["edition"], position["rules"]) == (edition, {"exact": False})
    page.evaluate("gloaming.play(gloaming.legalActions()[0])")

    friend = visit(page.evaluate("gloaming.link()"), size=PHONE, touch=True)
    notice(friend, "This game differs from the rule sheet.")
    click(friend, "See how")
    expect(friend.locator(".differences li")).to_contain_text(["may stop early", "Light blue die"])
    click(friend, "Rules")
    expect(friend.locator(".rulebook")).to_contain_text("Each face has 6×6 squares.")
    expect(friend.locator(".rulebook")).not_to_contain_text("exactly as many")
    click(friend, "Close")
    go_home(friend)
    friend.evaluate("link => { location.hash = link }", box_link)
    expect(friend.locator("#dialog .aside")).to_contain_text("for Nachtwacht: Oma’s <b>doos</b>")
    expect(friend.locator("#box-name")).to_have_value("Oma’s <b>doos</b>")
    with friend.expect_download() as download:
        friend.get_by_role("link", name="Download the edition file").click()
    assert json.loads(Path(download.value.path()).read_text()).items() >= edition.items()


def test_the_house_is_counted_in_a_box_from_a_link_and_a_friend_hears_of_the_helping_hand(visit):
    page = visit(OwnBox("second-story", "Ours", {"disks": {"ghost": 5}}).link(), touch=True)
    press(page, "Crossing (Plain): one more")
    expect(page.locator("#box-status")).to_contain_text("The Haunting House: take 1 tile away.")
    expect(page.locator(".total").first).to_have_text("37 / 36")
    press(page, "Dead end (Plain): one less", "Use this box")
    page.check("[name=helped0]")
    page.select_option("[name=kind1]", "link")
    click(page, "Start the game")
    turn_on(page, "choose", "send")
    position = match_on(page).position()
    counts = {"base": {"plain": {"crossing": 4, "dead_end": 2}}, "disks": {"ghost": 5}}
    assert (position["edition"], position["helped"]) == (counts, [0])
    friend = visit(page.evaluate("gloaming.link()"))
    expect(friend.locator("[data-topic=who]")).to_contain_text("Player 1 has a helping hand")
