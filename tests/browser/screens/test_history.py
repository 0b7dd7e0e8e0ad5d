"""Back, Forward and a reload, from every screen; and where the focus lands."""

from playwright.sync_api import expect

from tests.browser.support.steps import (
    FAST,
    click,
    follow,
    go_home,
    laid_out,
    match_on,
    move,
    notice,
    played,
    saved_matches,
)

HOME = "#home:not([hidden])"
NO_DIALOG = "body:not(:has(dialog[open]))"
WATCH_WAKE_LOCK = """window.locks = 0;
Object.defineProperty(navigator, "wakeLock", {value: {
    request: async () => (locks++, {release: async () => locks--}),
}})"""


def back(page):
    page.evaluate("history.back()")


def forward(page):
    page.evaluate("history.forward()")


def sees(page, selector):
    page.wait_for_selector(selector, state="attached", timeout=20_000)


def reload(visit, page):
    page.reload()
    visit.ready(page)


def test_the_set_up_the_rules_and_a_lesson(visit):
    page = visit(init_scripts=[FAST])
    page.click("[data-setup=second-story]")
    page.fill("[name=name1]", "Zoë")
    back(page)
    sees(page, NO_DIALOG)
    forward(page)
    sees(page, "#setup[open]")
    reload(visit, page)
    expect(page.locator("#setup-title")).to_have_text("The Second Story")
    expect(page.locator("[name=name1]")).to_have_value("Zoë")
    click(page, "Close")

    page.click("#more [data-do=rules]")
    back(page)
    sees(page, NO_DIALOG)
    forward(page)
    page.click("#dialog [data-do=rules][data-with=second-story]")
    page.click("#dialog [data-do=rules][data-with=nachtwacht]")
    page.click("#dialog [data-do=learn]")
    expect(page.locator("#prompt")).to_be_focused()
    page.evaluate(
        "action => gloaming.play(action)", laid_out().record.game.lessons()[0].cues[0].action
    )
    click(page, "Next")
    back(page)
    sees(page, f"{NO_DIALOG} {HOME}")
    expect(page.locator("#home-title")).to_be_focused()
    forward(page)
    sees(page, "#game:not([hidden]) [aria-label^='Step 2 of']")
    reload(visit, page)
    sees(page, "#game:not([hidden]) [aria-label^='Step 2 of']")


def test_a_game_its_dialogs_and_its_deletion(visit):
    page = visit(init_scripts=[FAST])
    follow(page, laid_out().link())
    page.evaluate("location.replace(location.href)")  # The same link, tapped again.
    before = move(page)
    page.wait_for_function("() => location.hash === `#${gloaming.link()}`")
    move(page)
    page.click("#tools [data-do=menu]")
    back(page)
    sees(page, f"{NO_DIALOG} #game:not([hidden])")
    page.click("#tools [data-do=menu]")
    click(page, "Close")
    page.click("#undo")
    page.evaluate("document.querySelector('[data-do=confirm]')?.click()")
    go_home(page)
    back(page)
    sees(page, "#game:not([hidden])")
    assert match_on(page).actions == before.actions  # What was taken back stays so.

    page.click("#tools [data-do=menu]")
    click(page, "Close")
    back(page)  # One step, though the menu has been open.
    page.click("#under-way [data-do=delete]")
    expect(page.locator("[data-do=undelete]")).to_be_focused()
    forward(page)
    notice(page, "has been deleted")
    assert (saved_matches(page), page.is_visible(HOME)) == ([], True)
    reload(visit, page)
    click(page, "Undo")
    assert [match.actions for match in saved_matches(page)] == [before.actions]


def test_the_review(visit):
    page = visit(init_scripts=[FAST])
    follow(page, played(laid_out(short=True)).link())
    click(page, "Review")
    for _step in range(3):
        page.click("[data-do=step][data-with='1']")
    back(page)
    sees(page, "dialog[open][data-topic=result]")
    forward(page)
    sees(page, "#game[data-mode=review]")
    before = page.evaluate("history.state")
    page.click("[data-do=step][data-with='1']")
    stop = page.input_value("#scrubber")
    page.wait_for_function("old => history.state !== old", arg=before)
    reload(visit, page)
    expect(page.locator("#scrubber")).to_have_value(stop)
    back(page)
    sees(page, "dialog[open][data-topic=result]")
    back(page)
    sees(page, f"{NO_DIALOG} {HOME}")


def test_the_screen_stays_awake_while_bots_play(visit):
    page = visit(laid_out(seats=["easy", "easy"]).link(), init_scripts=[WATCH_WAKE_LOCK])
    page.wait_for_function("() => locks === 1")
    go_home(page)
    page.wait_for_function("() => locks === 0")
