"""Remakes the README's pictures from the real page: `python -m tests.screenshots`."""

import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "py"))

from playwright.sync_api import sync_playwright

import gloaming
from gloaming.session.session import Session
from sitebuild import site
from tests.browser.support import cube_player
from tests.browser.support.hosting import Host, launch_chromium
from tests.browser.support.house_player import HousePlayer
from tests.browser.support.steps import follow, laid_out, played

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "screenshots"
MOST_BYTES = 200_000
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "device_scale_factor": 1.25}
PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 1.75}
SEATS = ["here", "normal", "easy"]


def first_moment(start, after, is_wanted):
    """The first position of a greedy game, from step `after` on, that waits for the person."""
    whole = played(start)
    for step in range(after, len(whole.actions)):
        session = Session(whole.until(step))
        if session.next_step().kind in ("choose", "curtain") and is_wanted(session.shown()):
            return session.match, whole.actions[step]
    raise LookupError("This game has no such moment: try another seed.")


def nachtwacht(page):
    """The mouse is on a monster that can be caught."""

    def can_capture(match):
        state = match.state
        ends = [action.split()[-1] for action in match.legal_actions()]
        return state.phase == "hero" and len(ends) > 8 and set(ends) & set(state.monsters)

    match, action = first_moment(laid_out(3, players=3, seats=SEATS), 28, can_capture)
    follow(page, match.link())
    page.mouse.move(*cube_player.spot_of(page, action.split()[-1]))


def haunting_house(page):
    """Three of the four cards are planned."""
    names = ["Explorer", "Robot", "Witch"]
    start = gloaming.new_match("haunting-house", 3, seed=7, names=names, seats=SEATS)
    match, _action = first_moment(start, 40, lambda match: match.state.phase == "plan")
    follow(page, match.link())
    for card in ("move2", "passage", "move1"):
        HousePlayer(page).press(f"[data-do=house-plan][data-with={card}]")


def second_story(page):
    """A step to take on the ground floor, with a disk in hand."""

    def walks_with_a_disk(match):
        steps = [action for action in match.legal_actions() if action.startswith("step G")]
        return len(steps) > 1 and match.state.hands[0]

    names = ["Explorer", "Robot", "Witch"]
    start = gloaming.new_match("second-story", 3, seed=5, names=names, seats=SEATS)
    follow(page, first_moment(start, 20, walks_with_a_disk)[0].link())


def main():
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site.write(site.assemble(site.read_sources()), Path(folder))
        host, browser = Host(folder), launch_chromium(playwright)
        for pose, screen in ((nachtwacht, DESKTOP), (haunting_house, PHONE), (second_story, PHONE)):
            with browser.new_page(locale="en-GB", reduced_motion="reduce", **screen) as page:
                page.goto(host.url)
                page.wait_for_selector("html[data-offline=ready]", state="attached")
                pose(page)
                page.wait_for_timeout(1500)  # for the art
                pictures = (page.screenshot(type="jpeg", quality=q) for q in range(85, 0, -5))
                picture = next(picture for picture in pictures if len(picture) < MOST_BYTES)
            path = FOLDER / f"{pose.__name__.replace('_', '-')}.jpg"
            path.write_bytes(picture)
            print(path)
        host.stop()


if __name__ == "__main__":
    main()
