"""A file of the start that is missing, cut short or stalled ends in a retry that works."""

import re
import threading
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.support.hosting import Host, HostHandler
from tests.browser.support.steps import one_here_and_all_in_ci

# The page's patience is twenty ticks of a second.
IMPATIENT = "{ const every = setInterval; setInterval = (f, ms) => every(f, ms / 20) }"
SETTLED = "html:not([data-state=loading])"


class UnreliableHandler(HostHandler):
    """Allows caching, and knows two more faults: "half", sent as if it were all, and "stall"."""

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def do_GET(self):
        path = urlsplit(self.path).path
        for end, fault in list(self.host.faults.items()):
            if path.endswith(end) and fault == "stall":
                self.host.mended.wait()
                return None
            if path.endswith(end) and fault == "half":
                whole = Path(self.translate_path(path)).read_bytes()
                self.host.faults[end] = whole[: len(whole) // 2]
        return super().do_GET()


@pytest.fixture
def server(site):
    host = Host(site, UnreliableHandler)
    host.mended = threading.Event()
    yield host
    host.mended.set()
    host.stop()


def open_with(visit, server, file, fault, **options):
    visit.allow("(?s).*")
    server.faults = {file: fault}
    server.mended.clear()
    page = visit(url="about:blank", wait=False, **options)
    page.goto(server.url + "index.html", wait_until="commit")
    page.wait_for_selector(SETTLED, state="attached")
    return page


def retry(visit, server, page):
    server.faults = {}
    server.mended.set()
    with page.expect_navigation():
        page.click("#boot-retry")
    visit.ready(page)


@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [
        ("/home.css", "half", r"damaged.*\(static/home.css\)"),
        *one_here_and_all_in_ci(
            ("/style.css", "stall", "has stalled"),
            ("/words.js", "stall", "has stalled"),
            ("/words.js", "cut", "did not finish"),
            ("/index.html", "half", r"damaged.*\(index.html\)"),
            ("pyodide.asm.js", "half", r"damaged.*pyodide.asm.js\)"),
            ("/core.js", 404, r"did not send.*core.js: 404"),
            spread=True,
        ),
    ],
)
def test_a_bad_file_ends_in_a_retry_that_works(visit, server, file, fault, cause):
    page = open_with(visit, server, file, fault, init_scripts=[IMPATIENT] * (fault == "stall"))
    expect(page.locator("#boot-message")).to_be_visible()
    expect(page.locator("#boot-message")).to_contain_text(re.compile(cause))
    if fault == "stall":
        page.wait_for_function("() => performance.getEntriesByType('paint').length", timeout=9000)
        page.context.add_init_script("setInterval = () => {}")
    retry(visit, server, page)


NO_MEMORY = """{
    const {instantiate} = WebAssembly, refuse = async () => { throw RangeError("Out of memory") };
    WebAssembly.instantiate = (module, imports) => (imports ? refuse() : instantiate(module));
}"""
NEVER_STARTS = "WebAssembly.instantiate = () => new Promise(() => {})"


@pytest.mark.parametrize(
    ("fault", "scripts", "cause"),
    [
        (503, [], "did not send.*wasm: 503"),
        ("cut", [], "did not finish"),
        (b"<html>Log in to this network</html>", [], "damaged.*another network"),
        (None, [NO_MEMORY], "too little free memory"),
        (None, [NEVER_STARTS, IMPATIENT], "longer than it should"),
    ],
    ids=["host", "line", "portal", "memory", "slow"],
)
def test_the_message_names_the_cause(visit, server, fault, scripts, cause):
    page = open_with(visit, server, ".wasm" if fault else "none", fault, init_scripts=scripts)
    expect(page.locator("#boot-message")).to_contain_text(re.compile(cause))


@pytest.mark.ci_only
@pytest.mark.parametrize("fault", ["cut", "half"])
def test_each_file_of_the_start_is_cut_short_in_turn(visit, server, fault):
    visit(locale="nl").context.close()
    files = sorted({path for path in server.requests if not path.endswith((".svg", ".png"))} - {""})
    assert len(files) > 20
    # The page starts without these, if more slowly or in English.
    spare = [f for f in files if f.endswith((".pack", ".woff2", ".json", ".mo", ".webmanifest"))]
    for number, file in enumerate(file for file in files if file not in spare):
        page = open_with(visit, server, f"/{file}", fault, locale="nl")
        expect(page.locator("#boot-retry"), file).to_be_visible()
        if number % 8 == 0:  # A whole start is slow, and the retry is the same for all.
            retry(visit, server, page)
        page.context.close()
    for group in (spare, [file for file in spare if "/gloaming-library" not in file]):
        server.faults = dict.fromkeys(group, fault)
        visit(locale="nl").context.close()


def test_a_browser_that_is_too_old_is_told_so(visit, server, site, build_config):
    visit.allow("(?s).*")
    page = visit(init_scripts=["delete WebAssembly.Tag"], wait=False)
    expect(page.locator("#boot-message")).to_contain_text("too old for Gloaming. It needs Safari")
    # One that has all that the page tests for, and still cannot read the runtime.
    size = (site / build_config["pyodide"] / "pyodide.asm.js").stat().st_size
    page = open_with(visit, server, "pyodide.asm.js", b"class { static @ }".ljust(size))
    expect(page.locator("#boot-message")).to_contain_text("too old")
