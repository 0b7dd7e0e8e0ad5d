"""`hard` plays a turn as a whole."""

import pytest

import gloaming
from gloaming.core.evaluation import SEARCH, run_to_end
from gloaming.core.rng import Rng
from gloaming.nachtwacht.bot import evaluator, hints
from tests.nachtwacht.cubes import cube, cube_turn


def test_hard_sends_a_rival_home_and_then_tips_the_town_onto_the_table():
    monsters = {"Sb2": 1, "Se5": 5, "Ud3": 4}
    pieces = {"down": "N", "heroes": ["Uc2", "Sb4"], "monsters": monsters, "portals": []}
    match, hard = cube(phase="monster", dice=[1, 2, "tilt"], **pieces), gloaming.bot("hard", 1)
    for _action in range(3):
        match.play(hard.choose(match))
    assert match.actions[::2] == ["monster Sb2 Sb4", "tilt T"]


@pytest.mark.parametrize("die", ["tilt", "blank"])
def test_an_action_is_judged_with_the_tilt_that_follows_it(die, monkeypatch):
    judged, real = set(), evaluator.worth

    def worth(state, *given, **named):
        judged.add(state.down)
        return real(state, *given, **named)

    monkeypatch.setattr(evaluator, "worth", worth)
    run_to_end(evaluator.ranked(cube(dice=[3, 1, die]).state, SEARCH, Rng(1)))
    assert judged == ({"N", "E", "S", "W"} if die == "tilt" else {"U"})


def test_a_hint_says_so_when_its_tilt_puts_ones_own_hero_to_sleep():
    state = cube_turn("tilt", heroes=["Nb2", "Tc3"]).state
    for face in "NS":
        sentence = run_to_end(hints.reason(state, f"tilt {face}", ["Ann", "Bo"]))
        assert ("Ann ends up under the cube" in sentence) == (face == "N")
