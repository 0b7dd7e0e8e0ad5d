"""Which choices the review looks at, and where on its chart a choice shows."""

from gloaming.bots import review
from gloaming.bots.review import ply_of_effect
from gloaming.core.evaluation import run_to_end
from tests.bots.matches import played
from tests.nachtwacht.cubes import hero_turn


def test_the_review_looks_past_an_end_that_was_decided_long_before(monkeypatch):
    monkeypatch.setattr(review, "MOST_SKIMMED", 1)
    monsters = {"Tc4": 5, "Ub2": 1}
    match = hero_turn(1, monsters=monsters, heroes=["Tc3", "Tb5"])
    match.play("hero Tc4")
    while len(match.actions) < 20:
        match.play(next(a for a in match.legal_actions() if not a.startswith("hero Ub2")))
    assert run_to_end(review._choices(match, [0], 0)) == [0]


def test_a_plan_shows_in_the_standings_once_its_cards_are_played():
    match = played("haunting-house")
    phases = [ply.state.phase for ply in match.history]
    plan = phases.index("plan")
    assert ply_of_effect(match, plan) == phases.index("random", plan)
    assert ply_of_effect(match, 0) == 1
