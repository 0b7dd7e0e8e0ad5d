"""The house on the page: whole games by mouse, touch and keyboard, and the curtain."""

import pytest
from playwright.sync_api import expect

import gloaming
from tests.browser.support.house_player import HousePlayer, composed, help_seat_0
from tests.browser.support.steps import FAST, one_here_and_all_in_ci

# Seeds at which `help_seat_0` ends the game soon, after a plan; upstairs, after a Ghost too.
SHORT = {"haunting-house": 270, "second-story": 3680}
PHONE = (390, 844)
PLAN = "plan tiles move1 turn180 places"
COUNT_FRAMES = """window.framesAsked = 0;
    const ask = window.ask = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = draw => (window.framesAsked++, ask(draw));"""
QUIET_FRAMES = """() => new Promise(done => {
    let last, quiet = 0, tries = 600;
    const look = () => {
        quiet = framesAsked === last ? quiet + 1 : 0;
        last = framesAsked;
        quiet === 30 || !tries-- ? done(quiet) : ask(look);
    };
    look();
})"""


@pytest.mark.parametrize("how", one_here_and_all_in_ci("touch", "mouse", "keyboard"))
def test_both_games_are_played_to_the_end(visit, how):
    options = {"size": PHONE, "touch": True} if how == "touch" else {"size": (844, 390)}
    player = HousePlayer(visit(init_scripts=[FAST], **options), how)
    for game, seed in SHORT.items():
        match = gloaming.new_match(game, seed=seed)
        player.open(match)
        played = player.play_to_end()
        while not match.result:
            match.play(help_seat_0(match))
        assert played.actions == match.actions
        events = [event.kind for ply in match.history for event in ply.state.events]
        assert player.met.count("curtain") == events.count("plan") + events.count("pick")
        expect(player.page.locator("dialog .winner")).to_contain_text("Escaped")
        player.met.clear()
        player.page.keyboard.press("Escape")


def test_the_curtain_hides_a_plan_and_comes_back_on_reload_and_undo(visit):
    page = visit(composed(phase="plan", cards=[[], []]).link(), size=PHONE, init_scripts=[FAST])
    player, picked = HousePlayer(page), page.locator(".hh-pick[aria-pressed=true]")
    assert player.turn() == "curtain"
    expect(page.locator(".hh-pick")).to_have_count(0)
    player.settle()
    player.press("[data-with=passage]")
    expect(picked).to_have_count(1)

    page.reload()
    visit.ready(page)
    assert player.turn() == "curtain"
    expect(page.locator(".hh-pick")).to_have_count(0)
    player.settle()
    expect(picked).to_have_attribute("data-with", "passage")
    player.press("[data-with=passage]")
    player.perform(PLAN)
    assert player.turn() == "curtain"
    assert "card-tiles" not in page.inner_html("#game")
    player.settle()
    expect(picked).to_have_count(0)
    player.press("[data-with=passage]")

    player.press("#undo")
    expect(page.locator("#prompt")).to_contain_text("Pass the device to Player 1")
    expect(page.locator(".hh-pick")).to_have_count(0)
    player.settle()
    expect(picked).to_have_count(0)
    assert player.match().actions == []

    player.perform(PLAN)  # Nor does an Undo at the next person's curtain show the plan.
    assert player.turn() == "curtain"
    player.press("#undo")
    expect(page.locator("#prompt")).to_contain_text("Pass the device to Player 1")
    player.settle()
    expect(page.locator(".hh-pick[aria-pressed=false]")).to_have_count(7)


@pytest.mark.parametrize("game", SHORT)
def test_the_random_cards_can_be_shown_again_while_planning_on_a_small_phone(visit, game):
    match = gloaming.new_match(game, seed=1, seats=["here", "easy"])
    while match.state.phase != "plan":
        match.play(match.legal_actions()[0])
    player = HousePlayer(page := visit(match.link(), size=(360, 640), touch=True), "touch")
    assert player.settle() == "choose"
    page.tap("#note .recap")
    expect(page.locator("#game")).to_have_attribute("data-turn", "acting")

    player.open(_planning_against_the_computer())
    assert player.turn() == "choose"  # Alone, there is nobody to hide from.
    expect(page.locator(".hh-pick")).to_have_count(7)


def _planning_against_the_computer():
    match = gloaming.new_match("haunting-house", seed=6, seats=["here", "easy"])
    while match.state.phase != "plan":
        match.play(help_seat_0(match))
    return match


def test_a_small_tile_takes_two_touches_and_the_board_comes_to_rest(visit):
    match = composed(cards=[["move1"], ["tiles"]], walled=["Gd3"])
    page = visit(
        match.link(), size=(360, 640), touch=True, motion=True, init_scripts=[COUNT_FRAMES]
    )
    player, remark = HousePlayer(page, "touch"), page.locator("#note .remark")
    assert player.turn() == "choose"
    (x, y), (across, above) = player.centre("Gc2"), player.centre("Gb3")
    player.tap(across, 2 * y - above)
    expect(remark).to_have_text("A wall is in the way.")

    player.pick("Gc2")
    expect(page.locator("#prompt")).to_have_text("Step to C2")
    assert player.match().actions == []
    player.press("[data-do=pick-confirm]")
    expect(page.locator("#prompt")).to_contain_text("Player 2, pick two tiles")
    assert player.match().actions == ["step Gc2"]

    player.tap(x, y)
    expect(remark).to_have_text("A tile with a pawn on it stays as it is.")
    player.pick("Ga1")
    expect(page.locator("#targets button")).to_have_count(2)
    page.keyboard.press("Escape")
    expect(page.locator("#targets button")).to_have_count(59)
    page.evaluate("aids.click()")  # Its legend leaves the recap in sight.
    expect(page.locator("#note .legend")).to_contain_text("steps to the Exit")
    expect(page.locator("#note .recap span").first).not_to_have_class("unseen")

    whole = page.get_by_role("button", name="Whole house")
    page.mouse.move(x, y)
    page.mouse.wheel(0, -100)
    whole.press("Enter")
    expect(whole).to_have_count(0)
    assert page.evaluate(QUIET_FRAMES) == 30
