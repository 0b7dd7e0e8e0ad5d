"""The house in words."""

import random
from pathlib import Path

import pytest

import gloaming
from gloaming.core.game import ONLOOKER, Event
from gloaming.house.rules.edition import DISKS
from gloaming.house.rules.state import CARDS
from gloaming.house.text import narration
from gloaming.house.text.names import PIECES

ROOT = Path(__file__).parents[2]
NAMES = ["Ann", "Bo", "Cy"]


def test_every_card_and_disk_has_a_name():
    assert set(PIECES) == {*CARDS, *DISKS}


@pytest.mark.parametrize("game", ["haunting-house", "second-story"])
def test_all_that_happens_has_words_and_a_picture(game):
    match, rng = gloaming.new_match(game, 3, seed=3), random.Random(3)
    pictures, sentences = set(), []
    while not match.result and len(match.history) < 1500:
        view, action = match.view(match.to_move), rng.choice(match.legal_actions())
        sentence, picture = narration.waiting(view, NAMES)
        sentences += [
            sentence,
            narration.describe(action, view, NAMES),
            narration.standing(view, 0),
        ]
        pictures.add(picture)
        match.play(action)
        for event in match.events_at(-1, 0):
            sentences.append(narration.tell(event, NAMES))
            pictures.add(narration.picture(event, view))
    sentences += narration.board_text(match.view(0), NAMES)
    assert all(sentence and "hidden" not in sentence for sentence in sentences)
    assert {name for name in pictures if not (ROOT / f"static/art/{name}.svg").exists()} == set()


def test_only_the_finder_is_told_which_disk_it_is():
    event = Event("pick", 1, {"place": "Ga1"}, {"disk": "hold"})
    assert narration.tell(event.seen_by(1), NAMES) == "Bo picks up a disk: No Rotation."
    assert narration.tell(event.seen_by(ONLOOKER), NAMES) == "Bo picks up a disk."
    assert narration.picture(event.seen_by(0), {}) == "disk-back"


def test_a_forced_pass_says_why():
    event = Event("pass", 0, {"card": "places", "steps": 0})
    assert narration.tell(event, NAMES) == "Ann has no neighbour to change places with."
