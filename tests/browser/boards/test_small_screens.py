"""Six seats and long names on the smallest phones, and how much of a tablet the board gets."""

from pathlib import Path

from tests.browser.boards.test_layout import in_the_house
from tests.browser.support.steps import NEXT_FRAME, follow, laid_out, turn_on

NAMES = ["Grandmother", "Alexandra", "Bartholomew", "Zsuzsanna", "Wilhelmina", "Maximilian"]
FAULTS = (Path(__file__).parents[1] / "support" / "layout.js").read_text(encoding="utf-8")
CUT = """() => [...document.querySelectorAll("#seats .name span")]
    .filter(part => part.scrollWidth > part.clientWidth).map(part => part.parentNode.textContent)"""
SHARE = "stage.clientWidth * stage.clientHeight / innerWidth / innerHeight"


def test_names_are_whole_and_nothing_is_cut_off(visit):
    page = visit(touch=True)
    for match in (
        laid_out(players=3, names=NAMES[:3], seats=["here", "easy", "easy"]),
        in_the_house("haunting-house", 6, lambda action: action.startswith("turn"), NAMES),
        in_the_house("second-story", 6, lambda action: action.startswith("plan"), NAMES),
    ):
        follow(page, match.link())
        turn_on(page, "choose")
        for width, height in ((320, 568), (640, 360), (1024, 768)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(NEXT_FRAME)
            assert page.evaluate(CUT) == [], width
            if width < 1000:
                assert page.evaluate(FAULTS) == [], width
        assert page.evaluate(SHARE) >= 0.6


def test_the_styles_need_no_selector_that_firefox_112_lacks():
    sheets = list((Path(__file__).parents[3] / "static").glob("*.css"))
    assert sheets and not [sheet.name for sheet in sheets if ":has(" in sheet.read_text("utf-8")]
