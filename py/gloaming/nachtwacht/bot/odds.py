"""Exact odds for each square that the hero can reach, counted with the rules' own walks."""

from typing import NamedTuple

from gloaming.core.evaluation import SlicedTask
from gloaming.nachtwacht.bot.attacks import distances
from gloaming.nachtwacht.rules.geometry import Bits
from gloaming.nachtwacht.rules.state import Nachtwacht
from gloaming.nachtwacht.rules.walks import Walks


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
    catches = yield from best_catches(state, seat)
    die, misses = state.edition.dark_red, 0
    for steps in sorted(set(die)):
        misses += die.count(steps) * (not _can_be_hit(state, seat, steps))
        yield
    # Every rival has the same monsters to move, and a roll of their own.
    rivals = state.players - 1
    rolls = len(die) ** rivals
    return Odds(sum(map(bool, catches)) / len(catches), (rolls - misses**rivals) / rolls)


def best_catches(state: Nachtwacht, seat: int) -> SlicedTask[list[int]]:
    """For each side of the light blue die, the best score that it lets the hero capture, or 0."""
    square, die = state.hero_square(seat), state.edition.light_blue
    best = dict.fromkeys(die, 0)
    walks = _only_to(state, state.hero_walks(seat), state.cube.bits(state.monsters))
    for roll in () if state.is_asleep(square) else sorted(best):
        prey = state.cube.named(walks.ends(square, state.hero_steps(seat, roll)))
        best[roll] = max((state.monsters[lair] for lair in prey), default=0)
        yield
    return [best[roll] for roll in die]


def _can_be_hit(state: Nachtwacht, seat: int, steps: int) -> bool:
    square, rival = state.hero_square(seat), (seat + 1) % state.players
    away, target = distances(state.cube, square), state.cube.bit[square]
    return any(
        away[monster] <= steps
        and _only_to(state, state.monster_walks(rival, monster), target).ends(monster, steps)
        for monster in state.awake_monsters()
    )


def _only_to(state: Nachtwacht, walks: Walks, squares: Bits) -> Walks:
    """A walk that enters no square twice is searched for, end by end: fewer ends, less search."""
    bans = walks.bans | {"elsewhere": state.cube.all_bits ^ squares}
    return Walks(state.cube, walks.blocked, bans, walks.gait, walks.portals)
