"""A rule is corrected as docs/architecture.md says: Move Two may now step back."""

import json
import pickle
import pickletools
from pathlib import Path
from random import Random

import pytest

import gloaming
from gloaming.games import GAMES
from gloaming.house.rules.state import House
from gloaming.session.saving.entry import read_entry

GOLDEN = Path(__file__).parents[1] / "golden"
HOUSES = ("haunting-house", "second-story")


@pytest.fixture
def correct_the_rule(monkeypatch):
    step_actions = House._step_actions

    def corrected(state):
        if state.ruleset.version >= 2:
            state = state.copy()
            state.behind = None
        return step_actions(state)

    def correct():
        monkeypatch.setattr(House, "_step_actions", corrected)
        for game in HOUSES:
            monkeypatch.setitem(GAMES, game, GAMES[game]._replace(rules_version=2))

    return correct


def play_on(match, actions):
    """At random, with a link after every action. Says whether it could ever step back."""
    pick, could_step_back = Random(1).choice, False
    for _action in range(actions):
        if not match.result:
            legal = match.legal_actions()
            could_step_back |= not match.state.moment and f"step {match.state.behind}" in legal
            match.play(pick(legal))
            match.link()
    return could_step_back


def summary(match):
    return match.record.identity(), match.link(), match.actions, match.position()


@pytest.mark.parametrize("game", HOUSES)
def test_an_old_link_opens_and_goes_on_under_the_old_rule(game, correct_the_rule):
    old = gloaming.new_match(game, seed=1)
    play_on(old, 150)
    link, pickled, expected = old.link(), pickle.dumps(old), summary(old)
    correct_the_rule()
    for match in (gloaming.open_link(link), pickle.loads(pickled)):
        assert summary(match) == expected
        assert not play_on(match.sample(0, 1), 150)
        assert not play_on(match, 150)


def test_released_saves_open_as_they_did(correct_the_rule):
    def opened():
        storage = json.loads((GOLDEN / "saves-1.json").read_text("utf-8"))["storage"]
        entries = [json.loads(text) for key, text in storage.items() if ".game." in key]
        return [summary(read_entry(entry).match) for entry in entries]

    before = opened()
    assert any(identity.startswith(HOUSES) for identity, *_rest in before)
    correct_the_rule()
    assert opened() == before


@pytest.mark.parametrize("game", HOUSES)
def test_a_new_match_has_the_new_rule_and_is_too_new_for_an_old_page(
    game, correct_the_rule, monkeypatch
):
    old = gloaming.new_match(game, seed=1)
    correct_the_rule()
    match = gloaming.new_match(game, seed=1)
    assert match.record.identity() != old.record.identity()
    assert play_on(match, 300)
    assert summary(gloaming.open_link(match.link())) == summary(match)
    monkeypatch.undo()
    with pytest.raises(gloaming.BadLink) as refusal:
        gloaming.open_link(match.link())
    assert refusal.value.code == "newer"


@pytest.mark.parametrize("game", GAMES)
def test_a_pickle_names_no_class_and_no_attribute_of_a_state(game):
    match = gloaming.new_match(game, seed=1)
    for _action in range(40):
        match.play(match.legal_actions()[-1])
    steps = list(pickletools.genops(pickle.dumps(match, protocol=2)))
    assert [name for step, name, _at in steps if step.name == "GLOBAL"] == [
        "gloaming.games open_link"
    ]
    words = {word for _step, word, _at in steps if isinstance(word, str)}
    assert words.isdisjoint({"phase", "history", "winners", "pawns", "monsters"})
