"""What each rival is known for, as something that an onlooker can count.

A trait says whether an action shows it, or None where there was no choice in the matter.
"""

import gloaming
from gloaming.bots import make_player
from gloaming.core.layout import fair_layout
from gloaming.core.rng import Rng
from gloaming.nachtwacht.bot.attacks import distances

TILE_CARDS = {"turn90", "turn180", "tiles"}


def _apart(state, one, other):
    return distances(state.cube, one)[other]


def _other_hero(state):
    return state.heroes[1 - state.turn]


def _jumps(state, words):
    if words[0] == "hero":
        path = state.hero_path(words[1])
        is_beside = not state.portals.isdisjoint(state.cube.neighbours[words[1]])
        return is_beside or len(state.portals.intersection(path)) > 1
    return None


def _drops_a_portal(state, words):
    if state.due == "portal":
        return words[0] == "portal" and _apart(state, words[2], _other_hero(state)) == 1
    return None


def _moves_the_biggest(state, words):
    if words[0] == "monster":
        awake = [state.monsters[square] for square in state.awake_monsters()]
        return state.monsters[words[1]] == max(awake)
    return None


def _threatens(state, words):
    if words[0] == "monster":
        return _apart(state, words[2], _other_hero(state)) <= 1
    return None


def _follows(state, words):
    if words[0] == "hero":
        return _apart(state, words[1], _other_hero(state)) <= 2
    return None


def _shoos(state, words):
    if words[0] == "monster":
        away = distances(state.cube, _other_hero(state))
        nearest = min(away[square] for square in state.awake_monsters())
        return away[words[1]] == nearest < away[words[2]]
    return None


def _leaves_portals(state, words):
    if state.due == "portal":
        return words == ["pass"]
    return None


def _of_plans(test):
    return lambda _state, words: test(words[1:]) if words[0] == "plan" else None


def _slams(state, words):
    if words[0] in ("turn", "tiles"):
        after, pawn = state.copy(), state.pawns[1 - state.actor]
        after.apply(" ".join(words))
        return len(after.joined(pawn)) < len(state.joined(pawn))
    return None


TRAITS = {
    "nachtwacht": {
        "fuzz": ("walks through a portal or up to one", _jumps),
        "flap": ("portals put beside the other hero", _drops_a_portal),
        "gloop": ("moves of the biggest monster", _moves_the_biggest),
        "croak": ("monsters put on or beside the other hero", _threatens),
        "wisp": ("walks to within two steps of the other hero", _follows),
        "hoot": ("moves that take the other hero's nearest monster away", _shoos),
        "howler": ("portals left alone", _leaves_portals),
    },
    "haunting-house": {
        "fuzz": ("plans that begin with Secret Passage", _of_plans(lambda c: c[0] == "passage")),
        "flap": ("plans with two tile cards", _of_plans(lambda c: len(TILE_CARDS & {*c}) > 1)),
        "gloop": ("plans that end with Move Two", _of_plans(lambda c: c[3] == "move2")),
        "croak": ("tile cards that shut a door of the other pawn", _slams),
        "wisp": ("plans with Switch Places", _of_plans(lambda c: "places" in c)),
        "hoot": ("plans that begin with a tile card", _of_plans(lambda c: c[0] in TILE_CARDS)),
        "howler": ("plans that begin with Move Two", _of_plans(lambda c: c[0] == "move2")),
    },
}


def choices(game, seeds):
    """The matches at every real choice in games between two `greedy` bots."""
    for seed in seeds:
        match, bot = gloaming.new_match(game, seed=seed), gloaming.bot("greedy", seed)
        for action in fair_layout(match, Rng(seed)):
            match.play(action)
        while match.result is None:
            if len(match.legal_actions()) > 1:
                yield match.sample(match.to_move, seed)
            match.play(bot.choose(match))


def occasions(trait, matches, most):
    """Those of the matches in which the trait can show."""
    found = [m for m in matches if trait(m.state, m.legal_actions()[0].split()) is not None]
    return found[:: max(1, len(found) // most)][:most]


def share(player, trait, matches):
    bot = make_player(player, 1)
    return sum(bool(trait(m.state, bot.choose(m).split())) for m in matches) / len(matches)
