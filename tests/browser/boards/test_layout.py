"""Nothing covers a legal target, the hinted piece or Confirm: at any size, in any language."""

from itertools import islice
from pathlib import Path

import pytest
from playwright.sync_api import expect

import gloaming
from tests.browser.support.house_player import composed
from tests.browser.support.steps import (
    NEXT_FRAME,
    follow,
    laid_out,
    one_here_and_all_in_ci,
    played,
    turn_on,
)

SIZES = [(360, 640), (390, 844), (740, 300), (820, 1180), (1366, 768)]
COVERED = (Path(__file__).parents[1] / "support" / "cover.js").read_text(encoding="utf-8")
NAMES = [f"Alexandrina-{end}" for end in ("Maria", "Rose", "Jo", "Lou", "Kim", "Eve")]


def in_the_house(game, players, is_wanted, names=NAMES):
    seats = ["here"] + ["easy"] * (players - 1)
    whole = played(gloaming.new_match(game, players, 3, names=names[:players], seats=seats), 400)
    matches = (whole.until(ply) for ply in range(8, len(whole.actions)))
    return next(m for m in matches if m.to_move == 0 and is_wanted(m.legal_actions()[0]))


def choices():
    yield played(laid_out(seats=["here", "easy"]), 6)
    yield laid_out(players=3, names=NAMES[:3])
    yield in_the_house("haunting-house", 2, lambda action: action.startswith("turn"))
    yield in_the_house("second-story", 6, lambda action: action.startswith("tiles"))
    yield in_the_house("second-story", 6, lambda action: action.startswith("plan"))
    hand = ["cancel", "hold", "switch", "trade"]
    yield composed(cards=[["move1"], ["move1"]], hands=[hand, []], seats=["here", "easy"])


@pytest.mark.parametrize("number", one_here_and_all_in_ci(5, 0, 1, 2, 3, 4))
def test_with_a_hint_a_notice_and_confirm_all_showing(visit, number):
    page, faults = visit(touch=True), set()
    match = next(islice(choices(), number, None))
    follow(page, match.link())
    turn_on(page, "choose")
    for language in ("hu", "nl", "en"):
        prompt = page.inner_text("#prompt")
        page.evaluate("code => gloamingWords.setLanguage(code)", language)
        expect(page.locator("#prompt")).not_to_have_text(prompt)
        page.evaluate("hint.click()")
        page.wait_for_function(
            "() => document.querySelector('#note .remark')?.textContent.length > 25"
        )
        if language == "en":
            follow(page, "gloam1")  # A notice says that this link was cut short.
            expect(page.locator("#notice-link")).to_be_visible()
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(NEXT_FRAME)
            if match.record.game.name == "nachtwacht":
                page.wait_for_selector("#canvas[data-in-sight]")
            faults |= {(width, fault) for fault in page.evaluate(COVERED)}
    assert not sorted(faults)

    page.evaluate("note.style.cssText = 'position: fixed; inset: 0'")
    assert "note lies over the board" in page.evaluate(COVERED)
