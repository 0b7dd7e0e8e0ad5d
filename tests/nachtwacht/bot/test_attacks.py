"""The evaluator's quick maps agree with the rules."""

from gloaming.nachtwacht.bot.attacks import Attacks
from tests.bots.matches import choices, played


def test_a_heros_attacks_hold_the_monsters_that_it_can_capture():
    agreed = []
    for match in choices(played("nachtwacht", players=3)):
        state = match.state
        if state.phase == "hero":
            attacks = Attacks(state)
            for steps, ends in enumerate(attacks.of_hero(state.heroes[state.turn]), 1):
                seen = {lair for _score, lair in attacks.prey(ends)}
                true = (
                    set(state.cube.named(state.hero_ends(state.turn, steps)))
                    & state.monsters.keys()
                )
                assert seen >= true
                agreed.append(seen == true)
    # It lets a last step come out beside the very portal that it went into.
    assert sum(agreed) > 0.95 * len(agreed)
