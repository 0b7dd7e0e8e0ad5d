"""The language follows the browser, changes in mid-game, and is remembered."""

from playwright.sync_api import expect

from tests.browser.house_player import HousePlayer, composed
from tests.browser.steps import FAST, follow, laid_out, match_on, move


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
