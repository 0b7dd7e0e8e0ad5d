"""The home screen, the set-up and the dialogs: what is in sight, and that no draft is dropped."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import gloaming
from gloaming.session.family.boxes import OwnBox
from tests.browser.screens.test_saves import BLOCK_STORAGE, FILL_STORAGE, drop
from tests.browser.support.steps import (
    FAST,
    click,
    follow,
    go_home,
    laid_out,
    match_on,
    notice,
    one_here_and_all_in_ci,
    played,
    turn_on,
)

ROOT = Path(__file__).parents[3]
SMALL = {"size": (320, 568), "touch": True}
CONTROLS = "button, select, input, textarea, summary"
LAYOUT_FAULTS = (ROOT / "tests/browser/support/layout.js").read_text("utf-8")
SPLIT_WORDS = r"""() => {
    const dialog = document.querySelector("dialog[open]");
    const texts = document.createTreeWalker(dialog, NodeFilter.SHOW_TEXT);
    const split = [];
    while (texts.nextNode()) {
        for (const word of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
            const range = new Range();
            range.setStart(texts.currentNode, word.index);
            range.setEnd(texts.currentNode, word.index + word[0].length);
            if (range.getClientRects().length > 1) split.push(word[0]);
        }
    }
    return split;
}"""


def reload(visit, page):
    page.reload()
    visit.ready(page)


def in_sight(page, part):
    return page.locator(f"{part} :is({CONTROLS}):visible").count()


def test_what_someone_comes_back_for_needs_no_scrolling(visit):
    page = visit(laid_out().link(), folded=True, init_scripts=[FAST], **SMALL)
    follow(page, laid_out(2, seats=["here", "link"], names=["Zoë", "Bo"]).link())
    page.locator("#dialog .primary").tap()
    go_home(page)
    expect(page.locator("#latest strong")).to_have_text(
        ["Continue", re.compile("Your turn|Waiting")]
    )
    page.evaluate("scrollTo(0, 0)")
    for shortcut in page.locator(".shortcut").all():
        expect(shortcut).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 360, "height": 640})
    expect(page.locator(".games .primary").first).to_be_in_viewport(ratio=1)
    assert in_sight(page, "#home") <= 17
    page.tap("[data-setup=nachtwacht]")
    assert in_sight(page, "#setup") <= 11


def test_a_reload_keeps_the_chosen_file_and_the_work_on_a_box(visit):
    page = visit(OwnBox("nachtwacht", "Ours", {"size": 6}).link(), folded=True, **SMALL)
    size, larger = page.locator("#dialog output").first, "Squares along a side: one more"
    click(page, larger)
    reload(visit, page)
    expect(size).to_have_text("7")
    expect(page.locator("#dialog .aside")).to_contain_text("not saved yet")
    click(page, "Discard the changes")
    expect(size).to_have_text("6")
    for name in ("Use this box", "Make or change a box", larger):
        click(page, name)
    page.tap("#dialog .close")
    for name in ("Go on with Ours (not saved)", "Use this box", "Keep both"):
        click(page, name)
    expect(page.locator("#box-menu option")).to_have_text(["The standard box", "Ours", "Ours (2)"])

    drop(page, "#setup", '{"light_blue": [3]}')
    page.wait_for_function("() => sessionStorage['gloaming.1.setup'].includes('bytes')")
    reload(visit, page)
    expect(page.locator("#edition-chosen")).to_contain_text("dropped.json")
    click(page, "Start the game")
    turn_on(page, "choose")
    assert match_on(page).record.options == {"edition": {"light_blue": [3]}}


def test_a_young_player_is_remembered_renamed_by_an_input_method_and_typed_over(visit):
    page = visit(init_scripts=[FAST], **SMALL)
    page.tap("[data-setup=haunting-house]")
    page.fill("[name=name0]", "Mia")
    page.check("[name=young0]")
    click(page, "Start the game")
    go_home(page)
    click(page, "Players and albums")
    click(page, "Rename")
    page.keyboard.type("Mimi")  # The old name is selected.
    page.dispatch_event("#new-name", "keydown", {"key": "Enter", "isComposing": True})
    expect(page.locator("#new-name")).to_have_value("Mimi")
    page.keyboard.press("Enter")
    click(page, "Close")
    page.tap("[data-do=play-now][data-with=haunting-house]")
    click(page, "Let’s go!")
    assert (match_on(page).names[0], match_on(page).delivery.orders[0]) == ("Mimi", {"young": True})
    go_home(page)
    page.tap("[data-setup=haunting-house]")
    expect(page.locator("[name=young0]")).to_be_checked()
    page.fill("[name=name0]", "Opa")
    page.keyboard.press("Tab")
    expect(page.locator("[name=young0]")).not_to_be_checked()
    click(page, "Close")

    click(page, "Settings")
    page.focus("#dialog select")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#dialog-title")).to_have_text("Instellingen")
    expect(page.locator("#dialog select")).to_be_focused()


def test_records_and_house_rules_that_are_not_stored_are_reported(visit):
    page = visit()
    page.evaluate(FILL_STORAGE)
    record = ROOT / "tests/session/saving/files/record-for-full-storage.json"
    drop(page, "#home", record.read_text("utf-8"))
    notice(page, "Not everything could be saved.")
    notice(page, "storage is full. Not saved: players’ records")
    expect(page.locator("#notices")).not_to_contain_text("up to date")

    page = visit(init_scripts=[BLOCK_STORAGE])
    page.click("[data-setup=nachtwacht]")
    page.click("#house-rules summary")
    page.check("[name=exact]")
    notice(page, "blocks saving. Not saved: settings.")


def test_a_home_screen_that_stays_in_sight_turns_to_the_new_day(visit):
    page = visit(url="about:blank", wait=False, timezone_id="UTC")
    page.clock.install(time="2026-12-30T23:50:00Z")
    page = visit(beside=page)
    record = ROOT / "tests/session/saving/files/record-for-full-storage.json"
    drop(page, "#home", record.read_text("utf-8"))
    expect(page.locator("#todays .done")).to_have_count(1)
    page.clock.fast_forward("20:00")
    expect(page.locator("#todays .done")).to_have_count(0)


@pytest.mark.parametrize("size", one_here_and_all_in_ci((320, 568), (640, 360)))
def test_six_long_names_fit_a_small_phone_in_every_language(visit, size):
    names = ["Grandmother", "Wolfgang Amadeus", "Bartholomew", "Zoë", "Krisztina", "Maximiliaan"]
    end = played(gloaming.new_match("haunting-house", 6, 3, names=names))
    page = visit(size=size, touch=True, init_scripts=[FAST])

    def look(*must_show):
        assert page.evaluate(LAYOUT_FAULTS) + page.evaluate(SPLIT_WORDS) == []
        for selector in must_show:
            expect(page.locator(selector).last).to_be_in_viewport(ratio=1)

    for language in ("en", "nl", "hu"):
        page.evaluate("code => gloamingWords.setLanguage(code)", language)
        page.tap("[data-setup=second-story]")
        page.locator("[name=players]").last.tap()
        for seat, name in enumerate(names):
            page.fill(f"[name=name{seat}]", name)
            assert page.locator(f"[name=name{seat}]").evaluate(
                "e => e.scrollWidth <= e.clientWidth"
            )
        look("[data-do=start]")
        page.tap("#setup .close")
        follow(page, end.link())
        page.wait_for_selector("dialog[data-topic=result][open]")
        look("#dialog .buttons button", "#dialog-title")
        page.tap("#dialog .close")
        page.tap("#tools [data-do=menu]")
        look()
        page.tap("#dialog .close")
        go_home(page)
        page.tap("[data-do=players]")
        look()
        page.tap("#dialog .close")
