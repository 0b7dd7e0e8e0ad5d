"""Every screen passes axe-core, and fits a small phone either way up with room for a finger."""

from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import expect

import gloaming
from gloaming.session.session import Session
from tests.browser.support.house_player import HousePlayer, composed
from tests.browser.support.steps import (
    GAME_KEYS,
    GAMES,
    NEXT_FRAME,
    VIOLATIONS,
    click,
    follow,
    go_home,
    laid_out,
    match_on,
    one_here_and_all_in_ci,
    played,
    turn_on,
)

PHONE, PHONE_ON_ITS_SIDE, DESKTOP = (360, 640), (844, 390), (1280, 800)
LAYOUT_FAULTS = (Path(__file__).parents[1] / "support" / "layout.js").read_text(encoding="utf-8")
# The page's pauses never end, so that a passing screen stays to be looked at.
STOP_THE_CLOCK = """() => {
    const later = setTimeout;
    window.setTimeout = (act, delay, ...more) => delay > 90 ? 0 : later(act, delay, ...more);
}"""
DISKS = ["cancel", "hold", "switch", "trade"]
CARDS = [["move1", "turn180"], ["turn90", "turn180"]]
TILES = {"Gc2": {"mark": "left", "disk": "ghost"}, "Ub2": {"mark": "half", "disk": "trade"}}


class Inspector:
    def __init__(self, page, axe_source):
        self.page, self.faults = page, {}
        self._seeds = count(100)  # The page knows a match by its seed.
        page.evaluate(axe_source)
        page.evaluate(STOP_THE_CLOCK)

    def look(self, screen, axe_at=(PHONE,)):
        """Notes each fault once, with the first screen that has it."""
        for size in dict.fromkeys((*axe_at[1:], PHONE_ON_ITS_SIDE, PHONE)):
            self.page.set_viewport_size({"width": size[0], "height": size[1]})
            self.page.evaluate(NEXT_FRAME)
            found = self.page.evaluate(LAYOUT_FAULTS) if size != DESKTOP else []
            found += self.page.evaluate(VIOLATIONS) if size in axe_at else []
            for fault in found:
                self.faults.setdefault(fault, f"{screen} at {size}")

    def look_at_dialog(self, topic):
        self.page.wait_for_selector(f"dialog[open][data-topic={topic}]")
        self.look(f"dialog {topic}")
        self.page.keyboard.press("Escape")

    def open(self, match, kind):
        follow(self.page, match.link())
        turn_on(self.page, kind)

    def reach(self, game, kind, players=2, after=0, **options):
        """Opens a new game at the first turn of that kind."""
        whole = played(gloaming.new_match(game, players, seed=next(self._seeds), **options))
        steps = (whole.until(step) for step in range(after, len(whole.actions) + 1))
        self.open(next(match for match in steps if Session(match).next_step().kind == kind), kind)

    def report(self):
        return "\n".join(f"{where}: {fault}" for fault, where in self.faults.items())


@pytest.fixture
def inspector(visit, axe_source):
    return Inspector(visit(size=PHONE, touch=True), axe_source)


def tour_the_cube(inspector, page):
    inspector.reach("nachtwacht", "choose")
    inspector.look("cube set-up")
    inspector.reach("nachtwacht", "choose", after=3)
    inspector.look("cube placing monsters")
    whole, seen = played(laid_out(players=3, seats=["here"] * 3)), set()
    for step, action in list(enumerate(whole.actions))[len(laid_out(players=3).actions) :]:
        match, verb = whole.until(step), action.split()[0]
        if verb not in seen and len(match.legal_actions()) > 1:
            seen.add(verb)
            inspector.open(match, "choose")
            inspector.look(f"cube {verb}", (PHONE, DESKTOP) if verb == "hero" else (PHONE,))
    assert seen >= {"hero", "monster", "portal", "tilt"}
    inspector.open(laid_out(seed=2), "choose")
    click(page, "Odds")
    click(page, "Hint")
    expect(page.locator("#note .remark")).not_to_contain_text("Let me think")
    inspector.look("cube with odds and a hint")
    inspector.reach("nachtwacht", "think", after=30, seats=["here", "easy"])
    inspector.look("cube while a bot thinks")


def tour_the_houses(inspector, page):
    player = HousePlayer(page)
    for game in GAMES[1:]:
        for players in (2, 6):
            inspector.reach(game, "choose", players, after=10)
            inspector.look(f"{game} for {players}", (PHONE, DESKTOP))
            inspector.reach(game, "curtain", players)
            inspector.look(f"{game} for {players} curtain", (PHONE,) if players == 2 else ())
            player.press("[data-do=lift-curtain]")
            player.press("[data-do=house-plan][data-with=move2]")
            inspector.look(f"{game} for {players} planning", (PHONE,) if players == 2 else ())
    inspector.reach("haunting-house", "forced", players=4)
    inspector.look("a forced move")


