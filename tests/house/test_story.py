"""The house in words."""

import random
from pathlib import Path

import pytest

import gloaming
from gloaming.core.game import ONLOOKER, Event
from gloaming.house import story
from gloaming.house.edition import DISKS
from gloaming.house.names import PIECES
from gloaming.house.rules import CARDS

ROOT = Path(__file__).parents[2]
NAMES = ["Ann", "Bo", "Cy"]


def test_every_card_and_disk_has_a_name():
    assert set(PIECES) == {*CARDS, *DISKS}


@pytest.mark.parametrize("game", ["haunting-house", "second-story"])
def test_all_that_happens_has_words_and_a_picture(game):
    match, chance = gloaming.new_match(game, 3, seed=3), random.Random(3)
    pictures, sentences = set(), []
    while not match.result and len(match.history) < 1500:
        view, action = match.view(match.to_move), chance.choice(match.legal_actions())
        sentence, picture = story.waiting(view, NAMES)
        sentences += [sentence, story.describe(action, view, NAMES), story.standing(view, 0)]
        pictures.add(picture)
        match.play(action)
        for event in match.events_at(-1, 0):
            sentences.append(story.tell(event, NAMES))
            pictures.add(story.picture(event, view))
    sentences += story.board_text(match.view(0), NAMES)
    assert all(sentence and "hidden" not in sentence for sentence in sentences)
    assert {name for name in pictures if not (ROOT / f"static/art/{name}.svg").exists()} == set()


def test_only_the_finder_is_told_which_disk_it_is():
    event = Event("pick", 1, {"place": "Ga1"}, {"disk": "hold"})
    assert story.tell(event.seen_by(1), NAMES) == "Bo picks up a disk: No Rotation."
    assert story.tell(event.seen_by(ONLOOKER), NAMES) == "Bo picks up a disk."
    assert story.picture(event.seen_by(0), {}) == "disk-back"


def test_a_forced_pass_says_why():
    event = Event("pass", 0, {"card": "places", "steps": 0})
    assert story.tell(event, NAMES) == "Ann has no neighbour to change places with."
