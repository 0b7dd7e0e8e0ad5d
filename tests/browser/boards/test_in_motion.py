"""The table while it moves: what is said at each frame, and what a hasty finger can do."""

import random
from functools import partial

import pytest
from playwright.sync_api import expect

import gloaming
from gloaming.session.acts import acts_of
from gloaming.session.session import Session
from tests.browser.support.cube_player import by_touch, spot_of
from tests.browser.support.house_player import HousePlayer, composed
from tests.browser.support.steps import (
    FAST,
    GAMES,
    follow,
    laid_out,
    match_on,
    one_here_and_all_in_ci,
    played,
    turn_on,
)
from tests.web.test_cube_choice import POSITION

PHONE = {"size": (390, 844), "touch": True, "motion": True}
NAMES = ["Ann", "Bo", "Cy"]
# At each frame of acting: the sentence, the top of the log, the active seat, and what is lit.
WATCH = """() => {
    window.frames_ = [];
    const text = selector => document.querySelector(selector)?.textContent ?? "";
    (function look() {
        if (game.dataset.turn === "acting") frames_.push([
            text("#prompt"), text("#log li"), text("#seats [aria-current=true] .name"),
            document.querySelectorAll("#targets button, [data-do=pick-confirm]").length,
        ]);
        requestAnimationFrame(look);
    })();
}"""
# For each tap: what the page had on offer as the finger came down, and the game then and after.
LEDGER = """() => {
    window.ledger = [];
    addEventListener("pointerdown", () => ledger.push({turn: game.dataset.turn}), true);
    let before;
    addEventListener("pointerup", () => { before = gloaming.link() }, true);
    addEventListener("click", () => { before = gloaming.link() }, true);
    for (const kind of ["pointerup", "click"])
        addEventListener(kind, () => { ledger.at(-1).moved ||= gloaming.link() !== before });
}"""
# What is so when the first piece is handed to the browser.
FIRST_MOTION = """() => {
    const {animate} = Element.prototype, logged = () => document.querySelectorAll("#log li").length;
    const before = logged();
    Element.prototype.animate = function (frames, timing) {
        window.first ??= {
            isUnderWay: timing.delay < 0,
            isSaved: Object.values(localStorage).some(text => text.includes(gloaming.link())),
            isLogged: logged() > before,
        };
        return animate.call(this, frames, timing);
    };
}"""
# What leads on is listed more often, or taps by lot might never finish a plan.
SPOTS = """() => [
    "#targets button, #choices button, #controls button, #note > *, #curtain > button, #prompt",
    ...Array(3).fill(".hh-pick[aria-pressed=false]"),
    ...Array(20).fill("#curtain > button, .hh-done.primary"),
].flatMap(selector => [...document.querySelectorAll(selector)])
  .map(part => part.getBoundingClientRect())
  .map(box => [box.x + box.width / 2, box.y + box.height / 2])"""


class Finger:
    """Its taps carry their own times, so that a double tap is one on a slow machine too."""

    def __init__(self, page):
        self._tools, self._time = (
            page.context.new_cdp_session(page),
            page.evaluate("Date.now() / 1000"),
        )

    def tap(self, spot, after=1.0):
        self._time += after
        for kind, later in (("mousePressed", 0), ("mouseReleased", 0.04)):
            event = {"type": kind, "x": spot[0], "y": spot[1], "button": "left", "clickCount": 1}
            self._tools.send("Input.dispatchMouseEvent", event | {"timestamp": self._time + later})


def start_of(game, seats, seed):
    options = {"players": len(seats), "seats": seats, "names": NAMES[: len(seats)]}
    if game == "nachtwacht":
        return laid_out(seed, **options)
    return gloaming.new_match(game, seed=seed, **options)


@pytest.mark.parametrize(("seed", "game"), one_here_and_all_in_ci(*enumerate(GAMES), spread=True))
def test_at_every_frame_the_sentence_the_log_and_the_seats_tell_the_same_act(visit, seed, game):
    page = visit(init_scripts=[FAST], **PHONE)
    page.evaluate(WATCH)
    for seats in (["here", "easy"], ["here", "here", "easy"]):
        start = start_of(game, seats, seed)
        follow(page, start.link())
        turn_on(page, "choose", "curtain", "ask")
        page.evaluate("frames_.length = 0")
        for _choice in range(2 * len(seats)):
            page.evaluate("gloaming.play(gloaming.legalActions()[0])")
            turn_on(page, "choose", "curtain", "ask")
        match = match_on(page)
        acts = acts_of(match, range(1, len(match.history)), Session(match).reader)
        to_come = [(act.remark[0], NAMES[act.transition.event.seat]) for act in acts]
        frames = page.evaluate("frames_")
        assert len({sentence for sentence, *_rest in frames}) >= 3
        for sentence, logged, active, lit in frames:  # In the match's order, and no other.
            assert (logged, lit) == (sentence, 0)
            del to_come[: to_come.index((sentence, active))]


