"""The evaluator's quick maps agree with the rules."""

import pytest

from gloaming.nachtwacht.bot.attacks import Attacks
from tests.bots.matches import choices, played


@pytest.mark.parametrize("options", [{}, {"helped": [0, 2]}, {"rules": {"exact": False}}])
def test_a_heros_attacks_hold_the_monsters_that_it_can_capture(options):
    agreed = []
    for match in choices(played("nachtwacht", players=3, **options)):
        state = match.state
        if state.phase == "hero":
            attacks = Attacks(state)
            for steps, ends in enumerate(attacks.of_hero(state.turn, state.heroes[state.turn]), 1):
                seen = {lair for _score, lair in attacks.prey(ends)}
                true = (
                    set(state.cube.named(state.hero_ends(state.turn, steps)))
                    & state.monsters.keys()
                )
                assert seen >= true
                agreed.append(seen == true)
    # It lets a last step come out beside the very portal that it went into.
    assert sum(agreed) > 0.95 * len(agreed)
