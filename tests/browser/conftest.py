"""Fixtures for tests in a real browser: the built site, its host, and pages in fresh profiles."""

import html
import json
import os
import re
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from sitebuild import downloads, pins
from sitebuild import site as builder
from tests.browser.support.hosting import Host, launch_chromium
from tests.browser.support.lender import Lenders
from tests.presenters.sitting import EXPLAINED

PATIENCE_MS = 60_000  # only a failing test waits this long
# Each tap seems to come a second later than the last, so that tests need not wait between them.
UNHURRIED = """{
    let taps = 0;
    addEventListener("pointerdown", () => taps++, true);
    const {get} = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    const later = function () { return get.call(this) + 1000 * taps };
    Object.defineProperty(Event.prototype, "timeStamp", {get: later});
}"""
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"
KNOWS_THE_GAMES = f"try {{ localStorage['gloaming.1.explained'] ??= '{EXPLAINED}' }} catch {{}}"
UNFOLDED = """addEventListener("DOMContentLoaded", () => {
    for (const fold of document.querySelectorAll("#home details, #more-options")) fold.open = true;
})"""
expect.set_options(timeout=PATIENCE_MS / 3)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site's directory. Do not change it: all tests share it."""
    if ready := os.environ.get("GLOAMING_SITE"):
        return Path(ready).resolve()
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site" / "sw.js").exists():
            builder.write(builder.assemble(builder.read_sources()), shared / "site")
    return shared / "site"


def read_config(site):
    """What the build tells the boot script."""
    page = (site / "index.html").read_text(encoding="utf-8")
    return json.loads(html.unescape(re.search(r"gloaming-build\" content='(.*?)'", page)[1]))


@pytest.fixture(scope="session")
def build_config(site):
    return read_config(site)


@pytest.fixture
def build_variant(tmp_path_factory):
    """Builds the site with some source files changed, and returns its directory.

    Each change is the file's new bytes, or a function from its old bytes to them.
    """

    def build(changes):
        sources = builder.read_sources()
        for path, change in changes.items():
            sources[path] = change(sources[path]) if callable(change) else change
        out = tmp_path_factory.mktemp("variant")
        builder.write(builder.assemble(sources), out)
        return out

    return build


@pytest.fixture(scope="session")
def axe_source():
    """axe-core, for `page.evaluate(axe_source)`, which the page's policy does not stop."""
    return downloads.contents(pins.AXE)["axe.min.js"].decode()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    # A test's page is gone before optimising its WebAssembly has paid.
    return launch_chromium(playwright, "--js-flags=--liftoff-only")


@pytest.fixture
def server(site):
    host = Host(site)
    yield host
    host.stop()


class Visits:
    """Opens pages, and collects what no page may do: log an error, or ask another origin."""

    def __init__(self, browser, server, lenders=None):
        self.problems = []
        self.allowed = []
        self.clean_up = ExitStack()
        self._browser, self._server, self._lenders = browser, server, lenders
        self._profiles = {}  # What a further tab takes over from the first.
        self._loans = {}  # The lender of each profile that has one.

    def __call__(
        self,
        link="",
        *,
        size=(1280, 800),
        touch=False,
        locale="en-GB",
        motion=False,
        init_scripts=(),
        offline=False,
        quick_fingers=False,
        newcomer=False,
        folded=False,
        beside=None,
        url=None,
        wait=True,
        own_python=False,
        **context_options,
    ):
        """A page at `index.html#link`, in a fresh profile or in another tab `beside` a page.

        The page has no service worker unless `offline`. Animations are reduced unless `motion`. No
        two taps make a double tap, unless `quick_fingers`, and only a `newcomer` gets the one-time
        explanations. The home screen and the set-up have their folds open, unless `folded`. Other
        keywords go to Playwright's `new_context`.

        Where it can, the page borrows a running Python (see support/lender.py). It starts its own
        with `own_python`, and in a test that asks for the `server`.
        """
        if beside:
            lender = self._loans.get(beside.context)
            is_free = lender and len(beside.context.pages) == 1
            page = lender.next_page() if is_free else beside.context.new_page()
            size, motion, scripts = self._profiles[beside.context]
        else:
            is_usual = wait and locale == "en-GB" and not (offline or own_python or context_options)
            if self._lenders and is_usual:
                lender = self._lenders.take(touch)
                self.clean_up.callback(self._lenders.give_back, lender, touch)
                self._listen(lender.context)
                page, self._loans[lender.context] = lender.new_page(), lender
            else:
                context = self._browser.new_context(
                    has_touch=touch, locale=locale, **context_options
                )
                self.watch(context)
                page = context.new_page()
            scripts = [UNHURRIED] * (not quick_fingers) + [NO_SERVICE_WORKER] * (not offline)
            scripts += [KNOWS_THE_GAMES] * (not newcomer) + [UNFOLDED] * (not folded)
            self._profiles[page.context] = size, motion, [*scripts, *init_scripts]
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        for script in (*scripts, *init_scripts):
            page.add_init_script(script)
        page.goto((url or self._server.url) + (f"#{link}" if link else ""))
        if wait:
            self.ready(page)
        return page

    def ready(self, page):
        """Wait until the engine takes input, as after `page.reload()`."""
        page.wait_for_selector("html:not([data-state=loading])", state="attached")
        assert page.get_attribute("html", "data-state") == "ready", self.problems

    def offline_ready(self, page):
        page.wait_for_selector("html[data-offline=ready]", state="attached")

    def allow(self, *patterns):
        """Expect console or page errors that match these regular expressions."""
        self.allowed += patterns

    def watch(self, context):
        """Check a browser context's pages, and close it after the test."""
        self.clean_up.callback(context.close)
        self._listen(context)

    def _listen(self, context):
        def on_console(message):
            if message.type == "error":
                self.problems.append(f"console: {message.text} {message.location['url']}")

        def on_request(request):
            if not request.url.startswith((f"{self._server.origin}/", "data:", "blob:", "file:")):
                self.problems.append(f"another origin: {request.url}")
            elif "runtime/live-" in request.url:
                self.problems.append(f"for live play: {request.url}")

        def on_socket(socket):
            self.problems.append(f"a socket: {socket.url}")

        context.set_default_timeout(PATIENCE_MS)
        for event, listener in {
            "console": on_console,
            "request": on_request,
            "page": lambda page: page.on("websocket", on_socket),
            "weberror": lambda event: self.problems.append(f"page: {event.error}"),
        }.items():
            context.on(event, listener)
            self.clean_up.callback(context.remove_listener, event, listener)


@pytest.fixture(scope="session")
def lenders(browser):
    """Gives those of a site."""
    return cache(partial(Lenders, browser))


@pytest.fixture
def visit(request, browser, site, lenders):
    if "server" in request.fixturenames:
        visits = Visits(browser, request.getfixturevalue("server"))
    else:
        visits = Visits(browser, lenders(site).host, lenders(site))
    with visits.clean_up:
        yield visits
    unexpected = [p for p in visits.problems if not any(re.search(a, p) for a in visits.allowed)]
    assert not unexpected, "\n".join(unexpected)
