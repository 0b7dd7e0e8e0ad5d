"""The moments at which a seat may interrupt: those still open, those at hand, and those to come.

The rules ask every holder of a disk, again and again. Most answers are a pass that changes nothing,
and a run of those, up to the next thing that really happens, is a *window*.
"""

from typing import Any, Literal, NamedTuple

from gloaming.core.match import Match
from gloaming.core.spec import Policy
from gloaming.core.state import State


class Chance(NamedTuple):
    """One screenful of ways for a seat to interrupt."""

    when: Literal["past", "now", "later"]
    ply: int  # At which the seat is first asked; for a later chance, the present one.
    states: tuple[State, ...]  # In which it is asked. Those of a later chance are a forecast.

    @property
    def actions(self) -> tuple[str, ...]:
        legal = (action for state in self.states for action in state.legal_actions())
        return tuple(action for action in legal if action != "pass")


def window(policy: Policy[Any], state: State) -> list[State]:
    """That state, and the one after each pass that would change nothing."""
    states = [state]
    while policy.question(states[-1]):
        ahead = states[-1].copy()
        ahead.apply("pass")
        if ahead.events:
            break
        states.append(ahead)
    return states


def questions(policy: Policy[Any], state: State) -> list[State]:
    return [each for each in window(policy, state) if policy.question(each)]


def foreseen(policy: Policy[Any], state: State, seat: int) -> list[State]:
    """The questions to a seat that are known to come after the window."""
    at_hand = set(map(policy.question, window(policy, state)))
    return [each for each in policy.coming(state, seat) if policy.question(each) not in at_hand]


def is_final(policy: Policy[Any], state: State) -> bool:
    """Whether the action that led here showed something hidden, or may not be taken back."""
    is_seen = any(map(policy.reveals, state.events))
    return is_seen or bool(state.winners or state.chances()) or policy.is_secret(state)


def would_be_final(policy: Policy[Any], state: State, action: str) -> bool:
    after = state.copy()
    after.apply(action)
    return is_final(policy, after)


def open_plies(match: Match, floor: int) -> list[int]:
    """The questions that have gone by, and that the match can still be wound back to."""
    policy, history, ply = match.record.game.policy, match.history, len(match.history) - 1
    while ply > floor and not is_final(policy, history[ply].state):
        ply -= 1
    return [at for at in range(ply, len(history) - 1) if policy.question(history[at].state)]


def last_event(match: Match, ply: int) -> int:
    """The ply at which the window of that ply began."""
    while ply and not match.history[ply].state.events:
        ply -= 1
    return ply


def chances(match: Match, seat: int, floor: int) -> list[Chance]:
    """Those in which the seat could do something, in the order of play."""
    policy, count = match.record.game.policy, len(match.history) - 1
    asked = [(ply, match.history[ply].state) for ply in open_plies(match, floor)]
    asked += enumerate(questions(policy, match.state), count)
    windows: dict[int, list[tuple[int, State]]] = {}
    for ply, state in asked:
        if state.to_move == seat:
            windows.setdefault(last_event(match, min(ply, count)), []).append((ply, state))
    now = last_event(match, count)
    found = [
        Chance("now" if began == now else "past", own[0][0], tuple(state for _ply, state in own))
        for began, own in windows.items()
    ]
    found += [Chance("later", count, (state,)) for state in foreseen(policy, match.state, seat)]
    return [chance for chance in found if chance.actions]


def nearest(some: list[Chance]) -> Chance | None:
    """The present one, or else the last that has gone by, or else the first to come."""
    come = [chance for chance in some if chance.when != "later"]
    return come[-1] if come else next(iter(some), None)


def match_at(match: Match, ply: int) -> Match:
    """At an earlier ply, or after the passes that lead to a later one in its window."""
    there = match.until(min(ply, len(match.history) - 1))
    while len(there.history) <= ply:
        there.play("pass")
    return there


def match_for(match: Match, chance: Chance) -> Match:
    """At the first question of a chance in which the seat could do something."""
    if chance.when == "later":
        return Match(match.record, chance.states[0], match.history.dealer)
    there = match_at(match, chance.ply)
    while there.to_move != chance.states[0].to_move or len(there.legal_actions()) == 1:
        there.play("pass")
    return there
