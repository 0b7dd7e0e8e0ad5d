"""Nachtwacht on the page, played with a real mouse, finger and keyboard."""

import pytest
from playwright.sync_api import expect

import gloaming
from tests.browser.support.cube_player import (
    brisk_action,
    by_keyboard,
    by_mouse,
    by_touch,
    faces_in_sight,
    link_of,
    spot_of,
)
from tests.browser.support.steps import tap

PHONE = (390, 844)
TABLET = (820, 1180)

ENDGAME = {
    "game": "nachtwacht",
    "down": "U",
    "heroes": ["Td4", "Sd2"],
    "monsters": {"Sb2": 5, "Sd4": 2, "Nd4": 1},
    "portals": ["Nc3", "Ec3", "Sc3", "Wc3"],
    "scores": [10, 13],
    "turn": 0,
    "phase": "hero",
    "dice": [5, 2, "portal"],
}
# A capture, a hit, the way home and a portal moved out of sight.
EVENTFUL_TURN = ["hero Sb2", "monster Sd4 Sd2", "home Td2", "portal Ec3 Wa1"]

COUNT_FRAMES = """
const ask = requestAnimationFrame;
window.framesAsked = 0;
window.requestAnimationFrame = (draw) => (framesAsked++, ask(draw));
"""


def endgame(**changes):
    return gloaming.from_position(ENDGAME | changes, seed=7)


def play(page, match, perform, actions=(), until=None):
    """Plays `actions` and then briskly on, both on the page and in `match`."""
    planned = list(actions)
    while not match.result and (until is None or len(match.actions) < until):
        action = planned.pop(0) if planned else brisk_action(match)
        perform(page, action)
        match.play(action)
        while len(forced := match.legal_actions()) == 1:  # The page plays these itself.
            match.play(forced[0])
    page.wait_for_selector("#game:is([data-turn=choose], [data-turn=over])")
    assert gloaming.open_link(link_of(page)).actions == match.actions


def expect_the_winner(page, match):
    winners = [match.names[seat] for seat in match.result.winners]
    expect(page.locator(".standings .winner")).to_contain_text(winners)


@pytest.mark.ci_only
def test_a_whole_game_by_mouse_with_a_reload_and_the_server_stopped(visit, server):
    match = gloaming.new_match("nachtwacht", 2, seed=6, short=True)
    page = visit(match.link(), offline=True)
    page.click("[data-do=toggle][data-with=fast]")
    assert faces_in_sight(page) == "TNESWU"  # The clicks go to the net.
    play(page, match, by_mouse, until=14)
    assert not match.result

    visit.offline_ready(page)
    server.stop()
    page.set_viewport_size({"width": TABLET[0], "height": TABLET[1]})
    page.reload()
    visit.ready(page)
    assert len(faces_in_sight(page)) == 3  # And now to the cube.
    play(page, match, by_mouse)
    expect_the_winner(page, match)


def test_a_game_is_finished_by_touch(visit):
    match = endgame()
    page = visit(match.link(), size=PHONE, touch=True)
    tap(page, "[data-do=toggle][data-with=fast]")

    page.touchscreen.tap(*spot_of(page, "Sb2"))
    expect(page.locator("#prompt")).to_contain_text("Capture the monster worth 5")
    assert link_of(page) == match.link()

    play(page, match, by_touch, EVENTFUL_TURN, until=len(EVENTFUL_TURN))
    tap(page, "[data-do=nw-switch]")
    assert faces_in_sight(page) == "TNESWU"
    play(page, match, by_touch)
    expect_the_winner(page, match)


@pytest.mark.ci_only
def test_a_game_is_finished_by_keyboard_alone(visit):
    match = endgame()
    page = visit(match.link(), size=PHONE)
    play(page, match, by_keyboard, EVENTFUL_TURN[:1], until=1)

    focused = page.locator("#targets :focus")
    expect(focused).to_have_accessible_name(
        "Pick the monster worth 2 on Pumpkin Field d4. It can send Vladimir home."
    )
    page.keyboard.press("Enter")
    expect(page.locator("#targets [data-with=Sd2]")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#prompt")).to_contain_text("pick a monster")
    page.keyboard.press("ArrowRight")
    expect(focused).to_have_attribute("data-with", "Nd4")
    assert "N" in faces_in_sight(page)

    play(page, match, by_keyboard, EVENTFUL_TURN[1:])
    expect_the_winner(page, match)


def test_only_a_tap_on_a_legal_square_makes_a_move(visit):
    match = endgame(dice=[5, 2, "tilt"])
    page = visit(match.link(), size=TABLET, touch=True, motion=True, init_scripts=[COUNT_FRAMES])

    # Tc3 lies between two lit squares, and is an even number of steps from the hero.
    (x, y), (other_x, other_y) = spot_of(page, "Tb3"), spot_of(page, "Td3")
    page.mouse.click((x + other_x) / 2, (y + other_y) / 2)
    expect(page.locator("#note .remark")).to_have_text("That square is not exactly 5 steps away.")

    fingers = page.context.new_cdp_session(page)
    for kind, gaps in (("Start", [0]), ("Start", [0, 60]), ("Move", [0, 120]), ("End", [])):
        points = [{"x": x + gap, "y": y, "id": finger} for finger, gap in enumerate(gaps)]
        fingers.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    assert link_of(page) == match.link()

    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 400, y, steps=3)
    expect(page.locator("#canvas[data-in-sight]")).to_have_count(0)
    page.mouse.up()
    assert spot_of(page, "Tb3") != (x, y)
    assert link_of(page) == match.link()

    # With every animation on, and the cube beside the net.
    play(page, match, by_touch, EVENTFUL_TURN[:3], until=3)
    tap(page, "[data-do=nw-die][data-with='2']")
    expect(page.locator("#note .remark")).to_contain_text("The dark blue die says tilt")
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(page.locator("#canvas")).to_have_attribute("data-in-sight", "TNESWU")
    page.mouse.click(150, 440)
    assert gloaming.open_link(link_of(page)).actions[3].startswith("tilt")

    page.wait_for_selector("#game[data-turn=choose] #canvas[data-in-sight]")
    assert page.evaluate(
        """async () => {
            const frame = () => new Promise(requestAnimationFrame);
            for (let quiet = 0, tries = 0; tries < 200; tries++) {
                const asked = framesAsked;
                await frame();
                quiet = framesAsked === asked + 1 ? quiet + 1 : 0;
                if (quiet === 10) return true;
            }
        }"""
    ), "an idle board keeps drawing"
