"""An automatic set-up that favours no seat, not even the one that begins."""

from gloaming.core.match import Match
from gloaming.core.rng import Rng

TRIES = 30


def fair_layout(match: Match, rng: Rng) -> list[str]:
    """The actions of the most even of some random set-ups. No dice are looked at."""
    game = match.record.game
    if not game.policy.is_setting_up(match.state):
        return []

    def attempt() -> tuple[float, list[str]]:
        state, actions = match.state.copy(), []
        while game.policy.is_setting_up(state):
            actions.append(rng.pick(state.legal_actions()))
            state.apply(actions[-1])
        chances = game.evaluator().win_chances(state)
        return max(chances) - min(chances), actions

    return min(attempt() for _try in range(TRIES))[1]