@pytest.mark.parametrize(("seed", "game"), one_here_and_all_in_ci(*enumerate(GAMES), spread=True))
def test_no_tap_plays_what_was_not_on_offer_when_it_came_down(visit, seed, game):
    page, rng = visit(init_scripts=[FAST], quick_fingers=True, **PHONE), random.Random(1)
    page.evaluate(LEDGER)
    finger, seconds = Finger(page), []
    follow(page, played(start_of(game, ["here", "here", "easy"], seed), 4).link())
    for run in range(200):  # How many taps find a move depends on the machine's pace.
        if run >= 25 and page.evaluate("ledger.filter(t => t.moved).length") > 3:
            break
        if rng.random() < 0.6:  # The other taps come in mid-animation.
            turn_on(page, "choose", "curtain", "ask", "speak")
        spots = [(x, y) for x, y in page.evaluate(SPOTS) if 0 < x < 390 and 0 < y < 790]
        finger.tap(spot := rng.choice(spots))
        finger.tap(spot, after=0.15)
        seconds += [False, True]
    ledger = page.evaluate("ledger")
    moves = [
        (tap["turn"], second)
        for tap, second in zip(ledger, seconds, strict=True)
        if tap.get("moved")
    ]
    assert len(moves) > 3 and any(tap["turn"] == "acting" for tap in ledger)
    assert {turn for turn, _second in moves} <= {"choose", "ask", "speak"}
    for first, second in zip(ledger[::2], ledger[1::2], strict=True):
        assert not (second.get("moved") and (first.get("moved") or first["turn"] == "acting"))


def test_a_tapped_move_is_saved_and_under_way_before_the_log_is_written(visit):
    page = visit(**PHONE)
    player = HousePlayer(page, "touch")
    for match, perform in (
        (laid_out(seed=7), partial(by_touch, page)),
        (composed(cards=[["move1"], ["move1"]]), player.perform),
    ):
        follow(page, match.link())
        turn_on(page, "choose")
        page.evaluate("delete window.first")
        page.evaluate(FIRST_MOTION)
        perform(match_on(page).legal_actions()[0])
        player.turn()
        assert page.evaluate("first") == {"isUnderWay": True, "isSaved": True, "isLogged": False}


@pytest.mark.parametrize("motion", one_here_and_all_in_ci(True, False))
def test_the_cube_lands_with_a_jolt_unless_motion_is_reduced(visit, motion):
    match = gloaming.from_position(POSITION | {"phase": "cube", "dice": [1, 1, "tilt"]})
    page = visit(match.link(), motion=motion)
    turn_on(page, "choose")
    page.evaluate("window.jolts = 0; backdrop.animate = () => { jolts++ }; gloaming.play('tilt N')")
    turn_on(page, "choose")
    assert page.evaluate("jolts") == motion


def test_a_double_tap_moves_one_player_and_a_replay_loses_nothing(visit):
    match = gloaming.open_link("gloam1G00gO500HYdFRhbVSFZO67ERvA0")
    page = visit(match.link(), size=(820, 1180), quick_fingers=True)
    player, finger = HousePlayer(page), Finger(page)
    assert player.turn() == "choose"
    finger.tap(spot := player.centre("Ga2"))
    assert player.turn() == "choose"  # The next player may step there too.
    before = match_on(page).actions
    finger.tap(spot, after=0.15)
    assert match_on(page).actions == before and len(before) > len(match.actions)

    start = composed(phase="plan", cards=[[], []], hands=[["hold"], []], seats=["here", "easy"])
    player.open(start)
    page.press("[data-do=house-plan][data-with=move2]", "Enter")
    page.press("[data-do=house-speak][data-with='0']", "Enter")
    page.press("[data-do=go-on]", "Enter")
    expect(page.locator(".hh-pick[aria-pressed=true]")).to_have_attribute("data-with", "move2")

    follow(page, played(laid_out(seats=["here", "easy"]), 6).link())
    turn_on(page, "choose")
    before, key = match_on(page).link(), page.get_attribute("#targets button", "data-with")
    page.press("#note .recap", "Enter")
    expect(page.locator("#prompt")).to_contain_text("Vladimir")
    turn_on(page, "choose")
    assert (match_on(page).link(), len(spot_of(page, key))) == (before, 2)
