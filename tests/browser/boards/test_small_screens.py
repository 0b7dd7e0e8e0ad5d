"""Six seats and long names on the smallest phones, and how much of the screen the board gets."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.boards.test_layout import in_the_house
from tests.browser.support.steps import (
    GAMES,
    NEXT_FRAME,
    follow,
    laid_out,
    one_here_and_all_in_ci,
    played,
    turn_on,
)

NAMES = ["Grandmother", "Alexandra", "Bartholomew", "Zsuzsanna", "Wilhelmina", "Maximilian"]
FAULTS = (Path(__file__).parents[1] / "support" / "layout.js").read_text(encoding="utf-8")
CUT = """() => [...document.querySelectorAll("#seats .name span")]
    .filter(part => part.scrollWidth > part.clientWidth).map(part => part.parentNode.textContent)"""
SIZES = [(320, 568), (360, 640), (640, 360), (390, 844), (844, 390), (768, 1024), (1024, 768)]
SHARE = "stage.clientWidth * stage.clientHeight / innerWidth / innerHeight"


def test_names_are_whole_and_nothing_is_cut_off(visit):
    page = visit(touch=True)
    for match in (
        laid_out(players=3, names=NAMES[:3], seats=["here", "easy", "easy"]),
        in_the_house("haunting-house", 6, lambda action: action.startswith("turn"), NAMES),
        in_the_house("second-story", 6, lambda action: action.startswith("plan"), NAMES),
    ):
        follow(page, match.link())
        turn_on(page, "choose")
        for width, height in ((320, 568), (640, 360)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(NEXT_FRAME)
            assert page.evaluate(CUT) == [], width
            assert page.evaluate(FAULTS) == [], width


def shares(page):
    found = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        found[width, height] = page.evaluate(SHARE)
    return found


@pytest.mark.parametrize("game", one_here_and_all_in_ci(*reversed(GAMES)))
def test_the_board_has_three_fifths_of_the_screen_and_keeps_its_size(visit, game):
    page = visit(touch=True)
    if game == "nachtwacht":
        first = laid_out(players=3, names=NAMES[:3], seats=["here", "easy", "easy"])
        second = played(laid_out(2, players=3, names=NAMES[:3]), 6)
    else:
        first = in_the_house(game, 6, lambda action: action.startswith("turn"), NAMES)
        second = in_the_house(game, 6, lambda action: action.startswith("plan"), NAMES[::-1])
    follow(page, first.link())
    turn_on(page, "choose")
    at_first = shares(page)
    follow(page, second.link())
    turn_on(page, "choose")
    assert shares(page) == pytest.approx(at_first, abs=0.01)
    follow(page, "gloam1")  # A notice says that this link was cut short.
    expect(page.locator("#notice-link")).to_be_visible()
    assert min(*at_first.values(), *shares(page).values()) >= 0.6


def test_the_styles_need_no_selector_that_firefox_112_lacks():
    sheets = list((Path(__file__).parents[3] / "static").glob("*.css"))
    assert sheets and not [sheet.name for sheet in sheets if ":has(" in sheet.read_text("utf-8")]
