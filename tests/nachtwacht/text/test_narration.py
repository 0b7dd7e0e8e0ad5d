"""Nachtwacht's sentences and pictures."""

import random
from pathlib import Path

import pytest

import gloaming
from gloaming.nachtwacht.text import narration

ART = {path.stem for path in (Path(__file__).parents[3] / "static" / "art").iterdir()}
POSITION = {
    "game": "nachtwacht",
    "down": "U",
    "heroes": ["Ua1", "Td4"],
    "monsters": {"Ub2": 3},
    "portals": [],
    "scores": [1, 0],
    "turn": 0,
    "dice": [4, 2, "blank"],
}


def test_everything_that_happens_has_a_sentence_and_a_picture():
    edition = {"scores": [1, 40], "light_blue": list(range(1, 13))}
    match, rng, kinds = (
        gloaming.new_match("nachtwacht", 3, 1, edition=edition),
        random.Random(1),
        set(),
    )
    while not match.result:
        actions = match.legal_actions()
        assert narration.waiting(match.view_at(-1, 0), match.names)[1] in ART
        match.play(rng.choice(actions))
        for event in match.events_at(-1, 0):
            kinds.add(event.kind)
            assert narration.narrate(event, match.state, match.names)[0][-1] in ".!"
            assert narration.narrate(event, match.state, match.names)[1] in ART
    assert kinds >= {
        "start",
        "place",
        "roll",
        "hero",
        "capture",
        "monster",
        "tilt",
        "portal",
        "over",
    }


@pytest.mark.parametrize(
    ("phase", "why"),
    [
        ("hero", "Keelin is asleep under the cube and cannot walk."),
        ("monster", "No monster can move."),
        ("cube", "Blank: the cube stays."),
    ],
)
def test_a_forced_pass_says_why_before_and_after(phase, why):
    match = gloaming.from_position(POSITION | {"phase": phase}, seed=1)
    assert narration.waiting(match.view_at(-1, 0), match.names)[0] == why
    match.play("pass")
    assert narration.narrate(match.events_at(-1, 0)[0], match.state, match.names)[0] == why


def test_the_board_as_text():
    match = gloaming.from_position(POSITION | {"phase": "hero"})
    assert narration.board_text(match.view_at(-1, 0), ["Ann", "Bo"]) == [
        "Underworld is face down and asleep.",
        "Ann stands on Underworld a1 and has 1 point.",
        "Bo stands on Schemermeer d4 and has 0 points.",
        "A monster worth 3 is on Underworld b2.",
        "Ann rolls 4, 2 and a blank.",
    ]
