"""A profile that played on the first release takes the update, and keeps all that it had."""

import io
import json
import os
import subprocess
import sys
import tarfile

import pytest
from playwright.sync_api import expect

import gloaming
from sitebuild import ROOT, cache
from tests.browser.support.steps import GAME_KEYS, GAMES, click, follow, laid_out, notice, played

pytestmark = pytest.mark.ci_only  # It builds a second site.

FIRST_RELEASE = "d1e1919"
KEPT = """Object.fromEntries(Object.entries(localStorage).filter(
    ([key]) => /^gloaming\\.1\\.(game|settings|language)/.test(key)))"""


@pytest.fixture
def first_site(tmp_path):
    archive = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=ROOT, capture_output=True)
    assert archive.returncode == 0, "This test needs the project's whole git history."
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(tmp_path / "source", filter="data")
    command = [sys.executable, tmp_path / "source" / "build.py", "--out", tmp_path / "site"]
    subprocess.run(command, env=os.environ | {"GLOAMING_CACHE": str(cache.folder())}, check=True)
    for path in (tmp_path / "site").rglob("*"):
        os.utime(path, (0, 10**9))  # Or the host would call today's files "not modified".
    return tmp_path / "site"


def games_in(storage):
    entries = [json.loads(text) for key, text in storage.items() if key.startswith(GAME_KEYS)]
    return sorted((e["link"], e["me"], e["floor"], e["sent"], e["time"]) for e in entries)


def test_it_updates_by_itself_and_its_export_imports_whole(visit, server, site, first_site):
    server.serve(first_site)
    page = visit(offline=True)
    visit.offline_ready(page)
    for game in GAMES:
        rules = {"open_disks": False} if game == "second-story" else {}  # As it played then.
        match = gloaming.new_match(game, seed=5, names=["Zoë", "Őz"], rules=rules)
        follow(page, played(match).link())
    follow(page, laid_out(2, seats=["here", "link"]).link())
    click(page, "I am Vladimir")
    follow(page, played(laid_out(), 6).link())
    follow(page, laid_out().link())
    click(page, "Open the older one")
    page.click("#tools [data-with=fast]")
    page.evaluate("gloamingWords.setLanguage('nl')")
    with page.expect_download() as download:
        page.evaluate("document.querySelector('[data-do=export]').click()")
    link, before = page.evaluate("gloaming.link()"), page.evaluate(KEPT)
    assert (len(games_in(before)), len(before)) == (6, 8)

    server.serve(site)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    with page.expect_event("load"):
        page.click("[data-do=update]")
    visit.ready(page)
    assert page.locator("#page-end").count() == 1  # Which the first release lacks.
    assert page.evaluate("gloaming.link()") == link
    assert page.get_attribute("html", "lang") == "nl"
    expect(page.locator("[data-with=fast]")).to_have_attribute("aria-pressed", "true")
    page.click("#tools [data-do=home]")
    expect(page.locator(".saved li")).to_have_count(6)
    assert page.evaluate(KEPT) == before

    fresh = visit()
    with fresh.expect_file_chooser() as chooser:
        click(fresh, "Import games")
    chooser.value.set_files(download.value.path())
    notice(fresh, "6 games imported.")
    assert games_in(fresh.evaluate(KEPT)) == games_in(before)
