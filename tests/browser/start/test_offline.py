"""After one visit the page opens with the network off, and it updates whole or not at all."""

import json

import pytest
from playwright.sync_api import expect

import gloaming
from tests.browser.start.test_bytecode import require
from tests.browser.support.hosting import FOLDER

CACHED = """async (name) => (await (await caches.open(name)).keys()).map(
  (request) => new URL(request.url).pathname)"""
REPLACE_IN_CACHE = """async ([name, end, body]) => {
  const cache = await caches.open(name);
  const key = (await cache.keys()).find((request) => new URL(request.url).pathname.endsWith(end));
  await (body === null ? cache.delete(key) : cache.put(key, new Response(body)));
}"""
RELEASE = "JSON.parse(document.querySelector('meta[name=gloaming-build]').content).release"
COME_TO_THE_FRONT = "document.dispatchEvent(new Event('visibilitychange'))"
# Counts the workers whose download has failed.
WATCH_FAILURES = """
const { register } = ServiceWorkerContainer.prototype;
ServiceWorkerContainer.prototype.register = async function (...args) {
  const registration = await register.apply(this, args);
  const watch = (worker) => worker?.addEventListener("statechange", () => {
    if (worker.state === "redundant") document.documentElement.dataset.failed = "";
  });
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  return registration;
};
"""
CACHE = f"gloaming.1:{FOLDER}"


def site_files(site):
    listed = json.loads((site / "gloaming-files.json").read_text())
    return sorted(
        FOLDER + path for path in listed if path != "sw.js" and "runtime/live-" not in path
    )


def test_one_visit_keeps_the_whole_site(visit, server, site):
    page = visit(offline=True)
    visit.offline_ready(page)
    assert sorted(page.evaluate(CACHED, CACHE)) == site_files(site)

    server.stop()
    match = gloaming.new_match("second-story", players=2, seed=3)
    tab = visit(match.link(), beside=page, url=server.url + "index.html?from=chat")
    assert tab.evaluate("gloaming.legalActions()") == match.legal_actions()
    require(tab, "segno")
    visit.offline_ready(tab)


@pytest.mark.ci_only
def test_an_interrupted_download_is_not_called_ready_and_recovers(visit, server):
    visit.allow("404", "ERR_", "Failed to fetch")
    server.faults["segno.pack"] = "cut"
    page = visit(offline=True, init_scripts=[WATCH_FAILURES])
    page.wait_for_selector("html[data-failed]", state="attached")
    assert page.get_attribute("html", "data-offline") is None

    server.faults.clear()
    page.reload()
    visit.offline_ready(page)


@pytest.mark.ci_only
def test_a_harmed_cache_is_mended_or_admitted(visit, server):
    visit.allow("ERR_", "Failed to fetch")
    page = visit(offline=True)
    visit.offline_ready(page)
    for end, body in [
        (".wasm", "x"),
        ("/words.js", "x"),
        ("gloaming-library.pack", "x"),
        ("gloaming.pack", None),
    ]:
        page.evaluate(REPLACE_IN_CACHE, [CACHE, end, body])
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    visit.ready(page)
    visit.offline_ready(page)

    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate(REPLACE_IN_CACHE, [CACHE, "gloaming-library.pack", "x"])
    page.evaluate(REPLACE_IN_CACHE, [CACHE, "segno.pack", None])
    page.evaluate(COME_TO_THE_FRONT)
    expect(page.locator("html")).not_to_have_attribute("data-offline", "ready")
    page.reload()
    visit.ready(page)  # a plain start


@pytest.mark.ci_only
def test_two_copies_and_a_stranger_share_an_origin(visit, server, site, build_variant):
    server.folders = {f"{FOLDER}beta/": build_variant({"static/new.txt": b"new"}), FOLDER: site}
    page = visit(offline=True)
    page.evaluate("caches.open('stranger').then((cache) => cache.put('/a', new Response('a')))")
    visit.offline_ready(page)
    beta = visit(beside=page, url=f"{server.url}beta/")
    visit.offline_ready(beta)
    assert sorted(page.evaluate("caches.keys()")) == [CACHE, f"{CACHE}beta/", "stranger"]
    assert sorted(page.evaluate(CACHED, CACHE)) == site_files(site)
    assert page.evaluate(CACHED, "stranger") == ["/a"]
    assert f"{FOLDER}beta/static/new.txt" in page.evaluate(CACHED, f"{CACHE}beta/")


@pytest.mark.ci_only
def test_an_update_arrives_whole_and_keeps_the_game(visit, server, build_variant):
    visit.allow("503")
    match = gloaming.new_match("nachtwacht", players=2, seed=7)
    page = visit(match.link(), offline=True, init_scripts=[WATCH_FAILURES])
    visit.offline_ready(page)
    page.evaluate("gloaming.play(gloaming.legalActions()[0])")
    link, old = page.evaluate("gloaming.link()"), page.evaluate(RELEASE)
    assert gloaming.open_link(link).actions

    newer = build_variant(
        {
            "py/gloaming/web/main.py": lambda source: source + b"\njs.newerPython = True\n",
            "static/style.css": lambda source: source + b"\nhtml { --newer: yes }\n",
        }
    )
    server.serve(newer)
    server.requests.clear()
    server.faults["gloaming.pack"] = 503
    page.evaluate(COME_TO_THE_FRONT)
    page.wait_for_selector("html[data-failed]", state="attached")
    assert page.get_attribute("html", "data-update") is None
    assert old in page.evaluate("fetch('./').then((response) => response.text())")
    assert "--newer" not in page.evaluate("fetch('static/style.css').then((r) => r.text())")

    server.faults.clear()
    page.evaluate(COME_TO_THE_FRONT)
    update = page.get_by_role("button", name="Update")
    expect(update).to_be_visible()
    assert page.evaluate(RELEASE) == old  # a game under way is not interrupted
    with page.expect_event("load"):
        update.click()
    visit.ready(page)
    assert page.evaluate(RELEASE) != old
    assert page.evaluate("window.newerPython")
    assert page.evaluate("getComputedStyle(document.body).getPropertyValue('--newer')") == "yes"
    assert page.evaluate("gloaming.link()") == link
    assert not [path for path in server.requests if "runtime/" in path or "library" in path]
    visit.offline_ready(page)
    assert sorted(page.evaluate(CACHED, CACHE)) == site_files(newer)
