"""Real touches, as a small child makes them, on the board and on a button."""

from playwright.sync_api import expect

from tests.browser.support.house_player import HousePlayer, composed


class Hand:
    """Its touches carry their own times, so that a long press takes none."""

    def __init__(self, page):
        self._tools = page.context.new_cdp_session(page)
        self._time, self._down = page.evaluate("Date.now() / 1000"), {}

    def _send(self, kind, points, after):
        self._time += after
        event = {"type": kind, "touchPoints": points, "timestamp": self._time}
        self._tools.send("Input.dispatchTouchEvent", event)

    def put(self, finger, x, y, after=0.02, radius=12):
        kind = "touchMove" if finger in self._down else "touchStart"
        self._down[finger] = {"id": finger, "x": x, "y": y, "radiusX": radius, "radiusY": radius}
        self._send(kind, list(self._down.values()), after)

    def lift(self, finger, after=0.02):
        self._send("touchEnd", [self._down.pop(finger)], after)


def untidy_taps(hand, rest):
    """Each taps once at x, y. `rest` is a spot on the board that nothing should be picked at."""

    def beside(radius):
        def tap(x, y):
            hand.put(0, *rest, after=1, radius=radius)
            hand.put(1, x, y, after=1)
            hand.lift(1)
            hand.lift(0, after=1)

        return tap

    def held(seconds, slide):
        def tap(x, y):
            hand.put(0, x, y, after=1)
            hand.put(0, x + slide, y + 1)
            hand.lift(0, after=seconds)

        return tap

    def two_fingers(x, y):
        hand.put(0, x - 8, y, after=1)
        hand.put(1, x + 8, y)
        hand.lift(0)
        hand.lift(1)

    return beside(12), beside(70), held(0.4, 0), held(2, 0), held(0.05, 19), two_fingers


def test_each_untidy_tap_counts_once(visit):
    page = visit(size=(820, 1180), touch=True, quick_fingers=True)
    player, hand = HousePlayer(page, "touch"), Hand(page)
    player.open(composed(cards=[["move1"], ["move1"]]))
    player.turn()
    taps = untidy_taps(hand, player.centre("Gb3"))
    for tap in taps:
        player.open(composed(cards=[["move1"], ["move1"]]))
        player.turn()
        tap(*player.centre("Gd3"))
        expect(page.locator("#prompt")).to_contain_text("Player 2, take one step")
        assert player.match().actions == ["step Gd3"]

    player.open(composed(phase="plan", cards=[[], []], seats=["here", "easy"]))
    player.turn()
    card = page.locator("[data-do=house-plan][data-with=move1]")
    for number, tap in enumerate(taps):
        box = card.bounding_box()
        tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(card).to_have_attribute("aria-pressed", ("true", "false")[number % 2])
