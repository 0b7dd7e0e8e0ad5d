"""Composed positions in the house."""

import gloaming
from gloaming.house.rules.geometry import GRID, GROUND


def position(game="haunting-house", cards=("move1", "mirrors"), tiles=None, **changes):
    """A house of crossings, but for `tiles`. Each seat has the one card that `cards` gives it."""
    upstairs = game == "second-story"
    crossing = {"doors": "NESW", "trapdoor": False, "mark": None, "disk": None}
    return {
        "game": game,
        "tiles": {
            at: crossing | (tiles or {}).get(at, {}) for at in (GRID if upstairs else GROUND)
        },
        "pawns": ["Gc3", "Ga5", "Gb6"][: len(cards)],
        "exit": "Gf6",
        "stairs": 1 if upstairs else None,
        "first": 0,
        "hands": [[] for _seat in cards],
        "phase": "random",
        "cards": [[card] if isinstance(card, str) else card for card in cards],
    } | changes


def house(*cards, game="haunting-house", **changes):
    """A seat that is given no card has Hall of Mirrors."""
    players = max(2, len(cards), len(changes.get("pawns", ())), len(changes.get("hands", ())))
    cards = [*cards, *["mirrors"] * (players - len(cards))]
    return gloaming.from_position(position(game, cards, **changes), seed=1)


def story(*cards, **changes):
    return house(*cards, game="second-story", **changes)


def play(match, *actions):
    for action in actions:
        match.play(action)
    return match.position()


def legal(match):
    return set(match.legal_actions())


def steps(*places):
    return {f"step {place}" for place in places}


def doors(sides):
    return {"doors": sides}


def marked(disk=None, mark="right", doors="NSW"):
    return {"doors": doors, "mark": mark, "disk": disk}


def trapdoors(*places):
    return {place: {"trapdoor": True} for place in places}


def actions_of(state, card):
    """What the actor could do with another card."""
    other = state.copy()
    other.slot = (card,) * state.players
    return other.card_actions()
