"""Plays the house on the page as a person would: by mouse, by touch, or by keyboard alone."""

from itertools import count

import gloaming
from gloaming.core.state import ONLOOKER
from gloaming.house import policy
from gloaming.house.bot.routes import way_out
from gloaming.house.rules.geometry import GRID
from gloaming.web.boards.house.choice import paths_to
from tests.browser.support.steps import NEXT_FRAME, centre_of, tap, turn_on

_seeds = count(1)  # The page knows a match by its seed.
_WAITS_FOR_A_PERSON = ("choose", "curtain", "ask", "speak", "send", "over")
_UNTIL_LINK = """([link, same]) => new Promise((resolve, reject) => {
    const deadline = performance.now() + 20000;
    const look = () => (gloaming.link() === link) === same ? resolve()
        : performance.now() > deadline ? reject(new Error("The link stayed " + gloaming.link()))
        : setTimeout(look, 10);
    look();
})"""
_STEPS_TO_TARGET = """key => {
    const all = [...document.querySelectorAll('#targets button')];
    const steps = all.findIndex(b => b.dataset.with === key) - all.indexOf(document.activeElement);
    return steps - all.length * Math.round(steps / all.length);  // The arrows wrap round.
}"""


def help_seat_0(match):
    """A quick policy that never plays a disk: everyone works to get the first pawn out."""
    legal = match.legal_actions()
    if policy.question(match.state):
        return "pass"
    if match.state.phase == "plan":
        return "plan turn90 move2 passage move1"

    def cost(action):
        after = match.state.copy()
        after.apply(action)
        route = way_out(after, 0)
        return 0 if after.winners else route.steps + 1.5 * route.walls

    return min(legal, key=cost)


def composed(tiles=None, walled=(), seats=None, **position):
    """A match of The Second Story in a house of crossings, with a pawn on Gc3 and one on Ua5."""
    plain = {place: {"doors": "" if place in walled else "NESW"} for place in GRID}
    for place, extras in (tiles or {}).items():
        plain[place] |= extras
    defaults = {"pawns": ["Gc3", "Ua5"], "exit": "Gf6", "stairs": 1, "first": 0, "hands": [[], []]}
    whole = {"game": "second-story", "tiles": plain, "phase": "random"} | defaults | position
    match = gloaming.from_position(whole, seed=next(_seeds))
    match.record = match.record._replace(seats=seats)
    return match


class HousePlayer:
    """`how` is mouse, touch (the page needs `touch=True`) or keyboard."""

    def __init__(self, page, how="mouse"):
        self.page, self.how = page, how
        self.met = []  # Each kind of turn at which the page waited.

    def open(self, match):
        """Shows another match, without starting the page again."""
        self.page.evaluate("link => { location.hash = link }", match.link())
        self.page.evaluate(_UNTIL_LINK, [match.link(), True])

    def match(self):
        return gloaming.open_link(self.page.evaluate("gloaming.link()"))

    def decision(self):
        """The match at the choice on the screen: nobody speaks up before it."""
        match = self.match()
        while policy.question(match.state):
            match.play("pass")
        return match

    def turn(self):
        """Waits until the page needs a person, and says for what."""
        return turn_on(self.page, *_WAITS_FOR_A_PERSON)

    def settle(self):
        """Lifts curtains and goes on, up to a choice, a link to send, or the end."""
        while True:
            self.met.append(turn := self.turn())
            if turn in ("choose", "send", "over"):
                return turn
            self.press("[data-do=lift-curtain]" if turn == "curtain" else "[data-do=go-on]")

    def play_to_end(self, policy=help_seat_0):
        while self.settle() == "choose":
            self.perform(policy(self.decision()))
        return self.match()

    def perform(self, action):
        """A choice that is on the screen; for a disk, its holder must have the word."""
        self.turn()
        link = self.page.evaluate("gloaming.link()")
        if action.startswith("plan"):
            for card in action.split()[1:]:
                self.press(f"[data-do=house-plan][data-with={card}]")
            self.press("[data-do=house-done]")
        else:
            view = gloaming.open_link(link).view_at(-1, ONLOOKER)
            for key in paths_to(action, view)[0]:
                self.pick(key)
            if self.page.locator("[data-do=pick-confirm]").count():
                self.pick(key) if self.how == "touch" else self.press("[data-do=pick-confirm]")
        if "is about to play a disk" in self.page.inner_text("#prompt"):
            self.press("[data-do=go-on]")
        self.page.evaluate(_UNTIL_LINK, [link, False])

    def speak(self, seat):
        """Taps a seat's disks, and takes the device if a curtain asks for that."""
        self.press(f"[data-do=house-speak][data-with='{seat}']")
        self.page.wait_for_selector("#game:is([data-turn=curtain], [data-turn=speak])")
        if self.turn() == "curtain":
            self.press("[data-do=lift-curtain]")

    def pick(self, key):
        """A spot on the canvas, or else the button for that key."""
        target = f"#targets [data-with='{key}']"
        button = f"#controls [data-do=house-key][data-with='{key}']"
        found = self.page.locator(f"{target}, {button}").first
        if found.get_attribute("data-do") != "target":
            self.press(button)
        elif self.how == "keyboard":
            self._tab_to("#targets button")
            steps = self.page.evaluate(_STEPS_TO_TARGET, key)
            for _step in range(abs(steps)):
                self.page.keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")
            self.page.keyboard.press("Enter")
        else:
            self.tap(*self.centre(key))

    def centre(self, key):
        """Of a target, once the canvas has taken its new size."""
        self.page.evaluate(NEXT_FRAME)
        return centre_of(self.page, f"#targets [data-with='{key}']")

    def tap(self, x, y):
        (self.page.touchscreen.tap if self.how == "touch" else self.page.mouse.click)(x, y)

    def press(self, selector):
        control = self.page.locator(selector).first
        if self.how == "keyboard":
            control.wait_for()
            self._tab_to(selector)
            self.page.keyboard.press("Enter")
        elif self.how == "touch":
            tap(self.page, selector)
        else:
            control.click()

    def _tab_to(self, selector):
        """Goes the short way round, forwards or backwards."""
        way = """selector => {
            const here = document.activeElement;
            if (here.matches(selector)) return null;
            const position = here.compareDocumentPosition(document.querySelector(selector));
            return position & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
        }"""
        for _press in range(60):
            if not (key := self.page.evaluate(way, selector)):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard cannot reach {selector}")
