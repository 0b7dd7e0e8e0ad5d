"""Every kind of disk, at every moment that allows it, by real clicks."""

from itertools import product

import pytest
from playwright.sync_api import expect

from gloaming.house.rules.second_story import MOMENTS
from tests.browser.support.house_player import HousePlayer, composed
from tests.browser.support.steps import FAST, one_here_and_all_in_ci

TILES = {
    "Gc2": {"mark": "left", "disk": "ghost"},
    "Gc4": {"mark": "right", "doors": "NE"},
    "Ub2": {"mark": "half", "disk": "trade"},
}
CARDS = [["move1", "turn180"], ["turn90", "turn180"]]
TWO_STEPS = [["move2", "turn180"], CARDS[1]]
OPEN = {"open_disks": True}
# The moment, the step that leads to it, and the disk's action.
USES = [
    ("slot", None, "disk trade 0"),
    ("card", None, "disk cancel"),
    ("card", None, "disk switch Gc2 Ub2"),
    ("ghost", "step Gc2", "disk switch Gc2 Ub2"),
    ("mark", "step Gc4", "disk hold"),
    ("step", "step Gb3", "disk switch Gc2 Ub2"),
]
EVERY_MOMENT = "localStorage.setItem('gloaming.1.settings', '{\"every_moment\": true}')"


def test_the_cases_cover_the_rules():
    allowed = {(moment, disk) for moment, disks in MOMENTS.items() for disk in disks}
    assert {(moment, action.split()[1]) for moment, _step, action in USES} == allowed


@pytest.mark.parametrize(
    ("how", "use"),
    one_here_and_all_in_ci(
        ("touch", USES[3]),
        *product(["mouse"], USES),
        *product(["keyboard"], USES[0:3:2]),
        spread=True,
    ),
)
def test_each_disk_is_played_at_each_of_its_moments(visit, how, use):
    page = visit(size=(360, 640), touch=True, init_scripts=[EVERY_MOMENT])
    moment, step, action = use
    player, cards = HousePlayer(page, how), TWO_STEPS if moment == "step" else CARDS
    player.open(composed(TILES, cards=cards, hands=[[], [action.split()[1]]], rules=OPEN))
    while player.match().state.moment != moment:
        if player.turn() == "choose":
            player.perform(step)
        else:
            player.press("[data-do=go-on]")
    player.speak(1)
    player.perform(action)
    played = player.match()
    step_of_disk = played.actions.index(action)
    assert played.history[step_of_disk].state.moment == moment
    expect(page.locator(".hh-held, .hh-own-disk")).to_have_count(0)


def test_disks_stay_behind_the_curtain_until_their_holder_has_the_device(visit):
    match = composed(TILES, cards=CARDS, hands=[[], ["cancel", "hold"]])
    page = visit(match.link(), size=(390, 844), init_scripts=[FAST])
    player = HousePlayer(page)

    def faces():
        return [disk for disk in ("cancel", "hold") if f"disk-{disk}" in page.inner_html("#game")]

    assert (player.turn(), faces()) == ("choose", [])
    player.press("[data-do=house-speak][data-with='1']")
    assert (player.turn(), faces()) == ("curtain", [])
    player.press("[data-do=lift-curtain]")
    assert (player.turn(), faces()) == ("speak", ["cancel", "hold"])
    expect(page.locator(".hh-held.hh-lit")).to_have_text(["Cancel Card"])
    player.press("[data-do=go-on]")
    assert (player.turn(), faces()) == ("choose", [])

    player.open(composed(TILES, cards=CARDS, hands=[["switch"], []], seats=["here", "easy"]))
    player.press("[data-do=house-disk][data-with=switch]")  # Alone: no curtain, no second tap.
    expect(page.locator("#prompt")).to_contain_text("pick two disks")
    player.pick("Ub2")
    player.pick("Gc2")
    expect(page.locator("#log")).to_contain_text("switches the disks at C2 and upstairs B2")


def test_a_late_tap_on_no_rotation_turns_the_tile_back(visit):
    match = composed(TILES, cards=[CARDS[0], CARDS[0]], hands=[[], ["cancel", "hold"]])
    page = visit(match.link(), size=(360, 640), touch=True, init_scripts=[FAST])
    player = HousePlayer(page, "touch")
    player.perform("step Gc4")
    expect(page.locator("#prompt")).to_contain_text("Player 2")
    assert player.match().position()["tiles"]["Gc4"]["doors"] == "ES"
    player.speak(1)
    player.perform("disk hold")
    assert player.match().position()["tiles"]["Gc4"]["doors"] == "NE"
