"""Exact odds for each square that the hero can reach, counted with the rules' own walks."""

from typing import NamedTuple

from gloaming.core.evaluation import SlicedTask
from gloaming.nachtwacht.bot.attacks import distances
from gloaming.nachtwacht.rules.state import Nachtwacht


class Odds(NamedTuple):
    """With the hero on a square, any monster there captured, and nothing else moved or tilted."""

    capture: float  # That the hero's next light blue die allows a capture.
    sent_home: float  # That before then the dark red die of at least one rival allows a hit.


def odds(state: Nachtwacht) -> SlicedTask[dict[str, Odds]]:
    """Empty unless a hero is about to walk."""
    found = {}
    for action in state.legal_actions() if state.phase == "hero" else ():
        if action != "pass":
            after = state.copy()
            after.apply(action)
            found[after.hero_square(state.turn)] = yield from odds_for(after, state.turn)
    return found


def odds_for(state: Nachtwacht, seat: int) -> SlicedTask[Odds]:
    die = state.edition.light_blue
    monsters = state.cube.bits(state.monsters)
    captures = sum(bool(state.hero_ends(seat, steps) & monsters) for steps in die)
    yield
    misses = 0
    for steps in state.edition.dark_red:
        misses += not _can_be_hit(state, seat, steps)
        yield
    # Every rival has the same monsters to move, and a roll of their own.
    rivals = state.players - 1
    rolls = len(state.edition.dark_red) ** rivals
    return Odds(captures / len(die), (rolls - misses**rivals) / rolls)


def _can_be_hit(state: Nachtwacht, seat: int, steps: int) -> bool:
    square, rival = state.hero_square(seat), (seat + 1) % state.players
    away = distances(state.cube, square)
    return any(
        away[monster] <= steps
        and state.monster_walks(rival, monster).ends(monster, steps) & state.cube.bit[square]
        for monster in state.awake_monsters()
    )
