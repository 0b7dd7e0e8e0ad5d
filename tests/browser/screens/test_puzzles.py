"""The daily puzzle and the players' record, by taps on a small phone."""

import inspect
from datetime import date

import pytest
from playwright.sync_api import expect

import gloaming
from tests.browser.start.test_bytecode import RUN_PYTHON
from tests.browser.support import cube_player
from tests.browser.support.house_player import HousePlayer
from tests.browser.support.steps import (
    FAST,
    GAMES,
    VIOLATIONS,
    click,
    follow,
    go_home,
    laid_out,
    match_on,
    notice,
    played,
    tap,
    turn_on,
)
from tests.golden.test_puzzles import GOLDEN, summary

FIRST, SECOND = date(2027, 3, 31), date(2027, 4, 1)
# The calendar says whatever `localStorage.now` does.
CALENDAR = """Date = class extends Date {
    constructor(...parts) { super(...parts.length ? parts : [localStorage.now ?? "%sT23:59"]) }
}"""


def phone(visit, day, link="", **options):
    scripts = [FAST, CALENDAR % day]
    return visit(link, size=(360, 640), touch=True, init_scripts=scripts, **options)


def by_taps(page, game, actions):
    for action in actions:
        if action != "pass":
            turn_on(page, "choose")
            if game == "nachtwacht":
                cube_player.by_touch(page, action)
            else:
                HousePlayer(page, "touch").perform(action)


def solve(page, game, day, level=1):
    by_taps(page, game, gloaming.puzzle(game, day, level).solution)
    expect(page.locator("#dialog-title")).to_have_text("Solved!")


def is_accessible(page, axe_source):
    page.evaluate(axe_source)
    return page.evaluate(VIOLATIONS) == []


def open_todays(page, game):
    tap(page, "#today")
    tap(page, f"[data-do=puzzle][data-with*={game}]")


@pytest.mark.ci_only
def test_puzzles_offline_and_the_streak_on_the_next_day_and_after_an_export(
    visit, server, axe_source
):
    page, fresh = phone(visit, FIRST, offline=True), phone(visit, SECOND, offline=True)
    visit.offline_ready(page)
    visit.offline_ready(fresh)
    server.stop()
    page.reload()
    visit.ready(page)

    open_todays(page, "nachtwacht")
    puzzle = gloaming.puzzle("nachtwacht", FIRST)
    expect(page.locator(".goal")).to_contain_text(puzzle.goal)
    start = puzzle.match
    miss = next(a for a in start.legal_actions() if a.split()[1] not in start.state.monsters)
    by_taps(page, "nachtwacht", [miss])
    expect(page.locator("#prompt")).to_contain_text("No monster stood there")
    assert is_accessible(page, axe_source)
    tap(page, "[data-do=try-again]")
    solve(page, "nachtwacht", FIRST)
    tap(page, "dialog [data-do=share-puzzle]")
    line = page.input_value("#puzzle-line")
    assert line.endswith(f"in 2 tries. {server.url}#puzzle/nachtwacht/{FIRST}/1")
    click(page, "Close")
    go_home(page)

    for game in GAMES[1:]:
        open_todays(page, game)
        turn_on(page, "choose")
        if game == GAMES[-1]:
            page.evaluate(f"localStorage.now = '{SECOND}T00:01'")  # Midnight, in mid-puzzle.
        solve(page, game, FIRST)
        expect(page.locator("dialog .streak")).to_have_text("Streak: 1 day")
        tap(page, "dialog [data-do=home]")

    expect(page.locator("#todays .done")).to_have_count(0)
    open_todays(page, "haunting-house")
    turn_on(page, "choose")
    tap(page, "#hint")
    expect(page.locator("#note")).to_contain_text("This tile has to change")
    tap(page, "[data-do=show-solution]")
    expect(page.locator("#prompt")).to_contain_text("Now you!")
    assert str(SECOND) not in page.evaluate("localStorage['gloaming.1.player.']")
    tap(page, "[data-do=try-again]")
    solve(page, "haunting-house", SECOND)
    tap(page, "dialog [data-do=home]")
    expect(page.locator("#streak")).to_have_text("Streak: 2 days")

    with page.expect_download() as download:
        click(page, "Export games")
    with fresh.expect_file_chooser() as chooser:
        click(fresh, "Import games")
    chooser.value.set_files(download.value.path())
    expect(fresh.locator("#streak")).to_have_text("Streak: 2 days")
    tap(fresh, "#today")
    click(fresh, "The day before")
    expect(fresh.locator("#puzzle-grid .solved")).to_have_count(3)
    assert is_accessible(fresh, axe_source)
    click(fresh, "Close")

    fresh.fill("#paste", line)
    click(fresh, "Open")
    expect(fresh.locator(".goal")).to_contain_text(puzzle.goal)
    turn_on(fresh, "choose")
    for is_pointed_at in (False, True, True):
        tap(fresh, "#hint")
        expect(fresh.locator("[data-do=pick-confirm]")).to_have_count(int(is_pointed_at))
    fresh.reload()
    expect(fresh.locator(".goal")).to_contain_text(puzzle.goal)
    fresh.go_back()
    expect(fresh.locator("#home")).to_be_visible()
    follow(fresh, "puzzle/nachtwacht/2027-02-30/1")
    notice(fresh, "names no puzzle")


