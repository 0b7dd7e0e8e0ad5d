"""The language follows the browser, changes in mid-game, and is remembered."""

from playwright.sync_api import expect

import gloaming
from tests.browser.support.house_player import HousePlayer, composed
from tests.browser.support.steps import FAST, GAMES, follow, laid_out, match_on, move, turn_on


def switch_to(page, code, heading):
    page.click("#tools [data-do=menu]")
    page.select_option("#dialog [data-language]", code)
    expect(page.locator("#dialog")).to_contain_text(heading)
    page.keyboard.press("Escape")
    expect(page.locator("html")).to_have_attribute("lang", code)


def test_the_language_is_the_browsers_until_another_is_chosen(visit):
    page = visit(size=(1280, 800), locale="nl-BE", init_scripts=[FAST])
    expect(page.locator("html")).to_have_attribute("lang", "nl")
    expect(page.get_by_role("button", name="Speel nu")).to_have_count(3)
    page.evaluate("window.neverReloaded = true")

    follow(page, laid_out().link())
    before = move(page)
    expect(page.locator("#log")).to_contain_text("Keelin gooit")
    switch_to(page, "hu", "gépi fordítás")
    expect(page.locator("#log")).to_contain_text("Keelin dobása")
    expect(page.locator("#prompt")).to_contain_text("szörny")
    expect(page.locator("#undo")).to_have_text("Vissza")
    assert "dobókock" in page.locator(".nw-die").first.get_attribute("aria-label")
    assert match_on(page).actions == before.actions

    HousePlayer(page).open(composed(cards=[["passage"], ["move1"]], walled=["Gc2", "Gc4"]))
    expect(page.locator("#prompt")).to_contain_text("lépj át egy falon")
    switch_to(page, "nl", "door een machine")
    expect(page.locator("#prompt")).to_contain_text("stap door een muur")
    expect(page.locator("#seats .hh-title").first).to_have_text("Geheime gangSecret Passage")
    assert page.get_attribute("#targets button", "aria-label").startswith("Glip door de muur")
    switch_to(page, "hu", "gépi fordítás")
    assert page.evaluate("window.neverReloaded")

    # The choice is read before Python has started.
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "hu")
    expect(page.locator("#language")).to_have_value("hu")


def test_a_game_reads_the_same_after_a_switch_as_when_opened_in_that_language(visit):
    named = {"names": ["Explorer", "Robot"], "seed": 4}
    starts = [laid_out(), *[gloaming.new_match(game, **named) for game in GAMES[1:]]]
    page, dutch = visit(init_scripts=[FAST]), visit(locale="nl", init_scripts=[FAST])
    for start in starts:
        page.evaluate("gloamingWords.setLanguage('en')")
        for each in (page, dutch):
            follow(each, start.link())
            turn_on(each, "choose")
        switch_to(page, "nl", "door een machine")
        for region in ("#seats", "#prompt", "#controls", "#tools"):
            expect(page.locator(region)).to_have_text(dutch.locator(region).text_content())
