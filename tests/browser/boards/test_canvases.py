"""Canvases as browsers really treat them: wiped without notice, and counted against a cap."""

from functools import partial

import pytest

import gloaming
from tests.browser.support.steps import NEXT_FRAME, follow, laid_out, turn_on

MOST_MEGABYTES = 64
KEEP_EVERY_CANVAS = """
window.canvases = [];
window.mostBytes = 0;
const create = Document.prototype.createElement;
Document.prototype.createElement = function (tag, ...more) {
    const element = create.call(this, tag, ...more);
    if (tag === "canvas") canvases.push(element);
    return element;
};
window.everyCanvas = () => [...canvases, document.getElementById("canvas")];
const {getContext} = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (...how) {
    const bytes = everyCanvas().reduce((sum, each) => sum + 4 * each.width * each.height, 0);
    mostBytes = Math.max(mostBytes, bytes);
    return getContext.apply(this, how);
};"""
WIPE = """() => {
    for (const canvas of everyCanvas()) {
        canvas.getContext("2d")?.reset();
        canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(null);
    }
    for (const canvas of everyCanvas()) canvas.dispatchEvent(new Event("contextrestored"));
}"""


def board_at_rest(page):
    """Its picture, once two in a row are the same."""
    shoot = partial(page.locator("#stage").screenshot, type="jpeg", scale="css")
    shots = [None, shoot()]
    while shots[-1] != shots[-2]:
        page.evaluate(NEXT_FRAME)
        shots.append(shoot())
    return shots[-1]


@pytest.mark.ci_only
def test_boards_come_back_after_a_wipe_and_stay_small_through_rotations(visit):
    page = visit(size=(1024, 768), device_scale_factor=2, init_scripts=[KEEP_EVERY_CANVAS])
    for match in (laid_out(), gloaming.new_match("second-story", seed=3)):
        follow(page, match.link())
        turn_on(page, "choose")
        for width, height in ((768, 1024), (1024, 768)):
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_load_state("networkidle")
            before = board_at_rest(page)
        page.evaluate(WIPE)
        page.evaluate(NEXT_FRAME)
        # Painted anew it may differ by a pixel. Blank, its file would be a fraction of the size.
        assert 0.9 < len(board_at_rest(page)) / len(before) < 1.1
        page.mouse.move(300, 300)
        page.mouse.wheel(0, -300)
        board_at_rest(page)
    assert 10 < page.evaluate("mostBytes") / 1e6 < MOST_MEGABYTES
    page.click("#tools [data-do=home]")
    assert page.evaluate("canvases.every(canvas => !canvas.width)")
