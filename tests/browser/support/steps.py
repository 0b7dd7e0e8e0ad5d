"""Small things that many browser tests do."""

import json

import pytest
from playwright.sync_api import expect

import gloaming
from gloaming.bots import make_player
from gloaming.session import computer
from gloaming.session.session import Session

GAMES = ("nachtwacht", "haunting-house", "second-story")
GAME_KEYS = "gloaming.1.game."
NEXT_FRAME = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
# Needs `page.evaluate(axe_source)` first.
VIOLATIONS = """async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const rules = {"label-content-name-mismatch": {enabled: true}};
    const {violations} = await axe.run({runOnly: tags, rules, resultTypes: ["violations"]});
    return violations.flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.html}`));
}"""
_WAIT_FOR = """([selector, attribute]) => new Promise((done, fail) => {
    const watcher = new MutationObserver(look);
    function look() {
        const found = document.querySelector(selector);
        if (found) watcher.disconnect(), done(found.getAttribute(attribute));
    }
    watcher.observe(document, {subtree: true, childList: true, attributes: true});
    AbortSignal.timeout(60000).onabort = () => fail(Error(`Nothing came to match ${selector}`));
    look();
})"""


def one_here_and_all_in_ci(first, *others, spread=False):
    """The cases of a slow test. With `spread`, each is a tuple of several arguments."""
    cases = (case if spread else [case] for case in others)
    return [first, *(pytest.param(*case, marks=pytest.mark.ci_only) for case in cases)]


def with_settings(**switches):
    """An init script."""
    return f"try {{ localStorage['gloaming.1.settings'] ??= '{json.dumps(switches)}' }} catch {{}}"


FAST = with_settings(fast=True)


def laid_out(seed=1, **options):
    """Nachtwacht at its first roll."""
    session = Session(gloaming.new_match("nachtwacht", seed=seed, **options))
    computer.lay_out(session)
    return session.match


def played(match, actions=10**6):
    """A copy, after that many greedy actions or at the end."""
    match, player = match.copy(), make_player("greedy", 1)
    for _action in range(actions):
        if match.result is not None:
            break
        match.play(player.choose(match))
    return match


def near_its_end(game, actions_left, **options):
    """The shortest of eight greedy games, that many actions before its end."""
    ends = (played(gloaming.new_match(game, seed=seed, **options)) for seed in range(8))
    end = min(ends, key=lambda end: len(end.actions))
    return end.until(max(len(end.actions) - actions_left, 0))


def match_on(page):
    return gloaming.open_link(page.evaluate("gloaming.link()"))


def attribute_of(page, selector, attribute):
    """Waits for the element. This is one message to the browser, where Playwright sends twenty."""
    return page.evaluate(_WAIT_FOR, [selector, attribute])


def centre_of(page, selector):
    box = page.evaluate("s => document.querySelector(s).getBoundingClientRect().toJSON()", selector)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def turn_on(page, *kinds):
    """Waits for one of these kinds of turn, and says which came."""
    turns = ", ".join(f"#game:not([hidden])[data-turn={kind}]" for kind in kinds)
    return attribute_of(page, turns, "data-turn")


def move(page, choice=0):
    """Plays a person's next real choice through the script interface; gives the match then."""
    turn_on(page, "choose")
    page.evaluate("n => gloaming.play(gloaming.legalActions().at(n))", choice)
    turn_on(page, "choose", "send", "over")
    return match_on(page)


def follow(page, link):
    """Changes the hash of the open tab, and waits until the page has dealt with it."""
    page.evaluate(
        """link => new Promise(done => {
            addEventListener("hashchange", () => setTimeout(done), {once: true});
            location.hash = link;
        })""",
        link,
    )


def click(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def tap(page, selector):
    """A touch becomes a click a moment after the finger lifts: this waits for that click."""
    page.evaluate(
        """() => {
            const {dataset} = document.documentElement;
            delete dataset.clicked;
            addEventListener("click", () => { dataset.clicked = "" }, {once: true});
        }"""
    )
    page.locator(selector).first.tap()
    attribute_of(page, "html[data-clicked]", "data-clicked")


def go_home(page):
    page.click("#tools [data-do=home]")
    expect(page.locator("#home")).to_be_visible()


def saved_matches(page):
    entries = page.evaluate("Object.entries(localStorage)")
    links = [json.loads(text)["link"] for key, text in entries if key.startswith(GAME_KEYS)]
    return [gloaming.open_link(link) for link in links]


def notice(page, text):
    expect(page.locator("#notices")).to_contain_text(text)
