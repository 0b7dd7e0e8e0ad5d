"""The bots follow house rules and the helping hand, and finish every box that is accepted."""

import pytest

import gloaming
from gloaming.bots.search import Search
from gloaming.core.evaluation import run_to_end
from gloaming.core.evaluation.network import Networks
from gloaming.core.rng import Rng
from tests.benchmarks.fit_tables import mixed_table
from tests.bots.matches import GAMES, finish, played
from tests.house.houses import doors, house
from tests.nachtwacht.cubes import cube_turn

TINY = {
    "size": 3,
    "starts": ["Ta1", "Tb2", "Tc3"],
    "portals": ["Nb2", "Sb2"],
    "lairs": ["Eb2", "Ub2"],
    "scores": [1, 1],
    "short_scores": [1],
}
STUBBORN_BOXES = {
    "tilt only": {"dark_blue": ["tilt"]},
    "no luck at all": {"light_blue": [2], "dark_red": [3], "dark_blue": ["tilt"]},
    "monsters outrun heroes": {"light_blue": [1], "dark_red": [12], "scores": [1, 2, 3]},
    "tiny, without luck": TINY | {"light_blue": [1], "dark_red": [1], "dark_blue": ["tilt"]},
}


@pytest.mark.parametrize("level", ["easy", "normal", "greedy"])
@pytest.mark.parametrize("box", STUBBORN_BOXES)
def test_bots_finish_a_box_in_which_they_could_stall(box, level):
    assert played("nachtwacht", level, edition=STUBBORN_BOXES[box]).result.winners


def test_hard_finishes_a_box_with_nothing_but_tilts():
    assert played("nachtwacht", "hard", edition=TINY | {"dark_blue": ["tilt"]}).result.winners


@pytest.mark.parametrize("game", ["haunting-house", "second-story"])
def test_bots_finish_with_every_house_rule_and_a_helped_seat(game):
    rules = {"any_two_tiles": True, "random_phase": False}
    for level in ("easy", "normal", "greedy"):
        assert finish(gloaming.new_match(game, 3, 1, rules=rules, helped=[1]), level).result


def test_without_a_random_phase_a_playout_still_ends_with_the_round():
    match = gloaming.new_match("second-story", seed=1, rules={"random_phase": False})
    search = Search(match.record.game.evaluator(), match.state, Rng(1))
    end = run_to_end(search._play_out(match.state, match.legal_actions()[0]))
    assert (end.phase, end.first) == ("plan", 1)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_fetches_a_far_tile_to_shut_the_exit(level):
    far = {"Ga3": doors("N")}
    match = house("tiles", "move2", pawns=["Ga1", "Ge6"], tiles=far, rules={"any_two_tiles": True})
    assert gloaming.bot(level, 1).choose(match) == "tiles Ga3 Gf6"


def test_a_bot_knows_how_far_a_helped_rival_walks():
    def chance(**options):
        pieces = {"heroes": ["Ta1", "Te1"], "monsters": {"Nb1": 5}, "portals": []}
        match = cube_turn("blank", **pieces, **options)
        return match.record.game.evaluator().win_chances(match.state)[1]

    assert chance(helped=[1]) > chance() + 0.1


@pytest.mark.parametrize("game", GAMES)
def test_the_fitted_networks_judge_every_kind_of_table(game, monkeypatch):
    asked, real = [], Networks.chance
    monkeypatch.setattr(Networks, "chance", lambda *given: asked.append(1) or real(*given))
    evaluator = gloaming.new_match(game).record.game.evaluator()
    for number in range(25):
        state, rng = mixed_table(game, number), Rng(number)
        state.settle(rng)
        while state.phase not in ("hero", "plan"):
            state.apply(rng.pick(state.legal_actions()))
            state.settle(rng)
            if state.winners:
                break
        else:
            asked.clear()
            assert 0 < evaluator.worth(state, 0) < 1
            assert len(asked) == state.players - 1


def test_a_lead_is_judged_alike_in_a_box_of_larger_scores():
    def chance(factor):
        scores = [factor * score for score in (1, 1, 2, 2, 3, 3, 4, 5)]
        lairs = ["Nb2", "Nd4", "Eb4", "Ed2", "Sb2", "Sd4", "Wb4", "Wd2"]
        monsters = dict(zip(lairs, scores, strict=True))
        match = cube_turn("blank", monsters=monsters, scores=[6 * factor, 0])
        return match.record.game.evaluator().win_chances(match.state)[0]

    assert 0.6 < chance(1) == pytest.approx(chance(15), abs=0.03)
