"""Starting Python is most of a short test, so a page may borrow one that is running already.

A lender is a profile with one tab that only holds Pyodide. The page under test is another tab, on
the real site: its document, scripts, history and storage are new, and so is every module of the
package that keeps state. Only static/python.js is exchanged, for borrow.js.
"""

import re
from pathlib import Path

from tests.browser.support.hosting import Host, HostHandler

_HERE = Path(__file__).parent
_LOANS = 20  # Each leaves its page behind in the lender's memory.
# What changes a whole profile, and would outlast the test.
_LASTING = ("add_init_script", "close", "grant_permissions", "route", "set_offline")

# Runs in the lender's Python.
_LEND = """
import asyncio, sys
import pyodide.webloop, pyodide_js

STATELESS = {"bots", "core", "games", "house", "nachtwacht", "puzzles"}
abandoned = set()  # Or Python would report each as destroyed while pending.

def lend(window, schedule):
    abandoned.update(asyncio.all_tasks())
    pyodide.webloop.scheduleCallback = schedule
    pyodide_js.registerJsModule("js", window)
    for name in list(sys.modules):
        top, part, *_ = *name.split("."), "core"
        if top == "js" or top == "gloaming" and part not in STATELESS:
            del sys.modules[name]
    from gloaming.web.main import start
    return asyncio.ensure_future(start())

lend
"""


class _Handler(HostHandler):
    """To anyone but a lender, this is the plain site."""

    def do_GET(self):
        site = Path(self.translate_path(self.path)).parent
        name = re.search(r"([^/?]*)(\?.*)?$", self.path)[1]
        if "lender" not in self.headers.get("Cookie", ""):
            super().do_GET()
        elif name == "python.js":
            self.send_bytes((_HERE / "borrow.js").read_bytes())
        elif name == "real-python.js":
            self.send_bytes((site / "python.js").read_bytes())
        elif name == "lender.html":
            build = re.search(b'<meta name="gloaming-build".*', (site / "index.html").read_bytes())
            self.send_bytes(b'<link rel="icon" href="data:,">' + build[0])
        else:
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()


class Lender:
    def __init__(self, context, url):
        self.context, self.loans_left = context, _LOANS
        context.add_cookies([{"name": "lender", "value": "1", "url": url}])
        self._tab = context.new_page()
        self._tab.goto(url + "lender.html")
        self._tab.evaluate(
            """async (code) => {
                window.runtime = await import("./static/real-python.js");
                window.lend = (await runtime.loadPyodide()).runPython(code);
            }""",
            _LEND,
        )
        self._tab.on("crash", lambda _tab: self._retire())
        for name in _LASTING:
            setattr(context, name, self._retiring(getattr(context, name)))

    def _retire(self):
        self.loans_left = 0

    def _retiring(self, method):
        return lambda *given, **named: self._retire() or method(*given, **named)

    def new_page(self):
        """A blank tab, in a profile that has stored nothing."""
        self._tab.evaluate(
            """async () => {
                localStorage.clear();
                for (const db of await indexedDB.databases()) indexedDB.deleteDatabase(db.name);
            }"""
        )
        return self.next_page()

    def next_page(self):
        """In place of one that has been closed."""
        self.loans_left -= 1
        with self._tab.expect_popup() as popup:
            self._tab.evaluate("() => { open() }")
        return popup.value

    def close_pages(self):
        for page in self.context.pages:
            if page is not self._tab:
                page.close()


class Lenders:
    """Those of one test process, and the host of their site."""

    def __init__(self, browser, site):
        self.host = Host(site, _Handler)
        self._browser = browser
        self._idle = {False: [], True: []}  # By whether the screen is a touch screen.

    def take(self, touch):
        if self._idle[touch]:
            return self._idle[touch].pop()
        return Lender(self._browser.new_context(has_touch=touch, locale="en-GB"), self.host.url)

    def give_back(self, lender, touch):
        if lender.loans_left > 0:
            lender.close_pages()
            self._idle[touch].append(lender)
        else:
            lender.context.close()
