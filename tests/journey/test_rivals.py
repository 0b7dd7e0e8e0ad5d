"""Each rival has a way of its own, and Play now finds the one who is a match."""

import random
from functools import cache

import pytest

from gloaming.core.record import LADDER
from gloaming.core.rivals import RIVALS
from gloaming.session import computer
from gloaming.session.players.entries import Player
from gloaming.session.players.rating import RATINGS, chance, even_rival
from gloaming.session.players.seating import duel
from tests.journey.traits import TRAITS, choices, occasions, share


@cache
def matches(game):
    return list(choices(game, range(2 if game == "nachtwacht" else 4)))


@pytest.mark.parametrize(
    ("game", "rival"), [(game, rival) for game in TRAITS for rival in list(TRAITS[game])[:-1]]
)
def test_a_rival_shows_its_trait_more_than_the_levels_that_it_mixes(game, rival):
    trait = TRAITS[game][rival][1]
    found = occasions(trait, matches(game), 20)
    assert share(rival, trait, found) > 0.1 + max(share(one, trait, found) for one in LADDER[:3:2])


def test_the_page_plays_a_rival_in_character_under_its_own_name():
    options = {"rules": {"random_phase": False}}
    session = duel("haunting-house", Player("Ann"), "wisp", options).session(1)
    session.play(session.match.legal_actions()[0])
    with pytest.raises(StopIteration) as end:
        thought = computer.think(session)
        while True:
            next(thought)
    assert "places" in end.value.value and session.match.names == ["Ann", "Lady Wisp"]


@pytest.mark.parametrize("game", RATINGS)
def test_a_player_may_have_a_rivals_name(game):
    names = duel(game, Player("little fuzz"), "fuzz", {}).session(1).match.names
    assert names == ["little fuzz", "Robot"]


@pytest.mark.parametrize("game", RATINGS)
def test_after_ten_games_a_player_of_any_level_has_an_even_chance(game):
    """If the ratings are true. The benchmark plays real games."""
    ratings, luck = RATINGS[game], random.Random(1)
    assert even_rival(game, []) == next(iter(RIVALS))
    for level in LADDER:
        chances = []
        for _player in range(20):
            duels = []
            for _game in range(11):
                other = ratings[even_rival(game, duels)]
                duels.append((other, luck.random() < chance(ratings[level], other)))
            chances.append(chance(ratings[level], other))
        assert 0.38 < sum(chances) / len(chances) < 0.66, level
