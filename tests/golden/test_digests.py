"""Seeded games, recorded with release 1.0.0. Every later release must play them the same.

digests-1.json has each game's link and, for every 25 decisions, a digest of the legal actions, of
each seat's view, and of the codes with which other actions are refused.
"""

import hashlib
import json
from pathlib import Path

import pytest

import gloaming

SAMPLE = Path(__file__).with_name("digests-1.json")
EVERY = 25


def code_of(match, action):
    try:
        match.play(action)
    except gloaming.IllegalAction as refusal:
        return refusal.code
    match.undo()
    return "legal"


def digests(whole, settings):
    """Plays the game again from its settings. Only the public API is used."""
    rules = {"open_disks": False} if settings["game"] == "second-story" else {}
    match, actions = gloaming.new_match(**settings, rules=rules), whole.actions
    found = {"legal": [], "views": [], "refusals": []}
    for ply, action in enumerate(actions):
        others = [actions[(ply * stride + 1) % len(actions)] for stride in (1, 7, 13)]
        view = match.view(0)
        spots = [*view.get("monsters", ()), *view.get("portals", ()), *view.get("pawns", ())]
        spots += [*filter(None, view.get("heroes", ())), *(one.split()[-1] for one in others)]
        near_misses = [" ".join([*action.split()[:-1], spot]) for spot in spots[ply % 3 :: 3]]
        found["legal"].append(match.legal_actions())
        found["views"].append(match.view(ply % settings["players"]))
        assert found["views"][-1].pop("rules", {}) == rules  # Release 1.0.0 did not write it.
        found["refusals"].append([code_of(match, other) for other in others + near_misses])
        match.play(action)
    assert match.link() == whole.link()
    return {
        key: [digest(facts[at : at + EVERY]) for at in range(0, len(facts), EVERY)]
        for key, facts in found.items()
    }


def digest(facts):
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:8]


@pytest.mark.parametrize(
    "game",
    json.loads(SAMPLE.read_text("utf-8")),
    ids=lambda game: "{game}-{players}".format(**game["settings"]),
)
def test_a_seeded_game_is_played_as_it_was_released(game):
    match = gloaming.open_link(game["link"])
    assert (match.link(), list(match.result.winners)) == (game["link"], game["winners"])
    assert digests(match, game["settings"]) == game["digests"]
