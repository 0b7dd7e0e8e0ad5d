"""Damaged input is refused with a GloamingError, or else gives a match that works."""

import copy
import random
from contextlib import contextmanager

import pytest

import gloaming
from gloaming.core.link import envelope
from gloaming.core.link.coder import ALPHABET
from gloaming.games import GAMES
from tests.golden.test_golden import GOLDEN

ODD = [
    *(None, True, False, 0, 1, 2, 3, 5, -1, 7, 10**5000, 1.0, float("nan"), b"x", (), {1}, object),
    *("", "hidden", "\ud800", "x" * 999, [], {}, [[]], [None, None], {"a": 1}, {1: 2}, {None: 1}),
    *("Tb2", "Nc3", "T", "start", "place", "home", "cube", "over", "tilt", "plan", "chosen"),
    *("Ga1", "Ua5", "exit", "stairs", "entrance", "move2", "ghost", "mark", "card", "slot", "hold"),
]


def damaged(data, rng):
    """With one to three values replaced, dropped or doubled, at any depth."""
    data = copy.deepcopy(data)
    for _change in range(rng.choice([1, 1, 1, 2, 3])):
        parent = data
        while parent:
            key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
            if isinstance(parent[key], dict | list) and parent[key] and rng.random() < 0.8:
                parent = parent[key]
                continue
            if (luck := rng.random()) < 0.15:
                del parent[key]
            elif luck < 0.25 and isinstance(parent, list):
                parent.append(parent[key])
            else:
                alike = [odd for odd in ODD if type(odd) is type(parent[key])]
                parent[key] = copy.deepcopy(rng.choice(alike if luck < 0.7 and alike else ODD))
            break
    return data


def exercise(match, rng):
    assert match.sample(0, 1).view(0) == match.view(0)
    for _action in range(12):
        if match.result is None:
            match.play(rng.choice(match.legal_actions()))
    assert gloaming.open_link(match.link()).position() == match.position()
    assert gloaming.from_position(match.position()).position() == match.position()


@contextmanager
def both_outcomes(error):
    """Yields a way to try an input. Some must open and some must not, or the fuzzing is idle."""
    rng, outcomes = random.Random(1), set()

    def attempt(start, *arguments, **keywords):
        try:
            match = start(*arguments, **keywords)
        except error as refusal:
            assert str(refusal).isprintable()
            outcomes.add("refused")
            return None
        exercise(match, rng)
        outcomes.add("opened")
        return match

    yield attempt
    assert outcomes == {"opened", "refused"}


@pytest.mark.parametrize("name", GOLDEN)
def test_damaged_positions(name, rounds=250, seed=1):
    rng, match = random.Random(seed), gloaming.open_link(GOLDEN[name]["link"])
    with both_outcomes(gloaming.BadPosition) as attempt:
        for _round in range(rounds):
            step = rng.randint(0, rng.choice([6, len(match.actions)]))
            attempt(gloaming.from_position, damaged(match.until(step).position(), rng), seed=1)


@pytest.mark.parametrize("game", GAMES)
def test_damaged_editions(game, rounds=300, seed=1):
    rng, standard = random.Random(seed), GAMES[game].options.default["edition"]
    with both_outcomes(gloaming.BadOptions) as attempt:
        for _round in range(rounds):
            attempt(gloaming.new_match, game, seed=1, edition=damaged(standard, rng))


@pytest.mark.parametrize("name", GOLDEN)
def test_damaged_links_with_a_good_checksum(name, rounds=150, seed=1):
    rng, whole = random.Random(seed), gloaming.open_link(GOLDEN[name]["link"])
    with both_outcomes(gloaming.BadLink) as attempt:
        for _round in range(rounds):
            contents = envelope.unwrap(whole.until(rng.randint(0, 25)).link())
            at = rng.choice([rng.randrange(len(contents)), len(contents) - 1])
            new = "".join(rng.choices(ALPHABET, k=rng.choice([0, 1, 1, 1, 10])))
            if match := attempt(
                gloaming.open_link, envelope.wrap(contents[:at] + new + contents[at + 1 :])
            ):
                assert_every_action_was_legal(match)


def assert_every_action_was_legal(match):
    for before, action in zip(match.history, match.actions, strict=False):
        assert action in before.state.legal_actions()


def test_damaged_text_never_opens_as_another_game():
    rng, link = random.Random(1), GOLDEN["haunting-house"]["link"]
    noise = [*ALPHABET, *" \n-%=&;<>\\#", "%2", "%25", "=\n", "gloam", "gloam1", "\ud800", "é", "٣"]
    opened = set()
    for _round in range(3000):
        at, new = (
            rng.randrange(len(link)),
            "".join(rng.choices(noise, k=rng.randint(0, 3))),
        )
        try:
            contents = envelope.unwrap(link[:at] + new + link[at + rng.randint(0, 2) :])
        except gloaming.BadLink:
            continue
        opened.add(contents)
    assert opened == {envelope.unwrap(link)}


@pytest.mark.parametrize("position", ODD, ids=lambda odd: type(odd).__name__)
def test_what_is_no_position_at_all(position):
    with pytest.raises(gloaming.BadPosition):
        gloaming.from_position(position)
