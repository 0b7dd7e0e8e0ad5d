"""Composed positions on the cube."""

import gloaming

PORTALS = ["Nc3", "Ec3", "Sc3", "Wc3"]


def position(**changes):
    """Seat 0 is to walk from the middle of town; its rival and one monster are far away."""
    players = len(changes.get("heroes", "ab"))
    return {
        "game": "nachtwacht",
        "down": "U",
        "heroes": ["Tc3", "Ua1"],
        "monsters": {"Ue5": 5},
        "portals": PORTALS,
        "scores": [0] * players,
        "turn": 0,
        "phase": "hero",
        "dice": [1, 1, "blank"],
    } | changes


def cube(**changes):
    return gloaming.from_position(position(**changes), seed=1)


def hero_turn(steps, **changes):
    return cube(dice=[steps, 1, "blank"], **changes)


def monster_turn(steps, **changes):
    return cube(phase="monster", dice=[1, steps, "blank"], **changes)


def cube_turn(die, **changes):
    return cube(phase="cube", dice=[1, 1, die], **changes)


def ends(match):
    """The last word of each legal action."""
    return {action.split()[-1] for action in match.legal_actions()}


def monsters(*squares):
    return dict.fromkeys(squares, 1)