def test_the_browser_makes_the_same_puzzles(visit, build_config):
    names = [name for name in GOLDEN if "2027-01-0" in name][::2]
    code = "\n".join(
        [
            "import gloaming, json; from datetime import date; from hashlib import sha256",
            inspect.getsource(summary),
            f"json.dumps([summary(name) for name in {names!r}])",
        ]
    )
    made = visit(wait=False).evaluate(RUN_PYTHON, [build_config["release"], code])
    assert made == [GOLDEN[name] for name in names]


@pytest.mark.ci_only
def test_the_last_table_takes_two_taps_and_a_name_brings_its_switches(visit):
    page = phone(visit, FIRST)
    tap(page, "[data-setup=nachtwacht]")
    page.fill("[name=name0]", "Anna")
    page.fill("[name=name1]", "Ben")
    page.select_option("[name=kind1]", "here")
    page.select_option("[name=heroes0]", "wilko")
    page.check("[name=helped0]")
    tap(page, "[data-do=start]")
    turn_on(page, "choose")
    first = match_on(page)
    go_home(page)
    expect(page.locator("#latest button")).to_have_count(1)
    tap(page, "#latest button")
    turn_on(page, "choose")
    assert match_on(page).link() == first.link()
    go_home(page)
    tap(page, "#today")
    page.get_by_label("Who is solving?").select_option("Anna")

    page = visit(beside=page)  # The next evening: only what all tabs share is left.
    tap(page, "[data-setup=nachtwacht]")
    tap(page, "[data-do=start]")
    turn_on(page, "choose")
    again = match_on(page)
    assert again.record._replace(seed=0) == first.record._replace(seed=0)
    assert (again.names, again.position()["helped"]) == (["Anna", "Ben"], [0])
    go_home(page)
    tap(page, "[data-setup=haunting-house]")
    expect(page.locator("[name=name1]")).to_have_value("Ben")
    page.fill("[name=name0]", "Cas")
    page.fill("[name=name1]", "anna")
    page.keyboard.press("Tab")
    expect(page.locator("[name=helped1]")).to_be_checked()
    page.select_option("[name=kind1]", "easy")  # The computer is not Anna, and needs no help.
    expect(page.locator("[name=name1]")).to_have_value("")
    expect(page.locator("[name=helped1]")).not_to_be_checked()
    click(page, "Close")

    won = {"kind": "here", "name": "Anna", "won": True}
    for time in range(3):
        seats = [won, {"kind": "easy", "won": False}]
        result = {"id": f"x{time}", "game": "nachtwacht", "time": time, "seats": seats}
        page.evaluate(
            "r => { localStorage['gloaming.1.record.result.' + r.id] = JSON.stringify(r) }", result
        )
    page.reload()  # They are in the first release's form, which is moved over at the start.
    visit.ready(page)
    tap(page, "[data-do=next-level]")
    turn_on(page, "choose")
    assert (match_on(page).names[0], match_on(page).seats) == ("Anna", ["here", "casual"])


def test_a_players_record_and_album_outlast_the_game_and_a_new_name(visit, axe_source):
    match = played(laid_out(short=True, names=["<i>Zoë", "Robot"], seats=["here", "easy"]))
    page = phone(visit, FIRST, match.link())
    tap(page, "dialog [data-do=home]")
    tap(page, "#finished [data-do=delete]")
    click(page, "Players and albums")
    row = page.locator(".record tr", has_text="Computer: easy")
    expect(row).to_have_text(f"Computer: easy1{int(0 in match.result.winners)}")
    caught = [e for ply in match.history for e in ply.state.events if e.kind == "capture"]
    expect(page.locator(".album .earned")).to_have_count(sum(e.seat == 0 for e in caught))
    expect(page.locator(".player-tabs")).to_have_text("<i>Zoë")
    assert is_accessible(page, axe_source)
    click(page, "Rename")
    page.fill("#new-name", "Zoë")
    page.keyboard.press("Enter")
    expect(page.locator(".player-tabs")).to_have_text("Zoë")
    expect(row).to_be_visible()
    click(page, "Delete")
    click(page, "Delete")
    click(page, "Players and albums")
    expect(page.locator(".player-tabs")).to_have_text("Guest")
    expect(page.locator(".album .earned")).to_have_count(0)
