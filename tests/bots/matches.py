"""Matches for the bots' tests."""

import gloaming
from gloaming.bots import make_player

GAMES = ("nachtwacht", "haunting-house", "second-story")
LEVELS = ("easy", "casual", "normal", "hard")
LIMIT = 10_000


def played(game, level="normal", players=2, seed=1, **options):
    return finish(gloaming.new_match(game, players, seed, **options), level)


def finish(match, level):
    bot = make_player(level, 1)
    for _action in range(LIMIT):
        if match.result:
            return match
        match.play(bot.choose(match))
    raise AssertionError(f"no end in sight: {match.link()}")


def choices(match):
    """The match as it was at each decision with more than one action."""
    earlier = (match.until(step) for step in range(len(match.history) - 1))
    return [before for before in earlier if len(before.legal_actions()) > 1]


def one_of_each_kind(match):
    """Of `choices`, the last of each phase, disk moment and verb."""
    kinds = {}
    for before in choices(match):
        verb = before.legal_actions()[0].split()[0]
        kinds[before.state.phase, getattr(before.state, "moment", None), verb] = before
    return list(kinds.values())
