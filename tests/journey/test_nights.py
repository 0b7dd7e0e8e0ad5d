"""The nights, through the public names."""

import pickle

import pytest

import gloaming
from gloaming.core.rivals import RIVALS
from gloaming.journey import BY_KEY, goals, night_of
from gloaming.nachtwacht.text.monsters import monster_art
from tests.catalogues import ROOT
from tests.journey.attempts import attempt

NIGHTS = gloaming.nights()
each_night = pytest.mark.parametrize("night", NIGHTS, ids=lambda night: night.key)


def test_there_are_24_nights_of_their_own_in_all_games_against_all_rivals():
    for facet in (lambda n: n.key, lambda n: n.title, lambda n: n.picture, lambda n: str(n.deal)):
        assert len(set(map(facet, NIGHTS))) == 24
    assert len({night.deal.game for night in NIGHTS[:8]}) == 3
    assert {rival for night in NIGHTS for rival in night.rivals} == set(RIVALS)
    pictures = [one.picture for night in NIGHTS for one in (night, *night.extras)]
    for picture in (*pictures, *(f"rival-{rival}" for rival in RIVALS)):
        assert (ROOT / f"static/art/{picture}.svg").exists()


@each_night
def test_an_attempt_follows_from_its_seed_and_travels_in_its_link(night):
    match = night.match(1)
    assert match.seats == ["here", *night.rivals] and night.stars(match) is None
    assert match.link() == night.match(1).link()
    assert match.position() != night.match(2).position()
    assert night_of(gloaming.open_link(match.link())) is night
    assert night.match(1, helped=True).position()["helped"] == [0]


@each_night
def test_every_star_can_be_earned(night):
    """Only `wisp` ever plans Switch Places without a search."""
    players, earned = ["wisp"] if goals.SWAP in night.extras else ["normal", "casual"], set()
    for seed in range(40):
        match = attempt(night, players[seed % len(players)], seed, rival="easy")
        assert (night.stars(match) > 0) == (0 in match.result.winners)
        earned.update(night.earned(match))
        if len(earned) == 3:
            break
    assert earned == {0, 1, 2}


def test_the_goals_on_the_cube_agree_with_the_actions():
    night, seen = BY_KEY["boo"], set()
    for seed in range(12):
        match = attempt(night, "easy", seed, rival="easy")
        caught, sent_home = [], []
        for ply, action in enumerate(match.actions):
            before = match.until(ply)
            verb, square = action.split()[0], action.split()[-1]
            if verb == "hero" and (score := before.position()["monsters"].get(square)):
                caught.append((score, before.to_move))
            sent_home += [before.to_move] * (verb == "home")
        facts = {
            goals.captures(3): sum(seat == 0 for _score, seat in caught) >= 3,
            goals.biggest(""): max(caught)[1] == 0,
            goals.FIRST_CAPTURE: caught[0][1] == 0,
            goals.SEND_HOME: 1 in sent_home,
            goals.STAY_OUT: 0 not in sent_home,
        }
        assert [goal.is_met(match) for goal in facts] == list(facts.values())
        seen |= set(enumerate(facts.values()))
    assert len(seen) == 10  # Each was both met and missed.


def test_the_goal_of_the_biggest_monster_shows_one_of_its_colour():
    sentence = goals.biggest("").in_words()
    found = [(n, goal) for n in NIGHTS for goal in n.extras if goal.in_words() == sentence]
    assert found
    for night, goal in found:
        state = night.match(1).state
        assert monster_art(state, max(state.monsters.values())).startswith(goal.picture)


def test_stars_survive_a_pickle_and_are_refused_for_another_game():
    first, second = NIGHTS[:2]
    match = attempt(first, "normal", 1)
    assert first.stars(pickle.loads(pickle.dumps(match))) == first.stars(match) > 0
    for other in (match, gloaming.new_match("haunting-house"), None):
        with pytest.raises(gloaming.BadOptions, match="not an attempt"):
            second.stars(other)
    with pytest.raises(gloaming.BadOptions, match="seed"):
        first.match(-1)
