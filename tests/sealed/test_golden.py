"""Sealed links and kept seats that every later release must open, check and play on from."""

import json
from pathlib import Path

import pytest

import gloaming
from gloaming.core.link import contents
from gloaming.sealed import curve
from gloaming.sealed.player import resume
from tests.sealed import native

SAMPLES = json.loads((Path(__file__).parents[1] / "golden/sealed-1.json").read_text("utf-8"))
each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["name"])


@pytest.fixture(autouse=True)
def quick_and_repeatable():
    """In place of the folder's: these tests use the library that the page has."""


def test_the_faster_library_of_the_other_tests_gives_the_same_bytes():
    def answers(library, number):
        secret, message = bytes([number]) * 32, curve.plain_point(number)
        key, signature = library.public_key(secret), library.sign(secret, message)
        mirrored = signature[:32] + (curve.ORDER - int.from_bytes(signature[32:])).to_bytes(32)
        checks = [library.is_signed(key, message, one) for one in (signature, mirrored, bytes(64))]
        assert checks == [True, False, False]
        assert not library.is_signed(b"\5" + key[1:], message, signature)
        return key, signature, [library.locked(x, number + 2) for x in (message, secret)]

    assert all(answers(curve, number) == answers(native, number) for number in range(8))


@each_sample
def test_a_golden_link_opens_as_it_always_did(sample):
    match = gloaming.open_link(sample["link"])
    assert match.actions == sample["actions"]
    assert {key: match.position()[key] for key in sample["position"]} == sample["position"]


@each_sample
def test_a_kept_seat_accepts_the_next_link_and_sees_its_secrets(sample):
    player = resume(sample["kept link"], sample["private"])
    assert player.link() == sample["kept link"]
    player.receive(sample["link"])
    assert {key: player.view()[key] for key in sample["view"]} == sample["view"]
    assert (player.result and list(player.result.winners)) == sample["winners"]


def test_a_release_without_sealed_games_asks_for_an_update(monkeypatch):
    finished = gloaming.open_link(SAMPLES[-1]["link"]).link()
    for tag in (9, 10):
        monkeypatch.delitem(contents._SECTIONS, tag)
    for link in (SAMPLES[0]["link"], finished):
        with pytest.raises(gloaming.BadLink) as refusal:
            gloaming.open_link(link)
        assert refusal.value.code == "newer"