def tour_the_disks(inspector, page):
    player = HousePlayer(page)
    inspector.open(composed(TILES, cards=CARDS, hands=[[], DISKS]), "choose")
    player.speak(1)
    inspector.look("disks in hand", (PHONE, DESKTOP))
    click(page, "Not now")
    player.perform("step Gc2")
    inspector.look(f"a Ghost {turn_on(page, 'ask', 'pause')}")
    alone = composed(TILES, cards=CARDS, hands=[DISKS, []], seats=["here", "easy"])
    inspector.open(alone, "choose")
    inspector.look("own disks")
    player.press("[data-do=house-disk][data-with=switch]")
    inspector.look("switching disks")
    planned = [["move1", "turn90", "passage", "move2"]] * 2
    late = composed(TILES, cards=planned, hands=[DISKS, []], seats=["here", "easy"], phase="chosen")
    follow(page, late.link())
    inspector.look("own cards and disks")


def tour_the_dialogs(inspector, page):
    start = laid_out()
    inspector.open(played(start, 12), "choose")
    for name, topic in (("Moves", "log"), ("Board as text", "text")):
        click(page, "Menu")
        click(page, name)
        inspector.look_at_dialog(topic)
    click(page, "Menu")
    inspector.look_at_dialog("menu")
    while not page.locator("dialog[open]").count():
        click(page, "Undo")
    inspector.look_at_dialog("confirm")

    by_link = gloaming.new_match("second-story", seed=5, seats=["here", "link"])
    follow(page, by_link.link())
    inspector.look_at_dialog("who")
    inspector.look("watching")
    while Session(by_link, 0).next_step().kind != "send":
        by_link.play(by_link.legal_actions()[0])
    page.evaluate("actions => actions.forEach(action => gloaming.play(action))", by_link.actions)
    turn_on(page, "send")
    inspector.look("a link to send")
    click(page, "Send")
    click(page, "QR code")
    page.wait_for_selector(".qr")
    inspector.look_at_dialog("share")
    follow(page, played(match_on(page), 6).link())
    inspector.look("catching up")


def tour_the_endings(inspector, page):
    for game, players in (("nachtwacht", 3), ("second-story", 2)):
        options = {"short": True} if game == "nachtwacht" else {}
        inspector.reach(game, "over", players, **options)
        inspector.look(f"{game} over")
        click(page, "Result")
        inspector.look(f"{game} result")
        click(page, "Review")
        expect(page.locator(".chart img")).to_have_count(players)
        if game == "nachtwacht":
            page.locator("[data-do=turning-point]").first.click()
        inspector.look(f"{game} review", (PHONE, DESKTOP))


def tour_the_lessons(inspector, page):
    for game in GAMES:
        go_home(page)
        page.click(f"[data-do=learn][data-with={game}]")
        inspector.look(f"{game} lesson")
        go_home(page)
        page.click("#more [data-do=rules]")
        page.click(f".rule-games [data-with={game}]")
        page.wait_for_selector(".rulebook")
        inspector.look(f"{game} rules")
        click(page, "Learn to play")


def tour_home(inspector, page):
    inspector.open(played(laid_out(seed=3), 12), "choose")
    page.evaluate("key => { localStorage[key] = 'damaged' }", f"{GAME_KEYS}x")
    go_home(page)
    page.locator("[data-do=delete]").first.click()
    expect(page.locator(".notice")).to_have_count(2)
    expect(page.locator("#finished")).to_be_visible()
    inspector.look("home", (PHONE, DESKTOP))
    for game, players in (("nachtwacht", 3), ("second-story", 6)):
        page.locator(f"[data-setup={game}]").press("Enter")
        page.check(f"[name=players][value='{players}']", force=True)
        page.select_option("[name=kind1]", "link")
        page.evaluate("document.querySelector('#own-box').open = true")
        inspector.look(f"{game} set-up")
        page.keyboard.press("Escape")


@pytest.mark.parametrize(
    "tour", one_here_and_all_in_ci(tour_the_cube, tour_the_houses, tour_the_disks)
)
def test_the_games_in_every_kind_of_turn(inspector, tour):
    tour(inspector, inspector.page)
    assert not inspector.report()


def test_the_dialogs(inspector):
    tour_the_dialogs(inspector, inspector.page)
    assert not inspector.report()


@pytest.mark.ci_only
def test_the_review_the_lessons_and_home(inspector):
    for tour in (tour_the_endings, tour_the_lessons, tour_home):
        tour(inspector, inspector.page)
    assert not inspector.report()


def test_the_inspector_finds_a_bad_button(inspector):
    inspector.page.evaluate(
        """() => {
            const button = document.createElement("button");
            button.style.cssText = "min-height: 0; width: 200vw";
            document.querySelector("#home").append(button);
        }"""
    )
    inspector.look("a bad button")
    assert all(fault in inspector.report() for fault in ("button-name", "too wide", "×"))
