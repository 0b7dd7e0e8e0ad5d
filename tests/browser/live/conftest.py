"""Here the site is one whose only relay is the tests' own."""

import pytest

from tests.browser.conftest import read_config
from tests.browser.support.relay import Relay


@pytest.fixture(scope="module")
def own_relay():
    relay = Relay()
    yield relay
    relay.stop()


@pytest.fixture
def relay(own_relay, visit):
    visit.allow("for live play", f"a socket: {own_relay.url}")
    own_relay.stop()
    own_relay.start()
    return own_relay


@pytest.fixture(scope="module")
def site(own_relay, tmp_path_factory):
    return own_relay.build_site(tmp_path_factory.mktemp("live"))


@pytest.fixture(scope="module")
def build_config(site, own_relay):
    config = read_config(site)
    assert (config["live"]["relays"], config["live"]["ice"]) == ([own_relay.url], [])
    return config
