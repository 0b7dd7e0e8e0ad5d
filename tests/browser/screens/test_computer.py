"""Playing the computer: one-tap games, hints, undo, skipping to the end, and the review."""

import json
import re

import pytest
from playwright.sync_api import expect

import gloaming
from gloaming.bots import make_player
from gloaming.bots.review import turning_points
from gloaming.core.evaluation import run_to_end
from gloaming.nachtwacht.policy import is_decided
from gloaming.session.session import Session
from tests.browser.support.steps import (
    FAST,
    GAMES,
    click,
    follow,
    laid_out,
    match_on,
    move,
    near_its_end,
    played,
    saved_matches,
    turn_on,
)


def review_in_full(page):
    click(page, "Review")
    expect(page.locator(".chart img")).to_have_count(2)
    expect(page.locator("#review-progress")).to_have_count(0, timeout=60_000)


def test_a_choice_made_while_python_loads_is_kept(visit):
    page = visit(wait=False)
    state = page.evaluate(
        """() => {
            document.querySelector("[data-do=play-now][data-with=haunting-house]").click();
            return document.documentElement.dataset.state;
        }"""
    )
    assert state == "loading"
    turn_on(page, "choose", "forced", "think")
    match = match_on(page)
    assert (match.position()["game"], match.seats) == ("haunting-house", ["here", "fuzz"])


@pytest.mark.ci_only
@pytest.mark.parametrize("game", GAMES)
def test_a_game_against_a_bot_is_finished_and_reviewed(visit, game):
    options = {"seats": ["here", "normal"]} | ({"short": True} if game == "nachtwacht" else {})
    start = near_its_end(game, 40, **options)
    page, person = visit(start.link(), init_scripts=[FAST]), make_player("normal", 1)
    while (kind := turn_on(page, "choose", "ask", "over")) != "over":
        if kind == "ask":
            click(page, "Go on")
        else:
            action = person.choose(Session(match_on(page)).shown())
            page.evaluate("action => gloaming.play(action)", action)
    finished = match_on(page)
    review_in_full(page)
    expect(page.locator("#note")).to_contain_text("Estimated chances")
    for point in page.locator("[data-do=turning-point]").all():
        point.click()
        expect(page.locator("#prompt")).to_contain_text("Why it is better:")
        for move_of_tip in ("played", "better"):
            page.click(f"[data-do=act-out][data-with={move_of_tip}]")
            turn_on(page, "review")
    page.locator("#scrubber").fill("5")
    click(page, "Next")
    expect(page.locator("#scrubber")).to_have_value("6")
    click(page, "Play on from here")
    turn_on(page, "choose", "forced", "think")
    kept = {match.record.identity(): match for match in saved_matches(page)}
    assert kept.pop(finished.record.identity()).actions == finished.actions
    assert [match.actions[:6] for match in kept.values()] == [finished.actions[:6]]


@pytest.mark.ci_only
def test_the_review_does_not_blame_the_set_up(visit):
    start = laid_out(seed=2, seats=["here", "easy"], short=True)
    end = played(start)
    assert any(point.ply < len(start.actions) for point in run_to_end(turning_points(end, [0])))
    page = visit(end.link())
    review_in_full(page)
    points = page.locator("[data-do=turning-point]").all()
    assert points
    for point in points:
        point.click()
        expect(page.locator("#prompt")).to_contain_text("Why it is better:")
        assert page.input_value("#scrubber") != "0"
        assert len(set(re.findall(r"\d+%", page.inner_text("#note")))) == 2  # Its cost.
    click(page, "Result")
    expect(page.locator(".standings li")).to_have_count(2)


def test_the_aids_answer_outside_a_move_too(visit):
    page = visit(gloaming.new_match("nachtwacht", seed=1).link())
    click(page, "Odds")
    expect(page.locator("#note .legend")).to_contain_text("The odds show when")
    follow(page, played(gloaming.new_match("haunting-house", seed=1)).link())
    click(page, "Review")
    expect(page.locator("#note .remark")).to_be_visible()
    click(page, "Way out")
    expect(page.locator("#note .remark")).to_have_count(0)


def test_a_hint_and_undo_past_the_bots_turn(visit):
    start = laid_out(seats=["here", "hard"])
    page = visit(start.link())
    click(page, "Hint")
    expect(page.locator("#note .remark")).not_to_contain_text("Let me think")
    expect(page.locator("#note .remark")).to_be_visible()
    move(page)
    click(page, "Undo")  # Nothing new has been shown, so it does not ask.
    assert match_on(page).actions == start.actions
    while (before := match_on(page)).to_move == 0:
        if len(before.legal_actions()) > 1:
            last_choice = before
        page.evaluate("gloaming.play(gloaming.legalActions()[0])")
    turn_on(page, "choose")
    click(page, "Undo")
    click(page, "Take back")
    turn_on(page, "choose")
    assert match_on(page).actions == last_choice.actions


def test_a_decided_game_can_be_skipped_to_its_end_and_played_again(visit):
    games = (played(laid_out(seed, seats=["here", "easy"])) for seed in range(20))
    match = next(game for game in games if is_decided(game.history[-12].state))
    match = match.until(len(match.actions) - 11)
    page = visit(match.link(), init_scripts=[FAST])
    turn_on(page, "choose")
    before = match_on(page)
    click(page, "Finish…")
    click(page, "Skip to the end")
    page.wait_for_selector("dialog[open][data-topic=result]")
    page.keyboard.press("Escape")
    page.reload()  # The way back is saved with the game.
    visit.ready(page)
    turn_on(page, "over")
    click(page, "Close")
    click(page, "Undo")
    turn_on(page, "choose")
    assert match_on(page).actions == before.actions
    click(page, "Finish…")
    click(page, "Skip to the end")
    click(page, "Rematch")
    rematch = match_on(page)
    assert (rematch.result, rematch.seats) == (None, ["here", "easy"])
    assert len(saved_matches(page)) == 2


def test_an_edition_file_is_checked_and_travels_in_the_link(visit, tmp_path):
    page, file = visit(), tmp_path / "edition.json"
    page.click("[data-setup=nachtwacht]")
    page.get_by_text("Does your box differ?").click()
    for edition, error in (
        ({"starts": ["Tb2", "Td2", "Tz9"]}, "edition.starts[2]"),
        ({"size": 6}, ""),
    ):
        file.write_text(json.dumps(edition), encoding="utf-8-sig")
        page.set_input_files("[name=edition]", file)
        click(page, "Start the game")
        expect(page.locator("#setup-error")).to_contain_text(error)
    turn_on(page, "choose")
    assert match_on(page).position()["edition"] == {"size": 6}
