"""A site can reach just the relays that it was built with."""

import re

import pytest

from sitebuild import BuildError, live, site


def built(*arguments):
    files = site.assemble(site.read_sources(), live.chosen(*arguments))
    page = files["index.html"].decode()
    return files, page, re.search("connect-src ([^;]*);", page)[1].split()


def test_the_policy_names_just_the_relays_of_the_build():
    relays = ["wss://one.example/nostr", "ws://127.0.0.1:7777"]
    files, page, hosts = built(relays, ["none"], False)
    assert hosts == ["'self'", "wss://one.example", "ws://127.0.0.1:7777"]
    assert '"relays":["wss://one.example/nostr","ws://127.0.0.1:7777"],"ice":[]' in page
    modules = {path: data.decode() for path, data in files.items() if "runtime/live-" in path}
    ((path, source),) = modules.items()
    assert f'"module":"{path}"' in page
    assert "createPeer" in source and not re.search(r'\b(import\(|import"|from")', source)


def test_a_site_without_live_play_can_reach_no_other_host():
    files, page, hosts = built(None, None, True)
    assert hosts == ["'self'"]
    assert '"live":null' in page
    assert not [path for path in files if "runtime/live-" in path]


def test_a_turn_server_is_named_with_its_password():
    servers = live.chosen(None, ["stun:a.example:3478", "turns:me:p%40ss@b.example:5349"], False)
    assert servers.config()["ice"] == [
        {"urls": "stun:a.example:3478"},
        {"urls": "turns:b.example:5349", "username": "me", "credential": "p@ss"},
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((["https://a.example"], None, False), "--relay takes"),
        ((["wss://a.example; script-src *"], None, False), "--relay takes"),
        ((None, ["a.example"], False), "--ice takes"),
        ((None, ["turn:a.example"], False), "USER:PASSWORD"),
        ((None, ["none", "stun:a.example"], False), "no other --ice"),
        ((["wss://a.example"], None, True), "leave out --relay"),
    ],
)
def test_a_wrong_server_is_refused_with_the_cause(arguments, cause):
    with pytest.raises(BuildError, match=cause):
        live.chosen(*arguments)
