"""What a tab holds in memory, for the leak test and the benchmark. Chromium only."""

import gloaming
from tests.browser.support.steps import GAME_KEYS, GAMES, NEXT_FRAME, follow, played

# An init script. Pyodide registers each Python object that it lends to JavaScript, and asks
# for its memory's buffer whenever that has grown.
METERS = """
window.liveProxies = 0;
window.FinalizationRegistry = class extends FinalizationRegistry {
    constructor(release) { super(held => { liveProxies--; release(held) }) }
    register(...what) { liveProxies++; super.register(...what) }
    unregister(token) { liveProxies -= super.unregister(token) }
};
const {get} = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer");
Object.defineProperty(WebAssembly.Memory.prototype, "buffer", {get() {
    window.wasmBytes = Math.max(window.wasmBytes ?? 0, get.call(this).byteLength);
    return get.call(this);
}})"""


def play_a_game(page, number, actions=10**6):
    """The three games take turns. Afterwards the page is at home, and has no saved games."""
    game = GAMES[number % len(GAMES)]
    options = {"short": True} if game == "nachtwacht" else {}
    start = gloaming.new_match(game, seed=number, **options)
    match = played(start, actions)
    follow(page, start.link())
    link = page.evaluate(
        "all => (all.forEach(action => gloaming.play(action)), gloaming.link())", match.actions
    )
    assert link == match.link()
    page.evaluate(NEXT_FRAME)
    page.evaluate(
        """prefix => {
            document.querySelector("#tools [data-do=home]").click();
            for (const key in localStorage) if (key.startsWith(prefix)) delete localStorage[key];
            dispatchEvent(new StorageEvent("storage"));
        }""",
        GAME_KEYS,
    )


def holdings(page):
    """After collecting the garbage."""
    tools = page.context.new_cdp_session(page)
    for _pass in range(3):  # Freeing a proxy frees Python objects, which free elements.
        page.evaluate(NEXT_FRAME)
        tools.send("HeapProfiler.collectGarbage")
    counters = tools.send("Memory.getDOMCounters")
    found = {
        "JavaScript heap": tools.send("Runtime.getHeapUsage")["usedSize"],
        "WebAssembly heap": page.evaluate("wasmBytes"),
        "listeners": counters["jsEventListeners"],
        "DOM nodes": counters["nodes"],
        "proxies": page.evaluate("liveProxies"),
    }
    tools.detach()
    return found
