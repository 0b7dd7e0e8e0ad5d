"""The house in words."""

import random
from pathlib import Path

import pytest

import gloaming
from gloaming.core.state import ONLOOKER
from gloaming.house.rules.edition import DISKS
from gloaming.house.rules.events import DiskPickedUp, Passed
from gloaming.house.rules.state import CARDS
from gloaming.house.text import narration
from gloaming.house.text.names import PIECES

ROOT = Path(__file__).parents[3]
NAMES = ["Ann", "Bo", "Cy"]


def test_every_card_and_disk_has_a_name():
    assert set(PIECES) == {*CARDS, *DISKS}


@pytest.mark.parametrize("game", ["haunting-house", "second-story"])
def test_all_that_happens_has_words_and_a_picture(game):
    match, rng = gloaming.new_match(game, 3, seed=3), random.Random(3)
    pictures, sentences = set(), []
    while not match.result and len(match.history) < 1500:
        view, action = match.view_at(-1, match.to_move), rng.choice(match.legal_actions())
        sentence, picture = narration.waiting(view, NAMES)
        sentences += [
            sentence,
            narration.describe(action, view, NAMES),
            narration.standing(view, 0),
        ]
        pictures.add(picture)
        match.play(action)
        for event in match.events_at(-1, 0):
            sentences.append(narration.narrate(event, match.state, NAMES)[0])
            pictures.add(narration.narrate(event, view, NAMES)[1])
    sentences += narration.board_text(match.view_at(-1, 0), NAMES)
    assert all(sentence and "hidden" not in sentence for sentence in sentences)
    assert {name for name in pictures if not (ROOT / f"static/art/{name}.svg").exists()} == set()


def test_only_the_finder_is_told_which_disk_it_is():
    match, event = gloaming.new_match("second-story"), DiskPickedUp(1, "Ga1", "hold")
    assert (
        narration.narrate(event.seen_by(1), match.state, NAMES)[0]
        == "Bo picks up a disk: No Rotation."
    )
    assert (
        narration.narrate(event.seen_by(ONLOOKER), match.state, NAMES)[0] == "Bo picks up a disk."
    )
    assert narration.narrate(event.seen_by(0), match.state, match.names)[1] == "disk-back"


def test_a_forced_pass_says_why():
    match, event = gloaming.new_match("second-story"), Passed(0, "places", steps=0)
    assert (
        narration.narrate(event, match.state, NAMES)[0]
        == "Ann has no neighbour to change places with."
    )
