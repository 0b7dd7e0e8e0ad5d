"""Here the site is one whose only relay is the tests' own."""

from email.utils import formatdate
from time import time

import pytest

from tests.browser.conftest import read_config
from tests.browser.support.hosting import HostHandler
from tests.browser.support.relay import Relay


@pytest.fixture(scope="session")
def own_relay():
    relay = Relay()
    yield relay
    relay.stop()


@pytest.fixture
def relay(own_relay, visit):
    """Each game has keys of its own, so a relay need not be empty."""
    visit.allow("for live play", f"a socket: {own_relay.url}")
    own_relay.start()
    yield own_relay
    if own_relay.is_faulty:
        own_relay.stop()


@pytest.fixture(scope="session")
def site(own_relay, tmp_path_factory):
    return own_relay.build_site(tmp_path_factory.mktemp("live"))


@pytest.fixture(scope="session")
def build_config(site, own_relay):
    config = read_config(site)
    assert (config["live"]["relays"], config["live"]["ice"]) == ([own_relay.url], [])
    return config


@pytest.fixture
def a_minute_passes(monkeypatch):
    """At the site's host, which tells pages the time, and in the given pages: see `SKIPPING`."""
    ahead = 0

    def skip(*pages):
        nonlocal ahead
        ahead += 63
        for page in pages:
            page.evaluate("skip(63000)")

    monkeypatch.setattr(
        HostHandler, "date_time_string", lambda *_: formatdate(time() + ahead, usegmt=True)
    )
    return skip
