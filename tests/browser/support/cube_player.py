"""Plays a Nachtwacht action on the page as a person would: by mouse, by touch or by keyboard.

Each helper waits until a person may choose, and returns once the action has been played.
"""

from functools import partial

from gloaming.nachtwacht.bot.attacks import distances
from tests.browser.support.steps import attribute_of, centre_of, tap, turn_on


def by_mouse(page, action):
    _by_pointer(page, action, page.mouse.click, page.click)


def by_touch(page, action):
    _by_pointer(page, action, page.touchscreen.tap, partial(tap, page))


def by_keyboard(page, action):
    before = _await_choice(page)
    verb, *keys = action.split()
    if verb == "pass":
        _tab_to(page, "[data-do=nw-pass]")
        page.keyboard.press("Enter")
    elif verb == "place":
        _tab_to(page, f"[data-do=nw-score][data-with='{keys.pop(0)}']")
        page.keyboard.press("Enter")
    for key in _still_to_pick(page, keys):
        _tab_to(page, "#targets button")
        listed = page.eval_on_selector_all("#targets button", "all => all.map(b => b.dataset.with)")
        focused = page.evaluate("document.activeElement.dataset.with")
        ahead = (listed.index(key) - listed.index(focused)) % len(listed)
        for _press in range(min(ahead, len(listed) - ahead)):
            page.keyboard.press("ArrowRight" if 2 * ahead <= len(listed) else "ArrowLeft")
        page.keyboard.press("Enter")
    assert link_of(page) != before, f"{action} was not played"


def link_of(page):
    return page.evaluate("gloaming.link()")


def faces_in_sight(page):
    """Waits until nothing on the board moves."""
    return attribute_of(page, "#canvas[data-in-sight]", "data-in-sight")


def spot_of(page, key):
    """Where a lit square or face is on the page: on the net, if that is shown."""
    faces_in_sight(page)
    return centre_of(page, f"#targets [data-with='{key}']")


def brisk_action(match):
    """An action that brings the end near: a capture or a step towards one, and no sleeping prey."""
    state = match.state

    def distance_left(action):
        after = state.copy()
        after.apply(action)
        heroes = [square for square in after.heroes if square and square[0] != after.down]
        prey = [square for square in after.monsters if square[0] != after.down]
        gaps = [distances(state.cube, hero)[monster] for hero in heroes for monster in prey]
        hit = after.phase == "home"
        return len(after.monsters), hit, abs(min(gaps, default=99) - 2)

    return min(match.legal_actions(), key=distance_left)


def _await_choice(page):
    turn_on(page, "choose")
    return link_of(page)


def _still_to_pick(page, keys):
    """The only piece that can move is in hand already."""
    in_hand = len(keys) == 2 and not page.locator(f"#targets [data-with='{keys[0]}']").count()
    return keys[1:] if in_hand else keys


def _by_pointer(page, action, press_at, press):
    before = _await_choice(page)
    verb, *keys = action.split()
    if verb == "pass":
        press("[data-do=nw-pass]")
    elif verb == "place":
        press(f"[data-do=nw-score][data-with='{keys.pop(0)}']")
    for key in _still_to_pick(page, keys):
        in_sight = key[0] in faces_in_sight(page)
        on_board = in_sight or verb != "tilt"
        if on_board and not in_sight:
            press(f"[data-do=nw-look][data-with={key[0]}]")
            attribute_of(page, f"#canvas[data-in-sight*={key[0]}]", "data-in-sight")
        # A finger's first tap on the last key may only select it.
        for _attempt in range(2 if key == keys[-1] else 1):
            if link_of(page) != before:
                break
            if on_board:
                press_at(*spot_of(page, key))
            else:
                press(f"[data-do=nw-tilt][data-with={key}]")
    assert link_of(page) != before, f"{action} was not played"


def _tab_to(page, selector):
    for _press in range(60):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {selector}")
