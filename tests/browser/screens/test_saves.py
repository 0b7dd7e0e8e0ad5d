"""Never losing a game: tabs, full, blocked and damaged storage, export and import."""

import json
import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

import gloaming
from tests.browser.support.steps import (
    FAST,
    GAME_KEYS,
    VIOLATIONS,
    click,
    follow,
    go_home,
    laid_out,
    match_on,
    move,
    notice,
    played,
    saved_matches,
    turn_on,
)

FILL_STORAGE = """() => {
    localStorage.other = "";
    for (let size = 2 ** 22; size >= 1; ) {
        try { localStorage.other += "x".repeat(size) } catch { size = size >> 1 }
    }
}"""
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})"""
SAFARI_LIMIT = """window.addressChanges = [];
for (const name of ["pushState", "replaceState"]) {
    const change = history[name].bind(history);
    history[name] = (...details) => {
        addressChanges.push(performance.now());
        if (addressChanges.filter(time => time > performance.now() - 30000).length > 100)
            throw new DOMException("Too many changes", "SecurityError");
        change(...details);
    };
}"""
MISS_OTHER_TABS = "addEventListener('storage', event => event.stopImmediatePropagation())"


def test_two_tabs_follow_each_other_and_never_overwrite(visit):
    one = visit(laid_out().link(), init_scripts=[FAST])
    other = visit(beside=one)
    deaf = visit(beside=one, init_scripts=[MISS_OTHER_TABS])
    first = move(one)
    expect(other).to_have_url(re.compile(f"#{first.link()}$"))
    notice(other, "another tab")
    second = move(deaf, choice=-1)
    notice(deaf, "Both games are kept")
    assert {match.link() for match in saved_matches(deaf)} == {first.link(), second.link()}


def test_a_tab_that_is_killed_resumes(visit):
    page = visit(laid_out().link(), init_scripts=[FAST])
    move(page)
    match = move(page)
    survivor = visit(beside=page, url="about:blank", wait=False)
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")
    assert match_on(visit(beside=survivor)).link() == match.link()


def export_of(matches):
    games = [{"link": match.link(), "time": 1798171200 + at} for at, match in enumerate(matches)]
    return json.dumps({"format": "gloaming-saves", "version": 1, "games": games})


def drop(page, selector, text):
    files = page.evaluate_handle(
        """text => {
            const files = new DataTransfer();
            files.items.add(new File([text], "dropped.json"));
            return files;
        }""",
        text,
    )
    page.dispatch_event(selector, "drop", {"dataTransfer": files})


@pytest.mark.ci_only
def test_with_full_storage_a_reload_loses_nothing_and_room_can_be_made(visit):
    page = visit(played(laid_out(short=True)).link(), init_scripts=[FAST])
    follow(page, laid_out().link())
    page.evaluate("localStorage.removeItem('gloaming.1.open')")  # Or going home would make room.
    page.evaluate(FILL_STORAGE)
    for _move in range(6):
        match = move(page)
    notice(page, "storage is full")
    for wipe in ("", "sessionStorage.clear()"):  # Then only the address has the moves.
        expect(page).to_have_url(re.compile(f"#{match.link()}$"))
        page.evaluate(wipe)
        page.reload()
        visit.ready(page)
        assert match_on(page).actions == match.actions
    assert match.actions not in [saved.actions for saved in saved_matches(page)]
    go_home(page)
    expect(page.locator("#under-way li")).to_contain_text("not saved")
    drop(page, "#home", export_of(laid_out(seed) for seed in (5, 6)))
    notice(page, "2 games could not be saved.")
    click(page, "Make room")
    click(page, "Clear 1 finished game")
    expect(page.locator("#dialog")).to_contain_text("1 game deleted")
    expect(page.locator("#dialog")).not_to_contain_text("Not saved: games")
    assert [saved.actions for saved in saved_matches(page)] == [match.actions]


@pytest.mark.ci_only
def test_a_large_import_shows_progress_and_waiting_games_stay_listed(visit):
    page = visit(size=(360, 640))
    end = played(laid_out(short=True))
    finished = [end.copy() for _game in range(40)]
    for number, match in enumerate(finished):
        match.record = match.record._replace(names=[f"Ada {number}", "Bo"])
    page.evaluate("""() => {
        window.steps = new Set();
        new MutationObserver(([{target}]) => steps.add(target.value)).observe(
            document.getElementById("notices"), {subtree: true, attributeFilter: ["value"]});
    }""")
    drop(page, "#home", export_of([laid_out(names=["Oldest", "Game"]), *finished]))
    notice(page, "41 games imported.")
    assert page.evaluate("steps.size") > 3
    expect(page.locator("#under-way li")).to_contain_text(re.compile("Oldest, Game.*Nachtwacht"))
    expect(page.locator("#finished li")).to_have_count(12)


def test_an_edition_file_is_read_when_chosen_and_the_set_up_starts_one_game(visit, tmp_path):
    page, file = visit(), tmp_path / "box.json"
    error = page.locator("#setup-error")
    page.click("[data-setup=nachtwacht]")
    file.write_text('{\n"light_blue": [3],\n}')
    page.set_input_files("[name=edition]", file)
    expect(error).to_contain_text("Line 2: remove the comma")
    file.write_text('{"light_blue": [3]}')
    click(page, "Start the game")
    expect(error).to_contain_text("choose it again")
    click(page, "Play without this file")
    page.fill("[name=name0]", " vladimir")
    click(page, "Start the game")
    expect(error).to_contain_text("Two players are called")
    page.fill("[name=name0]", "")
    drop(page, "#setup", file.read_text())
    page.evaluate("""() => {
        document.querySelector("[name=name0]").placeholder = "As a browser translates it";
        const start = document.querySelector("[data-do=start]");
        start.click(), start.click();
    }""")
    turn_on(page, "choose")
    (match,) = saved_matches(page)
    assert (match.names[0], match.record.options) == ("Keelin", {"edition": {"light_blue": [3]}})


def test_a_tab_that_followed_goes_on_once_its_notice_is_closed(visit):
    match = laid_out(seats=["here", "easy"])
    unfocused = "document.hasFocus = () => false"
    one = visit(match.link(), init_scripts=[FAST, unfocused])
    other = visit(beside=one)
    ahead = match.copy()
    while ahead.to_move == 0:
        ahead.play(ahead.legal_actions()[0])
    one.evaluate(
        """actions => {
        while (actions.length) gloaming.play(actions.shift());
        document.querySelector("#tools [data-do=menu]").click();
    }""",
        ahead.actions[len(match.actions) :],
    )
    turn_on(other, "think")
    other.click("#notice-following [data-do=dismiss]")
    turn_on(other, "choose")
    go_home(other)
    other.click("#under-way [data-do=delete]")
    notice(one, "has been deleted")
    assert saved_matches(one) == []


def test_with_blocked_storage_play_goes_on_and_the_link_works(visit):
    page = visit(laid_out().link(), init_scripts=[BLOCK_STORAGE])
    notice(page, "blocks saving")
    match = move(page)
    page.reload()
    visit.ready(page)
    assert match_on(page).actions == match.actions


def test_damage_delete_export_and_import(visit, tmp_path):
    page = visit(played(laid_out(short=True)).link(), init_scripts=[FAST])
    follow(page, laid_out(2).link())
    page.evaluate(
        "key => { localStorage[key] = '{broken'; localStorage.other = 'x' }", GAME_KEYS + "x"
    )
    go_home(page)
    notice(page, "1 saved game was damaged")
    expect(page.locator("#under-way li")).to_contain_text("Keelin to play")
    expect(page.locator("#finished li")).to_contain_text("win")
    links = {match.link() for match in saved_matches(page)}

    with page.expect_download() as download:
        click(page, "Export games")
    exported = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert exported["damaged"] == ["{broken"]

    page.click("#finished [data-do=delete]")
    expect(page.locator("#finished")).to_be_hidden()
    click(page, "Undo")
    page.click("#under-way [data-do=delete]")
    expect(page.locator("#under-way")).to_be_hidden()

    file = tmp_path / "games.json"
    file.write_text(json.dumps(exported, indent=8), encoding="utf-16", newline="\r\n")
    with page.expect_file_chooser() as chooser:
        click(page, "Import games")
    chooser.value.set_files(file)
    notice(page, "1 game imported. 1 game was already here.")
    assert {match.link() for match in saved_matches(page)} == links
    assert page.evaluate("localStorage.other") == "x"


@pytest.mark.ci_only
def test_six_bots_at_full_speed_stay_under_safaris_limit(visit):
    match = gloaming.new_match("second-story", 6, seed=4, seats=["easy"] * 6)
    page = visit(match.link(), init_scripts=[FAST, SAFARI_LIMIT])
    page.wait_for_selector("#log li:nth-child(160), #game[data-turn=over]", state="attached")
    page.click("#tools [data-do=menu]")  # The game waits while a dialog is open.
    turn_on(page, "think", "forced", "over")
    expect(page).to_have_url(re.compile(f"#{match_on(page).link()}$"))
    times = page.evaluate("addressChanges")
    assert len(match_on(page).actions) > 100
    assert len(times) - 2 < (times[-1] - times[0]) / 300  # The limit is one in 300 ms.


def test_an_unexpected_error_is_shown_with_the_link_and_loses_nothing(visit, axe_source):
    page = visit(laid_out().link(), init_scripts=[FAST])
    match = move(page)
    visit.allow("(?s).*")  # The traceback is logged, line by line.
    page.evaluate("() => { aids.replaceChildren = () => { throw Error('Boo') } }")
    page.click("#tools [data-with=fast]")
    expect(page.locator("#dialog")).to_contain_text("unexpected error")
    page.evaluate(axe_source)
    assert page.evaluate(VIOLATIONS) == []
    assert gloaming.open_link(page.input_value("#dialog input")).actions == match.actions
    assert [saved.actions for saved in saved_matches(page)] == [match.actions]
