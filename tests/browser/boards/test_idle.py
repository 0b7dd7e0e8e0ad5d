"""A page that is left alone does nothing, and one that is played on does not grow."""

import pytest

import gloaming
from tests.browser.support import cube_player, gauges
from tests.browser.support.house_player import HousePlayer, help_seat_0
from tests.browser.support.steps import GAMES, follow, go_home, laid_out, match_on, turn_on

# Keeps `awaited`: every frame and timer that has been asked for and has not yet come.
WATCH_THE_CLOCK = """
window.awaited = new Set();
window.unwatchedTimeout = setTimeout.bind(window);
for (const [ask, cancel] of [
    ["requestAnimationFrame", "cancelAnimationFrame"],
    ["setTimeout", "clearTimeout"],
    ["setInterval", "clearInterval"],
]) {
    const [reallyAsk, reallyCancel] = [window[ask], window[cancel]];
    window[cancel] = id => { awaited.delete(`${ask} ${id}`); reallyCancel(id) };
    window[ask] = (act, ...more) => {
        const id = reallyAsk((...given) => {
            if (ask !== "setInterval") awaited.delete(`${ask} ${id}`);
            act(...given);
        }, ...more);
        // The home screen looks at the date three times a minute.
        if (ask !== "setInterval" || more[0] < 20_000) awaited.add(`${ask} ${id}`);
        return id;
    };
}
// Python's event loop wakes itself by message when it has no time to wait.
const post = MessagePort.prototype.postMessage;
MessagePort.prototype.postMessage = function (...message) {
    awaited.add("a message");
    post.apply(this, message);
}"""
# Gives nothing once the page is at rest, or else what it still waits for.
STILL_AWAITED = """seconds => new Promise(done => {
    const deadline = performance.now() + 1000 * seconds;
    (function look(calm = 0) {
        const playing = document.getAnimations().filter(a => a.playState === "running");
        const busy = [...awaited, ...playing.map(a => a.animationName)];
        awaited.delete("a message");
        if (calm === 5 || performance.now() > deadline) done(busy);
        else unwatchedTimeout(look, 30, busy.length ? 0 : calm + 1);
    })();
})"""


def test_an_idle_page_waits_for_no_frame_and_no_timer(visit):
    page = visit(motion=True, init_scripts=[WATCH_THE_CLOCK])
    follow(page, laid_out().link())
    cube_player.by_mouse(page, cube_player.brisk_action(match_on(page)))
    turn_on(page, "choose")
    assert page.evaluate(STILL_AWAITED, 30) == []

    player = HousePlayer(page)
    player.open(gloaming.new_match(GAMES[-1], seed=1))
    player.settle()
    player.perform(help_seat_0(player.decision()))
    player.settle()
    assert page.evaluate(STILL_AWAITED, 30) == []

    go_home(page)
    assert page.evaluate(STILL_AWAITED, 30) == []
    page.evaluate("(function spin() { requestAnimationFrame(spin) })()")
    assert page.evaluate(STILL_AWAITED, 0.3) != []


@pytest.mark.ci_only
def test_listeners_proxies_and_elements_do_not_grow_with_games(visit):
    page, readings = visit(init_scripts=[gauges.METERS, WATCH_THE_CLOCK], own_python=True), []
    # Only a cube at rest paints its hidden faces, whose art then stays in the cache.
    follow(page, laid_out(seed=9, short=True).link())
    assert page.evaluate(STILL_AWAITED, 30) == []
    for _round in range(3):  # The same games, so that only the first round loads new art.
        for number in range(3):
            gauges.play_a_game(page, number, actions=24)
        assert page.evaluate(STILL_AWAITED, 30) == []
        readings.append(gauges.holdings(page))
    before, after = readings[1:]
    assert 0 < after["listeners"] <= before["listeners"]
    assert 0 < after["proxies"] <= before["proxies"]
    assert after["DOM nodes"] <= before["DOM nodes"]
