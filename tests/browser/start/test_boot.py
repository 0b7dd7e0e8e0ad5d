"""The page starts, or says what to do instead."""

import json
import shutil

import pytest
from playwright.sync_api import Error, expect

from sitebuild import ROOT
from tests.browser.start.test_bytecode import RUN_PYTHON, USE_THE_CURVE, require
from tests.browser.support.hosting import installed_chromium

WATCH_PROGRESS = """
window.progressSeen = [];
new MutationObserver((changes) => {
  const bar = changes.find(({ target }) => target.id === "boot-progress")?.target;
  if (bar) progressSeen.push(bar.value);
}).observe(document, { subtree: true, attributeFilter: ["value"] });
"""

INSTALLER = """
import importlib.metadata, json
json.dumps(importlib.metadata.distribution("segno").read_text("INSTALLER"))
"""

DUTCH = """
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgid "Good evening"
msgstr "Goedenavond"

msgid "Close"
msgstr "Sluiten"

msgid "Only Python says this"
msgstr "Alleen Python zegt dit"
"""


def error_message(page):
    expect(page.locator("html")).to_have_attribute("data-state", "error")
    expect(page.locator("#boot-message")).to_be_visible()
    return page.inner_text("#boot-message")


def test_micropip_waits_until_a_library_is_wanted(visit, server, build_config):
    page = visit(init_scripts=[WATCH_PROGRESS])
    assert {path for path in server.requests if "python/" in path or "stdlib" in path} == {
        *build_config["packs"]["gloaming"]
    }
    progress = page.evaluate("progressSeen")
    assert progress == sorted(progress)
    assert len({value for value in progress if 0 < value < 1}) > 3
    assert progress[-1] == 1

    assert page.evaluate(RUN_PYTHON, [build_config["release"], USE_THE_CURVE]) == "SECP256k1"
    assert not [path for path in server.requests if "micropip" in path]

    (wheel,) = build_config["wheels"]["segno"]
    visit.allow("503")
    server.faults[wheel] = 503
    with pytest.raises(Error, match="HTTP 503"):
        require(page, "segno")
    server.faults.clear()
    require(page, "segno", "segno")
    assert server.requests.count(wheel) == 2
    assert page.evaluate(RUN_PYTHON, [build_config["release"], INSTALLER]) == "micropip"


def test_the_library_for_live_play_is_fetched_again_after_a_failure(visit, server, build_config):
    visit.allow("503", "ERR_", "for live play")
    page, load = visit(), "gloamingRuntime.live.load().then(m => typeof m.createPeer, e => e.name)"
    for fault in (503, "cut"):
        server.faults[build_config["live"]["module"]] = fault
        assert page.evaluate(load) == "Error"
    server.faults.clear()
    assert page.evaluate(load) == "function"


def test_the_policy_stops_inline_scripts_and_eval(visit, server):
    visit.allow("Content Security Policy", "404")
    server.faults["/home.js"] = b"try { eval('1') } catch (error) { window.refusal = error.name }"
    page = visit(init_scripts=["delete window.WebAssembly"], wait=False)
    page.evaluate("import('./static/home.js')")
    assert page.evaluate("window.refusal") == "EvalError"
    page.evaluate("""document.head.append(
        Object.assign(document.createElement("script"), { text: "window.ran = true" }))""")
    assert page.evaluate("window.ran") is None


def test_it_starts_with_site_data_blocked(visit, server, playwright, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    context = playwright.chromium.launch_persistent_context(
        tmp_path, executable_path=installed_chromium(), channel="chromium"
    )
    visit.watch(context)
    page = context.new_page()
    page.goto(server.url)
    visit.ready(page)
    refusal = page.evaluate("() => { try { localStorage } catch (error) { return error.name } }")
    assert refusal == "SecurityError"
    assert page.get_attribute("html", "data-offline") is None


def test_unbuilt_it_says_to_build(visit, server, tmp_path):
    visit.allow("404")  # the fonts come with the build
    shutil.copy(ROOT / "index.html", tmp_path)
    shutil.copytree(ROOT / "static", tmp_path / "static")
    server.serve(tmp_path)
    message = error_message(visit(wait=False))
    assert "not been built" in message
    assert "python build.py --serve" in message


def test_from_a_file_it_says_to_serve(visit, site):
    visit.allow("CORS policy", "ERR_FAILED")
    message = error_message(visit(url=(site / "index.html").as_uri(), wait=False))
    assert "from a file" in message
    assert "python build.py --serve" in message


def test_without_webassembly_it_names_browsers(visit):
    page = visit(init_scripts=["delete window.WebAssembly"], wait=False)
    assert "WebAssembly" in error_message(page)


def test_an_exception_in_start_is_shown(visit, server, build_variant):
    visit.allow("the lantern is out")
    main = b"async def start():\n    raise ValueError('the lantern is out')\n"
    server.serve(build_variant({"py/gloaming/web/main.py": main}))
    assert "ValueError: the lantern is out" in error_message(visit(wait=False))


def test_the_language_follows_the_browser_then_the_choice(visit, server, build_variant):
    marked = b'<p id="hello" data-t data-t-attr="title" title="Close">Good\n  evening</p></body>'
    changes = {
        "index.html": lambda page: page.replace(b"</body>", marked),
        "static/locale/nl.po": DUTCH.encode(),
    }
    server.serve(build_variant(changes))
    page = visit(locale="nl-BE", init_scripts=["delete window.WebAssembly"], wait=False)
    hello = page.locator("#hello")
    expect(hello).to_have_text("Goedenavond")
    expect(hello).to_have_attribute("title", "Sluiten")
    assert page.get_attribute("html", "lang") == "nl"
    assert page.evaluate("gloamingWords.translate('Only Python says this')").startswith("Only")

    page.evaluate("gloamingWords.setLanguage('en')")
    assert (hello.text_content(), hello.get_attribute("title")) == ("Good evening", "Close")
    page.reload()
    assert page.evaluate("gloamingWords.ready.then(() => gloamingWords.language)") == "en"
