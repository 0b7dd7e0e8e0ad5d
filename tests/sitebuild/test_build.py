"""build.py writes a whole site, the same each time, or says what to do."""

import gettext
import hashlib
import io
import json
import os
import re
import socket
import subprocess
import sys
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

import pytest

from sitebuild import ROOT, BuildError, cache, downloads, packs, pins, site, words

CATALOGUE = """
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgid "Play"
msgstr "Játék"

msgid "Say \\"boo\\""
msgstr "Mondd: „hú”"

msgid "Your turn"
msgstr "Te jössz"

#, fuzzy
msgid "Close"
msgstr "Közel"
"""


@pytest.fixture(scope="module")
def files():
    return site.assemble(site.read_sources())


def build(*arguments, **environment):
    command = [sys.executable, ROOT / "build.py", *map(str, arguments)]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def test_serve_prints_an_address_that_answers(tmp_path, files):
    command = [sys.executable, ROOT / "build.py", "--serve", "--port", "0", "--out", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as process:
        try:
            address = next(m[0] for line in process.stdout if (m := re.search(r"http\S+", line)))
            with build_opener(ProxyHandler({})).open(address) as response:
                assert response.read() == files["index.html"]  # so builds repeat exactly
        finally:
            process.terminate()


def test_the_worker_lists_all_but_the_library_for_live_play(files):
    listed = json.loads(re.search(r"RELEASE = (\{.*?\n\});", files["sw.js"].decode(), re.S)[1])
    others = {
        path: data for path, data in files.items() if not re.search("sw.js|runtime/live-", path)
    }
    assert listed["files"] == {p: hashlib.sha256(data).hexdigest() for p, data in others.items()}


def test_what_the_page_and_the_manifest_name_is_there(files):
    page = files["index.html"].decode()
    named = re.findall(r'(?:src|href)="(static/[^"?#]+)', page)
    manifest = json.loads(files["static/manifest.webmanifest"])
    named += [f"static/{icon['src']}" for icon in manifest["icons"]]
    assert {"static/art/icon-180.png", "static/art/icon-512.png"} <= set(named) <= files.keys()
    assert any("maskable" in icon["purpose"] for icon in manifest["icons"])
    assert not re.search(r'(?:src|href)="/', page)  # it must work from a sub-folder
    assert page.index("Content-Security-Policy") < page.index("<script")
    assert "'unsafe-" not in page


def test_neither_line_endings_nor_the_builders_system_change_the_site(files, tmp_path):
    for name, data in site.read_sources().items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        is_text = not name.endswith((".png", ".jpg"))
        (tmp_path / name).write_bytes(data.replace(b"\n", b"\r\n") if is_text else data)
    assert site.read_sources(tmp_path) == site.read_sources()
    # No time, and "unknown" for the system.
    headers = {data[4:8] + data[9:10] for path, data in files.items() if path.endswith(".pack")}
    assert headers == {b"\0\0\0\0\xff"}


def test_on_windows_npm_is_the_batch_file(tmp_path, monkeypatch):
    for name in ("npm", "npm.cmd"):
        (tmp_path / name).touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(downloads, "sys", SimpleNamespace(platform="win32"))
    assert downloads.node_program("npm") == str(tmp_path / "npm.cmd")


def test_licences_come_along(files):
    notice = files["licences/README.txt"].decode()
    texts = [files[f"licences/{name}"] for name in re.findall(r"[\w-]+\.txt", notice)]
    assert len(texts) == 8 + len(pins.NOSTR) + len(pins.LATE_WHEELS)
    assert all(b"copyright" in text.lower() for text in texts)


def test_a_rebuild_removes_only_its_own_files(tmp_path):
    site.write({"index.html": b"1", "old/a.whl": b"a"}, tmp_path)
    (tmp_path / "CNAME").write_text("games.example")
    site.write({"index.html": b"2"}, tmp_path)
    assert {p.name for p in tmp_path.iterdir()} == {"index.html", "CNAME", "gloaming-files.json"}
    assert (tmp_path / "index.html").read_bytes() == b"2"


def test_another_folder_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BuildError, match="--out"):
        site.write({"index.html": b"ours"}, tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        run = build("--serve", "--port", port, "--out", tmp_path)
    assert run.returncode == 1
    assert run.stderr == f"build.py: Port {port} is in use. Choose another with --port N.\n"


def test_a_missing_npm_is_named(tmp_path):
    run = build("--out", tmp_path / "out", PATH=str(tmp_path), GLOAMING_CACHE=str(tmp_path))
    assert run.returncode == 1
    assert run.stderr.startswith("build.py: npm was not found. Install Node.js 18")


@pytest.fixture
def fake_npm(tmp_path, monkeypatch):
    """Makes a line of Python stand in for npm, with an empty cache."""
    monkeypatch.setenv("GLOAMING_CACHE", str(tmp_path))
    return lambda code: monkeypatch.setattr(
        downloads, "_command", lambda *_: [sys.executable, "-c", code]
    )


def test_a_failed_download_passes_on_the_reason(fake_npm):
    fake_npm("raise SystemExit('no route to the mirror')")
    with pytest.raises(BuildError, match=r"(?s)pyodide 314.*no route to the mirror.*build again"):
        downloads.fetch(pins.PYODIDE)


def test_a_download_with_another_hash_is_refused(fake_npm, tmp_path):
    fake_npm("open('pyodide.tgz', 'w').write('something else')")
    with pytest.raises(BuildError, match="pinned hash"):
        downloads.fetch(pins.PYODIDE)
    assert not list(tmp_path.iterdir())


def test_a_download_is_cached_and_fetched_again_if_damaged(fake_npm):
    package = pins.Package("npm", "boo", "1", hashlib.sha256(b"boo").hexdigest())
    fake_npm("open('boo.tgz', 'w').write('boo')")
    downloads.archive(package).write_bytes(b"moo")
    assert downloads.archive(package).read_bytes() == b"boo"
    fake_npm("raise SystemExit('offline')")
    assert downloads.archive(package).read_bytes() == b"boo"


def test_a_damaged_step_is_done_again(tmp_path, monkeypatch):
    monkeypatch.setenv("GLOAMING_CACHE", str(tmp_path))
    assert cache.cached("key", lambda: b"first") == b"first"
    assert cache.cached("key", lambda: b"second") == b"first"
    entry = tmp_path / "steps" / "key"
    entry.write_bytes(entry.read_bytes()[:-1])
    assert cache.cached("key", lambda: b"third") == b"third"


def test_the_library_is_trimmed_to_what_imports_lead_to():
    base = packs.library_paths([])
    assert {"asyncio/__init__.py", "re/_parser.py"} <= base
    assert not {"unittest/__init__.py", "fractions.py"} & base
    assert {"statistics.py", "fractions.py"} <= packs.library_paths(["statistics"])


def test_scripts_get_only_their_own_strings_and_python_gets_all():
    sources = {
        "index.html": b'<b data-t> Play </b><i>Your turn</i><a data-t-attr="title" title="Close">',
        "static/home.js": rb'alert(_("Say \"boo\""))',
        "static/locale/hu.po": CATALOGUE.encode(),
    }
    compiled = words.compile_catalogues(sources)
    strings = json.loads(compiled["static/locale/hu.json"])
    assert strings == {"Play": "Játék", 'Say "boo"': "Mondd: „hú”"}
    catalogue = gettext.GNUTranslations(io.BytesIO(compiled["static/locale/hu.mo"]))
    assert (catalogue.gettext("Your turn"), catalogue.gettext("Close")) == ("Te jössz", "Close")


def test_a_broken_catalogue_is_named():
    with pytest.raises(BuildError, match=r"nl\.po.*line 2"):
        words.compile_catalogues({"index.html": b"", "nl.po": b'msgid "a"\nnonsense\n'})
