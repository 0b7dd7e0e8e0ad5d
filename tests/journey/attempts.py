"""Bots in the person's seat."""

import gloaming

SECONDS_PER_CHOICE, CHOICES_PER_PLAN, SECONDS_PER_EVENT = 10, 3, 1


def play_out(match, players, seed):
    """Gives the minutes that it would take someone in seat 0."""
    bots, seconds = [gloaming.bot(player, seed) for player in players], 0
    while match.result is None:
        action = bots[match.to_move].choose(match)
        is_a_choice = len(match.legal_actions()) > 1 and not getattr(match.state, "moment", None)
        if is_a_choice and match.to_move == 0:
            seconds += SECONDS_PER_CHOICE * (CHOICES_PER_PLAN if "plan" in action else 1)
        match.play(action)
        seconds += SECONDS_PER_EVENT * len(match.state.events)
    return seconds / 60


def attempt(night, player, seed, rival=None):
    """A finished one. `rival` takes the place of all the night's own."""
    match = night.match(seed)
    play_out(match, [player, *(rival or own for own in night.rivals)], seed)
    return match
